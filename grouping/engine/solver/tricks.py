"""The ways in which a tile can stand for another word."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass
from itertools import chain, takewhile
from string import ascii_lowercase

from grouping.engine.solver.knowledge import BYTE_NUMBERS, Knowledge, letter_sum
from grouping.engine.solver.tiles import TileReading

COMMON = 30_000  # rarer words are not what a setter hides
_LETTER_NUMBERS = [BYTE_NUMBERS[ord(letter)] for letter in ascii_lowercase]


@dataclass(frozen=True)
class Trick:
    kind: str
    wording: str
    variants: Callable[[TileReading, Knowledge], list[str]]
    # How often a word fits a category this way by accident, beside starting with a member...
    accidents: float
    by_length: bool = True  # ...which depends on how short the members are, or just how many.

    def chance(self, category: int, knowledge: Knowledge) -> float:
        """About what share of words fit the category this way."""
        if self.by_length:
            return self.accidents * float(knowledge.chance_of_hiding[category])
        return self.accidents * float(knowledge.sizes[category]) / 20_000


def _starts(tile: TileReading, _: Knowledge) -> list[str]:
    return [tile.letters[:end] for end in range(2, len(tile.letters))]


def _ends(tile: TileReading, _: Knowledge) -> list[str]:
    return [tile.letters[start:] for start in range(1, len(tile.letters) - 1)]


def _insides(tile: TileReading, _: Knowledge) -> list[str]:
    text = tile.letters
    return [
        text[start:end]
        for start in range(len(text))
        for end in range(start + 3, min(len(text), start + 9) + 1)
        if end - start < len(text)
    ]


def _halves(tile: TileReading, knowledge: Knowledge) -> list[tuple[str, str]]:
    """The first and last word of a phrase or a compound."""
    if " " in tile.name:
        words = tile.name.split()
        return [(words[0], words[-1])]
    rows = knowledge.lexicon.rows
    cuts = ((tile.name[:cut], tile.name[cut:]) for cut in range(3, len(tile.name) - 2))
    return [cut for cut in cuts if all(rows.get(half, COMMON) < COMMON // 2 for half in cut)]


def _edge_sounds(edges: list[str], knowledge: Knowledge) -> list[str]:
    return [word for edge in edges if len(edge) > 2 for word in knowledge.lexicon.homophones(edge)]


def _anagrams(tile: TileReading, knowledge: Knowledge) -> list[str]:
    return [
        member
        for member in knowledge.anagrams.get(letter_sum(tile.letters), ())
        if sorted(member) == sorted(tile.letters)
    ]


def _less_a_letter(text: str) -> list[str]:
    return [text[:at] + text[at + 1 :] for at in range(len(text))]


def _with_a_letter(before: str, after: str | None, knowledge: Knowledge) -> list[str]:
    """Members that are `before`, a letter and `after`; with no `after`, the letter is anywhere."""
    total = letter_sum(before + (after or ""))
    near = filter(None, map(knowledge.anagrams.get, map(total.__add__, _LETTER_NUMBERS)))
    members = chain.from_iterable(near)
    if after is None:
        return [member for member in members if before in _less_a_letter(member)]
    return [m for m in members if m.startswith(before) and m[len(before) + 1 :] == after]


def _changed(tile: TileReading, knowledge: Knowledge) -> list[str]:
    text = tile.letters
    places = range(len(text) if 4 <= len(text) <= 8 else 0)  # shorter words change into anything
    return [word for at in places for word in _with_a_letter(text[:at], text[at + 1 :], knowledge)]


def _completions(tile: TileReading, knowledge: Knowledge) -> list[str]:
    if len(tile.letters) < 3:
        return []
    start = bisect_left(knowledge.sorted_members, tile.letters)
    following = knowledge.sorted_members[start : start + 60]
    return list(takewhile(lambda member: member.startswith(tile.letters), following))


TRICKS = {
    "start": Trick("hidden", "each starts with one of", _starts, 1),
    "end": Trick("hidden", "each ends with one of", _ends, 1),
    "first word": Trick(
        "hidden", "each starts with one of", lambda t, k: [h[0] for h in _halves(t, k)], 3, False
    ),
    "last word": Trick(
        "hidden", "each ends with one of", lambda t, k: [h[1] for h in _halves(t, k)], 3, False
    ),
    "inside": Trick("hidden", "each hides one of", _insides, 4),
    "sound": Trick(
        "homophone", "each sounds like one of", lambda t, k: k.lexicon.homophones(t.name), 1, False
    ),
    "first sound": Trick(
        "homophone",
        "each starts with the sound of one of",
        lambda t, k: _edge_sounds(_starts(t, k), k),
        2,
    ),
    "last sound": Trick(
        "homophone",
        "each ends with the sound of one of",
        lambda t, k: _edge_sounds(_ends(t, k), k),
        2,
    ),
    "reversal": Trick("anagram", "each is, backwards, one of", lambda t, _: [t.letters[::-1]], 0.2),
    "anagram": Trick("anagram", "each is an anagram of one of", _anagrams, 0.8),
    "outer letter off": Trick(
        "letter",
        "each is, less its first or last letter, one of",
        lambda t, _: [t.letters[1:], t.letters[:-1]],
        0.5,
    ),
    "letter off": Trick(
        "letter", "each is, less a letter, one of", lambda t, _: _less_a_letter(t.letters), 1
    ),
    "letter on": Trick(
        "letter",
        "each is, with a letter added, one of",
        lambda t, k: _with_a_letter(t.letters, None, k),
        10,
        False,
    ),
    "first letter changed": Trick(
        "letter",
        "each is, with its first letter changed, one of",
        lambda t, k: _with_a_letter("", t.letters[1:], k),
        3,
    ),
    "letter changed": Trick(
        "letter",
        "each is, with a letter changed, one of",
        _changed,
        12,
        False,
    ),
    "beginning": Trick("hidden", "each is the start of one of", _completions, 10, False),
}
