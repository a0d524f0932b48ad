"""Drafts boards until one is fair."""

from collections.abc import Callable
from typing import TypeVar

from grouping.engine.errors import InputError
from grouping.engine.generator import meaning_puzzles, spelling_puzzles
from grouping.engine.generator.dice import Dice
from grouping.engine.generator.proving import Avoid, Deal

PUZZLE_KINDS = ("meaning", "spelling")
DIFFICULTIES = (1, 2, 3)
PLANS = 100
ATTEMPTS = {"meaning": 300, "spelling": 25}  # for each plan

Plan = TypeVar("Plan")


def deal(kind: str, difficulty: int, seed: int | str, avoid: Avoid | None = None) -> Deal:
    if kind not in PUZZLE_KINDS:
        raise InputError(f"The kind of puzzle must be {' or '.join(PUZZLE_KINDS)}.")
    if difficulty not in DIFFICULTIES:
        raise InputError("The difficulty must be 1, 2 or 3.")
    dice = Dice(f"{kind} {difficulty} {seed}")

    def search(
        plan: Callable[[int, Dice], Plan], attempt: Callable[[Plan, Dice, Avoid], Deal | None]
    ) -> Deal:
        for _ in range(PLANS):
            chosen = plan(difficulty, dice)
            for _ in range(ATTEMPTS[kind]):
                if found := attempt(chosen, dice, avoid or Avoid()):
                    return found
        raise InputError(f"Too few categories are left to deal a fair {kind} puzzle.")

    if kind == "meaning":
        return search(meaning_puzzles.plan, meaning_puzzles.attempt)
    return search(spelling_puzzles.plan, spelling_puzzles.attempt)
