"""Sizes a word to its tile. CSS cannot measure text, and a strict CSP forbids inline styles."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

from grouping.engine.words import capitals

# Widths of bold capitals in a common sans-serif, in ems, rounded up.
_WIDTHS = dict.fromkeys("I.,'’ !:-/", 0.34) | dict.fromkeys("EFJLT0123456789", 0.66)
_WIDTHS |= dict.fromkeys("MW@%", 0.98)
_USUAL_WIDTH = 0.76
_WIDE_WIDTH = 1.3
_MOST_LINES = 3
_BREAK_OVER = 7.0  # ems; the widest word that stays legible on one line at 320 px
_NARROWEST, _WIDEST = 4, 12  # board.css has a class for each width between


class Lettering(NamedTuple):
    word: str
    start: str
    end: str  # a line may break before this, if it must
    fit: str  # the width in ems that the tile should hold, or "picture"


@lru_cache(maxsize=4096)
def lettering(word: str) -> Lettering:
    """In capitals, since letter case could tell the groups apart."""
    word = capitals(word)
    if _width(word) < 2 * _WIDE_WIDTH + 1 and any(unicodedata.category(c) == "So" for c in word):
        return Lettering(word, word, "", "picture")
    widest = max(*map(_width, word.split()), _width(word) / _MOST_LINES)
    fit = min(max(int(widest) + 1, _NARROWEST), _WIDEST)
    # Left to itself, a long word would wrap just before its last letter.
    long_word = widest > _BREAK_OVER and word.isascii() and word.isalpha()
    middle = (len(word) + 1) // 2 if long_word else len(word)
    return Lettering(word, word[:middle], word[middle:], str(fit))


def _width(text: str) -> float:
    return sum(map(_letter_width, text))


def _letter_width(letter: str) -> float:
    if unicodedata.category(letter) in ("Mn", "Cf", "Sk"):
        return 0
    if unicodedata.east_asian_width(letter) in "WF":
        return _WIDE_WIDTH
    return _WIDTHS.get(letter, _USUAL_WIDTH)
