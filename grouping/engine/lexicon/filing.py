"""A table from words to numbers, held in arrays."""

from collections.abc import Iterable, Sequence
from itertools import count, repeat
from typing import Self

import numpy as np
from numpy.typing import NDArray

from grouping.engine.lexicon.compiled import Ints

Numbers = NDArray[np.integer]


class Filing:
    """Files each number under its word. Arrays are smaller than lists, and give whole tables."""

    def __init__(self, words: Sequence[str], numbers: Ints) -> None:
        self.slots = dict(zip(dict.fromkeys(words), count()))
        slots = np.fromiter(map(self.slots.__getitem__, words), np.intp, len(words))
        self._starts, self._numbers = arranged(slots, numbers, len(self.slots))

    @classmethod
    def stored(cls, slots: dict[str, int], starts: Numbers, numbers: Numbers) -> Self:
        """From the arrays that `arranged` gave. Several filings may share their slots."""
        filing = cls.__new__(cls)
        filing.slots, filing._starts, filing._numbers = slots, starts, numbers
        return filing

    def under(self, word: str) -> list[int]:
        slot = self.slots.get(word, len(self.slots))
        found: list[int] = self._numbers[self._starts[slot] : self._starts[slot + 1]].tolist()
        return found

    def table(self, words: Iterable[str]) -> tuple[Ints, Ints]:
        """Every entry of these words: its word's place among them, and its number."""
        slots = np.fromiter(map(self.slots.get, words, repeat(len(self.slots))), np.intp)
        starts = self._starts[slots]
        counts = self._starts[slots + 1] - starts
        places = np.repeat(np.arange(len(slots)), counts)
        offsets = starts - (np.cumsum(counts) - counts)
        return places, self._numbers[np.arange(len(places)) + offsets[places]].astype(np.intp)


def arranged(slots: Numbers, numbers: Numbers, slot_count: int) -> tuple[Numbers, Numbers]:
    """Where each slot's numbers start, and the numbers. An empty last slot is for other words."""
    counts = np.bincount(slots, minlength=slot_count + 1)
    starts = np.concatenate([[0], np.cumsum(counts)]).astype(np.int32)
    return starts, numbers[np.argsort(slots, kind="stable")]
