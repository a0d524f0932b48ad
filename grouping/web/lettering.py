"""Sizes a word to its tile. CSS cannot measure text, and a strict CSP forbids inline styles."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations, pairwise
from typing import NamedTuple

from grouping.engine.shape import STANDARD
from grouping.engine.words import capitals
from grouping.web.syllables import syllable_starts

# Widths of bold letters in a common sans-serif, in ems, rounded up.
_WIDTHS = dict.fromkeys("Iİijl.,'’ !:-/", 0.34) | dict.fromkeys("EFJLT0123456789", 0.66)
_WIDTHS |= dict.fromkeys("MWmwЖМФШЩЫЮ@%ÆŒ", 0.98)
_CAPITAL_WIDTH, _SMALL_WIDTH, _WIDE_WIDTH = 0.76, 0.62, 1.3
_MOST_LINES = 3
_ROW_EMS = 27  # what a row of tiles holds on a 320 px screen, at the smallest legible size
_NARROWEST, _WIDEST = 4, 12  # board.css has a class for each width between
_WIDEST_PICTURE = 2 * _WIDE_WIDTH + 1

_PICTURE = "🙂"
_SYMBOL = r"(?:[\U0001f1e6-\U0001f1ff]{2}|.\ufe0f|.\u20e3|[\u2600-\u27bf\U0001f000-\U0001faff])"
_TRIMMINGS = r"[\ufe0f\u20e3\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]*"
_EMOJI = re.compile(rf"{_SYMBOL}{_TRIMMINGS}(?:\u200d.{_TRIMMINGS})*")  # one, however it is built

_SOFT_HYPHEN = "\xad"
_LETTERS = re.compile(r"[^\W\d_]+")


class Lettering(NamedTuple):
    word: str
    start: str  # the word with a soft hyphen wherever a narrow tile may need to break it
    fit: str  # the width in ems that the tile should hold, or "picture"
    broken_fit: str = ""  # the same once it is broken at its soft hyphens, if it has any


@lru_cache(maxsize=4096)
def lettering(
    word: str, as_typed: bool = False, columns: int = STANDARD.size, language: str = ""
) -> Lettering:
    """In capitals, unless the word is already as it should be shown."""
    word = word if as_typed else capitals(word, language)
    drawn = _EMOJI.sub(_PICTURE, word)
    if _width(drawn) < _WIDEST_PICTURE and any(unicodedata.category(c) == "So" for c in drawn):
        return Lettering(word, word, "picture")
    hyphenated = _LETTERS.sub(lambda run: _hyphenated(run[0], _ROW_EMS / columns, language), word)
    broken_fit = _fit(hyphenated) if hyphenated != word else ""
    return Lettering(word, hyphenated, _fit(word), broken_fit)


def _fit(text: str) -> str:
    text = _EMOJI.sub(_PICTURE, text)
    widest = max(*_piece_widths(text), _width(text) / _MOST_LINES)
    return str(min(max(int(widest) + 1, _NARROWEST), _WIDEST))


def _hyphenated(letters: str, room: float, language: str) -> str:
    """In as few pieces as fit the room, of about one length, cut only where syllables start.

    If no way fits, the one that comes nearest: the style sheet then shrinks the letters.
    Browsers cannot be left to do this, since some never hyphenate capitals.
    """
    # Its fit is a whole number of ems, so a word needs that much room to stay in one piece.
    if _width(letters) < int(room) or not (starts := syllable_starts(letters, language)):
        return letters

    def cut_at(cuts: Iterable[int]) -> str:
        return _SOFT_HYPHEN.join(letters[a:b] for a, b in pairwise([0, *cuts, len(letters)]))

    def cost(way: str) -> tuple[float, int, float]:
        widths = _piece_widths(way)
        return max(*widths, room), len(widths), sum(width**2 for width in widths)

    ways = (cut_at(cuts) for n in range(1, _MOST_LINES) for cuts in combinations(starts, n))
    return min(ways, key=cost)


def _piece_widths(text: str) -> list[float]:
    return list(map(_width, text.replace(_SOFT_HYPHEN, "- ").split()))


def _width(text: str) -> float:
    return sum(map(_letter_width, text))


def _letter_width(letter: str) -> float:
    if unicodedata.category(letter) in ("Mn", "Cf", "Sk"):
        return 0
    if unicodedata.east_asian_width(letter) in "WF":
        return _WIDE_WIDTH
    return _WIDTHS.get(letter, _SMALL_WIDTH if letter.islower() else _CAPITAL_WIDTH)
