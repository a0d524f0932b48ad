"""Links through a word that comes before or after each tile."""

from collections.abc import Sequence

import numpy as np

from grouping.engine.solver.findings import (
    Entries,
    Findings,
    Reason,
    compiled,
    overlap,
    shared,
    strongest,
    tabulate_shared,
)
from grouping.engine.solver.knowledge import SIDES, Knowledge
from grouping.engine.solver.tiles import TileReading

_GRAMMAR_WORDS = 40  # "the", "of" and the like go with anything


def by_phrases(tiles: Sequence[TileReading], knowledge: Knowledge) -> Findings:
    def explain(link: int, group: list[int]) -> Reason:
        side = ("before", "after")[link % 2]
        return Reason(side, f"each can come {side} {knowledge.lexicon.words[link // 2].upper()}")

    # Three sources side by side. A link's id is twice the partner's row, plus the side.
    parts = [
        (columns + source * len(tiles), 2 * rows + side, strengths)
        for side, name in enumerate(SIDES)
        for source, (columns, rows, strengths) in enumerate(
            [
                _in_base(tiles, side, knowledge),
                _in_lexicon(tiles, side, f"{name}_fixed", knowledge),
                _in_lexicon(tiles, side, name, knowledge),
            ]
        )
    ]
    columns, links, strengths = map(np.concatenate, zip(*parts, strict=True))
    table, ids = tabulate_shared((columns, links, strengths), 3 * len(tiles))
    listed, fixed, loose = np.hsplit(table, 3)
    settled = np.maximum(listed, 0.9 * fixed)
    # Sources that agree count for more than any one of them.
    merged = 1 - (1 - 0.8 * listed) * (1 - 0.7 * fixed) * (1 - 0.7 * loose)
    return Findings(
        {
            "fixed phrase": strongest(*shared(settled, ids), explain, 0.5),
            "phrase": strongest(*shared(merged, ids, 3), explain, 0.3),
        },
        {"fixed phrase": overlap(settled), "phrase": overlap(merged)},
    )


def _in_base(tiles: Sequence[TileReading], side: int, knowledge: Knowledge) -> Entries:
    names = [tile.name for tile in tiles]
    halves, blanks = knowledge.halves[side].table(names), knowledge.blanks[side].table(names)
    columns, rows = np.hstack([halves, blanks])
    strengths = np.repeat(np.array([0.85, 1], np.float32), [len(halves[0]), len(blanks[0])])
    kept = rows > _GRAMMAR_WORDS
    return columns[kept], rows[kept], strengths[kept]


def _in_lexicon(
    tiles: Sequence[TileReading], side: int, relation: str, knowledge: Knowledge
) -> Entries:
    """A phrase counts, too weakly to be given as a reason, by its word on that side."""
    lexicon = knowledge.lexicon
    edges = [tile.name.split(" ")[side - 1] for tile in tiles]
    sources = [
        (at, lexicon.rows[edge], 1 if edge == tiles[at].name else 0.35)
        for at, edge in enumerate(edges)
        if edge in lexicon.rows
    ]
    return compiled(lexicon.relations[relation], sources)
