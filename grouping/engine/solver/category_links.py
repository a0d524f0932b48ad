"""Links through the category base, with cues for the tiles that a category does not list."""

import re
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from grouping.engine.lexicon.base import WRITTEN_KINDS
from grouping.engine.lexicon.compiled import Floats, Ints
from grouping.engine.lexicon.filing import Filing
from grouping.engine.lexicon.index_building import Listing
from grouping.engine.lexicon.kinds import as_noun, clue_of
from grouping.engine.lexicon.wordplay import is_gloss
from grouping.engine.solver.findings import (
    Entries,
    Findings,
    Links,
    Reason,
    Tally,
    best_link,
    by_tile,
    compiled,
    overlap,
    shortlist,
    written,
)
from grouping.engine.solver.knowledge import Knowledge
from grouping.engine.solver.meaning_links import Senses, related_to, sense_vectors
from grouping.engine.solver.tiles import TileReading

_WEIGHED = 64  # categories
_KINDRED = 16  # of a tile's categories, this many stand for its meanings
_LISTED_SHARE = 0.4  # in the shortlist, the part that comes from being listed, not from being near
_AS_PART = 0.6  # the strength of being one word of a member
_WORDS_FOR = re.compile(r"\b(?:for|that mean) ")
_KINDS = [kind for kind in WRITTEN_KINDS if kind not in ("before", "after")]


def by_categories(
    tiles: Sequence[TileReading],
    vectors: dict[str, Floats],
    knowledge: Knowledge,
    meanings: Senses | None = None,
) -> Findings:
    own, homes = vectors["kin"], written([tile.homes for tile in tiles])
    forms = [tile.forms for tile in tiles]
    phrases = [tile.words if len(tile.words) > 1 else [] for tile in tiles]
    sources = {
        "listed": homes,
        "starts a member": _filed(knowledge.phrase_homes[0], forms, knowledge),
        "ends a member": _filed(knowledge.phrase_homes[1], forms, knowledge),
        "head listed": _filed(knowledge.homes, [words[-1:] for words in phrases], knowledge),
        "modifier listed": _filed(knowledge.homes, [words[:-1] for words in phrases], knowledge),
    }
    tally = Tally(list(sources.values()), (1, 0.7, 0.7, 0.5, 0.4), len(tiles))
    nearness = knowledge.centres(tally.ids) @ own.T
    kept = shortlist((1 - _LISTED_SHARE) * nearness + _LISTED_SHARE * tally.merged, _WEIGHED)
    numbers, layers = tally.ids[kept], tally.layers(kept)
    centres, labels = knowledge.centres(numbers), knowledge.label_vectors(numbers)
    gists = knowledge.gists(numbers)
    senses, counts = meanings or sense_vectors(tiles, own, knowledge)
    kindred, between = _kindred(homes, numbers, gists, len(tiles), knowledge)
    is_label = _is_label(tiles, numbers, knowledge)
    cues = dict(zip(sources, layers, strict=True)) | {
        "well known": layers[0] == 1,
        "is the label": is_label,
        "near the label": labels @ own.T,
        "near in one sense": by_tile(senses @ gists.T, counts).T,
        "in a kindred category": kindred,
        **_ties_to_label(tiles, numbers, knowledge),
        **category_cues(numbers, knowledge),
    }
    listed = np.maximum(layers[0], is_label)
    strengths = np.maximum(listed, _AS_PART * np.sign(layers[1] + layers[2]))

    def explain(number: int, group: list[int]) -> Reason | None:
        category, row = knowledge.category(number), numbers.searchsorted(number)
        label, clue = category.label, clue_of(category.label)
        if not listed[row, group].any():
            if clue.endswith("-of-phrase") or is_gloss(category):
                return None  # words of words of something are no link that a setter would use
            for side, layer in (("first", layers[1]), ("last", layers[2])):
                if layer[row, group].all():
                    return Reason(
                        "hidden", f"{side} words of {as_noun(label)}", f"{side}-of-phrase"
                    )
            return Reason("hidden", f"words in {as_noun(label)}", "part-of-phrase")
        if is_gloss(category):
            return Reason("synonym", f"words meaning “{label}”")
        # "Ways to cook" may be filed with the synonyms, but its words do not mean the same.
        is_loose = category.kind == "synonym" and not _WORDS_FOR.search(label)
        return Reason("related" if is_loose else category.kind, label, clue)

    breadth = np.minimum(1, 1.25 - 0.1 * np.log(knowledge.sizes[tally.ids], dtype=np.float32))
    table = tally.merged * breadth[:, None]
    return Findings(
        {"category": Links(strengths, numbers, explain, cues=cues, hubs=centres)},
        {"category": best_link(table[kept]), "categories": overlap(table), "kindred": between},
    )


