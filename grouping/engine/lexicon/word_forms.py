"""Normalizes a word's spelling for look-up, and strips its endings."""

import re
import unicodedata

from grouping.engine.words import word_key

PLURALS = ("s", "es")
INFLECTIONS = (*PLURALS, "ed", "ing")
ENDINGS = (*INFLECTIONS, "er", "ers", "est", "ly", "y", "ish", "ful", "less", "ness", "en", "ion")

_MIN_STEM = 3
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


def stems(word: str, endings: tuple[str, ...] = INFLECTIONS) -> set[str]:
    """The lower-case word, and each spelling that it could have had before one of the endings.

    No dictionary is consulted, so BAKING gives both BAK and BAKE.
    """
    found = {word}
    for ending in endings:
        stem = word.removesuffix(ending)
        if stem == word or len(stem) < _MIN_STEM or (ending == "s" and stem.endswith("s")):
            continue
        found.add(stem)
        if ending[0] in "eiy":
            found.add(f"{stem}e")
            if stem[-1] == stem[-2]:
                found.add(stem[:-1])
        if stem.endswith("i"):
            found.add(f"{stem[:-1]}y")
        if ending == "es" and stem.endswith("v"):
            found.update((f"{stem[:-1]}f", f"{stem[:-1]}fe"))
    return found
