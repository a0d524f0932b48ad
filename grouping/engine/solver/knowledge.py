"""The lexicon and the compiled category base, loaded once in each process."""

import threading
from typing import Any

import numpy as np
from numpy.typing import NDArray

from grouping.engine.lexicon.base import WRITTEN_KINDS, Category
from grouping.engine.lexicon.compiled import Floats, Ints, Lexicon, load_lexicon, unpack_roughly
from grouping.engine.lexicon.filing import Filing, Finder, Lines
from grouping.engine.lexicon.index_building import load_index
from grouping.engine.lexicon.index_cache import Arrays
from grouping.engine.solver.wide_stock import WideStock


class Knowledge:
    """Look-ups over the index. `lexicon.index_keys` and `index_categories` define its terms."""

    def __init__(self, lexicon: Lexicon, index: Arrays) -> None:
        self.lexicon = lexicon
        # One slot more than there are keys stands for all other words.
        self.keys = _lines(index["keys"])
        self.finder = Finder(index["key_hashes"], index["key_places"])
        self.slots, self.key_ends_in_s = self.finder.find, index["key_ends_in_s"]
        self.stock = WideStock(lexicon, index)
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
        self.traits, self.chance_of_hiding = index["traits"], index["chance_of_hiding"]
        self.is_obvious = index["is_obvious"]
        self._gists = index["gists"]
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
        return places, entries >> 1, entries & 1

    def gists(self, numbers: Ints) -> Floats:
        return unpack_roughly(self._gists.take(numbers, axis=0))

    def partner(self, number: int) -> str:
        words = self.lexicon.words
        return words[number] if number < len(words) else self._other_partners[number - len(words)]

    def spelt(self, slot: int) -> str:
        """A key with its spaces and signs put back."""
        return self._spellings[slot] or self.keys[slot]


def _lines(text: NDArray[Any]) -> Lines:
    return Lines(text.tobytes())


_lock = threading.Lock()
_loaded: list[Knowledge] = []


def load_knowledge() -> Knowledge:
    with _lock:  # two first requests at once must not each build a copy
        if not _loaded:
            _loaded.append(Knowledge(load_lexicon(), load_index()))
        return _loaded[0]
