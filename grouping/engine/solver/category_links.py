"""Links through the category base, with cues for the tiles that a category does not list."""

import re
from collections.abc import Sequence
from itertools import chain

import numpy as np

from grouping.engine.lexicon.compiled import Floats, Ints
from grouping.engine.lexicon.filing import Filing, hashes
from grouping.engine.lexicon.index_categories import CATEGORY_TRAITS
from grouping.engine.lexicon.kinds import as_noun, clue_of, lists_fragments
from grouping.engine.lexicon.wordplay import is_gloss
from grouping.engine.solver.findings import (
    ByTile,
    Entries,
    Findings,
    Links,
    Reason,
    Tally,
    Traits,
    best_link,
    joined,
    overlap,
    shortlist,
)
from grouping.engine.solver.knowledge import Knowledge
from grouping.engine.solver.read_board import ReadBoard
from grouping.engine.solver.tiles import TileReading

_WEIGHED = 88  # categories
_KINDRED = 10  # of a tile's categories, those nearest to the other tiles stand for its meanings
_LISTED_SHARE = 0.4  # in the shortlist, the part that comes from being listed, not from being near
_AS_PART = 0.6  # the strength of being one word of a member
_WORDS_FOR = re.compile(r"\b(?:for|that mean) ")


def by_categories(board: ReadBoard, knowledge: Knowledge) -> Findings:
    tiles, homes, own = board.tiles, board.homes, board.vectors["kin"]
    forms = _slots([tile.forms for tile in tiles], knowledge)
    phrases = [words if len(words := tile.words) > 1 else [] for tile in tiles]
    heads = _slots([words[-1:] for words in phrases], knowledge)
    modifiers = _slots([words[:-1] for words in phrases], knowledge)
    sources = {
        "listed": homes,
        "starts a member": _filed(knowledge.phrase_homes[0], *forms, knowledge),
        "ends a member": _filed(knowledge.phrase_homes[1], *forms, knowledge),
        "head listed": _filed(knowledge.homes, *heads, knowledge),
        "modifier listed": _filed(knowledge.homes, *modifiers, knowledge),
    }
    tally = Tally(list(sources.values()), (1, 0.7, 0.7, 0.5, 0.4), len(tiles), alone=1)
    every_gist = knowledge.gists(tally.ids)
    nearness = every_gist @ own.T
    kept = shortlist((1 - _LISTED_SHARE) * nearness + _LISTED_SHARE * tally.merged, _WEIGHED)
    numbers, layers, gists = tally.ids[kept], tally.layers(kept), every_gist[kept]
    is_label = _is_label(tiles, numbers, knowledge)
    cues = dict(zip(sources, layers, strict=True)) | {
        "well known": layers[0] == 1,
        "is the label": is_label,
        "near in one sense": board.best_sense(board.senses @ gists.T).T,
        "in a kindred category": _kindred(homes, tally.ids, kept, every_gist, nearness),
        **_ties_to_label(board, numbers, knowledge),
    }
    traits = category_traits(numbers, knowledge)
    listed = np.maximum(layers[0], is_label)
    strengths = np.maximum(listed, _AS_PART * np.sign(layers[1] + layers[2]))

    def explain(number: int, group: list[int]) -> Reason | None:
        category, row = knowledge.category(number), numbers.searchsorted(number)
        label, clue = category.label, clue_of(category.label)
        if not listed[row, group].any():
            if lists_fragments(label) or is_gloss(category):
                return None
            for side, layer in (("first", layers[1]), ("last", layers[2])):
                if layer[row, group].all():
                    return Reason(
                        "hidden", f"{side} words of {as_noun(label)}", f"{side}-of-phrase"
                    )
            return Reason("hidden", f"words in {as_noun(label)}", "part-of-phrase")
        if is_gloss(category):
            return Reason("synonym", f"words meaning “{label}”")
        if category.kind == "name" and _lack_an_s([tiles[at] for at in group], number, knowledge):
            return Reason("letter", f"{label}, minus the S")
        # "Ways to cook" may be filed with the synonyms, but its words do not mean the same.
        is_loose = category.kind == "synonym" and not _WORDS_FOR.search(label)
        return Reason("related" if is_loose else category.kind, label, clue)

    breadth = np.minimum(1, 1.25 - 0.1 * np.log(knowledge.sizes[tally.ids], dtype=np.float32))
    table = tally.merged * breadth[:, None]
    obvious = knowledge.is_obvious[numbers]
    links = Links(
        strengths, numbers, explain, cues=cues, hubs=gists, traits=traits, obvious=obvious
    )
    return Findings(
        {"category": links},
        {"category": best_link(table[kept]), "categories": overlap(table)},
    )


