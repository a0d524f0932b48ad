"""The lexicon and the category base, indexed for the solver once in each process."""

import gc
import random
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from itertools import chain, repeat

import numpy as np

from grouping.engine.lexicon.base import BLANK_KINDS, Category, load_categories
from grouping.engine.lexicon.compiled import Floats, Ints, Lexicon, load_lexicon, unit
from grouping.engine.lexicon.word_forms import plain
from grouping.engine.solver.filing import Filing

SIDES = ("next", "previous")
_CENTRED_ON = 10  # members whose vectors stand for a category
# About what share of words start with one given word of each length.
_CHANCE_BY_LENGTH = np.array([1, 4e-2, 6e-3, 8e-4, 2e-4, 8e-5, 5e-5])
# A number for each byte. Anagrams have the same sum, and other words almost never do.
BYTE_NUMBERS = random.Random(0).sample(range(1 << 48), 256)


class Knowledge:
    def __init__(self, lexicon: Lexicon, categories: Sequence[Category]) -> None:
        self.lexicon = lexicon
        self._written = categories
        self.categories = [c for c in categories if c.kind not in BLANK_KINDS]
        names, owners = self._members(self.categories)
        self.sizes = np.bincount(owners)
        starts = np.cumsum(self.sizes) - self.sizes
        self.centres = self._centres(self._rows(names), starts)
        members = chain.from_iterable(category.members for category in self.categories)
        lengths = np.minimum(np.fromiter(map(len, members), np.intp), 6)
        self.chance_of_hiding = np.add.reduceat(_CHANCE_BY_LENGTH[lengths], starts)

        # Members are filed without their spaces, since wordplay ignores them.
        self.homes = Filing([name.replace(" ", "") for name in names], owners)
        self.homes.slots.pop("", None)  # a member of signs alone has no plain spelling
        self.sorted_members = sorted(self.homes.slots)
        self.anagrams = _by_letter_sum(self.sorted_members)

        spaced = [at for at, name in enumerate(names) if " " in name]
        phrases = [names[at].removeprefix("the ").split() for at in spaced]
        # The categories with a member whose first word this is; then the same for last words.
        self.phrase_homes = [Filing([p[end] for p in phrases], owners[spaced]) for end in (0, -1)]
        # The rows of the words that the base puts next to a word, by side: in a member, in a blank.
        self.halves = self._neighbours([words for words in phrases if len(words) == 2])
        self.blanks = self._neighbours(self._filled_blanks())

    @cached_property
    def everyday_rows(self) -> Ints:
        """The words that the base deals as tiles, which are well known and fit for a classroom."""
        dealt = (plain(m) for c in self._written if not c.solver_only for m in c.well_known)
        return np.unique([self.lexicon.rows[name] for name in dealt if name in self.lexicon.rows])

    def _members(self, categories: Sequence[Category]) -> tuple[list[str], Ints]:
        """The plain spelling of each member, and the place of its category."""
        rows = self.lexicon.rows
        names = [m if m in rows else plain(m) for category in categories for m in category.members]
        return names, np.repeat(np.arange(len(categories)), [len(c.members) for c in categories])

    def _rows(self, names: Sequence[str]) -> Ints:
        return np.fromiter(map(self.lexicon.rows.get, names, repeat(-1)), np.intp, len(names))

    def _filled_blanks(self) -> list[list[str]]:
        blanks = [category for category in self._written if category.kind in BLANK_KINDS]
        given = [plain(category.label) for category in blanks]
        names, owners = self._members(blanks)
        return [
            [name, given[at]] if blanks[at].kind == "before" else [given[at], name]
            for name, at in zip(names, owners.tolist(), strict=True)
        ]

    def _neighbours(self, pairs: list[list[str]]) -> list[Filing]:
        firsts, seconds = ([pair[side] for pair in pairs] for side in (0, 1))
        return [Filing(firsts, self._rows(seconds)), Filing(seconds, self._rows(firsts))]

    def _centres(self, rows: Ints, starts: Ints) -> Floats:
        """The mean vector of each category's first members, which are its best known."""
        places = np.arange(_CENTRED_ON)
        first = rows.take(starts[:, None] + places, mode="clip")
        counted = ((places < self.sizes[:, None]) & (first >= 0)).astype(np.float32)[:, None]
        sums = [
            counted[some] @ self.lexicon.vectors("kin", first[some])
            for some in np.array_split(np.arange(len(first)), 64)  # small enough to stay in cache
        ]
        return unit(np.vstack(sums)[:, 0])


def letter_sum(word: str) -> int:
    return sum(map(BYTE_NUMBERS.__getitem__, word.encode()))


def _by_letter_sum(words: list[str]) -> dict[int, list[str]]:
    text = np.frombuffer("\n".join(["", *words]).encode(), np.uint8)
    sums = np.add.reduceat(np.array(BYTE_NUMBERS)[text], np.flatnonzero(text == ord("\n")))
    found: dict[int, list[str]] = {}
    for total, word in zip((sums - letter_sum("\n")).tolist(), words, strict=True):
        found.setdefault(total, []).append(word)
    return found


_lock = threading.Lock()
_loaded: list[Knowledge] = []


def load_knowledge() -> Knowledge:
    with _lock:  # two first requests at once must not each build a copy
        if not _loaded:
            with _collector_paused():
                _loaded.append(Knowledge(load_lexicon(), load_categories()))
        return _loaded[0]


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Loading makes many lists and no cycles, and the collector would walk them again and again."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
