"""Deals puzzles that have exactly one solution. See docs/generator.md."""

from grouping.engine.generator.dealer import DIFFICULTIES, PUZZLE_KINDS, deal
from grouping.engine.generator.spelling_puzzles import LEVELS, pools
from grouping.engine.generator.themes import wordplay_themes
from grouping.engine.lexicon.links import Link, links_among
from grouping.engine.lexicon.wordplay import DEVICES
from grouping.engine.puzzle import Puzzle

__all__ = [
    "DIFFICULTIES",
    "PUZZLE_KINDS",
    "Link",
    "generate",
    "links_among",
    "warm_up",
    "wordplay_themes",
]


def generate(kind: str = "meaning", difficulty: int = 2, seed: int | str = 0) -> Puzzle:
    """The same arguments give the same puzzle, for as long as the category base is the same.

    A number and its digits, 7 and "7", are one seed.
    """
    return deal(kind, difficulty, seed).puzzle


def warm_up() -> None:
    """Builds every index now, so that no later call to `generate` has to."""
    for device in DEVICES:
        wordplay_themes(device)
    for family in {family for level in LEVELS.values() for slot in level for family in slot}:
        pools(family)
    generate()
