"""What the solver knows of single words, for the maker."""

from collections.abc import Iterable

import numpy as np

from grouping.engine.lexicon.compiled import unit
from grouping.engine.solver.knowledge import load_knowledge
from grouping.engine.solver.tiles import read_tile, tile_vectors

_SHORTLIST = 2000


def knows(word: str) -> bool:
    return read_tile(word, load_knowledge()).known


def related(words: Iterable[str] | str, limit: int = 10) -> list[str]:
    """Everyday words nearest to some words or a label, in lower case, without those given."""
    knowledge = load_knowledge()
    lexicon = knowledge.lexicon
    tiles = [read_tile(word, knowledge) for word in ([words] if isinstance(words, str) else words)]
    if not any(tile.pieces for tile in tiles):
        return []
    rows = knowledge.everyday_rows
    centre = unit(tile_vectors(tiles, knowledge)["kin"].sum(axis=0))
    nearness = np.concatenate(
        [lexicon.vectors("kin", some) @ centre for some in np.array_split(rows, 16)]
    )
    used = {form for tile in tiles for form in (*tile.forms, *tile.name.split())}
    found: list[str] = []
    for row in rows[np.argsort(-nearness)[:_SHORTLIST]]:
        if len(found) >= limit:
            break
        forms = read_tile(lexicon.words[row], knowledge).forms
        if used.isdisjoint(forms):
            used.update(forms)
            found.append(lexicon.words[row])
    return found
