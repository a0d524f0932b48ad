"""Scores a member's first attempt guess by guess, so that clearing cookies undoes nothing."""

from typing import Any

from django.contrib.auth import user_logged_in
from django.db import transaction
from django.dispatch import receiver
from django.http import HttpRequest

from grouping.engine import Puzzle
from grouping.engine.game import RULES
from grouping.signals import guess_made
from newspaper.models import Result

POINTS_OF_A_GROUP = 250
COST_OF_A_SLIP = 50  # a mistake or a hint
GUESSES_OF_A_GUEST = 200  # that wait in the session, in case the guest joins


@receiver(guess_made)
def hear_guess(request: HttpRequest, puzzle: Puzzle, address: str, **guess: Any) -> None:
    if not address.startswith("daily/") or guess["replay"]:
        return
    words = sorted(guess["words"])
    level = next(n for n, group in enumerate(puzzle.groups) if words[0] in group.words)
    heard = {
        "day": puzzle.date,
        # A group goes by its level, which stays if an editor mends one of its words.
        "guess": {str(level): True} if guess["correct"] else {", ".join(words): False},
        "hints": guess["total_hints"],
        "ends_at": (len(puzzle.groups), RULES[puzzle.rules].mistakes),
    }
    if request.user.is_authenticated:
        count(request.user, **heard)
    else:
        waiting = request.session.get("guesses", [])
        request.session["guesses"] = [*waiting, heard][:GUESSES_OF_A_GUEST]


@receiver(user_logged_in)
def claim_guesses(request: HttpRequest, user: Any, **rest: object) -> None:
    for heard in request.session.pop("guesses", []):
        count(user, **heard)


@transaction.atomic
def count(member: Any, day: str, guess: dict[str, bool], hints: int, ends_at: Any) -> None:
    result, _ = Result.objects.select_for_update().get_or_create(member=member, day=day)
    if not result.is_over:
        result.guesses |= guess
        result.hints = max(result.hints, hints)
        found = sum(result.guesses.values())
        mistakes = len(result.guesses) - found
        slips = mistakes + result.hints
        result.points = max(0, POINTS_OF_A_GROUP * found - COST_OF_A_SLIP * slips)
        result.is_over = found == ends_at[0] or mistakes == ends_at[1]
        result.save()
