"""Links through a word that comes before or after each tile."""

from collections.abc import Sequence

import numpy as np

from grouping.engine.lexicon.compiled import Floats, Ints
from grouping.engine.solver.knowledge import Knowledge
from grouping.engine.solver.links import (
    Findings,
    Reason,
    as_arrays,
    joined,
    overlap,
    shared,
    strongest,
    tabulate,
)
from grouping.engine.solver.tiles import Tile

_SIDES = ("next", "previous")  # a link's id is twice the partner's row, plus the side


def by_phrases(tiles: Sequence[Tile], knowledge: Knowledge) -> Findings:
    def explain(link: int, group: list[int]) -> Reason:
        side = ("before", "after")[link % 2]
        return Reason(side, f"each can come {side} {knowledge.lexicon.words[link // 2].upper()}")

    sources = [
        [_written(tile, knowledge) for tile in tiles],
        [_compiled(tile, "_fixed", knowledge) for tile in tiles],
        [_compiled(tile, "", knowledge) for tile in tiles],
    ]
    table, ids = tabulate([held for source in sources for held in source])
    written, fixed, loose = np.hsplit(table, len(sources))
    settled = np.maximum(written, 0.9 * fixed)
    # Sources that agree count for more than any one of them.
    merged = 1 - (1 - 0.8 * written) * (1 - 0.7 * fixed) * (1 - 0.7 * loose)
    return Findings(
        {
            "fixed phrase": strongest(*shared(settled, ids), explain, 0.5),
            "phrase": strongest(*shared(merged, ids, 3), explain, 0.3),
        },
        {"fixed phrase": overlap(settled), "phrase": overlap(merged)},
    )


def _written(tile: Tile, knowledge: Knowledge) -> tuple[Ints, Floats]:
    return as_arrays(
        {
            2 * row + number: strength
            for number, side in enumerate(_SIDES)
            for row, strength in knowledge.partners[side].get(tile.name, {}).items()
        }
    )


def _compiled(tile: Tile, suffix: str, knowledge: Knowledge) -> tuple[Ints, Floats]:
    lexicon = knowledge.lexicon
    edges = (tile.name.rpartition(" ")[2], tile.name.partition(" ")[0])
    found = []
    for number, (side, edge) in enumerate(zip(_SIDES, edges, strict=True)):
        if edge in lexicon.rows:
            rows, strengths = lexicon.relations[side + suffix].of(lexicon.rows[edge])
            found.append((2 * rows + number, strengths * (1 if edge == tile.name else 0.35)))
    return joined(found)
