"""Links of meaning from the lexicon: vectors, word senses, definitions and the thesaurus."""

import numpy as np

from grouping.engine.lexicon.compiled import Ints
from grouping.engine.solver.findings import (
    Entries,
    Findings,
    Links,
    Reason,
    Tally,
    overlap,
    shortlist,
)
from grouping.engine.solver.knowledge import Knowledge
from grouping.engine.solver.read_board import ReadBoard

_TOPICS = 32  # links that are weighed
_CONVINCING = 0.45


def by_vectors(board: ReadBoard) -> Findings:
    return Findings(likenesses={space: each @ each.T for space, each in board.vectors.items()})


def by_senses(board: ReadBoard) -> Findings:
    """Each tile counts by whichever of its WordNet senses fits best."""
    return Findings(likenesses={"sense": board.best_sense.between(board.senses @ board.senses.T)})


def by_thesaurus(board: ReadBoard, knowledge: Knowledge) -> Findings:
    """Links through one word: a headword, or a word of a definition or of a category's label."""
    lexicon, tiles = knowledge.lexicon, board.tiles
    columns, rows = np.array([entry[:2] for entry in board.forms], np.intp).reshape(-1, 2).T
    sources = {
        "itself": (columns, rows, np.ones(len(rows), np.float32)),
        "headword": board.headwords,
        "definition": board.definers,
        "label": _label_words(board.homes, knowledge),
    }
    tally = Tally(list(sources.values()), (0.8, 0.85, 1, 1), len(tiles), alone=1)
    kept = shortlist(tally.merged, _TOPICS)
    ids, layers = tally.ids[kept], tally.layers(kept)
    cues = dict(zip(sources, layers, strict=True))
    cues["rarity"] = np.log(ids + 2.0)[:, None] / 10
    cues["sources"] = np.sign(layers).sum(axis=0) / 2

    def explain(row: int, group: list[int]) -> Reason | None:
        if layers[0, ids.searchsorted(row), group].any():
            return None  # it would only name one of the tiles
        return Reason("related", f"words to do with “{lexicon.words[row]}”")

    # Whether one tile is itself a link of the other.
    listed = np.zeros((len(tiles), len(tiles)), np.float32)
    np.maximum.at(listed, columns, tally.merged[tally.ids.searchsorted(rows)])
    links = Links(layers.max(axis=0), ids, explain, _CONVINCING, cues, lexicon.vectors("kin", ids))
    likenesses = {"topics": overlap(tally.merged), "listed": (listed + listed.T) / 2}
    return Findings({"topic": links}, likenesses)


def _label_words(homes: Entries, knowledge: Knowledge) -> Entries:
    """The words in the labels of each tile's categories. One that few labels use says more."""
    owners, numbers, strengths = homes
    words = knowledge.label_rows[numbers]
    places = np.nonzero(words >= 0)[0]
    rows: Ints = words[words >= 0].astype(np.intp)
    rarity = 1 - 0.07 * np.log(knowledge.label_counts[rows], dtype=np.float32)
    return owners[places], rows, np.multiply(strengths[places], rarity, dtype=np.float32)
