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
_WITH_DOTTED_CAPITAL_I = ("tr", "az")
_GREEK_LETTER = re.compile("[\u0370-\u03ff\u1f00-\u1fff]")
_GREEK_WORD = re.compile(_GREEK_LETTER.pattern + "{2}")
# Capitals that upper() gets wrong or cannot undo. Greek ones are written without accents.
_IRREGULAR_CAPITALS = dict(zip("ßıςάέήίόύώΆΈΉΊΌΎΏΐΰ", "ẞIΣΑΕΗΙΟΥΩΑΕΗΙΟΥΩΪΫ", strict=True))
# Unicode's names for the variants of a character that mean something else: ², ₂, ½, ①, ℝ, ㎡.
_LOOKS_DIFFERENT = ("<super>", "<sub>", "<fraction>", "<circle>", "<font>", "<square>")


def tidy(text: str) -> str:
    """The text on one line, with single spaces and in composed form."""
    visible = _OVERRIDES_AND_SURROGATES.sub("", _DEBRIS.sub("", str(text)))
    return _normalized("NFC", " ".join(visible.split()))


def word_key(word: str) -> str:
    """Equal for two spellings of one tile. Not casefold(), which would merge Maße and Masse."""
    return tile_key(word)


def tile_key(word: str, keep_case: bool = False) -> str:
    """Equal for two words that a reader cannot tell apart, so 2³ is not 23.

    Co and CO stay apart too if the puzzle keeps its letter case.
    """
    plain = word if word.isascii() else _normalized("NFC", "".join(map(_usual_form, word)))
    return tidy((plain if keep_case else plain.lower()).translate(_FOLDS))


def loose_key(word: str, keep_case: bool = False) -> str:
    """A key that also takes x² for x2. Game cookies are signed with it, so it must not change."""
    plain = _normalized("NFKC", word)
    return tidy((plain if keep_case else plain.lower()).translate(_FOLDS))


def _usual_form(character: str) -> str:
    """The plain letters of a ligature or a full-width form."""
    if unicodedata.decomposition(character).startswith(_LOOKS_DIFFERENT):
        return character
    return unicodedata.normalize("NFKC", character)


def _normalized(form: Literal["NFC", "NFKC"], text: str) -> str:
    if len(text) <= _LONGEST_RUN or text.isascii():
        return unicodedata.normalize(form, text)
    return "".join(unicodedata.normalize(form, run) for run in _RUNS.findall(text))


def capitals(word: str, language: str = "") -> str:
    """The word in the capitals of its language. A symbol such as the π of 2πr stays as it is."""
    code = base_language(language)
    if code in _WITH_DOTTED_CAPITAL_I:
        word = word.replace("i", "İ")
    is_greek = code == "el" or bool(_GREEK_WORD.search(word))
    return "".join(
        letter if not is_greek and _GREEK_LETTER.match(letter) else _capital(letter)
        for letter in word
    )


def _capital(letter: str) -> str:
    capital = letter.upper()
    return _IRREGULAR_CAPITALS.get(letter, capital if capital.lower() == letter else letter)


def base_language(language: str) -> str:
    """The language without its region or script: "pt" for "pt-BR"."""
    return language.partition("-")[0].lower()


def is_turkish(passages: Sequence[str]) -> bool:
    """Whether most of them have Turkish letters. One group of Turkish names does not decide it."""
    return 2 * sum(not _TURKISH_LETTERS.isdisjoint(text) for text in passages) > len(passages)
