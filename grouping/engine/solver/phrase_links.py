"""Links through a word that comes before or after each tile: its *partner*."""

from collections.abc import Sequence

import numpy as np

from grouping.engine.lexicon.base import BLANK_KINDS
from grouping.engine.lexicon.index_keys import Pairing
from grouping.engine.solver.findings import (
    Findings,
    Links,
    Reason,
    Tally,
    overlap,
    shortlist,
)
from grouping.engine.solver.knowledge import Knowledge
from grouping.engine.solver.read_board import SIDES, ReadBoard, Sources, on_both_sides
from grouping.engine.solver.tiles import TileReading

_WEIGHED = 40  # partners
_CONVINCING = 0.4
_PAIRINGS = np.array(list(Pairing))[:, None]
# How far each source shows that two words make a phrase.
_TRUST = {
    "blank": 1,
    "halves": 0.85,
    "person": 0.85,
    "head": 0.39,
    "within": 0.39,
    "dictionary": 0.9,
    "text": 0.7,
    "borrowed": 0.35,
}


def by_phrases(board: ReadBoard, knowledge: Knowledge) -> Findings:
    """A link's id is twice the partner's number, plus the side."""
    lexicon, tiles = knowledge.lexicon, board.tiles
    columns, entries = knowledge.pairs.table(knowledge.slots(tile.letters for tile in tiles))
    links, pairings = np.divmod(entries, len(Pairing))
    ones = np.ones(len(links), np.float32)
    sources = [
        (columns[at], links[at], ones[at]) for at in map(np.flatnonzero, pairings == _PAIRINGS)
    ]
    borrowed = [_borrowed(tiles, side, knowledge) for side in range(len(SIDES))]
    sources += [board.in_phrases, board.in_text, on_both_sides("_fixed", borrowed, lexicon)]

    tally = Tally(sources, list(_TRUST.values()), len(tiles), alone=0)
    kept = shortlist(tally.merged, _WEIGHED)
    ids, layers = tally.ids[kept], tally.layers(kept)
    rows = np.minimum(ids // 2, len(lexicon.words) - 1)
    traits = lexicon.traits(rows)
    cues = dict(zip(_TRUST, layers, strict=True)) | {
        "side": (ids % 2)[:, None],
        "has a blank": layers[Pairing.BLANK].any(axis=1, keepdims=True),
        "people": np.minimum(layers[Pairing.PERSON].sum(axis=1, keepdims=True), 4) / 4,
        "rarity": np.log(rows + 2.0)[:, None] / 10,
        "noun": traits[:, 1:2],
        "capital partner": traits[:, 5:6],
    }

    def explain(link: int, group: list[int]) -> Reason:
        partner, side = knowledge.partner(link // 2), link % 2
        if layers[Pairing.PERSON, ids.searchsorted(link), group].sum() >= len(group) - 1:
            named = ("first names of people called {}", "surnames of people called {}")[side]
            return Reason("name", named.format(partner.title()))
        return Reason(BLANK_KINDS[side], ("___ {}", "{} ___")[side].format(partner.upper()))

    hubs = lexicon.vectors("kin", rows)
    found = Links(tally.merged[kept], ids, explain, _CONVINCING, cues, hubs)
    return Findings({"phrase": found}, {"phrase": overlap(tally.merged)})


def _borrowed(tiles: Sequence[TileReading], side: int, knowledge: Knowledge) -> Sources:
    """The words that may stand in for a tile: its stem, or a phrase's word on that side."""
    rows = knowledge.lexicon.rows
    return [
        (at, rows[word], 1.0)
        for at, tile in enumerate(tiles)
        for word in (*tile.forms, tile.words[side - 1])
        if word != tile.name and word in rows
    ]