def category_cues(numbers: Ints, knowledge: Knowledge) -> dict[str, NDArray[Any]]:
    """What is known of each category, whatever the tile."""
    kinds, listings = knowledge.kinds[numbers], knowledge.listings[numbers]
    cues = {
        "size": np.log(knowledge.sizes[numbers]) / 4,
        "tightness": knowledge.tightness[numbers],
        "difficulty": knowledge.difficulties[numbers] / 4,
        "niche": knowledge.solver_only[numbers],
        **{kind: kinds == WRITTEN_KINDS.index(kind) for kind in _KINDS},
        **{listing.name.lower(): listings == listing for listing in Listing if listing},
    }
    return {name: values[:, None] for name, values in cues.items()}


def _filed(filing: Filing, keys: Sequence[Sequence[str]], knowledge: Knowledge) -> Entries:
    places, numbers, well_known = knowledge.listing(filing, [k for each in keys for k in each])
    columns = np.repeat(np.arange(len(keys)), list(map(len, keys)))[places]
    return columns, numbers, (0.8 + 0.2 * well_known).astype(np.float32)


def _is_label(tiles: Sequence[TileReading], numbers: Ints, knowledge: Knowledge) -> Floats:
    """CARGO belongs among the words for "cargo", though they do not list it."""
    columns = {form: at for at, tile in enumerate(tiles) for form in tile.forms}
    table = np.zeros((len(numbers), len(tiles)), np.float32)
    for row, number in enumerate(numbers.tolist()):
        key = knowledge.labels[number].lower().replace(" ", "")
        if key in columns:
            table[row, columns[key]] = 1
    return table


def _kindred(
    homes: Entries, numbers: Ints, gists: Floats, width: int, knowledge: Knowledge
) -> tuple[Floats, Floats]:
    """How like each category is to a tile's other ones; and how alike two tiles' categories are."""
    owners, others, strengths = homes
    order = np.lexsort((-strengths, owners))
    ranks = np.arange(len(owners)) - owners.searchsorted(owners)
    best = order[ranks < _KINDRED]
    others, counts = others[best], np.bincount(owners[best], minlength=width).tolist()
    meanings = knowledge.gists(others)
    likeness = meanings @ gists.T
    likeness[others[:, None] == numbers] = 0
    between = by_tile(by_tile(meanings @ meanings.T, counts).T, counts)
    return by_tile(likeness, counts).T, between


def _ties_to_label(
    tiles: Sequence[TileReading], numbers: Ints, knowledge: Knowledge
) -> dict[str, Floats]:
    """Whether a word of the label defines the tile, or stands beside it as "bar" does SALAD."""
    lexicon, words = knowledge.lexicon, knowledge.label_rows[numbers]
    wanted, places = np.unique(words, return_inverse=True)
    # Every other word goes to a spare row, and the padding of short labels stays empty.
    row_of = np.full(len(lexicon.words) + 1, len(wanted), np.int16)
    row_of[wanted] = np.arange(len(wanted))
    own = [(at, tile.row, 1.0) for at, tile in enumerate(tiles) if tile.row is not None]

    def tie(*sources: Entries) -> Floats:
        table = np.zeros((len(wanted) + 1, len(tiles)), np.float32)
        for columns, rows, strengths in sources:
            np.maximum.at(table.reshape(-1), row_of[rows] * len(tiles) + columns, strengths)
        return np.asarray(table[places.reshape(words.shape).T].max(axis=0))

    beside = ("next", "next_fixed", "previous", "previous_fixed")
    return {
        "defined by the label": tie(related_to(tiles, "definers", knowledge)),
        "synonym of the label": tie(compiled(lexicon.relations["thesaurus"], own)),
        "beside the label": tie(*(compiled(lexicon.relations[name], own) for name in beside)),
    }
