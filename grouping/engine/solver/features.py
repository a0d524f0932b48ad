"""Turns what is known of a board into a column of numbers for every group of four."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations

import numpy as np

from grouping.engine.lexicon.compiled import Floats, Ints
from grouping.engine.lexicon.index_building import FIELDS
from grouping.engine.puzzle import GROUP_SIZE
from grouping.engine.solver import form_links, meaning_links
from grouping.engine.solver.category_links import by_categories
from grouping.engine.solver.findings import Findings, Links, written
from grouping.engine.solver.inference import Lattice, lattice
from grouping.engine.solver.knowledge import Knowledge, load_knowledge
from grouping.engine.solver.phrase_links import by_phrases
from grouping.engine.solver.scorer import load_scorer
from grouping.engine.solver.tiles import TileReading, read_tile, tile_vectors
from grouping.engine.solver.weighing import Cues, Weigher, all_cues, group_odds, pair_cues
from grouping.engine.solver.wordplay_links import by_wordplay

NO_LINK = 1e-4  # the odds that four tiles with no visible link are a group
_TILE_CUES = ("frequency", "capital", "words", "entry", "categories", "surname", "named thing")
PAIRS = "pairs"  # the name of the weigher of two tiles' likenesses
_SHARPNESS = 20  # of the soft least and greatest, which let a matrix product do the pooling
_PAIRS = np.array(list(combinations(range(GROUP_SIZE), 2)))
# A member's tie is the mean of its three pairs.
_TIES = np.array(
    [np.equal(_PAIRS, member).any(axis=1) / 3 for member in range(GROUP_SIZE)], np.float32
)

Named = Iterator[tuple[str, Floats]]


@dataclass(frozen=True)
class Observation:
    """What the sources of knowledge see on a board, before anything learned is applied."""

    tiles: list[TileReading]
    findings: dict[str, Findings]  # by family
    cues: dict[str, Cues]  # by "family/source", for the links that have cues
    pairs: Cues
    pooled: dict[str, Floats]  # the features that come from the other findings


@dataclass(frozen=True)
class Survey:
    tiles: list[TileReading]
    findings: dict[str, Findings]  # by family
    names: list[str]  # of the features, as "family/source/measure"
    features: Floats  # a row for each name and a column for each group of the lattice
    cues: dict[str, Cues]
    fits: dict[str, Floats]  # of each tile to each link, by "family/source"

    def feature(self, name: str) -> Floats:
        return np.asarray(self.features[self.names.index(name)])

    def links(self, table: str) -> Links:
        family, source = table.split("/")
        return self.findings[family].links[source]


def survey(words: Sequence[str], model: str | None = None) -> Survey:
    return weighed(observe(words, load_knowledge(), model), load_scorer().weighers)


def observe(words: Sequence[str], knowledge: Knowledge, model: str | None = None) -> Observation:
    board = lattice(len(words))
    tiles = [read_tile(word, knowledge) for word in words]
    vectors = tile_vectors(tiles, knowledge, model)
    senses = meaning_links.sense_vectors(tiles, vectors["kin"], knowledge)
    findings = {
        "vectors": meaning_links.by_vectors(vectors),
        "senses": meaning_links.by_senses(tiles, vectors, knowledge, senses),
        "dictionary": meaning_links.by_dictionary(tiles, knowledge),
        "thesaurus": meaning_links.by_thesaurus(tiles, knowledge),
        "categories": by_categories(tiles, vectors, knowledge, senses),
        "phrases": by_phrases(tiles, knowledge),
        "wordplay": by_wordplay(tiles, knowledge),
        "spelling": form_links.by_spelling(tiles, knowledge),
    }
    shapes = form_links.shapes(tiles, knowledge)
    of_tiles = {name: shapes[:, form_links.SHAPES.index(name)] for name in _TILE_CUES}
    apart = 1 - np.eye(len(tiles), dtype=np.float32)
    likenesses = findings["vectors"].likenesses | findings["senses"].likenesses
    likenesses = {name: likeness * apart for name, likeness in likenesses.items()}
    pooled: dict[str, Floats] = {}
    cues, alike = {}, {}
    for family, found in findings.items():
        for source, links in found.links.items():
            table = f"{family}/{source}"
            if links.cues:
                cues[table] = all_cues(links, vectors["kin"], likenesses, of_tiles)
            else:
                pooled |= {f"{table}/{n}": each for n, each in _pool_links(links.strengths, board)}
        for source, likeness in found.likenesses.items():
            alike[f"{family}/{source}"] = likeness
            pooled |= {f"{family}/{source}/{n}": each for n, each in _pool_pairs(likeness, board)}
    pooled |= {f"shape/{name}": values for name, values in _pool_shapes(shapes, board)}
    of_board = {name: values.mean() for name, values in of_tiles.items()}
    of_board["likeness"] = likenesses["kin"].mean()
    of_board |= dict(zip(FIELDS, _field_shares(tiles, knowledge), strict=True))
    pooled |= {f"board/{n}": np.full(len(board.masks), each) for n, each in of_board.items()}
    pairs = pair_cues(alike, dict(zip(form_links.SHAPES, shapes.T, strict=True)))
    return Observation(tiles, findings, cues, pairs, pooled)


def _field_shares(tiles: Sequence[TileReading], knowledge: Knowledge) -> Floats:
    """For each field, the mean share of a tile's categories that are of it."""
    owners, numbers, _ = written([tile.homes for tile in tiles])
    return np.asarray(1 / np.bincount(owners)[owners] @ knowledge.fields[numbers] / len(tiles))


def weighed(seen: Observation, weighers: Mapping[str, Weigher]) -> Survey:
    board = lattice(len(seen.tiles))
    fits = {table: weighers[table].fits(cues.values) for table, cues in seen.cues.items()}
    features = seen.pooled | dict(_pool_fits(fits, board))
    together = weighers[PAIRS].fits(seen.pairs.values) / np.float32(4)
    features |= {f"{PAIRS}/{name}": values for name, values in _pool_pairs(together, board)}
    values = np.array(list(features.values()), np.float32)
    return Survey(seen.tiles, seen.findings, list(features), values, seen.cues, fits)


def _pool_fits(fits: Mapping[str, Floats], board: Lattice) -> Named:
    odds = np.array([group_odds(each, board) for each in fits.values()])
    odds = np.concatenate([odds, odds.sum(axis=0, keepdims=True)])
    logs = np.log1p(odds / NO_LINK) / 10
    for table, (summed, claimed) in zip([*fits, "links/all"], logs, strict=True):
        yield f"{table}/odds", summed
        yield f"{table}/claim", claimed
    # How much of the board is known, so that confidence can fall when little is.
    best = (board.inside * logs[-1, 1]).max(axis=1)
    yield "links/all/best of its tiles", best @ board.inside / GROUP_SIZE
    yield "board/known", np.full(len(board.masks), best.mean())
    yield "board/least known", np.full(len(board.masks), best.min())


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
