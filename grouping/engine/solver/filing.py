"""A table from words to numbers, held in arrays."""

from collections.abc import Iterable, Sequence
from itertools import count, repeat

import numpy as np

from grouping.engine.lexicon.compiled import Ints


class Filing:
    """Files each number under its word. Arrays are smaller than lists, and give whole tables."""

    def __init__(self, words: Sequence[str], numbers: Ints) -> None:
        # A word's slot is where it first comes. One slot more stays empty, for all other words.
        self.slots: dict[str, int] = {}
        slots = np.fromiter(map(self.slots.setdefault, words, count()), np.intp, len(words))
        self._empty = len(words)
        self._counts = np.bincount(slots, minlength=self._empty + 1)
        self._starts = np.cumsum(self._counts) - self._counts
        self._numbers = numbers[np.argsort(slots, kind="stable")]

    def under(self, word: str) -> list[int]:
        slot = self.slots.get(word, self._empty)
        found: list[int] = self._numbers[self._starts[slot] :][: self._counts[slot]].tolist()
        return found

    def table(self, words: Iterable[str]) -> tuple[Ints, Ints]:
        """Every entry of these words: its word's place among them, and its number."""
        slots = np.fromiter(map(self.slots.get, words, repeat(self._empty)), np.intp)
        counts = self._counts[slots]
        places = np.repeat(np.arange(len(slots)), counts)
        offsets = self._starts[slots] - (np.cumsum(counts) - counts)
        return places, self._numbers[np.arange(len(places)) + offsets[places]]
