"""What several families of links need to know of a board's tiles, looked up once."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from grouping.engine.lexicon.compiled import Floats, Lexicon
from grouping.engine.solver.findings import ByTile, Entries, compiled, joined, written
from grouping.engine.solver.knowledge import Knowledge
from grouping.engine.solver.tiles import TileReading, read_tiles, tile_vectors

SIDES = ("next", "previous")
_BORROWED = 0.44  # the strength of what a phrase takes from its last word: too weak for a reason

Sources = list[tuple[int, int, float]]  # a tile, a word's row, and the share of it that counts


@dataclass(frozen=True)
class ReadBoard:
    tiles: list[TileReading]
    homes: Entries  # the categories that list each tile
    vectors: dict[str, Floats]  # by space
    senses: Floats  # each tile's own vector and those of its senses, tile after tile
    best_sense: ByTile
    forms: Sources  # the tiles and their stems
    headwords: Entries  # of the thesaurus
    definers: Entries
    # Twice the row of a word that stands beside the tile, plus its side.
    in_phrases: Entries
    in_text: Entries


def read_board(words: Sequence[str], knowledge: Knowledge, model: str | None) -> ReadBoard:
    lexicon, tiles = knowledge.lexicon, read_tiles(words, knowledge)
    vectors = tile_vectors(tiles, knowledge, model)
    owners, rows, prominence = related_to(tiles, "senses", lexicon)
    senses = np.vstack([vectors["kin"], lexicon.vectors("sense", rows) * prominence[:, None]])
    owners = np.concatenate([np.arange(len(tiles)), owners])
    forms = [
        (at, lexicon.rows[form], 1.0)
        for at, tile in enumerate(tiles)
        for form in (tile.name, *tile.forms[1:])
        if form in lexicon.rows
    ]
    own = [(at, lexicon.rows[t.name], 1.0) for at, t in enumerate(tiles) if t.name in lexicon.rows]
    return ReadBoard(
        tiles=tiles,
        homes=written([tile.homes for tile in tiles]),
        vectors=vectors,
        senses=senses[np.argsort(owners, kind="stable")],
        best_sense=ByTile(np.bincount(owners)),
        forms=forms,
        headwords=compiled(lexicon.relations["thesaurus"], forms),
        definers=related_to(tiles, "definers", lexicon),
        in_phrases=on_both_sides("_fixed", [own, own], lexicon),
        in_text=on_both_sides("", [own, own], lexicon),
    )


def related_to(tiles: Sequence[TileReading], relation: str, lexicon: Lexicon) -> Entries:
    """A phrase that WordNet lacks borrows from its last word, which is most often its head."""
    sources = []
    for at, tile in enumerate(tiles):
        if tile.row is not None and lexicon.relations[relation].has(tile.row):
            sources.append((at, tile.row, 1.0))
        elif (head := lexicon.rows.get(tile.words[-1])) is not None:
            sources.append((at, head, _BORROWED))
    return compiled(lexicon.relations[relation], sources)


def on_both_sides(ending: str, sources: Sequence[Sources], lexicon: Lexicon) -> Entries:
    sides = [compiled(lexicon.relations[n + ending], sources[at]) for at, n in enumerate(SIDES)]
    return joined([(tiles, 2 * rows + at, how) for at, (tiles, rows, how) in enumerate(sides)])
