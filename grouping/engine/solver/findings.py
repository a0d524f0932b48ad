"""Links and likenesses: the two forms in which a source of knowledge describes a board.

A *link* is one thing that tiles may share: a category, a word that can follow them, a spelling
rule. A *cue* is one piece of evidence that a tile has a link, such as being listed in the category
or being near its members. A *likeness* is a number for each pair of tiles.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from grouping.engine.lexicon.compiled import Floats, Ints, Relation
from grouping.engine.puzzle import GROUP_SIZE

_FIRST_CUT = 8


@dataclass(frozen=True)
class Reason:
    kind: str  # one of puzzle.KINDS, or "related"
    text: str
    clue: str = ""  # what to look for, where the kind alone would mislead: see advice.Candidate


class Traits(NamedTuple):
    """Cues of some links that are the same for every tile."""

    names: Sequence[str]
    values: NDArray[Any]  # a row for each name and a column for each link


_NO_TRAITS = Traits((), np.zeros((0, 0)))


def one_of(names: Sequence[str], choices: NDArray[np.integer]) -> Traits:
    """A trait for each name: whether it is the one that a link has, by its place among them."""
    return Traits(names, np.arange(len(names))[:, None] == choices)


def all_of(*traits: Traits) -> Traits:
    names = [name for each in traits for name in each.names]
    return Traits(names, np.concatenate([each.values for each in traits], dtype=np.float32))


@dataclass(frozen=True)
class Links:
    strengths: Floats  # a row for each link and a column for each tile, from 0 to about 1
    ids: Ints
    # Puts a link into words for the tiles that have it, if that can be done truthfully.
    explain: Callable[[int, list[int]], Reason | None] | None = None
    convincing: float = 0.01  # the strength from which a tile is known to have the link
    # Each has the shape of `strengths`, or one row, or one column. The scorer learns their worth.
    cues: Mapping[str, NDArray[Any]] = field(default_factory=dict)
    hubs: Floats | None = None  # a vector for each link, which its tiles should be near
    traits: Traits = _NO_TRAITS
    obvious: NDArray[np.bool_] | bool = False  # the links that anyone would name first


@dataclass
class Findings:
    """What one family of features sees on a board."""

    links: dict[str, Links] = field(default_factory=dict)
    likenesses: dict[str, Floats] = field(default_factory=dict)


def shortlist(strengths: Floats, count: int) -> Ints:
    """The links whose best four tiles are strongest, with the weakest of those counting most."""
    kept = np.arange(len(strengths))
    if len(kept) > _FIRST_CUT * count:
        # A cheap first cut, since sorting thousands of rows would take most of a solve.
        capped = strengths.clip(0, 0.45)
        kept = _top(np.einsum("ij,ij->i", capped, capped), _FIRST_CUT * count)
    if len(kept) > count:
        best = np.sort(strengths.take(kept, axis=0), axis=1)[:, -GROUP_SIZE:]
        kept = kept[_top(best @ np.array([2, 2, 1.5, 0.5], np.float32), count)]
    return kept


def _top(values: Floats, count: int) -> Ints:
    return np.sort(values.argpartition(-count)[-count:])


Entries = tuple[Ints, Ints, Floats]  # for each entry of a table: its column, link id and strength


def distinct(ids: Ints) -> tuple[Ints, Ints]:
    """As np.unique() with its inverse, but twice as fast: a plain sort beats an argsort."""
    packed = np.sort(ids << 32 | np.arange(len(ids)))
    ordered, origins = packed >> 32, packed & 0xFFFFFFFF
    first = np.ones(len(ids), np.bool_)
    first[1:] = ordered[1:] != ordered[:-1]
    places = np.empty_like(origins)
    places[origins] = np.cumsum(first) - 1
    return ordered[first], places


class Tally:
    """Several sources of entries for the same links, with a row for each link."""

    def __init__(
        self, sources: Sequence[Entries], trust: Sequence[float], width: int, alone: int
    ) -> None:
        """Leaves out a link with just one entry, unless that is of the first `alone` sources."""
        columns, links, strengths = joined(sources)
        layers = np.repeat(np.arange(len(sources)), [len(each[0]) for each in sources])
        ids, rows = distinct(links)
        enough = np.bincount(rows) > 1
        enough[rows[layers < alone]] = True
        kept = np.flatnonzero(enough[rows])
        self.ids, rows = ids[enough], (np.cumsum(enough) - 1)[rows[kept]]
        columns, layers, strengths = columns[kept], layers[kept], strengths[kept]
        self._entries, self._depth = (layers, rows, columns, strengths), len(sources)
        # Each tile's strongest entry, with each source discounted by the trust in it.
        self.merged: Floats = np.zeros((len(self.ids), width), np.float32)
        trusted = strengths * np.array(trust, np.float32)[layers]
        np.maximum.at(self.merged.reshape(-1), rows * width + columns, trusted)

    def layers(self, kept: Ints) -> Floats:
        """A table for each source, of just these rows."""
        layers, rows, columns, strengths = self._entries
        places = np.full(len(self.ids), -1)
        places[kept] = np.arange(len(kept))
        some = np.flatnonzero(places[rows] >= 0)
        tables = np.zeros((self._depth, len(kept), self.merged.shape[1]), np.float32)
        cells = (layers[some] * len(kept) + places[rows[some]]) * tables.shape[2] + columns[some]
        np.maximum.at(tables.reshape(-1), cells, strengths[some])
        return tables


def written(held: Sequence[Mapping[int, float]]) -> Entries:
    """From each tile's strengths by link id."""
    return (
        np.repeat(np.arange(len(held)), [len(each) for each in held]),
        np.fromiter(chain.from_iterable(held), np.intp),
        np.fromiter(chain.from_iterable(each.values() for each in held), np.float32),
    )


