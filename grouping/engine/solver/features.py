"""Turns what is known of a board into a column of numbers for every group of four."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations

import numpy as np

from grouping.engine.lexicon.compiled import Floats, Ints
from grouping.engine.puzzle import GROUP_SIZE
from grouping.engine.solver import form_links, meaning_links
from grouping.engine.solver.findings import Findings
from grouping.engine.solver.inference import Lattice, lattice
from grouping.engine.solver.knowledge import load_knowledge
from grouping.engine.solver.phrase_links import by_phrases
from grouping.engine.solver.tiles import TileReading, read_tile, tile_vectors
from grouping.engine.solver.wordplay_links import by_wordplay

_SHARPNESS = 20  # of the soft least and greatest, which let a matrix product do the pooling
_PAIRS = np.array(list(combinations(range(GROUP_SIZE), 2)))
# A member's tie is the mean of its three pairs.
_TIES = np.array(
    [np.equal(_PAIRS, member).any(axis=1) / 3 for member in range(GROUP_SIZE)], np.float32
)

Named = Iterator[tuple[str, Floats]]


@dataclass(frozen=True)
class Survey:
    tiles: list[TileReading]
    findings: dict[str, Findings]  # by family
    names: list[str]  # of the features, as "family/source/measure"
    features: Floats  # a row for each name and a column for each group of the lattice


def survey(words: Sequence[str], model: str | None = None) -> Survey:
    knowledge, board = load_knowledge(), lattice(len(words))
    tiles = [read_tile(word, knowledge) for word in words]
    vectors = tile_vectors(tiles, knowledge, model)
    findings = {
        "vectors": meaning_links.by_vectors(vectors),
        "senses": meaning_links.by_senses(tiles, vectors, knowledge),
        "dictionary": meaning_links.by_dictionary(tiles, knowledge),
        "thesaurus": meaning_links.by_thesaurus(tiles, knowledge),
        "categories": meaning_links.by_categories(tiles, vectors, knowledge),
        "phrases": by_phrases(tiles, knowledge),
        "wordplay": by_wordplay(tiles, knowledge),
        "spelling": form_links.by_spelling(tiles, knowledge),
    }
    features: dict[str, Floats] = {}
    for family, found in findings.items():
        for source, links in found.links.items():
            pooled = _pool_links(links.strengths, board)
            features |= {f"{family}/{source}/{name}": values for name, values in pooled}
        for source, likeness in found.likenesses.items():
            pooled = _pool_pairs(likeness, board)
            features |= {f"{family}/{source}/{name}": values for name, values in pooled}
    shapes = _pool_shapes(form_links.shapes(tiles, knowledge), board)
    features |= {f"shape/{name}": values for name, values in shapes}
    return Survey(tiles, findings, list(features), np.array(list(features.values()), np.float32))


def _pool_links(strengths: Floats, board: Lattice) -> Named:
    """The best link of each group, by three measures."""
    strengths = np.vstack([np.maximum(strengths, 0), np.zeros(board.size, np.float32)])
    weakest = np.exp(-_SHARPNESS * strengths) @ board.inside
    rivals = np.exp(_SHARPNESS * strengths) @ board.outside
    yield "weakest member", np.log(weakest.min(axis=0) / GROUP_SIZE) / -_SHARPNESS
    yield "mean member", (strengths @ board.inside).max(axis=0) / GROUP_SIZE
    rivals *= weakest
    even = GROUP_SIZE * (board.size - GROUP_SIZE)
    yield "lead over other tiles", np.log(rivals.min(axis=0) / even) / -_SHARPNESS


def _pool_pairs(likeness: Floats, board: Lattice) -> Named:
    others = likeness * (1 - np.eye(board.size, dtype=np.float32))
    usual = others.sum(axis=1) / (board.size - 1)
    members, places = _places(board)
    pairs = others.ravel()[places]
    ties = _TIES @ pairs
    unusual = ties - usual[members]
    yield "mean pair", ties.sum(axis=0) / GROUP_SIZE
    yield "weakest pair", pairs.min(axis=0)
    yield "mean tie beyond the usual", unusual.sum(axis=0) / GROUP_SIZE
    yield "weakest tie beyond the usual", unusual.min(axis=0)


@cache
def _places(board: Lattice) -> tuple[Ints, Ints]:
    """Each group's members, and where its six pairs are in a flattened likeness."""
    members = np.ascontiguousarray(board.members.T)
    return members, members[_PAIRS[:, 0]] * board.size + members[_PAIRS[:, 1]]


def _pool_shapes(shapes: Floats, board: Lattice) -> Named:
    centred = (shapes - shapes.mean(axis=0)).T
    means = centred @ board.inside / GROUP_SIZE
    spreads = np.sqrt(np.maximum(centred**2 @ board.inside / GROUP_SIZE - means**2, 0))
    for name, mean, spread in zip(form_links.SHAPES, means, spreads, strict=True):
        yield f"{name}/mean", mean
        yield f"{name}/spread", spread
