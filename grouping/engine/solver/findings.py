"""Links and likenesses: the two forms in which a source of knowledge describes a board.

A *link* is one thing that tiles may share: a category, a word that can follow them, a spelling
rule. A *cue* is one piece of evidence that a tile has a link, such as being listed in the category
or being near its members. A *likeness* is a number for each pair of tiles.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, chain, pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from grouping.engine.lexicon.compiled import Floats, Ints, Relation
from grouping.engine.puzzle import GROUP_SIZE

MAX_LINKS = 24  # of each table, the strongest are scored
_FIRST_CUT = 8


@dataclass(frozen=True)
class Reason:
    kind: str  # one of puzzle.KINDS, or "related"
    text: str
    clue: str = ""  # what to look for, where the kind alone would mislead: see advice.Candidate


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
    kept = shortlist(strengths, MAX_LINKS)
    found = np.ascontiguousarray(strengths[kept], np.float32)
    return Links(found, kept if ids is None else ids[kept], explain, convincing)


def shortlist(strengths: Floats, count: int) -> Ints:
    kept = np.arange(len(strengths))
    if len(kept) > _FIRST_CUT * count:
        # A cheap first cut, since sorting thousands of rows would take most of a solve.
        capped = np.clip(strengths, 0, 0.45)
        kept = _top(np.einsum("ij,ij->i", capped, capped), _FIRST_CUT * count)
    if len(kept) > count:
        best = np.sort(strengths[kept], axis=1)[:, -GROUP_SIZE:]
        kept = kept[_top(best @ np.array([2, 2, 1.5, 0.5], np.float32), count)]
    return kept


def _top(values: Floats, count: int) -> Ints:
    return np.sort(np.argpartition(values, -count)[-count:])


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


def tabulate(entries: Entries, width: int) -> tuple[Floats, Ints]:
    """A table of strengths, and the link id of each row."""
    columns, links, strengths = entries
    ids, rows = distinct(links)
    table = np.zeros((len(ids), width), np.float32)
    np.maximum.at(table.reshape(-1), rows * width + columns, strengths)
    return table, ids


def tabulate_shared(entries: Entries, width: int, holders: int = 2) -> tuple[Floats, Ints]:
    """Only the links that enough columns hold. Most have one entry, and never get a row."""
    columns, links, strengths = entries
    _, rows = distinct(links)
    kept = np.flatnonzero(np.bincount(rows)[rows] >= holders)
    return shared(*tabulate((columns[kept], links[kept], strengths[kept]), width), holders)


class Tally:
    """Several sources of entries for the same links, with a row for each link."""

    def __init__(
        self, sources: Sequence[Entries], trust: Sequence[float], width: int, holders: int = 1
    ) -> None:
        """Leaves out the links with fewer entries than `holders`."""
        columns, links, strengths = map(np.concatenate, zip(*sources, strict=True))
        layers = np.repeat(np.arange(len(sources)), [len(each[0]) for each in sources])
        self.ids, rows = distinct(links)
        if holders > 1:
            enough = np.bincount(rows) >= holders
            kept = np.flatnonzero(enough[rows])
            self.ids, rows = self.ids[enough], (np.cumsum(enough) - 1)[rows[kept]]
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
    places, links, strengths = relation.table([row for _, row, _ in sources])
    columns = np.array([column for column, _, _ in sources], np.intp)
    shares = np.array([share for _, _, share in sources], np.float32)
    return columns[places], links, strengths * shares[places]


def shared(table: Floats, ids: Ints, holders: int = 2) -> tuple[Floats, Ints]:
    kept = np.sign(table) @ np.ones(table.shape[1], np.float32) >= holders
    return table[kept], ids[kept]


def overlap(table: Floats) -> Floats:
    """How alike two tiles' links are. The root spreads out the many small values."""
    products = table.T @ table
    lengths = np.sqrt(products.diagonal()) + np.float32(1e-9)
    return np.asarray(np.sqrt(products / lengths / lengths[:, None]))


def best_link(table: Floats) -> Floats:
    """The strength of the best link between each two tiles."""
    return np.asarray(np.minimum(table[:, :, None], table[:, None, :]).max(axis=0, initial=0))


def by_tile(values: Floats, counts: Sequence[int]) -> Floats:
    """The greatest of each tile's rows, where each has `counts` rows in turn; 0 if it has none."""
    best = np.zeros((len(counts), values.shape[1]), np.float32)
    for tile, (start, end) in enumerate(pairwise(accumulate(counts, initial=0))):
        if end > start:
            values[start:end].max(axis=0, out=best[tile])
    return best
