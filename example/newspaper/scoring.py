"""Gives members points for the games that they finish."""

from django.http import HttpRequest

from grouping.engine import Puzzle
from newspaper.models import Result, ScheduledPuzzle

COST_OF_A_SLIP = 50  # a mistake or a hint


def keep_first_result(
    request: HttpRequest,
    address: str,
    puzzle: Puzzle,
    score: int,
    total_mistakes: int,
    hints: int,
    replay: bool,
    **rest: object,
) -> None:
    # A player can clear the cookies that `replay` rests on, so the table keeps first results too.
    if request.user.is_authenticated and address.startswith("daily/") and not replay:
        Result.objects.get_or_create(
            member=request.user,
            puzzle=ScheduledPuzzle.objects.get(day=puzzle.date),
            defaults={"points": max(0, score - COST_OF_A_SLIP * (total_mistakes + hints))},
        )
