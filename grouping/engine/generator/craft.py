"""An editor's taste, as numbers: how hard a group is to see, and how good a board is."""

from collections.abc import Sequence
from functools import lru_cache, reduce
from itertools import combinations
from operator import add
from statistics import fmean

import numpy as np

from grouping.engine.generator.themes import Theme
from grouping.engine.lexicon import index
from grouping.engine.lexicon.base import BLANK_KINDS
from grouping.engine.lexicon.compiled import Floats, load_lexicon

SECOND_MEANING = 0.5  # from this `disguise` on, a word is first read as something else
_SHARED_LETTERS = 4
_ALIKE = 0.6  # the likeness of words that are seen together at once
_UNKNOWN = 0.5
_STOCK_LABELS = ("kinds of", "types of", "parts of", "associated with", "gear for")
# What each kind of link adds to a group's hardness, for the steps that it takes to find.
_STEPS = {"property": 0.5, "place": 0.2, "name": 0.3, "before": 1.3, "after": 1.3}
_WORDPLAY_STEPS = 2.5
_INDIRECT = ("blank", "wordplay")

Board = dict[Theme, list[str]]


@lru_cache(maxsize=1 << 16)
def disguise(word: str, theme: Theme) -> float:
    """From 0 to 1: how much of what the base knows of the word points away from this theme."""
    if theme.device or theme.category.kind in BLANK_KINDS:
        return 1
    near = index.neighbors(theme.category.label)
    homes = [c for c in index.categories_of(word) if word in c.well_known and not c.solver_only]
    meanings = [category for category in homes if category.kind not in BLANK_KINDS]
    return sum(category.label not in near for category in meanings) / (len(meanings) + 1)


def look_alike(one: str, other: str) -> bool:
    """Whether two words sort themselves by their letters, as HOTEL and MOTEL do."""
    runs = (one[at : at + _SHARED_LETTERS] for at in range(len(one) - _SHARED_LETTERS + 1))
    return any(run in other for run in runs if " " not in run)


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


@lru_cache(maxsize=2048)
def _vector(word: str) -> Floats | None:
    """A phrase that the lexicon lacks goes by its last word."""
    lexicon = load_lexicon()
    row = lexicon.rows.get(word, lexicon.rows.get(word.split()[-1]))
    return None if row is None else lexicon.vectors("kin", [row])[0]


def richness(word: str, theme: Theme, wants_phrases: bool) -> int:
    """A weight that favours words which are better known for something else."""
    if " " in word:
        return 12 if wants_phrases else 1
    if theme.device:
        return 1 + min(len(index.categories_of(word)) // 2, 4)
    return 1 + round(12 * disguise(word, theme) ** 2)


def hardness(theme: Theme, words: Sequence[str], lured: set[str]) -> float:
    """How hard these words are to see as a group, when those in `lured` pull elsewhere."""
    steps = _WORDPLAY_STEPS if theme.device else _STEPS.get(theme.category.kind, 0)
    senses = fmean(disguise(word, theme) for word in words)
    pull = len(lured.intersection(words)) / len(words)
    return steps + 0.3 * theme.category.difficulty + senses + 2 * (1 - likeness(words)) + pull


def craft_score(board: Board, traps: Sequence[Sequence[str]]) -> float:
    """Higher for a board that is more fun. The weights follow the ratings in docs/generator.md."""
    plain = {theme: words for theme, words in board.items() if theme.family not in _INDIRECT}
    bare_lists = sum(
        max(disguise(word, theme) for word in words) < SECOND_MEANING
        for theme, words in plain.items()
    )
    return (
        1.5 * max((likeness(trap) for trap in traps if len(trap) > 2), default=0)
        + 1.0 * fmean(theme.category.difficulty for theme in board)
        - 0.3 * bare_lists
        - 0.45 * sum(theme.category.label.startswith(_STOCK_LABELS) for theme in board)
        - 0.6 * any(theme.category.kind == "place" for theme in plain)
        - 0.65 * any(theme.family == "blank" for theme in board)
    )
