"""Links of meaning: vectors, word senses, WordNet, the thesaurus and the category base."""

from collections.abc import Sequence

import numpy as np

from grouping.engine.lexicon.compiled import Floats, Ints, unit
from grouping.engine.solver.knowledge import HUB_SPACES, Knowledge
from grouping.engine.solver.links import (
    Findings,
    Links,
    Reason,
    as_arrays,
    best_link,
    by_tile,
    joined,
    overlap,
    shared,
    strongest,
    tabulate,
)
from grouping.engine.solver.tiles import Tile

_SELF = 0.7  # a tile is no better a witness for a hub by being that hub
_MEMBERSHIP = 0.35  # the part of a category link that comes from being listed, not from being near


def by_vectors(tiles: Sequence[Tile], vectors: dict[str, Floats], knowledge: Knowledge) -> Findings:
    """Likeness in each space, and *hubs*: common words that are near all of a group."""
    found = Findings(likenesses={space: each @ each.T for space, each in vectors.items()})

    def explain(row: int, group: list[int]) -> Reason | None:
        word = knowledge.lexicon.words[row]
        if any(word in tile.forms for tile in tiles):
            return None
        return Reason("related", f"each is close in meaning to “{word}”")

    for space in HUB_SPACES:
        nearness = np.minimum(vectors[space] @ knowledge.hubs[space].T, _SELF).T
        found.links[f"{space} hub"] = strongest(nearness, knowledge.hub_rows, explain, 0.25)
    return found


def by_senses(tiles: Sequence[Tile], vectors: dict[str, Floats], knowledge: Knowledge) -> Findings:
    """Each tile counts by whichever of its WordNet senses fits best."""
    lexicon = knowledge.lexicon
    senses = []
    for tile, own in zip(tiles, vectors["gloss"], strict=True):
        rows, prominence = _related(tile, "senses", knowledge)
        senses.append(np.vstack([own, lexicon.vectors("sense", rows) * prominence[:, None]]))
    links, likeness = _between_senses(senses)
    return Findings({"sense": links}, {"sense": likeness})


def by_dictionary(tiles: Sequence[Tile], knowledge: Knowledge) -> Findings:
    lexicon = knowledge.lexicon

    def concept(line: int, group: list[int]) -> Reason:
        return Reason(*lexicon.concepts[line].split("|"))

    def definer(row: int, group: list[int]) -> Reason:
        return Reason("related", f"each has a sense to do with “{lexicon.words[row]}”")

    found = Findings()
    for name, explain in (("concepts", concept), ("definers", definer)):
        table, ids = tabulate([_related(tile, name, knowledge) for tile in tiles])
        found.likenesses[name] = overlap(table)
        found.links[name] = strongest(*shared(table, ids), explain, 0.45)
    return found


def by_thesaurus(tiles: Sequence[Tile], knowledge: Knowledge) -> Findings:
    lexicon = knowledge.lexicon

    def explain(row: int, group: list[int]) -> Reason | None:
        if any(lexicon.words[row] in tiles[at].forms for at in group):
            return None
        return Reason("synonym", f"a thesaurus lists each under “{lexicon.words[row]}”")

    forms = [[lexicon.rows[f] for f in (t.name, *t.forms[1:]) if f in lexicon.rows] for t in tiles]
    thesaurus = lexicon.relations["thesaurus"]
    table, ids = tabulate([joined([thesaurus.of(row) for row in rows]) for rows in forms])
    listed = np.array([table[np.isin(ids, rows)].any(axis=0) for rows in forms], np.float32)
    return Findings(
        {"thesaurus": strongest(*shared(table, ids, 3), explain, 0.5)},
        {"thesaurus": overlap(table), "listed": (listed + listed.T) / 2},
    )


def by_categories(
    tiles: Sequence[Tile], vectors: dict[str, Floats], knowledge: Knowledge
) -> Findings:
    def explain(number: int, group: list[int]) -> Reason:
        category = knowledge.categories[number]
        prefix = "each can mean: " if category.kind == "synonym" else ""
        return Reason(category.kind, prefix + category.label)

    def explain_nearly(number: int, group: list[int]) -> Reason | None:
        strays = [tiles[at].text for at in group if number not in homes[at]]
        if len(strays) != 1:
            return None
        reason = explain(number, group)
        return Reason(reason.kind, f"{reason.text} ({strays[0]} is a guess)")

    homes = [homes_of(tile, knowledge) for tile in tiles]
    table, ids = tabulate([as_arrays(found) for found in homes])
    nearness = (1 - _MEMBERSHIP) * (vectors["kin"] @ knowledge.centres.T).T
    near = strongest(nearness)
    nearness[ids] += _MEMBERSHIP * table
    table *= np.minimum(1, 1.25 - 0.1 * np.log(knowledge.sizes[ids]))[:, None]
    senses = [
        np.vstack([own, unit(knowledge.centres[list(found)] + 0.3 * own)])
        for found, own in zip(homes, vectors["kin"], strict=True)
    ]
    kindred, likeness = _between_senses(senses)
    listed = shared(table, ids)
    return Findings(
        {
            "category": strongest(*listed, explain),
            "nearly category": strongest(nearness, None, explain_nearly, 0.12),
            "near category": near,
            "kindred category": kindred,
        },
        {"category": best_link(listed[0]), "categories": overlap(table), "kindred": likeness},
    )


def homes_of(tile: Tile, knowledge: Knowledge) -> dict[int, float]:
    """The categories that list the tile, and a little less surely its singular or plural."""
    others = (*tile.forms[1:], f"{tile.letters}s", f"the{tile.letters}")
    homes = {number: 0.9 for form in others for number in knowledge.homes.get(form, ())}
    return homes | dict.fromkeys(knowledge.homes.get(tile.letters, ()), 1.0)


def _related(tile: Tile, relation: str, knowledge: Knowledge) -> tuple[Ints, Floats]:
    """A phrase that has no entry borrows from its last word, which is most often its head."""
    lexicon = knowledge.lexicon
    if tile.row is not None and (own := lexicon.relations[relation].of(tile.row))[0].size:
        return own
    if (head := lexicon.rows.get(tile.name.rpartition(" ")[2])) is None:
        return as_arrays({})
    targets, strengths = lexicon.relations[relation].of(head)
    return targets, np.minimum(0.6 * strengths, 0.44)  # too weak to be given as a reason


def _between_senses(senses: list[Floats]) -> tuple[Links, Floats]:
    """Every sense on the board as a hub for the others; and each pair's closest senses."""
    counts = [len(each) for each in senses]
    stacked = np.vstack(senses)
    nearness = by_tile(stacked @ stacked.T, counts)
    return strongest(np.minimum(nearness, 0.85)), by_tile(nearness.T, counts)
