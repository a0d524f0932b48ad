"""The lexicon and the category base, indexed for the solver once in each process."""

import threading
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from grouping.engine.lexicon.base import Category, load_categories
from grouping.engine.lexicon.compiled import TRAITS, Floats, Ints, Lexicon, load_lexicon, unit
from grouping.engine.lexicon.spelling import plain

HUB_SPACES = ("kin", "meaning", "usage")
_HUB_RANKS = range(100, 16_000)  # common enough to name a link, and past the grammar words
_CENTRED_ON = 12  # members whose vectors stand for a category
# About what share of words start with one given word of each length.
_CHANCE_BY_LENGTH = np.array([1, 4e-2, 6e-3, 8e-4, 2e-4, 8e-5, 5e-5])


class Knowledge:
    def __init__(self, lexicon: Lexicon, categories: Sequence[Category]) -> None:
        self.lexicon = lexicon
        self._written = categories
        self.categories = [c for c in categories if c.kind not in ("before", "after")]
        # Members are filed without their spaces, since wordplay ignores them.
        self.homes: dict[str, list[int]] = defaultdict(list)
        self.phrase_homes: dict[str, dict[str, list[int]]] = {
            side: defaultdict(list) for side in ("first", "last")
        }
        # Word by word, the rows of the words that the base puts after it and before it.
        self.partners: dict[str, dict[str, dict[int, float]]] = {
            side: defaultdict(dict) for side in ("next", "previous")
        }
        members = [self._file(number, category) for number, category in enumerate(self.categories)]
        for category in categories:
            if category.kind in ("before", "after"):
                self._file_blanks(category)
        self.sorted_members = sorted(self.homes)
        self.anagrams: dict[str, list[str]] = defaultdict(list)
        for member in self.sorted_members:
            self.anagrams["".join(sorted(member))].append(member)

        self.sizes = np.array([len(names) for names in members], np.float32)
        lengths = np.minimum([len(name) for names in members for name in names], 6)
        starts = (np.cumsum(self.sizes) - self.sizes).astype(np.intp)
        self.chance_of_hiding = np.add.reduceat(_CHANCE_BY_LENGTH[lengths], starts)
        self.centres = self._centres(members)
        inflected = lexicon.traits(_HUB_RANKS)[:, TRAITS.index("inflected")] > 0
        self.hub_rows: Ints = np.array(_HUB_RANKS)[~inflected]
        self.hubs = {space: lexicon.vectors(space, self.hub_rows) for space in HUB_SPACES}

    @cached_property
    def everyday_rows(self) -> Ints:
        """The words that the base deals as tiles, which are well known and fit for a classroom."""
        dealt = (plain(m) for c in self._written if not c.solver_only for m in c.well_known)
        return np.unique([self.lexicon.rows[name] for name in dealt if name in self.lexicon.rows])

    def _file(self, number: int, category: Category) -> list[str]:
        names = [name for name in map(plain, category.members) if name]
        for name in names:
            self.homes[name.replace(" ", "")].append(number)
            if " " in name:
                parts = name.removeprefix("the ").split()
                self.phrase_homes["first"][parts[0]].append(number)
                self.phrase_homes["last"][parts[-1]].append(number)
                if len(parts) == 2:
                    self._pair(parts[0], parts[1], 0.85)
        return names

    def _file_blanks(self, category: Category) -> None:
        shared = plain(category.label)
        for name in map(plain, category.members):
            self._pair(*((name, shared) if category.kind == "before" else (shared, name)), 1.0)

    def _pair(self, first: str, second: str, strength: float) -> None:
        for side, word, partner in (("next", first, second), ("previous", second, first)):
            if (row := self.lexicon.rows.get(partner, 0)) > 40:  # not "the", "of" and the like
                found = self.partners[side][word]
                found[row] = max(strength, found.get(row, 0))

    def _centres(self, members: list[list[str]]) -> Floats:
        rows = self.lexicon.rows
        known = [[rows[name] for name in names if name in rows] for names in members]
        centres = np.zeros((len(members), self.lexicon.vectors("kin", [0]).size), np.float32)
        for place in range(_CENTRED_ON):
            having = [number for number, found in enumerate(known) if len(found) > place]
            centres[having] += self.lexicon.vectors("kin", [known[n][place] for n in having])
        return unit(centres)


_lock = threading.Lock()
_loaded: list[Knowledge] = []


def load_knowledge() -> Knowledge:
    with _lock:  # two first requests at once must not each build a copy
        if not _loaded:
            _loaded.append(Knowledge(load_lexicon(), load_categories()))
        return _loaded[0]
