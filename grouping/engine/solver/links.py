"""Links and likenesses: the two shapes in which every source of knowledge sees a board.

A *link* is one thing that tiles may share: a category, a word that can follow them, a spelling
rule. A *likeness* is a number for each pair of tiles.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from grouping.engine.lexicon.compiled import Floats, Ints, unit
from grouping.engine.puzzle import GROUP_SIZE

MAX_LINKS = 48  # of each table, the strongest are scored


@dataclass(frozen=True)
class Reason:
    kind: str
    text: str


@dataclass(frozen=True)
class Links:
    strengths: Floats  # a row for each link and a column for each tile, from 0 to about 1
    ids: Ints
    # Puts a link into words for some tiles, if that can be done truthfully.
    explain: Callable[[int, list[int]], Reason | None] | None = None
    convincing: float = 0.01  # the strength that each tile needs for the link to be a reason


@dataclass
class Findings:
    """What one family of features sees on a board."""

    links: dict[str, Links] = field(default_factory=dict)
    likenesses: dict[str, Floats] = field(default_factory=dict)


def strongest(
    strengths: Floats,
    ids: Ints | None = None,
    explain: Callable[[int, list[int]], Reason | None] | None = None,
    convincing: float = 0.01,
) -> Links:
    """The links whose best four tiles are strongest, with the weakest of those counting most."""
    kept = np.arange(len(strengths))
    if len(kept) > 16 * MAX_LINKS:
        # A cheap first cut, since sorting thousands of rows would take most of a solve.
        capped = np.clip(strengths, 0, 0.45)
        kept = _top(np.einsum("ij,ij->i", capped, capped), 16 * MAX_LINKS)
    if len(kept) > MAX_LINKS:
        best = np.sort(strengths[kept], axis=1)[:, -GROUP_SIZE:]
        kept = kept[_top(best @ np.array([3, 2, 1, 0.5], np.float32), MAX_LINKS)]
    found = np.ascontiguousarray(strengths[kept], np.float32)
    return Links(found, kept if ids is None else ids[kept], explain, convincing)


def _top(values: Floats, count: int) -> Ints:
    return np.sort(np.argpartition(values, -count)[-count:])


def tabulate(held: Sequence[tuple[Ints, Floats]]) -> tuple[Floats, Ints]:
    """From each tile's (link ids, strengths) to a table of strengths and the id of each row."""
    ids, rows = np.unique(np.concatenate([found for found, _ in held]), return_inverse=True)
    columns = np.repeat(np.arange(len(held)), [len(found) for found, _ in held])
    table = np.zeros((len(ids), len(held)), np.float32)
    values = np.concatenate([strengths for _, strengths in held]).astype(np.float32)
    np.maximum.at(table.reshape(-1), rows * len(held) + columns, values)
    return table, ids.astype(np.intp)


def as_arrays(strengths: dict[int, float]) -> tuple[Ints, Floats]:
    return np.array(list(strengths), np.intp), np.array(list(strengths.values()), np.float32)


def joined(held: Sequence[tuple[Ints, Floats]]) -> tuple[Ints, Floats]:
    ids, strengths = zip(as_arrays({}), *held, strict=True)
    return np.concatenate(ids), np.concatenate(strengths)


def shared(table: Floats, ids: Ints, holders: int = 2) -> tuple[Floats, Ints]:
    kept = np.count_nonzero(table, axis=1) >= holders
    return table[kept], ids[kept]


def overlap(table: Floats) -> Floats:
    """How alike two tiles' links are. The root spreads out the many small values."""
    columns = unit(table.T)
    return np.sqrt(columns @ columns.T)


def best_link(table: Floats) -> Floats:
    """The strength of the best link between each two tiles."""
    return np.asarray(np.minimum(table[:, :, None], table[:, None, :]).max(axis=0, initial=0))


def by_tile(values: Floats, counts: Sequence[int] | NDArray[np.intp]) -> Floats:
    """Each tile's greatest value, where each has `counts` columns in turn; 0 if it has none."""
    counts = np.asarray(counts)
    best = np.zeros((len(values), len(counts)), np.float32)
    if values.size:
        starts = (np.cumsum(counts) - counts)[counts > 0]
        best[:, counts > 0] = np.maximum.reduceat(values, starts, axis=1)
    return best
