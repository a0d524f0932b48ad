from itertools import combinations

import numpy as np
import pytest

from grouping.engine import InputError
from grouping.engine.feedback import feedback_on
from grouping.engine.solver.evidence import given, read_history
from grouping.engine.solver.inference import lattice

WORDS = list("ABCDEFGHIJKL")


def partitions(tiles):
    if not tiles:
        yield []
        return
    first, *others = sorted(tiles)
    for group in (frozenset([first, *three]) for three in combinations(others, 3)):
        yield from ([group, *rest] for rest in partitions(tiles - group))


@pytest.mark.parametrize("feedback", ["one_away", "wrong"])
def test_a_guess_with_a_solved_word_allows_exactly_the_answers_that_give_its_feedback(feedback):
    board = lattice(len(WORDS))
    fitting = [
        answer
        for answer in partitions(set(range(len(WORDS))))
        if feedback_on({1, 5, 6, "solved"}, answer) == feedback
    ]
    counts = np.bincount([board.index(g) for a in fitting for g in a], minlength=len(board.masks))
    guesses = read_history([(["B", None, "F", "G"], feedback)], WORDS)
    posterior = given(board, np.zeros(len(board.masks)), guesses)
    assert posterior.chances == pytest.approx(counts / len(fitting))


@pytest.mark.parametrize(
    "guess", [(["A", "B", "C", None], "correct"), (["A", "B", None, None], "wrong")]
)
def test_refuses_a_solved_word_where_it_can_say_nothing(guess):
    with pytest.raises(InputError, match="4 different words"):
        read_history([guess], WORDS)
