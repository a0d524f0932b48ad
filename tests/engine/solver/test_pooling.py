"""The pooled features against the same sums made one group at a time."""

from itertools import combinations

import numpy as np
import pytest

from grouping.engine.solver.findings import ByTile
from grouping.engine.solver.inference import lattice
from grouping.engine.solver.pooling import pool_pairs
from grouping.engine.solver.weighing import group_odds

BOARD = lattice(8)
RANDOM = np.random.default_rng(0)


def test_a_groups_odds_sum_over_each_tables_links():
    tables = [RANDOM.normal(size=(links, 8)).astype(np.float32) for links in (3, 0, 5)]
    for fits, (summed, claimed) in zip(tables, group_odds(tables, BOARD), strict=True):
        odds = np.exp(fits[:, BOARD.members].sum(axis=2))
        assert summed == pytest.approx(odds.sum(axis=0), rel=1e-4)
        assert claimed == pytest.approx((odds.T / (1 + odds.sum(axis=1))).sum(axis=1), rel=1e-4)


def test_pairs_are_pooled_within_each_group():
    likeness = np.triu(RANDOM.random((8, 8), np.float32), 1)
    likeness += likeness.T
    mean, weakest, *_ = pool_pairs({"one": likeness, "other": -likeness}, BOARD)
    pairs = np.array([[likeness[p] for p in combinations(four, 2)] for four in BOARD.members])
    assert mean.values[0] == pytest.approx(pairs.mean(axis=1), rel=1e-4)
    assert weakest.values.tolist() == [list(pairs.min(axis=1)), list(-pairs.max(axis=1))]


def test_each_tile_gets_the_greatest_of_its_own_rows():
    rows = np.array([[1, -5], [2, -6], [-3, 4]], np.float32)
    assert ByTile(np.array([0, 2, 0, 1]))(rows).tolist() == [[0, 0], [2, -5], [0, 0], [-3, 4]]
