"""Runs the lexicon's table of wordplay over the solver's vocabulary."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from string import ascii_lowercase

from grouping.engine.lexicon.wordplay import ALL_DEVICES, Stock
from grouping.engine.solver.knowledge import Knowledge, letter_sum
from grouping.engine.solver.tiles import TileReading

COMMON = 30_000  # rarer words are not what a setter hides


class WideStock(Stock):
    shortest = 2

    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge = knowledge

    def homophones(self, word: str) -> Sequence[str]:
        return self._knowledge.lexicon.homophones(word)

    def anagrams(self, letters: str) -> Sequence[str]:
        alike = self._knowledge.anagrams.get(letter_sum(letters), ())
        return [member for member in alike if sorted(member) == sorted(letters)]

    def with_a_letter(self, before: str, after: str) -> Sequence[str]:
        listed = self._knowledge.homes.slots
        return [word for c in ascii_lowercase if (word := before + c + after) in listed]

    def in_order(self) -> Sequence[str]:
        return self._knowledge.sorted_members

    def is_common(self, word: str) -> bool:
        return self._knowledge.lexicon.rows.get(word, COMMON) < COMMON // 2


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


def _trick(names: str, wording: str, accidents: float, by_length: bool = True) -> Trick:
    devices = [device for device in ALL_DEVICES if device.name in names.split()]

    def variants(tile: TileReading, knowledge: Knowledge) -> list[str]:
        stock = WideStock(knowledge)
        return [root for device in devices for root in device.roots_in(tile.name, stock)]

    return Trick(devices[0].kind, wording, variants, accidents, by_length)


TRICKS = {
    "start": _trick("start", "each starts with one of", 1),
    "end": _trick("end", "each ends with one of", 1),
    "first word": _trick("first-word", "each starts with one of", 3, False),
    "last word": _trick("last-word", "each ends with one of", 3, False),
    "inside": _trick("inside", "each hides one of", 4),
    "sound": _trick("homophone", "each sounds like one of", 1, False),
    "first sound": _trick("first-sound", "each starts with the sound of one of", 2),
    "last sound": _trick("last-sound", "each ends with the sound of one of", 2),
    "reversal": _trick("reversal", "each is, backwards, one of", 0.2),
    "anagram": _trick("anagram", "each is an anagram of one of", 0.8),
    "outer letter off": _trick(
        "add-first add-last", "each is, less its first or last letter, one of", 0.5
    ),
    "letter off": _trick("add-any", "each is, less a letter, one of", 1),
    "letter on": _trick("drop-any", "each is, with a letter added, one of", 10, False),
    "first letter changed": _trick(
        "change-first", "each is, with its first letter changed, one of", 3
    ),
    "letter changed": _trick("change-any", "each is, with a letter changed, one of", 12, False),
    "beginning": _trick("beginning", "each is the start of one of", 10, False),
}
