"""The lexicon and the compiled category base, loaded once in each process."""

import threading
from collections.abc import Collection, Sequence
from copy import copy
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from grouping.engine.lexicon.base import WRITTEN_KINDS, Category
from grouping.engine.lexicon.compiled import Floats, Ints, Lexicon, load_lexicon, unit
from grouping.engine.lexicon.filing import Filing, Finder, Lines
from grouping.engine.lexicon.index_building import (
    VECTOR_SCALE,
    build_index,
    load_index,
)
from grouping.engine.solver.wide_stock import WideStock


class Knowledge:
    """Look-ups over the arrays of `lexicon.index_building`, which defines their terms."""

    def __init__(self, lexicon: Lexicon, categories: Sequence[Category] | None = None) -> None:
        """Indexes the given categories, or else loads the index of the whole base."""
        index = load_index() if categories is None else build_index(lexicon, categories)
        self.lexicon = lexicon
        # A key's place in this sorted list is its *slot*. One slot more stands for other words.
        self.keys = _lines(index["keys"])
        self.finder = Finder(index["key_hashes"], index["key_places"])
        self.slots, self.key_ends_in_s = self.finder.find, index["key_ends_in_s"]
        self.stock = WideStock(lexicon, self.keys, index)
        self.key_rows, self.key_lengths = index["key_rows"], index["key_lengths"]
        self._spellings = _lines(index["spellings"])

        def filing(name: str) -> Filing:
            return Filing(index[f"{name}_starts"], index[name])

        # Under a member's key: twice its category, plus 1 if it is well known there.
        self.homes = filing("homes")
        # The same under the first word of a longer member, and under the last.
        self.phrase_homes = [filing("firsts"), filing("lasts")]
        # Under a word: (twice its partner, plus the side) times len(Pairing), plus the Pairing.
        self.pairs = filing("pairs")
        self.gaps = filing("gaps")
        self._other_partners = _lines(index["partners"])
        # The words that the base deals as tiles, which are well known and fit for a classroom.
        self.everyday_rows: Ints = index["everyday_rows"]

        # Each of these has a row for each category.
        self.labels = _lines(index["labels"])
        self.label_hashes = index["label_hashes"]
        self.label_rows, self.sizes = index["label_rows"], index["sizes"]
        self.kinds, self.listings = index["kinds"], index["listings"]
        self.fields = index["fields"]
        self.traits, self.chance_of_hiding = index["traits"], index["chance_of_hiding"]
        self._centres, self._label_vectors = index["centres"], index["label_vectors"]
        self.hidden: frozenset[int] = frozenset()
        # For each word, how many labels use it.
        used = self.label_rows[self.label_rows >= 0]
        self.label_counts = np.bincount(used, minlength=len(lexicon.words))

    def category(self, number: int) -> Category:
        """Its label and kind. The rest is not kept."""
        kind = WRITTEN_KINDS[self.kinds[number]]
        return Category(self.labels[number], kind, 0, (), ())

    def listing(self, filing: Filing, slots: Ints) -> tuple[Ints, Ints, Ints]:
        """Each entry of these slots: its slot's place, its category, and 1 if well known there."""
        places, entries = filing.table(slots)
        if self.hidden:
            kept = ~np.isin(entries >> 1, list(self.hidden))
            places, entries = places[kept], entries[kept]
        return places, entries >> 1, entries & 1

    def centres(self, numbers: Ints) -> Floats:
        """The mean vector of each category's best-known members."""
        return _unscaled(self._centres, numbers)

    def nearness(self, numbers: Ints, vectors: Floats) -> Floats:
        """Of each category's centre to each vector. For many categories it beats `centres`."""
        centres = self._centres.take(numbers, axis=0).astype(np.float32)
        return np.asarray(centres @ (vectors.T / np.float32(VECTOR_SCALE)))

    def label_vectors(self, numbers: Ints) -> Floats:
        return _unscaled(self._label_vectors, numbers)

    def gists(self, numbers: Ints) -> Floats:
        """Midway between each category's centre and its label."""
        sums = self._centres.take(numbers, axis=0).astype(np.int16)
        sums += self._label_vectors.take(numbers, axis=0)
        return unit(sums.astype(np.float32))

    def partner(self, number: int) -> str:
        words = self.lexicon.words
        return words[number] if number < len(words) else self._other_partners[number - len(words)]

    def spelt(self, slot: int) -> str:
        """A key with its spaces and signs put back."""
        return self._spellings[slot] or self.keys[slot]

    def without(self, numbers: Collection[int]) -> Self:
        """The same knowledge with some categories hidden, to train for a base that lacks them."""
        lesser = copy(self)
        lesser.hidden = self.hidden.union(numbers)
        return lesser


def _unscaled(vectors: NDArray[np.int8], numbers: Ints) -> Floats:
    some = vectors.take(numbers, axis=0).astype(np.float32)
    some *= np.float32(1 / VECTOR_SCALE)
    return some


def _lines(text: NDArray[Any]) -> Lines:
    return Lines(text.tobytes())


_lock = threading.Lock()
_loaded: list[Knowledge] = []


def load_knowledge() -> Knowledge:
    with _lock:  # two first requests at once must not each build a copy
        if not _loaded:
            _loaded.append(Knowledge(load_lexicon()))
        return _loaded[0]
