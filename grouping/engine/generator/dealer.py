"""Deals a puzzle of either kind, trying plan after plan until one gives a fair board."""

from grouping.engine.errors import InputError
from grouping.engine.generator import meaning_puzzles, spelling_puzzles
from grouping.engine.generator.dice import Dice
from grouping.engine.generator.proving import Avoid, Deal
from grouping.engine.shape import STANDARD, Shape

PUZZLE_KINDS = ("meaning", "spelling")
DIFFICULTIES = (1, 2, 3)
DEALT_SHAPES = (Shape(3, 3), STANDARD, Shape(5, 4))
PLANS = 100


def check_difficulty(difficulty: int) -> None:
    if difficulty not in DIFFICULTIES:
        raise InputError("The difficulty must be 1, 2 or 3.")


def deal(
    kind: str,
    difficulty: int,
    seed: int | str,
    avoid: Avoid | None = None,
    shape: Shape = STANDARD,
) -> Deal:
    if kind not in PUZZLE_KINDS:
        raise InputError(f"The kind of puzzle must be {' or '.join(PUZZLE_KINDS)}.")
    check_difficulty(difficulty)
    if shape not in DEALT_SHAPES:
        raise InputError("The shape must be 3 groups of 3, 4 groups of 4 or 5 groups of 4.")
    dice, shape = Dice(f"{kind} {difficulty} {seed}"), Shape(*shape)
    sort = meaning_puzzles if kind == "meaning" else spelling_puzzles
    for _ in range(PLANS):
        plan = sort.plan(difficulty, dice, shape)
        found: Deal | None = next(sort.deals(plan, dice, avoid or Avoid()), None)
        if found:
            return found
    raise InputError(f"Too few categories are left to deal a fair {kind} puzzle.")
