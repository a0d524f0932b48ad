"""Weighs the cues of each link, and sums the links into odds for every group of four.

A small network gives each tile a *fit* to each link. A link's odds for a group are the exponent
of its four fits' sum, so one sum over the links covers every way in which the group could hang
together, and the links' shares of that sum say which way is likeliest.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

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
        np.maximum(active, -self.bias[:, None], out=active)  # as in Scorer.scores
        fits = self.linear @ flat + self.output @ active + self.output @ self.bias
        lowest, highest = FIT_RANGE
        return np.asarray(np.minimum(np.maximum(fits, lowest), highest)).reshape(cues.shape[1:])


def all_cues(
    tables: Mapping[str, Links],
    own: Floats,
    likenesses: Mapping[str, Floats],
    of_tiles: Mapping[str, Floats],
) -> dict[str, Cues]:
    """For each table, its links' own cues and those that any link gets from the board."""
    sizes = [len(links.strengths) for links in tables.values()]
    strengths = np.vstack([links.strengths for links in tables.values()])
    convincing = np.repeat([links.convincing for links in tables.values()], sizes)
    held = strengths >= convincing.astype(np.float32)[:, None]
    ranked = np.sort(strengths, axis=1)
    others = np.maximum(strengths.sum(axis=1, keepdims=True) - strengths, 0.5)
    general = {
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
    stacked = np.empty((len(general), *strengths.shape), np.float32)
    _fill(stacked, general)
    found = {}
    for (table, links), end, size in zip(tables.items(), accumulate(sizes), sizes, strict=True):
        cues = {**links.cues, **({} if links.hubs is None else _near(links.hubs @ own.T))}
        names = [*links.traits.names, *cues, *general]
        values = np.empty((len(names), size, len(own)), np.float32)
        if count := len(links.traits.names):
            values[:count] = links.traits.values[:, :, None]
        _fill(values[count:], cues)
        values[-len(general) :] = stacked[:, end - size : end]
        found[table] = Cues(names, values)
    return found


def _near(nearness: Floats) -> dict[str, Floats]:
    return {
        "near": nearness,
        "nearer than the fourth": nearness - np.sort(nearness, axis=1)[:, -4:-3],
        "nearest link": nearness.max(axis=0, initial=0),
        "near the board": nearness.sum(axis=1, keepdims=True) / nearness.shape[1],
    }


def _fill(tables: Floats, cues: Mapping[str, NDArray[Any]]) -> None:
    for at, cue in enumerate(cues.values()):
        tables[at] = cue


def pair_cues(likenesses: Mapping[str, Floats], shapes: Mapping[str, Floats]) -> Cues:
    """The cues that two tiles share a group. The likenesses have empty diagonals."""
    alike = np.array(list(likenesses.values()), np.float32)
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


def group_odds(tables: Sequence[Floats], board: Lattice) -> Floats:
    """For each table of fits: each group's odds, summed over the links; and the same again with
    each link shared among its groups.

    A group is two pairs, so one product of a table of first pairs by last pairs holds every sum.
    """
    firsts, lasts, places = _halves(board)
    weights = np.exp(np.vstack(tables).T, order="C")
    first, last = (weights.take(a, axis=0) * weights.take(b, axis=0) for a, b in (firsts, lasts))
    both = np.vstack([first, first / (1 + _total_odds(weights))])
    odds = np.empty((len(tables), *places.shape), np.float32)
    for at, (start, end) in enumerate(pairwise(accumulate(map(len, tables), initial=0))):
        odds[at] = (both[:, start:end] @ last[:, start:end].T).take(places)
    return odds


@cache
def _halves(board: Lattice) -> tuple[Ints, Ints, Ints]:
    """The pairs that start a group, those that end one, and each group's two places in `both`."""
    size = board.size
    (firsts, rows), (lasts, columns) = (
        np.unique(half @ (size, 1), return_inverse=True) for half in np.hsplit(board.members, 2)
    )
    places = (rows + np.array([[0], [len(firsts)]])) * len(lasts) + columns
    return np.array(np.divmod(firsts, size)), np.array(np.divmod(lasts, size)), places


def _total_odds(weights: Floats) -> Floats:
    """For each link, which is a column, the sum over all groups of the product of their weights."""
    sums, later = weights, np.tri(len(weights), k=-1, dtype=np.float32)
    for _ in range(GROUP_SIZE - 1):
        # Each pass puts one more tile after the ones chosen so far.
        sums = later @ sums * weights
    return np.asarray(sums.sum(axis=0))
