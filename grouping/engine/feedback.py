"""What a game says of a guess."""

from collections.abc import Iterable, Set
from enum import StrEnum


class Feedback(StrEnum):
    CORRECT = "correct"
    ONE_AWAY = "one_away"
    WRONG = "wrong"


def feedback_on(tiles: Set[object], answers: Iterable[Set[object]]) -> Feedback:
    strays = min(len(tiles - answer) for answer in answers)
    return {0: Feedback.CORRECT, 1: Feedback.ONE_AWAY}.get(strays, Feedback.WRONG)