def compiled(relation: Relation, sources: Sequence[tuple[int, int, float]]) -> Entries:
    """From the lexicon, for each (column, word's row, share of the strength that counts)."""
    columns, rows, shares = zip(*sources, strict=True) if sources else ((), (), ())
    places, links, strengths = relation.table(rows)
    if min(shares, default=1) < 1:
        strengths *= np.array(shares, np.float32).take(places)
    return np.array(columns, np.intp).take(places), links, strengths


def joined(sources: Sequence[Entries]) -> Entries:
    columns, links, strengths = map(np.concatenate, zip(*sources, strict=True))
    return columns, links, strengths


def overlap(table: Floats) -> Floats:
    """How alike two tiles' links are. The root spreads out the many small values."""
    products = table.T @ table
    lengths = np.sqrt(products.diagonal()) + np.float32(1e-9)
    return np.asarray(np.sqrt(products / lengths / lengths[:, None]))


def best_link(table: Floats) -> Floats:
    """The strength of the best link between each two tiles."""
    return np.asarray(np.minimum(table[:, :, None], table[:, None, :]).max(axis=0, initial=0))


class ByTile:
    """Gives the greatest of each tile's rows, where each has `counts` rows in turn; 0 for none."""

    def __init__(self, counts: Ints) -> None:
        # A tile with fewer rows than the others repeats its last, so that one look-up serves all.
        steps = np.minimum(np.arange(max(counts.max(), 1))[:, None], counts - 1)
        self._rows, self._has_none = counts.cumsum() - counts + steps, counts == 0

    def __call__(self, values: Floats) -> Floats:
        if not len(values):
            return np.zeros((len(self._has_none), values.shape[1]), np.float32)
        best: Floats = values.take(self._rows, axis=0).max(axis=0)
        best[self._has_none] = 0
        return best

    def between(self, values: Floats) -> Floats:
        """From a table with those rows as its columns too."""
        return self(self(values).T)
