"""How a word is first read: in which sense, and beside which other words."""

from collections.abc import Sequence
from functools import lru_cache, reduce
from itertools import combinations
from operator import add
from statistics import fmean

import numpy as np

from grouping.engine.lexicon import index
from grouping.engine.lexicon.base import BLANK_KINDS, Category
from grouping.engine.lexicon.compiled import Floats, load_lexicon

_ALIKE = 0.6  # the likeness of words that are seen together at once
_UNKNOWN = 0.5


def second_sense(word: str, category: Category) -> int:
    """The percentage of what the base knows of the word that points away from this category."""
    if category.kind in BLANK_KINDS:
        return 100
    homes = [c for c in index.categories_of(word) if word in c.well_known and not c.solver_only]
    meanings = [home for home in homes if home.kind not in BLANK_KINDS]
    elsewhere = sum(not index.are_neighbors(category, home) for home in meanings)
    return 100 * elsewhere // (len(meanings) + 1)


def likeness(words: Sequence[str]) -> float:
    """From 0 to 1: how readily the words are seen together, by their vectors."""
    return fmean(belonging(word, (other,)) for word, other in combinations(words, 2))


def belonging(word: str, members: tuple[str, ...]) -> float:
    """From 0 to 1: how like these members the word is, on average."""
    vector, centre = _vector(word), _centre(members)
    if vector is None or centre is None:
        return _UNKNOWN
    # Rounded, so that the last bits of a processor's arithmetic seldom change a deal.
    return min(max(round(float(vector @ centre), 2) / _ALIKE, 0), 1)


@lru_cache(maxsize=256)
def _centre(members: tuple[str, ...]) -> Floats | None:
    known = [vector for vector in map(_vector, members) if vector is not None]
    return np.divide(reduce(add, known), len(known), dtype=np.float32) if known else None


@lru_cache(maxsize=512)
def _vector(word: str) -> Floats | None:
    """A phrase that the lexicon lacks goes by its last word."""
    lexicon = load_lexicon()
    row = lexicon.rows.get(word, lexicon.rows.get(word.split()[-1]))
    return None if row is None else lexicon.vectors("kin", [row])[0]
