"""Links through other words that a tile hides, sounds like or turns into."""

import math
from collections.abc import Sequence

import numpy as np

from grouping.engine.lexicon.compiled import Floats, Ints
from grouping.engine.solver.knowledge import Knowledge
from grouping.engine.solver.links import (
    Findings,
    Links,
    Reason,
    by_tile,
    joined,
    shared,
    strongest,
    tabulate,
)
from grouping.engine.solver.meaning import homes_of
from grouping.engine.solver.tiles import Tile
from grouping.engine.solver.tricks import COMMON, TRICKS

# These tricks are also tried by vector, which reaches past the members that the base lists.
_LOOSE = {
    "start": ("start",),
    "end": ("end",),
    "half": ("first word", "last word"),
    "sound": ("sound",),
    "letters": ("outer letter off", "anagram"),
}
_PHRASE_PARTS = ("first", "last")

Variants = list[list[str]]  # for each tile


def by_wordplay(tiles: Sequence[Tile], knowledge: Knowledge) -> Findings:
    rows, homes = knowledge.lexicon.rows, knowledge.homes
    loose = {name for names in _LOOSE.values() for name in names}
    variants = {
        name: [
            [
                word
                for word in dict.fromkeys(trick.variants(tile, knowledge))
                if word in homes or (name in loose and rows.get(word, COMMON) < COMMON)
                if word not in tile.forms
            ]
            for tile in tiles
        ]
        for name, trick in TRICKS.items()
    }
    own = [homes_of(tile, knowledge) for tile in tiles]
    found = Findings(
        {
            "trick": _listed(variants, own, knowledge),
            "phrase part": _phrase_parts(tiles, knowledge),
        }
    )
    for name, tricks in _LOOSE.items():
        tables, likenesses = zip(*(_near(variants[t], knowledge) for t in tricks), strict=True)
        found.links[f"loose {name}"] = strongest(np.vstack(tables))
        found.likenesses[name] = np.max(likenesses, axis=0)
    found.links["trick concept"] = _concepts(variants, knowledge)
    return found


def _listed(
    variants: dict[str, Variants], own: list[dict[int, float]], knowledge: Knowledge
) -> Links:
    """A trick and a category, as strong as it is unlikely by accident."""
    names, count = list(TRICKS), len(knowledge.categories)
    fits: dict[int, dict[int, str]] = {}
    for offset, name in zip(range(0, count * len(names), count), names, strict=True):
        for at, words in enumerate(variants[name]):
            for word in words:
                for number in knowledge.homes.get(word, ()):
                    if number not in own[at]:
                        fits.setdefault(offset + number, {})[at] = word
    # Tiles that all hide the same word are a matter of spelling.
    ids = [i for i, words in fits.items() if len(words) > 2 and len(set(words.values())) > 2]
    table = np.zeros((len(ids), len(own)), np.float32)
    for row, link in enumerate(ids):
        chance = TRICKS[names[link // count]].chance(link % count, knowledge)
        table[row, list(fits[link])] = min(1, max(0.05, -math.log(chance) / 7))

    def explain(link: int, group: list[int]) -> Reason:
        trick, category = TRICKS[names[link // count]], knowledge.categories[link % count]
        label = f"words for “{category.label}”" if category.kind == "synonym" else category.label
        words = ", ".join(fits[link][at].upper() for at in group)
        return Reason(trick.kind, f"{trick.wording}: {label} ({words})")

    return strongest(table, np.array(ids, np.intp), explain, 0.4)


def _phrase_parts(tiles: Sequence[Tile], knowledge: Knowledge) -> Links:
    """Each tile is the first word, or the last, of a member of one category."""

    def explain(link: int, group: list[int]) -> Reason:
        side, label = _PHRASE_PARTS[link % 2], knowledge.categories[link // 2].label
        return Reason("hidden", f"each is the {side} word of one of: {label}")

    held = []
    for tile in tiles:
        ids = [
            2 * number + side
            for side, name in enumerate(_PHRASE_PARTS)
            for number in knowledge.phrase_homes[name].get(tile.name, ())
        ]
        held.append((np.array(ids, np.intp), np.ones(len(ids), np.float32)))
    return strongest(*shared(*tabulate(held)), explain)


def _near(variants: Variants, knowledge: Knowledge) -> tuple[Floats, Floats]:
    """How near the tiles' variants are to the categories that list any, and to one another."""
    rows = knowledge.lexicon.rows
    variants = [[word for word in words if len(word) > 2 and word in rows] for words in variants]
    counts = [len(words) for words in variants]
    flat = [word for words in variants for word in words]
    vectors = knowledge.lexicon.vectors("kin", [rows[word] for word in flat])
    listings = [knowledge.homes.get(word, ()) for word in flat]
    numbers, places = np.unique(
        np.array([number for listing in listings for number in listing], np.intp),
        return_inverse=True,
    )
    nearness = 0.65 * knowledge.centres[numbers] @ vectors.T
    nearness[places, np.repeat(np.arange(len(flat)), [len(each) for each in listings])] += 0.35
    between = vectors @ vectors.T
    between[between > 0.9] = 0.2  # the same word twice
    return by_tile(nearness, counts), by_tile(by_tile(between, counts).T, counts)


def _concepts(variants: dict[str, Variants], knowledge: Knowledge) -> Links:
    """The commonest tricks again, with WordNet in place of the category base."""
    lexicon = knowledge.lexicon
    names = ("start", "end", "sound")

    def concepts(word: str, trick: int) -> tuple[Ints, Floats]:
        ids, strengths = lexicon.relations["concepts"].of(lexicon.rows[word])
        return ids * len(names) + trick, strengths

    def explain(link: int, group: list[int]) -> Reason:
        line, trick = divmod(link, len(names))
        words = [
            next(w for w in usable[trick][at] if link in concepts(w, trick)[0]).upper()
            for at in group
        ]
        wording = TRICKS[names[trick]].wording.removesuffix(" one of")
        link_text = lexicon.concepts[line].partition("|")[2]
        return Reason(
            TRICKS[names[trick]].kind, f"{wording} a word ({', '.join(words)}): {link_text}"
        )

    usable = [
        [
            [word for word in words if len(word) > 2 and word in lexicon.rows]
            for words in variants[name]
        ]
        for name in names
    ]
    held = [
        joined([concepts(word, trick) for trick, words in enumerate(each) for word in words])
        for each in zip(*usable, strict=True)
    ]
    return strongest(*shared(*tabulate(held), 3), explain, 0.55)
