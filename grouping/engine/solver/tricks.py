"""Runs the lexicon's table of wordplay over the solver's vocabulary."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from grouping.engine.lexicon.compiled import Ints
from grouping.engine.lexicon.wordplay import ALL_DEVICES, Device, Stock
from grouping.engine.solver.knowledge import COMMON, Knowledge
from grouping.engine.solver.tiles import TileReading

_WORDS_IN_USE = 20_000


class WideStock(Stock):
    shortest = 2

    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge = knowledge

    def homophones(self, word: str) -> Sequence[str]:
        return self._knowledge.lexicon.homophones(word)

    def anagrams(self, letters: str) -> Sequence[str]:
        return self._knowledge.anagrams(letters)

    def with_a_letter(self, before: str, after: str) -> Sequence[str]:
        return self._knowledge.with_a_letter(before, after)

    def in_order(self) -> Sequence[str]:
        return self._knowledge.sorted_members

    def is_common(self, word: str) -> bool:
        return self._knowledge.lexicon.rows.get(word, COMMON) < COMMON // 2


@dataclass(frozen=True)
class Trick:
    """A device, and how often a word fits a category that way by accident."""

    device: Device
    accidents: float  # as a multiple of how often it starts with a member...
    by_length: bool = True  # ...which depends on how short the members are, or just how many

    def variants(self, tile: TileReading, knowledge: Knowledge) -> list[str]:
        """The tile's roots that the base knows. Its own singular or stem is no wordplay."""
        roots, known = self.device.roots_in(tile.name, WideStock(knowledge)), knowledge.homes.slots
        return [root for root in roots if root in known and root not in tile.forms]

    def chance(self, category: int | Ints, knowledge: Knowledge) -> NDArray[Any]:
        return accident_chances(self.accidents, self.by_length, category, knowledge)


def accident_chances(
    accidents: ArrayLike, by_length: ArrayLike, categories: int | Ints, knowledge: Knowledge
) -> NDArray[Any]:
    """About what share of words fit each category, by a trick with these fields."""
    by_size = knowledge.sizes[categories] / _WORDS_IN_USE
    return np.multiply(
        accidents, np.where(by_length, knowledge.chance_of_hiding[categories], by_size)
    )


_ACCIDENTS_BY_LENGTH = {
    "start": 1,
    "end": 1,
    "anagram": 0.8,
    "add-first": 0.25,
    "add-last": 0.25,
    "inside": 4,
    "first-sound": 2,
    "last-sound": 2,
    "reversal": 0.2,
    "add-any": 1,
    "change-first": 3,
}
_ACCIDENTS_BY_SIZE = {
    "homophone": 1,
    "drop-first": 3,
    "drop-last": 3,
    "first-word": 3,
    "last-word": 3,
    "drop-any": 10,
    "change-any": 12,
    "beginning": 10,
}
TRICKS = {
    device.name: Trick(
        device,
        (_ACCIDENTS_BY_LENGTH | _ACCIDENTS_BY_SIZE)[device.name],
        device.name in _ACCIDENTS_BY_LENGTH,
    )
    for device in ALL_DEVICES
}
