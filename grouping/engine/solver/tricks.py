"""Runs the lexicon's table of wordplay over the solver's vocabulary."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, repeat
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from grouping.engine.lexicon.compiled import Ints
from grouping.engine.lexicon.wordplay import ALL_DEVICES, Device
from grouping.engine.solver.knowledge import Knowledge
from grouping.engine.solver.tiles import TileReading

_WORDS_IN_USE = 20_000


@dataclass(frozen=True)
class Trick:
    """A device, and how often a word fits a category that way by accident."""

    device: Device
    accidents: float  # as a multiple of how often it starts with a member...
    by_length: bool = True  # ...which depends on how short the members are, or just how many

    def chance(self, category: int | Ints, knowledge: Knowledge) -> NDArray[Any]:
        return accident_chances(self.accidents, self.by_length, category, knowledge)


@dataclass(frozen=True)
class Roots:
    """Every root of some tiles that the base lists, an entry for each."""

    slots: Ints
    tricks: Ints  # its place among those that were tried
    columns: Ints  # its tile's place
    rows: Ints  # in the lexicon; COMMON for a rare word or one with no entry
    lengths: Ints


def roots_of(tiles: Sequence[TileReading], tricks: Iterable[Trick], knowledge: Knowledge) -> Roots:
    """A tile's own singular or stem is no wordplay, and is left out."""
    names, letters = [tile.name for tile in tiles], [tile.letters for tile in tiles]
    found: list[Sequence[str]] = []
    for device in (trick.device for trick in tricks):
        texts = names if device.reads_spaces else letters
        found += map(device.roots, texts, repeat(knowledge.stock))
    slots = knowledge.slots(chain.from_iterable(found))
    made_by, columns = np.divmod(np.arange(len(found)).repeat(list(map(len, found))), len(tiles))
    most = max(len(tile.forms) for tile in tiles)
    forms = knowledge.slots(form for tile in tiles for form in (tile.forms * most)[:most])
    is_own = (forms.reshape(-1, most).T[:, columns] == slots).any(axis=0)
    kept = np.flatnonzero((slots < len(knowledge.keys)) & ~is_own)
    slots, made_by, columns = slots[kept], made_by[kept], columns[kept]
    rows, lengths = knowledge.key_rows[slots], knowledge.key_lengths[slots]
    return Roots(slots, made_by, columns, rows.astype(np.intp), lengths.astype(np.intp))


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
