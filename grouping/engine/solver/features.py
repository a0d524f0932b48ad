"""Turns what is known of a board into a column of numbers for every group of four."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from grouping.engine.lexicon.compiled import Floats
from grouping.engine.lexicon.index_categories import CATEGORY_TRAITS, FIELDS
from grouping.engine.solver import form_links, meaning_links
from grouping.engine.solver.category_links import by_categories
from grouping.engine.solver.findings import Entries, Findings, Links
from grouping.engine.solver.inference import lattice
from grouping.engine.solver.knowledge import Knowledge, load_knowledge
from grouping.engine.solver.phrase_links import by_phrases
from grouping.engine.solver.pooling import (
    Block,
    for_every_group,
    pool_fits,
    pool_pairs,
    pool_shapes,
)
from grouping.engine.solver.read_board import read_board
from grouping.engine.solver.scorer import load_scorer
from grouping.engine.solver.tiles import TileReading
from grouping.engine.solver.weighing import Cues, Weigher, all_cues, pair_cues
from grouping.engine.solver.wordplay_links import by_wordplay

PAIRS = "pairs"  # the name of the weigher of two tiles' likenesses
_TILE_CUES = ("frequency", "capital", "words", "entry", "categories", "surname", "named thing")
_OF_FIELDS = slice(CATEGORY_TRAITS.index(FIELDS[0]), CATEGORY_TRAITS.index(FIELDS[-1]) + 1)
_POOLED = ("vectors/kin", "categories/category")
_MEANINGS = ("vectors/kin", "vectors/usage", "senses/sense")


@dataclass(frozen=True)
class Observation:
    """What the sources of knowledge see on a board, before anything learned is applied."""

    tiles: list[TileReading]
    findings: dict[str, Findings]  # by family
    cues: dict[str, Cues]  # by "family/source"
    pairs: Cues
    pooled: list[Block]  # the features that need no weigher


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
    read = read_board(words, knowledge, model)
    tiles, homes, vectors = read.tiles, read.homes, read.vectors
    findings = {
        "vectors": meaning_links.by_vectors(read),
        "senses": meaning_links.by_senses(read),
        "thesaurus": meaning_links.by_thesaurus(read, knowledge),
        "categories": by_categories(read, knowledge),
        "phrases": by_phrases(read, knowledge),
        "wordplay": by_wordplay(read, knowledge),
        "spelling": form_links.by_spelling(tiles, knowledge),
    }
    shapes = form_links.shapes(tiles, homes, knowledge)
    of_tiles = {name: shapes[:, form_links.SHAPES.index(name)] for name in _TILE_CUES}
    apart = 1 - np.eye(len(tiles), dtype=np.float32)
    likenesses = {
        f"{family}/{source}": likeness * apart
        for family, found in findings.items()
        for source, likeness in found.likenesses.items()
    }
    in_meaning = {name.partition("/")[2]: likenesses[name] for name in _MEANINGS}
    tables = {
        f"{family}/{source}": links
        for family, found in findings.items()
        for source, links in found.links.items()
    }
    cues = all_cues(tables, vectors["kin"], in_meaning, of_tiles)
    of_board = {name: values.sum() / len(tiles) for name, values in of_tiles.items()}
    of_board["likeness"] = in_meaning["kin"].mean()
    of_board |= dict(zip(FIELDS, _field_shares(homes, knowledge) / len(tiles), strict=True))
    pooled = [pool_shapes(form_links.SHAPES, shapes, board), for_every_group(of_board, board)]
    pairs = pair_cues(likenesses, dict(zip(form_links.SHAPES, shapes.T, strict=True)))
    return Observation(tiles, findings, cues, pairs, pooled)


def _field_shares(homes: Entries, knowledge: Knowledge) -> Floats:
    """For each field, the sum over the tiles of the share of their categories that are of it."""
    owners, numbers, _ = homes
    fields = knowledge.traits.take(numbers, axis=0)[:, _OF_FIELDS].astype(np.float32)
    return np.asarray(1 / np.bincount(owners)[owners] @ fields)


def weighed(seen: Observation, weighers: Mapping[str, Weigher]) -> Survey:
    board = lattice(len(seen.tiles))
    fits = {table: weighers[table].fits(cues.values) for table, cues in seen.cues.items()}
    together = weighers[PAIRS].fits(seen.pairs.values) / np.float32(4)
    np.fill_diagonal(together, 0)
    # The weigher of pairs sums up the other likenesses.
    likenesses = {name: seen.pairs.values[seen.pairs.names.index(name)] for name in _POOLED}
    likenesses[PAIRS] = together
    blocks = [*seen.pooled, *pool_fits(fits, board), *pool_pairs(likenesses, board)]
    names = [name for block in blocks for name in block.names]
    values = np.concatenate([block.values for block in blocks], dtype=np.float32)
    return Survey(seen.tiles, seen.findings, names, values, seen.cues, fits)
