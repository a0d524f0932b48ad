"""Pools what is known of tiles, pairs and links into features of every group of four."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from grouping.engine.lexicon.compiled import Floats, Ints
from grouping.engine.puzzle import GROUP_SIZE
from grouping.engine.solver.inference import Lattice
from grouping.engine.solver.weighing import group_odds

NO_LINK = 1e-4  # the odds that four tiles with no visible link are a group
_PAIRS = np.array(list(combinations(range(GROUP_SIZE), 2)))

_TIES = np.array([np.equal(_PAIRS, at).any(axis=1) / 3 for at in range(GROUP_SIZE)], np.float32)


class Block(NamedTuple):
    names: list[str]
    values: Floats  # a row for each name and a column for each group


def for_every_group(values: Mapping[str, float], board: Lattice) -> Block:
    column = np.array(list(values.values()), np.float32)[:, None]
    names = [f"board/{name}" for name in values]
    return Block(names, np.broadcast_to(column, (len(values), len(board.masks))))


def pool_fits(fits: Mapping[str, Floats], board: Lattice) -> Iterator[Block]:
    odds = group_odds(list(fits.values()), board)
    logs = np.concatenate([odds, odds.sum(axis=0, keepdims=True)]).reshape(-1, len(board.masks))
    logs = np.log(logs * np.float32(1 / NO_LINK) + 1) * np.float32(0.1)
    tables = [*fits, "links/all"]
    yield Block([f"{table}/{how}" for table in tables for how in ("odds", "claim")], logs)
    # How much of the board is known, so that confidence can fall when little is.
    best = (board.inside * logs[-1]).max(axis=1)
    yield Block(["links/all/best of its tiles"], best[None] / GROUP_SIZE @ board.inside)
    yield for_every_group({"known": best.mean(), "least known": best.min()}, board)


def pool_pairs(likenesses: Mapping[str, Floats], board: Lattice) -> Iterator[Block]:
    """From likenesses with an empty diagonal. A member's *tie* is the mean of its three pairs."""
    # With the likenesses as the last axis, one look-up fetches a pair's value in all of them.
    alike = np.stack(list(likenesses.values()), axis=-1, dtype=np.float32)
    usual = alike.sum(axis=1) / (board.size - 1)
    members, places = _places(board)
    pairs = alike.reshape(-1, len(likenesses)).take(places, axis=0)
    ties = (_TIES @ pairs.reshape(len(pairs), -1)).reshape(GROUP_SIZE, *pairs.shape[1:])
    measures = {"mean pair": ties.sum(axis=0) / GROUP_SIZE, "weakest pair": pairs.min(axis=0)}
    ties -= usual.take(members, axis=0)
    measures["mean tie beyond the usual"] = ties.sum(axis=0) / GROUP_SIZE
    measures["weakest tie beyond the usual"] = ties.min(axis=0)
    for how, values in measures.items():
        yield Block([f"{name}/{how}" for name in likenesses], values.T)


@cache
def _places(board: Lattice) -> tuple[Ints, Ints]:
    """Each group's members, and where its six pairs are in a flattened likeness."""
    members = np.ascontiguousarray(board.members.T)
    return members, members[_PAIRS[:, 0]] * board.size + members[_PAIRS[:, 1]]


def pool_shapes(names: Sequence[str], shapes: Floats, board: Lattice) -> Block:
    centred = (shapes - shapes.mean(axis=0)).T
    means = centred / GROUP_SIZE @ board.inside
    spreads = centred**2 / GROUP_SIZE @ board.inside
    spreads -= means * means
    return Block([f"shape/{name}/spread" for name in names], np.sqrt(np.abs(spreads, out=spreads)))
