"""The lexicon and the compiled category base, loaded once in each process."""

import threading
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Sequence
from copy import copy
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from grouping.engine.lexicon.base import WRITTEN_KINDS, Category
from grouping.engine.lexicon.compiled import Floats, Ints, Lexicon, load_lexicon, unit
from grouping.engine.lexicon.filing import Filing
from grouping.engine.lexicon.index_building import (
    VECTOR_SCALE,
    build_index,
    gap_code,
    letter_sum,
    load_index,
)

SIDES = ("next", "previous")
COMMON = 30_000  # rows: rarer words are not what a setter hides


class Knowledge:
    """Look-ups over the arrays of `lexicon.index_building`, which defines their terms."""

    def __init__(self, lexicon: Lexicon, categories: Sequence[Category] | None = None) -> None:
        """Indexes the given categories, or else loads the index of the whole base."""
        index = load_index() if categories is None else build_index(lexicon, categories)
        self.lexicon = lexicon
        self.sorted_members = _lines(index["keys"])
        slots = dict(zip(self.sorted_members, range(len(self.sorted_members)), strict=True))

        def filing(name: str) -> Filing:
            return Filing.stored(slots, index[f"{name}_starts"], index[name])

        # Under a member's key: twice its category, plus 1 if it is well known there.
        self.homes = filing("homes")
        # The same under the first word of a longer member, and under the last.
        self.phrase_homes = [filing("firsts"), filing("lasts")]
        # Under a word: (twice its partner, plus the side) times len(Pairing), plus the Pairing.
        self.pairs = filing("pairs")
        self._other_partners = _lines(index["partners"])
        self._spellings = index["spellings"].tobytes()  # lines of "key|member"
        self._letter_sums, self._by_letter_sum = index["letter_sums"].data, index["by_letter_sum"]
        self._gapped = index["gapped"].data
        # The words that the base deals as tiles, which are well known and fit for a classroom.
        self.everyday_rows: Ints = index["everyday_rows"]

        # Each of these has a row for each category.
        self.labels = _lines(index["labels"])
        self.label_rows, self.sizes = index["label_rows"], index["sizes"]
        self.kinds, self.listings = index["kinds"], index["listings"]
        self.difficulties, self.solver_only = index["difficulties"], index["solver_only"]
        self.fields = index["fields"]
        self.tightness, self.chance_of_hiding = index["tightness"], index["chance_of_hiding"]
        self._centres, self._label_vectors = index["centres"], index["label_vectors"]
        self.hidden: frozenset[int] = frozenset()
        # For each word, how many labels use it.
        used = self.label_rows[self.label_rows >= 0]
        self.label_counts = np.bincount(used, minlength=len(lexicon.words))

    def category(self, number: int) -> Category:
        """Its label, kind and difficulty. The members are not kept."""
        kind = WRITTEN_KINDS[self.kinds[number]]
        return Category(self.labels[number], kind, int(self.difficulties[number]), (), ())

    def listing(self, filing: Filing, keys: Sequence[str]) -> tuple[Ints, Ints, Ints]:
        """Each entry of these keys: its key's place, its category, and 1 if well known there."""
        places, entries = filing.table(keys)
        if self.hidden:
            kept = ~np.isin(entries >> 1, list(self.hidden))
            places, entries = places[kept], entries[kept]
        return places, entries >> 1, entries & 1

    def centres(self, numbers: Ints) -> Floats:
        """The mean vector of each category's best-known members."""
        return np.multiply(self._centres[numbers], 1 / VECTOR_SCALE, dtype=np.float32)

    def label_vectors(self, numbers: Ints) -> Floats:
        return np.multiply(self._label_vectors[numbers], 1 / VECTOR_SCALE, dtype=np.float32)

    def gists(self, numbers: Ints) -> Floats:
        """Midway between each category's centre and its label."""
        return unit(np.add(self._centres[numbers], self._label_vectors[numbers], dtype=np.float32))

    def partner(self, number: int) -> str:
        words = self.lexicon.words
        return words[number] if number < len(words) else self._other_partners[number - len(words)]

    def spelt(self, key: str) -> str:
        """A key with its spaces and signs put back, unless it is a common word as it stands."""
        start = self._spellings.find(line := f"\n{key}|".encode())
        if start < 0 or self.lexicon.rows.get(key, COMMON) < COMMON:
            return key
        start += len(line)
        return self._spellings[start : self._spellings.index(b"\n", start)].decode()

    def anagrams(self, letters: str) -> list[str]:
        total = letter_sum(letters)
        span = slice(bisect_left(self._letter_sums, total), bisect_right(self._letter_sums, total))
        alike = map(self.sorted_members.__getitem__, self._by_letter_sum[span].tolist())
        return [key for key in alike if sorted(key) == sorted(letters)]

    def with_a_letter(self, before: str, after: str) -> list[str]:
        code = gap_code(before, after)
        start = end = bisect_left(self._gapped, code)
        while end < len(self._gapped) and self._gapped[end] - code < 256:
            end += 1
        if end == start:
            return []
        spelled = (f"{before}{chr(entry - code)}{after}" for entry in self._gapped[start:end])
        return [key for key in spelled if key in self.homes.slots]  # two gaps may share a code

    def without(self, numbers: Collection[int]) -> Self:
        """The same knowledge with some categories hidden, to train for a base that lacks them."""
        lesser = copy(self)
        lesser.hidden = self.hidden.union(numbers)
        return lesser


def _lines(text: NDArray[Any]) -> list[str]:
    return text.tobytes().decode().split("\n")


_lock = threading.Lock()
_loaded: list[Knowledge] = []


def load_knowledge() -> Knowledge:
    with _lock:  # two first requests at once must not each build a copy
        if not _loaded:
            _loaded.append(Knowledge(load_lexicon()))
        return _loaded[0]
