"""Links through other words that a tile hides, sounds like or turns into."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from grouping.engine.lexicon.compiled import Floats
from grouping.engine.solver.knowledge import Knowledge
from grouping.engine.solver.links import (
    Findings,
    Links,
    Reason,
    by_tile,
    shared,
    strongest,
    tabulate,
    written,
)
from grouping.engine.solver.tiles import Tile
from grouping.engine.solver.tricks import COMMON, TRICKS

# These tricks are also tried by vector, which reaches past the members that the base lists.
_LOOSE = ("first word", "last word", "sound")
_TOO_LIKELY = 0.1  # a trick that this share of words fits by accident is no evidence

Variants = list[list[str]]  # for each tile


def by_wordplay(tiles: Sequence[Tile], knowledge: Knowledge) -> Findings:
    rows = knowledge.lexicon.rows
    listed, loose = {}, []
    for name, trick in TRICKS.items():
        variants = [trick.variants(tile, knowledge) for tile in tiles]
        listed[name] = _kept(variants, tiles, knowledge.homes.__contains__)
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


def _kept(variants: Variants, tiles: Sequence[Tile], wanted: Callable[[str], bool]) -> Variants:
    """A tile's own singular or stem is no wordplay."""
    return [
        [word for word in filter(wanted, words) if word not in tile.forms]
        for tile, words in zip(tiles, variants, strict=True)
    ]


def _listed(variants: dict[str, Variants], tiles: Sequence[Tile], knowledge: Knowledge) -> Links:
    """A trick and a category that three tiles fit, as strong as it is unlikely by accident."""
    homes = knowledge.homes
    links, strengths = [], []
    for name, each in variants.items():
        reached = [
            set().union(*map(homes.__getitem__, words)).difference(tile.homes)
            for tile, words in zip(tiles, each, strict=True)
        ]
        for number in _in_three(reached):
            if (chance := TRICKS[name].chance(number, knowledge)) < _TOO_LIKELY:
                fits = {
                    at: max((word for word in each[at] if number in homes[word]), key=len)
                    for at, numbers in enumerate(reached)
                    if number in numbers
                }
                if len(set(fits.values())) > 2:  # all hiding one word is a matter of spelling
                    links.append((TRICKS[name], knowledge.categories[number], fits))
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


def _in_three(sets: list[set[int]]) -> list[int]:
    once: set[int] = set()
    twice: set[int] = set()
    thrice: set[int] = set()
    for numbers in sets:
        thrice |= twice & numbers
        twice |= once & numbers
        once |= numbers
    return sorted(thrice)


def _phrase_parts(tiles: Sequence[Tile], knowledge: Knowledge) -> Links:
    """Each tile is the first word, or the last, of a member of one category."""

    def explain(link: int, group: list[int]) -> Reason:
        side, label = ("first", "last")[link % 2], knowledge.categories[link // 2].label
        return Reason("hidden", f"each is the {side} word of one of: {label}")

    sides = list(enumerate(knowledge.phrase_homes))
    held = [
        {2 * number + side: 1 for side, homes in sides for number in homes.get(tile.name, ())}
        for tile in tiles
    ]
    return strongest(*shared(*tabulate(written(held), len(tiles))), explain)


def _near(variants: Variants, knowledge: Knowledge) -> tuple[Floats, Floats]:
    """How near the tiles' variants are to the categories that list any, and to one another."""
    counts = [len(words) for words in variants]
    flat = [word for words in variants for word in words]
    vectors = knowledge.lexicon.vectors("kin", [knowledge.lexicon.rows[word] for word in flat])
    listings = [knowledge.homes.get(word, ()) for word in flat]
    every = np.array([number for listing in listings for number in listing], np.intp)
    numbers, places = np.unique(every, return_inverse=True)
    nearness = 0.65 * vectors @ knowledge.centres[numbers].T
    nearness[np.repeat(np.arange(len(flat)), [len(each) for each in listings]), places] += 0.35
    between = vectors @ vectors.T
    between[between > 0.9] = 0.2  # the same word twice
    return by_tile(nearness, counts).T, by_tile(by_tile(between, counts).T, counts)
