"""How a word is tidied, compared and shown."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Literal

# Invisible characters that pasting leaves behind. Joiners and direction marks are not among
# them: emoji, Persian and Hebrew need those.
_DEBRIS = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u200b\u2060\ufeff\ufffe\uffff]")
_OVERRIDES_AND_SURROGATES = re.compile("[\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_FOLDS = str.maketrans(
    {"’": "'", "‘": "'", "ʼ": "'", "“": '"', "”": '"', "‐": "-", "ς": "σ"}
    | dict.fromkeys("\u200c\u200e\u200f\u061c\ufe0e\ufe0f", "")
)
# Normalising takes time quadratic in a run of accents, so no run that it sees is longer than this.
_LONGEST_RUN = 500
_RUNS = re.compile(rf"\s+|\S{{1,{_LONGEST_RUN}}}")
_TURKISH_LETTERS = frozenset("ıİğĞşŞ")
# Capitals that do not lower to the same letter, and Greek ones, which are written without accents.
_IRREGULAR_CAPITALS = str.maketrans("ıςάέήίόύώΆΈΉΊΌΎΏΐΰ", "IΣΑΕΗΙΟΥΩΑΕΗΙΟΥΩΪΫ")


def tidy(text: str) -> str:
    """The text on one line, with single spaces and in composed form."""
    visible = _OVERRIDES_AND_SURROGATES.sub("", _DEBRIS.sub("", str(text)))
    return _normalized("NFC", " ".join(visible.split()))


def word_key(word: str) -> str:
    """Equal for two spellings of one tile. Not casefold(), which would merge Maße and Masse."""
    return tile_key(word)


def tile_key(word: str, keep_case: bool = False) -> str:
    """The word's key, in which Co and CO stay apart if the puzzle keeps its letter case."""
    plain = _normalized("NFKC", word)
    return tidy((plain if keep_case else plain.lower()).translate(_FOLDS))


def _normalized(form: Literal["NFC", "NFKC"], text: str) -> str:
    if len(text) <= _LONGEST_RUN or text.isascii():
        return unicodedata.normalize(form, text)
    return "".join(unicodedata.normalize(form, run) for run in _RUNS.findall(text))


def capitals(word: str, turkish: bool = False) -> str:
    """The word in capitals, but for letters such as ß that would become another word."""
    word = (word.replace("i", "İ") if turkish else word).translate(_IRREGULAR_CAPITALS)
    return "".join(
        letter.upper() if letter.upper().lower() == letter else letter for letter in word
    )


def is_turkish(passages: Sequence[str]) -> bool:
    """Whether most of them have Turkish letters. One group of Turkish names does not decide it."""
    return 2 * sum(not _TURKISH_LETTERS.isdisjoint(text) for text in passages) > len(passages)
