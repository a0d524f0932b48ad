"""Links of meaning from the lexicon: vectors, word senses, WordNet and the thesaurus."""

from collections.abc import Sequence

import numpy as np

from grouping.engine.lexicon.compiled import Floats, Ints
from grouping.engine.solver.findings import (
    Entries,
    Findings,
    Links,
    Reason,
    Tally,
    by_tile,
    compiled,
    overlap,
    shortlist,
    strongest,
    tabulate,
    written,
)
from grouping.engine.solver.knowledge import Knowledge
from grouping.engine.solver.tiles import TileReading

_CONCEPTS, _TOPICS = 24, 48  # links that are weighed
_CONVINCING = 0.45
_BORROWED = 0.44  # just too weak to be given as a reason
_CONCEPT_KINDS = ("synonym", "kind", "part")
_GLOSSES = ("each can mean ", "each means much the same as ")

# Each tile's own vector and those of its senses, tile after tile; and how many each tile has.
Senses = tuple[Floats, list[int]]


def by_vectors(vectors: dict[str, Floats]) -> Findings:
    return Findings(likenesses={space: each @ each.T for space, each in vectors.items()})


def by_senses(
    tiles: Sequence[TileReading],
    vectors: dict[str, Floats],
    knowledge: Knowledge,
    meanings: Senses | None = None,
) -> Findings:
    """Each tile counts by whichever of its WordNet senses fits best."""
    senses, counts = meanings or sense_vectors(tiles, vectors["kin"], knowledge)
    # Every sense on the board is a link, which a tile has as far as one of its own is near it.
    nearness = by_tile(senses @ senses.T, counts).T
    links = strongest(np.minimum(nearness, 0.85))
    return Findings({"sense": links}, {"sense": by_tile(nearness, counts)})


def sense_vectors(tiles: Sequence[TileReading], own: Floats, knowledge: Knowledge) -> Senses:
    owners, rows, prominence = related_to(tiles, "senses", knowledge)
    senses = knowledge.lexicon.vectors("sense", rows) * prominence[:, None]
    owners = np.concatenate([np.arange(len(own)), owners])
    return np.vstack([own, senses])[np.argsort(owners, kind="stable")], np.bincount(owners).tolist()


def by_dictionary(tiles: Sequence[TileReading], knowledge: Knowledge) -> Findings:
    """WordNet's synonym sets, kinds, wholes and topics."""
    concepts = knowledge.lexicon.concepts

    def explain(line: int, group: list[int]) -> Reason:
        kind, label = concepts[line].split("|")
        for gloss in _GLOSSES:
            label = label.replace(gloss, "words meaning ")
        return Reason(kind, label.replace("parts or members of", "parts of"))

    table, ids = tabulate(related_to(tiles, "concepts", knowledge), len(tiles))
    kept = shortlist(table, _CONCEPTS)
    kinds = np.array([concepts[line].partition("|")[0] for line in ids[kept].tolist()])
    cues = {kind: (kinds == kind)[:, None] for kind in _CONCEPT_KINDS}
    links = Links(table[kept], ids[kept], explain, _CONVINCING, cues)
    return Findings({"concept": links}, {"concepts": overlap(table)})


def by_thesaurus(tiles: Sequence[TileReading], knowledge: Knowledge) -> Findings:
    """Links through one word: a headword, or a word of a definition or of a category's label."""
    lexicon = knowledge.lexicon
    own = [
        (at, lexicon.rows[form], 1.0)
        for at, tile in enumerate(tiles)
        for form in (tile.name, *tile.forms[1:])
        if form in lexicon.rows
    ]
    columns, rows = np.array([entry[:2] for entry in own], np.intp).reshape(-1, 2).T
    sources = {
        "headword": compiled(lexicon.relations["thesaurus"], own),
        "definition": related_to(tiles, "definers", knowledge),
        "label": _label_words(tiles, knowledge),
        "itself": (columns, rows, np.ones(len(own), np.float32)),
    }
    tally = Tally(list(sources.values()), (0.85, 1, 1, 0.8), len(tiles))
    kept = shortlist(tally.merged, _TOPICS)
    ids, layers = tally.ids[kept], tally.layers(kept)
    cues = dict(zip(sources, layers, strict=True))
    cues["rarity"] = np.log(ids + 2.0)[:, None] / 10
    cues["sources"] = np.sign(layers).sum(axis=0) / 2

    def explain(row: int, group: list[int]) -> Reason | None:
        if layers[-1, ids.searchsorted(row), group].any():
            return None  # it would only name one of the tiles
        return Reason("related", f"words to do with “{lexicon.words[row]}”")

    # Whether one tile is itself a link of the other.
    listed = np.zeros((len(tiles), len(tiles)), np.float32)
    np.maximum.at(listed, columns, tally.merged[tally.ids.searchsorted(rows)])
    links = Links(layers.max(axis=0), ids, explain, _CONVINCING, cues, lexicon.vectors("kin", ids))
    likenesses = {"topics": overlap(tally.merged), "listed": (listed + listed.T) / 2}
    return Findings({"topic": links}, likenesses)


def related_to(tiles: Sequence[TileReading], relation: str, knowledge: Knowledge) -> Entries:
    """A phrase that WordNet lacks borrows from its last word, which is most often its head."""
    lexicon = knowledge.lexicon
    sources = []
    for at, tile in enumerate(tiles):
        if tile.row is not None and lexicon.relations[relation].has(tile.row):
            sources.append((at, tile.row, 1.0))
        elif (head := lexicon.rows.get(tile.words[-1])) is not None:
            sources.append((at, head, _BORROWED))
    return compiled(lexicon.relations[relation], sources)


def _label_words(tiles: Sequence[TileReading], knowledge: Knowledge) -> Entries:
    """The words in the labels of each tile's categories. One that few labels use says more."""
    owners, numbers, strengths = written([tile.homes for tile in tiles])
    words = knowledge.label_rows[numbers]
    places = np.nonzero(words >= 0)[0]
    rows: Ints = words[words >= 0].astype(np.intp)
    rarity = 1 - 0.07 * np.log(knowledge.label_counts[rows], dtype=np.float32)
    return owners[places], rows, np.multiply(strengths[places], rarity, dtype=np.float32)
