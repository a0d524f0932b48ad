"""An editor's taste, as numbers: how good a theme, a word and a board are, and how hard a group."""

from collections.abc import Sequence
from statistics import fmean

from grouping.engine.generator.senses import likeness
from grouping.engine.generator.themes import Theme
from grouping.engine.lexicon import index

STAR = 5  # from this appeal on, a theme can carry a board
_LIVELY = 10
_SECOND_MEANING = 0.5  # from this `disguise` on, a word is first read as something else
_SHARED_LETTERS = 4
# Two names for one member, which would pad a group.
_TWINS = [
    set(pair.split("/"))
    for pair in ("autumn/fall", "celsius/centigrade", "flashlight/torch", "usa/united states")
]
_TWISTS = ("links-twists", "links-meanings", "links-sayings", "links-word-properties")
_STOCK_LABELS = (
    "kinds of",
    "types of",
    "parts of",
    "associated with",
    "gear for",
    "ingredients",
    "famous",
)
_PET_LABELS = ("things that have ", "things that come ", "things that can be ")
# What each kind of link adds to a group's hardness, for the steps that it takes to find.
_STEPS = {"property": 0.5, "place": 0.2, "name": 0.3, "before": 1.3, "after": 1.3}
_WORDPLAY_STEPS = 2.5

Board = dict[Theme, list[str]]


def appeal(theme: Theme) -> int:
    """How often a theme is dealt, against others. A bare list, at 0, serves only in traps."""
    category = theme.category
    if theme.is_lively:
        return _LIVELY
    if theme.family == "blank" or category.label.startswith(_PET_LABELS):
        return 1
    if category.topic in _TWISTS:
        return STAR
    best = sum(sorted(theme.senses)[-4:]) / 400
    earned = (best > 0.35) + (best > 0.6) + (best > 0.75)
    is_stock = category.kind == "place" or category.label.startswith(_STOCK_LABELS)
    return min(earned, 1) if is_stock else earned


def look_alike(one: str, other: str) -> bool:
    """Whether two words sort themselves by their letters, as HOTEL and MOTEL do, or are twins."""
    if {one, other} in _TWINS:
        return True
    runs = (one[at : at + _SHARED_LETTERS] for at in range(len(one) - _SHARED_LETTERS + 1))
    return any(run in other for run in runs if " " not in run)


def richness(word: str, theme: Theme, wants_phrases: bool) -> int:
    """A weight that favours words which are better known for something else."""
    if " " in word:
        return 16 if wants_phrases else 2
    if theme.is_indirect:
        return 1 + min(len(index.categories_of(word)) // 2, 6)
    return 1 + round(20 * theme.disguise(word) ** 3)


def hardness(theme: Theme, words: Sequence[str], lured: set[str]) -> float:
    """How hard these words are to see as a group, when those in `lured` pull elsewhere."""
    steps = _WORDPLAY_STEPS if theme.device else _STEPS.get(theme.category.kind, 0)
    senses = fmean(map(theme.disguise, words))
    pull = len(lured.intersection(words)) / len(words)
    return steps + 0.3 * theme.category.difficulty + senses + 2 * (1 - likeness(words)) + pull


def craft_score(board: Board, traps: Sequence[Sequence[str]]) -> float:
    """Higher for a convincing trap, appealing themes and words in their second senses."""
    plain = [[*map(t.disguise, words)] for t, words in board.items() if not t.is_indirect]
    return (
        2.0 * max((likeness(trap) for trap in traps if len(trap) > 2), default=0)
        + 0.12 * sum(min(theme.appeal, STAR) for theme in board)
        + 1.0 * (fmean(map(fmean, plain)) if plain else 0)
        - 0.3 * sum(max(senses) < _SECOND_MEANING for senses in plain)
        - 0.3 * sum(theme.category.label.startswith(_STOCK_LABELS) for theme in board)
    )
