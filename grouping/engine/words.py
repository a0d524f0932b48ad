"""How a word is tidied, compared and shown."""

import re
import unicodedata

# Invisible characters that pasting leaves behind. Joiners and direction marks are not among
# them: emoji, Persian and Hebrew need those.
_DEBRIS = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u200b\u2060\ufeff\ufffe\uffff]")
_OVERRIDES_AND_SURROGATES = re.compile("[\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_FOLDS = str.maketrans(
    {"’": "'", "‘": "'", "ʼ": "'", "“": '"', "”": '"', "‐": "-", "ς": "σ"}
    | dict.fromkeys("\u200c\u200e\u200f\u061c\ufe0e\ufe0f", "")
)


def tidy(text: str) -> str:
    """The text on one line, with single spaces and in composed form."""
    visible = _OVERRIDES_AND_SURROGATES.sub("", _DEBRIS.sub("", str(text)))
    return unicodedata.normalize("NFC", " ".join(visible.split()))


def word_key(word: str) -> str:
    """Equal for two spellings of one tile. Not casefold(), which would merge Maße and Masse."""
    return tidy(unicodedata.normalize("NFKC", word).lower().translate(_FOLDS))


def capitals(word: str) -> str:
    """The word in capitals, but for letters such as ß that would become another word."""
    return "".join(
        letter.upper() if letter.upper().lower() == letter else letter for letter in word
    )
