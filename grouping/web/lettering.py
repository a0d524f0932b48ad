"""Sizes a word to its tile. CSS cannot measure text, and a strict CSP forbids inline styles."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations, pairwise
from typing import NamedTuple

from grouping.engine.shape import STANDARD
from grouping.engine.words import capitals

# Widths of bold letters in a common sans-serif, in ems, rounded up.
_WIDTHS = dict.fromkeys("Iİijl.,'’ !:-/", 0.34) | dict.fromkeys("EFJLT0123456789", 0.66)
_WIDTHS |= dict.fromkeys("MWmwЖМФШЩЫЮ@%ÆŒ", 0.98)
_CAPITAL_WIDTH, _SMALL_WIDTH, _WIDE_WIDTH = 0.76, 0.62, 1.3
_MOST_LINES = 3
_ROW_EMS = 26  # what a row of tiles holds on a 320 px screen, at the smallest legible size
_NARROWEST, _WIDEST = 4, 12  # board.css has a class for each width between
_WIDEST_PICTURE = 2 * _WIDE_WIDTH + 1

_PICTURE = "🙂"
_SYMBOL = r"(?:[\U0001f1e6-\U0001f1ff]{2}|.\ufe0f|.\u20e3|[\u2600-\u27bf\U0001f000-\U0001faff])"
_TRIMMINGS = r"[\ufe0f\u20e3\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]*"
_EMOJI = re.compile(rf"{_SYMBOL}{_TRIMMINGS}(?:\u200d.{_TRIMMINGS})*")  # one, however it is built

_SOFT_HYPHEN = "\xad"
_ALPHABETIC = re.compile(r"[A-Za-zÀ-ÖØ-öø-ɏΆ-ԯḀ-ỿ]+")  # the scripts that are hyphenated
_VOWEL = "[aeiouyà-æè-ïò-öø-ýāēīōūąęıőűαεηιουωаеёиоуыэюяіїє]"
_ONSET = "(?:sch|[cpst]h|[bcfgp][lr]|[dt]r|qu)"  # consonants that start a syllable together
_SYLLABLE = re.compile(rf"{_ONSET}{_VOWEL}|(?!{_VOWEL}).{_VOWEL}", re.IGNORECASE)
_SHORTEST_PIECE = 3


class Lettering(NamedTuple):
    word: str
    start: str  # the word with a soft hyphen wherever a narrow tile may need to break it
    end: str  # always empty; overriding templates may draw it after `start`
    fit: str  # the width in ems that the tile should hold, or "picture"
    broken_fit: str = ""  # the same once it is broken at its soft hyphens, if it has any


@lru_cache(maxsize=4096)
def lettering(word: str, as_typed: bool = False, columns: int = STANDARD.size) -> Lettering:
    """In capitals, unless the word is already as it should be shown."""
    word = word if as_typed else capitals(word)
    drawn = _EMOJI.sub(_PICTURE, word)
    if _width(drawn) < _WIDEST_PICTURE and any(unicodedata.category(c) == "So" for c in drawn):
        return Lettering(word, word, "", "picture")
    hyphenated = _ALPHABETIC.sub(lambda run: _hyphenated(run[0], _ROW_EMS / columns), word)
    broken_fit = _fit(hyphenated) if hyphenated != word else ""
    return Lettering(word, hyphenated, "", _fit(word), broken_fit)


def _fit(text: str) -> str:
    text = _EMOJI.sub(_PICTURE, text)
    widest = max(*_piece_widths(text), _width(text) / _MOST_LINES)
    return str(min(max(int(widest) + 1, _NARROWEST), _WIDEST))


def _hyphenated(letters: str, room: float) -> str:
    """In as few pieces as fit the room, of about one length, cut where syllables start.

    A puzzle does not name its language, so the browser's dictionaries cannot do this.
    """
    places = range(_SHORTEST_PIECE, len(letters) - _SHORTEST_PIECE + 1)
    starts = [found.start() for found in _SYLLABLE.finditer(letters) if found.start() in places]

    def cut_at(cuts: Iterable[int]) -> str:
        return _SOFT_HYPHEN.join(letters[a:b] for a, b in pairwise([0, *cuts, len(letters)]))

    for count in range(_MOST_LINES):
        ways = map(cut_at, combinations(starts, count))
        if fitting := [way for way in ways if max(_piece_widths(way)) <= room]:
            return min(fitting, key=lambda way: sum(width**2 for width in _piece_widths(way)))
    return cut_at(starts if len(starts) >= _MOST_LINES else places[::_SHORTEST_PIECE])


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
