"""The lexicon and the category base, indexed for the solver once in each process."""

import gc
import random
import threading
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property

import numpy as np

from grouping.engine.lexicon.base import Category, load_categories
from grouping.engine.lexicon.compiled import Floats, Ints, Lexicon, load_lexicon, unit
from grouping.engine.lexicon.spelling import plain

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
        self.categories = [c for c in categories if c.kind not in ("before", "after")]
        # Members are filed without their spaces, since wordplay ignores them.
        self.homes: dict[str, list[int]] = {}
        # The categories with a member whose first word this is; then the same for last words.
        self.phrase_homes: list[dict[str, list[int]]] = [defaultdict(list) for _ in SIDES]
        # The words that the base puts next to a word, by side: in a blank, and in a member.
        self.blanks: list[dict[str, list[str]]] = [defaultdict(list) for _ in SIDES]
        self.halves: list[dict[str, list[str]]] = [defaultdict(list) for _ in SIDES]
        names = self._file_members()
        self._file_blanks()
        self.sorted_members = sorted(self.homes)
        self.anagrams = _by_letter_sum(self.sorted_members)

        members = [name for category in self.categories for name in category.members]
        self.sizes = np.array([len(category.members) for category in self.categories])
        starts = np.cumsum(self.sizes) - self.sizes
        lengths = np.minimum(np.fromiter(map(len, members), np.intp), 6)
        self.chance_of_hiding = np.add.reduceat(_CHANCE_BY_LENGTH[lengths], starts)
        rows = {member: lexicon.rows.get(name, -1) for member, name in names.items()}
        self.centres = self._centres(np.fromiter(map(rows.__getitem__, members), np.intp), starts)

    @cached_property
    def everyday_rows(self) -> Ints:
        """The words that the base deals as tiles, which are well known and fit for a classroom."""
        dealt = (plain(m) for c in self._written if not c.solver_only for m in c.well_known)
        return np.unique([self.lexicon.rows[name] for name in dealt if name in self.lexicon.rows])

    def _file_members(self) -> dict[str, str]:
        """Returns the plain spelling of each member."""
        listed = defaultdict(list)
        for number, category in enumerate(self.categories):
            for member in category.members:
                listed[member].append(number)
        names = {m: m if m in self.lexicon.rows else plain(m) for m in listed}
        for member, numbers in listed.items():
            name = names[member]
            if " " in name:
                words = name.removeprefix("the ").split()
                self.phrase_homes[0][words[0]] += numbers
                self.phrase_homes[1][words[-1]] += numbers
                if len(words) == 2:
                    self.halves[0][words[0]].append(words[1])
                    self.halves[1][words[1]].append(words[0])
                name = name.replace(" ", "")
            if name:
                self.homes[name] = self.homes[name] + numbers if name in self.homes else numbers
        return names

    def _file_blanks(self) -> None:
        for category in self._written:
            if category.kind in ("before", "after"):
                side, shared = int(category.kind == "after"), plain(category.label)
                names = [m if m in self.lexicon.rows else plain(m) for m in category.members]
                self.blanks[1 - side][shared] += names
                for name in names:
                    self.blanks[side][name].append(shared)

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
