"""The dynamic programme against a plain list of every partition."""

from itertools import combinations
from math import exp

import numpy as np
import pytest
from hypothesis import given as for_any
from hypothesis import settings
from hypothesis import strategies as st

from grouping.engine.solver.evidence import TileGuess, given
from grouping.engine.solver.inference import Posterior, lattice


def partitions(tiles):
    if not tiles:
        yield ()
        return
    for others in combinations(tiles[1:], 3):
        group = frozenset((tiles[0], *others))
        for rest in partitions([tile for tile in tiles if tile not in group]):
            yield (group, *rest)


TWELVE = list(partitions(list(range(12))))
GUESSES = st.builds(
    TileGuess,
    st.frozensets(st.integers(0, 11), min_size=4, max_size=4),
    st.sampled_from(["one_away", "one_away", "wrong", "correct"]),
)


def agrees(partition, guess):
    most = max(len(group & guess.tiles) for group in partition)
    return {"correct": most == 4, "one_away": most == 3, "wrong": most < 3}[guess.feedback]


@settings(max_examples=30)
@for_any(st.integers(0, 99), st.sampled_from([2, 8]), st.lists(GUESSES, max_size=4))
def test_chances_and_ranking_match_a_count_of_every_partition(seed, spread, guesses):
    board = lattice(12)
    scores = np.random.default_rng(seed).normal(0, spread, len(board.masks))
    number = {frozenset(tiles): at for at, tiles in enumerate(board.members.tolist())}
    weights = {
        tuple(number[group] for group in partition): exp(sum(scores[number[g]] for g in partition))
        for partition in TWELVE
        if all(agrees(partition, guess) for guess in guesses)
    }
    posterior = given(board, scores, guesses)
    assert posterior.possible == bool(weights)
    if weights:
        total, expected = sum(weights.values()), np.zeros(len(scores))
        for groups, weight in weights.items():
            expected[list(groups)] += weight / total
        assert posterior.chances == pytest.approx(expected, abs=2e-4)
        assert posterior.chances_through(0) == pytest.approx(expected, abs=1e-12)
        best = sorted(weights, key=weights.get, reverse=True)[:5]
        found = posterior.likeliest(5)
        assert list(map(tuple, found.tolist())) == best
        assert tuple(posterior.best()) == best[0]
        assert posterior.chance_of(found) == pytest.approx([weights[p] / total for p in best])


@pytest.mark.parametrize(
    ("size", "count"), [(8, 35), (12, 5_775), (16, 2_627_625), (20, 2_546_168_625)]
)
def test_equal_scores_spread_over_every_partition(size, count):
    board = lattice(size)
    posterior = Posterior(board, np.zeros(len(board.masks)))
    assert posterior.chance_of(posterior.likeliest(1)) == pytest.approx([1 / count])
    assert board.inside @ posterior.chances == pytest.approx(np.ones(size))


def test_feedback_outweighs_any_score():
    board = lattice(20)
    scores = np.full(len(board.masks), -1e4)
    scores[0] = 1e4
    posterior = given(board, scores, [TileGuess(frozenset(range(4)), "wrong")])
    assert posterior.possible
    assert posterior.chances[0] == 0
    assert posterior.chances.sum() == pytest.approx(5)
