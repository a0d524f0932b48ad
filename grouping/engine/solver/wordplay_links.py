"""Links through other words that a tile hides, sounds like or turns into."""

import math
from collections.abc import Callable, Iterator, Sequence

import numpy as np

from grouping.engine.lexicon.compiled import Floats
from grouping.engine.solver.findings import (
    Findings,
    Links,
    Reason,
    by_tile,
    distinct,
    strongest,
    tabulate_shared,
    written,
)
from grouping.engine.solver.knowledge import Knowledge
from grouping.engine.solver.tiles import TileReading
from grouping.engine.solver.tricks import COMMON, TRICKS, Trick

# These tricks are also tried by vector, which reaches past the members that the base lists.
_LOOSE = ("first word", "last word", "sound")
_TOO_LIKELY = 0.1  # a trick that this share of words fits by accident is no evidence

Variants = list[list[str]]  # for each tile


def by_wordplay(tiles: Sequence[TileReading], knowledge: Knowledge) -> Findings:
    rows = knowledge.lexicon.rows
    listed, loose = [], []
    for name, trick in TRICKS.items():
        variants = [trick.variants(tile, knowledge) for tile in tiles]
        listed.append(_kept(variants, tiles, knowledge.homes.slots.__contains__))
        if name in _LOOSE:
            common = _kept(variants, tiles, lambda word: rows.get(word, COMMON) < COMMON)
            loose.append(_near(common, knowledge))
    tables, likenesses = zip(*loose, strict=True)
    return Findings(
        {
            "trick": _listed(listed, tiles, knowledge),
            "loose trick": strongest(np.vstack(tables)),
            "phrase part": _phrase_parts(tiles, knowledge),
        },
        {"loose trick": np.max(likenesses, axis=0)},
    )


def _kept(
    variants: Variants, tiles: Sequence[TileReading], wanted: Callable[[str], bool]
) -> Variants:
    """A tile's own singular or stem is no wordplay."""
    return [
        [word for word in filter(wanted, words) if word not in tile.forms]
        for tile, words in zip(tiles, variants, strict=True)
    ]


def _listed(variants: list[Variants], tiles: Sequence[TileReading], knowledge: Knowledge) -> Links:
    """A trick and a category that three tiles fit, as strong as it is unlikely by accident."""
    links, strengths = [], []
    for trick, number, fits in _reached(variants, tiles, knowledge):
        chance = trick.chance(number, knowledge)
        # All hiding one word is a matter of spelling.
        if chance < _TOO_LIKELY and len(set(fits.values())) > 2:
            links.append((trick, knowledge.categories[number], fits))
            strengths.append(min(1, -math.log(chance) / 7))
    table = np.zeros((len(links), len(tiles)), np.float32)
    for row, (_, _, fits) in enumerate(links):
        table[row, list(fits)] = strengths[row]

    def explain(link: int, group: list[int]) -> Reason:
        # Of the categories that fit alike, one of a kind says more than one that shares a trait.
        alike = [o for o in links if o[0] is links[link][0] and o[2].keys() >= set(group)]
        trick, category, fits = min(
            [links[link], *alike], key=lambda each: each[1].kind in ("property", "place")
        )
        label = f"words for “{category.label}”" if category.kind == "synonym" else category.label
        words = ", ".join(fits[at].upper() for at in group)
        return Reason(trick.kind, f"{trick.wording}: {label} ({words})")

    return strongest(table, None, explain, 0.4)


def _reached(
    variants: list[Variants], tiles: Sequence[TileReading], knowledge: Knowledge
) -> Iterator[tuple[Trick, int, dict[int, str]]]:
    """Each trick and category that three tiles reach but are not in, with their longest words."""
    found = [
        (word, trick, at)
        for trick, each in enumerate(variants)
        for at, words in enumerate(each)
        for word in words
    ]
    found.sort(key=lambda entry: -len(entry[0]))
    places, numbers = knowledge.homes.table(word for word, _, _ in found)
    tricks, columns = (np.array([e[field] for e in found], np.intp)[places] for field in (1, 2))
    listed = np.zeros((len(tiles), len(knowledge.categories)), np.bool_)
    listed[written([tile.homes for tile in tiles])[:2]] = True
    # A word's strength is its place from the end, so the table names the longest that fits.
    ranks = (len(found) - places).astype(np.float32) * ~listed[columns, numbers]
    entries = (columns, tricks * len(knowledge.categories) + numbers, ranks)
    table, ids = tabulate_shared(entries, len(tiles), 3)
    in_order = list(TRICKS.values())
    for link, row in zip(ids.tolist(), table.astype(np.intp).tolist(), strict=True):
        trick, number = divmod(link, len(knowledge.categories))
        yield in_order[trick], number, {at: found[-rank][0] for at, rank in enumerate(row) if rank}


def _phrase_parts(tiles: Sequence[TileReading], knowledge: Knowledge) -> Links:
    """Each tile is the first word, or the last, of a member of one category."""

    def explain(link: int, group: list[int]) -> Reason:
        side, label = ("first", "last")[link % 2], knowledge.categories[link // 2].label
        return Reason("hidden", f"each is the {side} word of one of: {label}")

    sides = list(enumerate(knowledge.phrase_homes))
    held = [
        {2 * number + side: 1 for side, homes in sides for number in homes.under(tile.name)}
        for tile in tiles
    ]
    return strongest(*tabulate_shared(written(held), len(tiles)), explain)


def _near(variants: Variants, knowledge: Knowledge) -> tuple[Floats, Floats]:
    """How near the tiles' variants are to the categories that list any, and to one another."""
    counts = [len(words) for words in variants]
    flat = [word for words in variants for word in words]
    vectors = knowledge.lexicon.vectors("kin", [knowledge.lexicon.rows[word] for word in flat])
    listed, homes = knowledge.homes.table(flat)
    numbers, places = distinct(homes)
    nearness = 0.65 * vectors @ knowledge.centres[numbers].T
    nearness[listed, places] += 0.35
    between = vectors @ vectors.T
    between[between > 0.9] = 0.2  # the same word twice
    return by_tile(nearness, counts).T, by_tile(by_tile(between, counts).T, counts)
