"""The ways in which a tile can stand for another word."""

from bisect import bisect_left
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import takewhile
from string import ascii_lowercase

from grouping.engine.solver.knowledge import Knowledge
from grouping.engine.solver.tiles import Tile

COMMON = 30_000  # rarer words are not what a setter hides
_LONGEST_ALTERED = 12


@dataclass(frozen=True)
class Trick:
    kind: str
    wording: str
    variants: Callable[[Tile, Knowledge], Iterable[str]]
    # How often a word fits a category this way by accident, beside starting with a member...
    accidents: float
    by_length: bool = True  # ...which depends on how short the members are, or just how many.

    def chance(self, category: int, knowledge: Knowledge) -> float:
        """About what share of words fit the category this way."""
        if self.by_length:
            return self.accidents * float(knowledge.chance_of_hiding[category])
        return self.accidents * float(knowledge.sizes[category]) / 20_000


def _starts(tile: Tile, _: Knowledge) -> list[str]:
    return [tile.letters[:end] for end in range(2, len(tile.letters))]


def _ends(tile: Tile, _: Knowledge) -> list[str]:
    return [tile.letters[start:] for start in range(1, len(tile.letters) - 1)]


def _insides(tile: Tile, _: Knowledge) -> list[str]:
    text = tile.letters
    return [
        text[start:end]
        for start in range(len(text))
        for end in range(start + 3, min(len(text), start + 9) + 1)
        if end - start < len(text)
    ]


def _halves(tile: Tile, knowledge: Knowledge) -> list[tuple[str, str]]:
    """The first and last word of a phrase or a compound."""
    if " " in tile.name:
        words = tile.name.split()
        return [(words[0], words[-1])]
    rows = knowledge.lexicon.rows
    cuts = ((tile.name[:cut], tile.name[cut:]) for cut in range(3, len(tile.name) - 2))
    return [cut for cut in cuts if all(rows.get(half, COMMON) < COMMON // 2 for half in cut)]


def _homophones(word: str, knowledge: Knowledge) -> list[str]:
    lexicon = knowledge.lexicon
    if word not in lexicon.rows:
        return []
    return [lexicon.words[r] for r in lexicon.relations["homophones"].targets(lexicon.rows[word])]


def _edge_sounds(edges: list[str], knowledge: Knowledge) -> list[str]:
    return [word for edge in edges if len(edge) > 2 for word in _homophones(edge, knowledge)]


def _anagrams(tile: Tile, knowledge: Knowledge) -> list[str]:
    return knowledge.anagrams.get("".join(sorted(tile.letters)), [])


def _shortened(tile: Tile, _: Knowledge) -> list[str]:
    return [tile.letters[:at] + tile.letters[at + 1 :] for at in range(len(tile.letters))]


def _altered(text: str, places: Iterable[int], replaced: int) -> list[str]:
    if len(text) > _LONGEST_ALTERED:
        return []
    return [text[:at] + new + text[at + replaced :] for at in places for new in ascii_lowercase]


def _completions(tile: Tile, knowledge: Knowledge) -> Iterable[str]:
    if len(tile.letters) < 3:
        return []
    start = bisect_left(knowledge.sorted_members, tile.letters)
    following = knowledge.sorted_members[start : start + 60]
    return takewhile(lambda member: member.startswith(tile.letters), following)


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
        "homophone", "each sounds like one of", lambda t, k: _homophones(t.name, k), 1, False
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
    "letter off": Trick("letter", "each is, less a letter, one of", _shortened, 1),
    "letter on": Trick(
        "letter",
        "each is, with a letter added, one of",
        lambda t, _: _altered(t.letters, range(len(t.letters) + 1), 0),
        10,
        False,
    ),
    "first letter changed": Trick(
        "letter",
        "each is, with its first letter changed, one of",
        lambda t, _: _altered(t.letters, [0], 1),
        3,
    ),
    "letter changed": Trick(
        "letter",
        "each is, with a letter changed, one of",
        lambda t, _: _altered(t.letters, range(len(t.letters)), 1),
        9,
    ),
    "beginning": Trick("hidden", "each is the start of one of", _completions, 10, False),
}
