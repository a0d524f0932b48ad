"""Links of meaning: vectors, word senses, WordNet, the thesaurus and the category base."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from grouping.engine.lexicon.compiled import Floats, Ints, unit
from grouping.engine.solver.findings import (
    Entries,
    Findings,
    Links,
    Reason,
    best_link,
    by_tile,
    compiled,
    overlap,
    shared,
    strongest,
    tabulate,
    written,
)
from grouping.engine.solver.knowledge import Knowledge
from grouping.engine.solver.tiles import TileReading

_BORROWED = 0.44  # just too weak to be given as a reason
_MEMBERSHIP = 0.35  # the part of a category link that comes from being listed, not from being near


def by_vectors(vectors: dict[str, Floats]) -> Findings:
    return Findings(likenesses={space: each @ each.T for space, each in vectors.items()})


def by_senses(
    tiles: Sequence[TileReading], vectors: dict[str, Floats], knowledge: Knowledge
) -> Findings:
    """Each tile counts by whichever of its WordNet senses fits best."""
    owners, rows, prominence = _related(tiles, "senses", knowledge)
    senses = knowledge.lexicon.vectors("sense", rows) * prominence[:, None]
    links, likeness = _between_senses(vectors["kin"], owners, senses)
    return Findings({"sense": links}, {"sense": likeness})


def by_dictionary(tiles: Sequence[TileReading], knowledge: Knowledge) -> Findings:
    lexicon = knowledge.lexicon

    def concept(line: int, group: list[int]) -> Reason:
        kind, label = lexicon.concepts[line].split("|")
        return Reason(kind, label)

    def definer(row: int, group: list[int]) -> Reason:
        return Reason("related", f"each has a sense to do with “{lexicon.words[row]}”")

    found = Findings()
    for name, explain in (("concepts", concept), ("definers", definer)):
        table, ids = tabulate(_related(tiles, name, knowledge), len(tiles))
        found.likenesses[name] = overlap(table)
        found.links[name] = strongest(*shared(table, ids), explain, 0.45)
    return found


def by_thesaurus(tiles: Sequence[TileReading], knowledge: Knowledge) -> Findings:
    lexicon = knowledge.lexicon

    def explain(row: int, group: list[int]) -> Reason | None:
        if any(lexicon.words[row] in tiles[at].forms for at in group):
            return None
        return Reason("synonym", f"a thesaurus lists each under “{lexicon.words[row]}”")

    forms = [[lexicon.rows[f] for f in (t.name, *t.forms[1:]) if f in lexicon.rows] for t in tiles]
    sources = [(at, row, 1.0) for at, rows in enumerate(forms) for row in rows]
    table, ids = tabulate(compiled(lexicon.relations["thesaurus"], sources), len(tiles))
    listed = np.zeros((len(tiles), len(tiles)), np.float32)  # under the other tile's own entry
    for at, row, _ in sources:
        if (place := ids.searchsorted(row)) < len(ids) and ids[place] == row:
            listed[at, table[place] > 0] = 1
    return Findings(
        {"thesaurus": strongest(*shared(table, ids, 3), explain, 0.5)},
        {"thesaurus": overlap(table), "listed": (listed + listed.T) / 2},
    )


def by_categories(
    tiles: Sequence[TileReading], vectors: dict[str, Floats], knowledge: Knowledge
) -> Findings:
    def explain(number: int, group: list[int]) -> Reason:
        category = knowledge.categories[number]
        prefix = "each can mean: " if category.kind == "synonym" else ""
        return Reason(category.kind, prefix + category.label)

    def explain_nearly(number: int, group: list[int]) -> Reason | None:
        strays = [tiles[at].text for at in group if number not in tiles[at].homes]
        return explain(number, group).but_for(strays) if len(strays) <= 2 else None

    def plainness(number: int) -> float:
        category = knowledge.categories[number]
        return -0.2 * category.difficulty - 0.3 * category.solver_only

    entries = written([tile.homes for tile in tiles])
    table, ids = tabulate(entries, len(tiles))
    nearness = knowledge.centres[ids] @ vectors["kin"].T
    nearness = (1 - _MEMBERSHIP) * nearness + _MEMBERSHIP * table
    table *= np.minimum(1, 1.25 - 0.1 * np.log(knowledge.sizes[ids]))[:, None]
    owners, numbers, _ = entries
    senses = unit(knowledge.centres[numbers] + 0.3 * vectors["kin"][owners])
    kindred, likeness = _between_senses(vectors["kin"], owners, senses)
    listed = shared(table, ids)
    return Findings(
        {
            "category": replace(strongest(*listed, explain), plainness=plainness),
            "nearly category": strongest(nearness, ids, explain_nearly, 0.23),
            "kindred category": kindred,
        },
        {"category": best_link(listed[0]), "categories": overlap(table), "kindred": likeness},
    )


def _related(tiles: Sequence[TileReading], relation: str, knowledge: Knowledge) -> Entries:
    """A phrase that WordNet lacks borrows from its last word, which is most often its head."""
    lexicon = knowledge.lexicon
    sources = []
    for at, tile in enumerate(tiles):
        if tile.row is not None and lexicon.relations[relation].targets(tile.row):
            sources.append((at, tile.row, 1.0))
        elif (head := lexicon.rows.get(tile.name.rpartition(" ")[2])) is not None:
            sources.append((at, head, _BORROWED))
    return compiled(lexicon.relations[relation], sources)


def _between_senses(own: Floats, owners: Ints, senses: Floats) -> tuple[Links, Floats]:
    """Every sense on the board as a hub for the others; and each pair's closest senses."""
    owners = np.concatenate([np.arange(len(own)), owners])
    stacked = np.vstack([own, senses])[np.argsort(owners, kind="stable")]
    counts = np.bincount(owners).tolist()
    nearness = by_tile(stacked @ stacked.T, counts).T
    return strongest(np.minimum(nearness, 0.85)), by_tile(nearness, counts)