def category_traits(numbers: Ints, knowledge: Knowledge) -> Traits:
    return Traits(CATEGORY_TRAITS, knowledge.traits.take(numbers, axis=0).T)


def _slots(keys: Sequence[Sequence[str]], knowledge: Knowledge) -> tuple[Ints, Ints]:
    """From some keys for each tile: the tile and the slot of each key."""
    owners = [at for at, each in enumerate(keys) for _ in each]
    return np.array(owners, np.intp), knowledge.slots(chain.from_iterable(keys))


def _filed(filing: Filing, owners: Ints, slots: Ints, knowledge: Knowledge) -> Entries:
    places, numbers, well_known = knowledge.listing(filing, slots)
    columns = owners[places]
    return columns, numbers, (0.8 + 0.2 * well_known).astype(np.float32)


def _lack_an_s(tiles: Sequence[TileReading], number: int, knowledge: Knowledge) -> bool:
    """Whether a category lists all these only with an S: JAW is no film, though JAWS is."""
    keys = [tile.letters + ending for tile in tiles for ending in ("", "s")]
    places, numbers, _ = knowledge.listing(knowledge.homes, knowledge.slots(keys))
    return bool(np.unique(places[numbers == number]).tolist() == list(range(1, len(keys), 2)))


def _is_label(tiles: Sequence[TileReading], numbers: Ints, knowledge: Knowledge) -> Floats:
    """CARGO belongs among the words for "cargo", though they do not list it."""
    owners = np.array([at for at, tile in enumerate(tiles) for _ in tile.forms])
    forms = hashes(form for tile in tiles for form in tile.forms)
    rows, places = np.nonzero(knowledge.label_hashes[numbers, None] == forms)
    table = np.zeros((len(numbers), len(tiles)), np.float32)
    table[rows, owners[places]] = 1
    return table


def _kindred(homes: Entries, ids: Ints, kept: Ints, gists: Floats, nearness: Floats) -> Floats:
    """How like each kept category is to the likest of a tile's other ones."""
    owners, rows = homes[0], ids.searchsorted(homes[1])
    to_the_rest = nearness.sum(axis=1)[rows] - nearness[rows, owners]
    order = np.lexsort((-to_the_rest, owners))
    best = order[np.arange(len(owners)) - owners.searchsorted(owners) < _KINDRED]
    likeness = gists[rows[best]] @ gists[kept].T
    likeness[rows[best, None] == kept] = 0
    return ByTile(np.bincount(owners[best], minlength=nearness.shape[1]))(likeness).T


def _ties_to_label(board: ReadBoard, numbers: Ints, knowledge: Knowledge) -> dict[str, Floats]:
    """Whether a word of the label defines the tile, or stands beside it as "bar" does SALAD."""
    words, width = knowledge.label_rows[numbers].T, len(board.tiles)
    # Each word of a label gets a row of a table. Row 0 stays empty, for the short labels.
    row_of = np.zeros(len(knowledge.lexicon.words) + 1, np.int16)
    row_of[words.ravel()] = np.arange(1, words.size + 1)
    row_of[-1] = 0

    def tie(columns: Ints, rows: Ints, strengths: Floats) -> Floats:
        places = row_of.take(rows)
        some = places.nonzero()[0]
        table = np.zeros((words.size + 1, width), np.float32)
        np.maximum.at(table.reshape(-1), places[some] * width + columns[some], strengths[some])
        return np.asarray(table.take(row_of.take(words), axis=0).max(axis=0))

    columns, partners, strengths = joined([board.in_phrases, board.in_text])
    return {
        "defined by the label": tie(*board.definers),
        "synonym of the label": tie(*board.headwords),
        "beside the label": tie(columns, partners >> 1, strengths),
    }
