"""Deals puzzles that have exactly one solution. See docs/generator.md."""

from grouping.engine.generator.calendars import deal_series
from grouping.engine.generator.dealer import DEALT_SHAPES, DIFFICULTIES, PUZZLE_KINDS, deal
from grouping.engine.generator.finishing import finish
from grouping.engine.generator.spelling_puzzles import LEVELS, pools
from grouping.engine.generator.stock import wordplay_themes
from grouping.engine.generator.subject_boards import deal_subject
from grouping.engine.lexicon.links import Link, links_among
from grouping.engine.puzzle import Puzzle
from grouping.engine.shape import STANDARD, Shape
from grouping.engine.subjects import SUBJECTS

__all__ = [
    "DEALT_SHAPES",
    "DIFFICULTIES",
    "PUZZLE_KINDS",
    "SUBJECTS",
    "Link",
    "deal_series",
    "deal_subject",
    "finish",
    "generate",
    "links_among",
    "warm_up",
    "wordplay_themes",
]


def generate(
    kind: str = "meaning", difficulty: int = 2, seed: int | str = 0, shape: Shape = STANDARD
) -> Puzzle:
    """The same arguments give the same puzzle, for as long as the package is the same.

    A number and its digits, 7 and "7", are one seed.
    """
    return deal(kind, difficulty, seed, shape=shape).puzzle


def warm_up() -> None:
    """Loads every index now, so that no later call to `generate` has to."""
    for family in {family for level in LEVELS.values() for slot in level for family in slot}:
        pools(family)
    for difficulty in DIFFICULTIES:
        generate(difficulty=difficulty)
