"""The one spelling under which the lexicon and the solver file a word."""

import re
import unicodedata

from grouping.engine.words import word_key

_SILENT = re.compile(r"['.,\u0300-\u036f]")
_TOKEN = re.compile(r"[^\W_]+")


def plain(word: str) -> str:
    """Lower case, without accents or punctuation: “Jack-o’-Lantern” is “jack o lantern”."""
    if word.isascii() and word.replace(" ", "").isalnum():
        return " ".join(word.lower().split())
    bare = _SILENT.sub("", unicodedata.normalize("NFD", word_key(word)))
    return " ".join(_TOKEN.findall(bare.replace("&", " and ")))


def symbol_names(word: str) -> str:
    """What Unicode calls the emoji or signs of a tile that has no letters or digits."""
    symbols = [char for char in word if unicodedata.category(char)[0] in "SP"]
    return plain(" ".join(unicodedata.name(char, "") for char in dict.fromkeys(symbols)))
