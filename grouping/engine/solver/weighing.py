"""Weighs the cues of each link, and sums the links into odds for every group of four.

A small network gives each tile a *fit* to each link. A link's odds for a group are the exponent
of its four fits' sum, so one sum over the links covers every way in which the group could hang
together, and the links' shares of that sum say which way is likeliest.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from itertools import combinations

import numpy as np

from grouping.engine.lexicon.compiled import Floats, Ints
from grouping.engine.puzzle import GROUP_SIZE
from grouping.engine.solver.findings import Links
from grouping.engine.solver.inference import Lattice

FIT_RANGE = (-9, 4)  # keeps a product of four within the range of a float


@dataclass(frozen=True)
class Cues:
    names: list[str]
    values: Floats  # a table for each name, with a row for each link and a column for each tile


@dataclass(frozen=True)
class Weigher:
    """The network for one table of links."""

    names: np.ndarray
    linear: Floats
    hidden: Floats
    bias: Floats
    output: Floats

    def fits(self, cues: Floats) -> Floats:
        flat = cues.reshape(len(cues), -1)
        active = self.hidden @ flat
        active += self.bias[:, None]
        np.maximum(active, 0, out=active)
        fits = self.linear @ flat + self.output @ active
        return np.asarray(np.clip(fits, *FIT_RANGE)).reshape(cues.shape[1:])


def all_cues(
    links: Links, own: Floats, likenesses: Mapping[str, Floats], of_tiles: Mapping[str, Floats]
) -> Cues:
    """The links' own cues, and those that any link gets from the rest of the board."""
    strengths = links.strengths
    held = strengths >= links.convincing
    ranked = np.sort(strengths, axis=1)
    others = np.maximum(strengths.sum(axis=1, keepdims=True) - strengths, 0.5)
    cues = {
        **links.cues,
        **of_tiles,
        "always": np.ones(1),
        "strength": strengths,
        "held": held,
        "holders": np.log1p(held.sum(axis=1, keepdims=True)) / 2,
        "third holder": ranked[:, -3:-2],
        "fourth holder": ranked[:, -4:-3],
        "fifth holder": ranked[:, -5:-4],
        **{f"like the holders/{n}": strengths @ each / others for n, each in likenesses.items()},
    }
    if links.hubs is not None:
        nearness = links.hubs @ own.T
        cues["near"] = nearness
        cues["nearer than the fourth"] = nearness - np.sort(nearness, axis=1)[:, -4:-3]
        cues["nearest link"] = nearness.max(axis=0, initial=0)
        cues["near the board"] = nearness.mean(axis=1, keepdims=True)
    values = np.empty((len(cues), *strengths.shape), np.float32)
    for table, cue in zip(values, cues.values(), strict=True):
        table[:] = cue
    return Cues(list(cues), values)


def pair_cues(likenesses: Mapping[str, Floats], shapes: Mapping[str, Floats]) -> Cues:
    """The cues that two tiles share a group. Each table has a row and a column for each tile."""
    alike = np.array(list(likenesses.values()), np.float32)
    alike *= 1 - np.eye(alike.shape[1], dtype=np.float32)
    usual, third = alike.mean(axis=2), np.sort(alike, axis=2)[:, :, -3]
    shape = np.array(list(shapes.values()))
    measures = (
        ("", likenesses, alike),
        ("/usual", likenesses, usual[:, :, None] + usual[:, None]),
        ("/third best", likenesses, third[:, :, None] + third[:, None]),
        ("/lesser", shapes, np.minimum(shape[:, :, None], shape[:, None])),
        ("/greater", shapes, np.maximum(shape[:, :, None], shape[:, None])),
        ("", ["always"], np.ones_like(alike[:1])),
    )
    names = [name + measure for measure, sources, _ in measures for name in sources]
    return Cues(names, np.concatenate([values for _, _, values in measures]))


@cache
def pair_places(board: Lattice) -> tuple[Ints, Ints]:
    """Every pair of tiles; and each group's place in a flattened table of pairs by pairs."""
    pairs = np.array(list(combinations(range(board.size), 2))).T
    number = np.zeros((board.size, board.size), np.intp)
    number[pairs[0], pairs[1]] = np.arange(pairs.shape[1])
    first, second, third, fourth = board.members.T
    return pairs, number[first, second] * pairs.shape[1] + number[third, fourth]


def group_odds(fits: Floats, board: Lattice) -> tuple[Floats, Floats]:
    """Each group's odds, summed over the links; and again with each link shared among its groups.

    A group is two pairs, so one product of the pairs' table with itself holds every sum.
    """
    pairs, places = pair_places(board)
    weights = np.exp(fits)
    paired = weights[:, pairs[0]] * weights[:, pairs[1]]
    claimed = paired / np.sqrt(1 + _total_odds(weights), dtype=np.float32)[:, None]
    return (paired.T @ paired).take(places), (claimed.T @ claimed).take(places)


def _total_odds(weights: Floats) -> Floats:
    """For each link, the sum over all groups of the product of their weights."""
    sums = weights
    for _ in range(GROUP_SIZE - 1):
        # Each pass puts one more tile, further along the row, after the ones chosen so far.
        sums = sums.cumsum(axis=1)[:, :-1] * weights[:, weights.shape[1] - sums.shape[1] + 1 :]
    return np.asarray(sums.sum(axis=1))
