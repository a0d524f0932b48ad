"""Drafts several fair boards, and keeps the best."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import TypeVar

from grouping.engine.errors import InputError
from grouping.engine.generator import meaning_puzzles, spelling_puzzles
from grouping.engine.generator.dice import Dice
from grouping.engine.generator.proving import Avoid, Deal
from grouping.engine.lexicon.membership import POSSIBLE, likely_swaps
from grouping.engine.shape import STANDARD, Shape

PUZZLE_KINDS = ("meaning", "spelling")
DIFFICULTIES = (1, 2, 3)
DEALT_SHAPES = (Shape(3, 3), STANDARD, Shape(5, 4))
PLANS = 100
ATTEMPTS = {"meaning": 400, "spelling": 25}  # for each plan
CANDIDATES = 6  # meaning boards of one plan, of which the best is kept

Plan = TypeVar("Plan")


def deal(
    kind: str,
    difficulty: int,
    seed: int | str,
    avoid: Avoid | None = None,
    shape: Shape = STANDARD,
) -> Deal:
    if kind not in PUZZLE_KINDS:
        raise InputError(f"The kind of puzzle must be {' or '.join(PUZZLE_KINDS)}.")
    if difficulty not in DIFFICULTIES:
        raise InputError("The difficulty must be 1, 2 or 3.")
    if shape not in DEALT_SHAPES:
        raise InputError("The shape must be 3 groups of 3, 4 groups of 4 or 5 groups of 4.")
    dice, shape = Dice(f"{kind} {difficulty} {seed}"), Shape(*shape)

    def candidates(
        plan: Callable[[int, Dice, Shape], Plan],
        attempt: Callable[[Plan, Dice, Avoid], Deal | None],
        count: int,
    ) -> Iterator[Deal]:
        """Plan by plan, so that the score cannot crowd out a kind of board. The best come first."""
        for _ in range(PLANS):
            chosen = plan(difficulty, dice, shape)
            attempts = (attempt(chosen, dice, avoid or Avoid()) for _ in range(ATTEMPTS[kind]))
            yield from sorted(islice(filter(None, attempts), count), key=lambda d: -d.craft)

    fair: Iterator[Deal]
    if kind == "meaning":
        boards = candidates(meaning_puzzles.plan, meaning_puzzles.attempt, CANDIDATES)
        fair = (found for found in boards if not likely_swaps(found.puzzle.groups, POSSIBLE))
    else:
        fair = candidates(spelling_puzzles.plan, spelling_puzzles.attempt, 1)
    if found := next(fair, None):
        return found
    raise InputError(f"Too few categories are left to deal a fair {kind} puzzle.")
