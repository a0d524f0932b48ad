"""Links through other words that a tile hides, sounds like or turns into: its *roots*."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np

from grouping.engine.lexicon.compiled import Floats, Ints
from grouping.engine.lexicon.index_building import Listing
from grouping.engine.solver.category_links import category_cues
from grouping.engine.solver.findings import (
    Findings,
    Links,
    Reason,
    by_tile,
    distinct,
    shortlist,
    written,
)
from grouping.engine.solver.knowledge import COMMON, Knowledge
from grouping.engine.solver.tiles import TileReading
from grouping.engine.solver.tricks import TRICKS, accident_chances

_WEIGHED = 48  # pairs of a trick and a category
_TRICKS = list(TRICKS.values())
_ACCIDENTS = np.array([trick.accidents for trick in _TRICKS])
_BY_LENGTH = np.array([trick.by_length for trick in _TRICKS])
# These give few roots, so their roots are also compared with one another, listed or not.
_OPEN = np.isin(list(TRICKS), ("first-word", "last-word", "homophone"))
_SAME_WORD = 0.9  # cosine

Variants = list[list[str]]  # for each tile


@dataclass(frozen=True)
class _Roots:
    """Every root of every tile that is a word, with the trick and the tile that it comes from."""

    words: list[str]
    tricks: Ints
    columns: Ints
    rows: Ints  # in the lexicon; COMMON for a rare word or one with no entry
    lengths: Ints


def by_wordplay(tiles: Sequence[TileReading], knowledge: Knowledge) -> Findings:
    roots = _roots(tiles, knowledge)
    tricks, numbers, found, well_known = _listed(roots, tiles, knowledge)
    fits = found >= 0
    lengths, rows = np.append(roots.lengths, 0)[found], np.append(roots.rows, COMMON)[found]
    # Tiles that all hide one word are a matter of spelling.
    spelled = np.array([*map(knowledge.homes.slots.get, roots.words), -1])[found]
    repeats = fits & ((spelled[:, :, None] == spelled[:, None]).sum(axis=2) > 1)
    surprise = _surprise(tricks, numbers, knowledge)[:, None]
    nearness, likeness = _by_vector(roots, tricks, numbers, len(tiles), knowledge)
    cues = {
        "surprise": surprise,
        "root length": np.minimum(lengths, 7) / 5,
        "short root": fits & (lengths < 3),
        "root's share": lengths / [max(len(tile.letters), 1) for tile in tiles],
        "common root": -np.log((rows + 100) / (COMMON + 100)) / 4,
        "well known": well_known,
        "repeated root": repeats,
        "near root": nearness,
        **{name: (tricks == at)[:, None] for at, name in enumerate(TRICKS)},
        **category_cues(numbers, knowledge),
    }

    def explain(link: int, group: list[int]) -> Reason | None:
        device, words = _TRICKS[tricks[link]].device, [roots.words[at] for at in found[link, group]]
        if len(set(words)) < len(words) - 1:
            return None
        label = device.label(knowledge.category(numbers[link]))
        spelt = ", ".join(map(knowledge.spelt, words)).upper()
        return Reason(device.kind, f"{label} ({spelt})", clue=device.name)

    links = Links((fits * surprise).astype(np.float32), np.arange(len(found)), explain, cues=cues)
    return Findings({"trick": links}, {"roots": likeness})


def _roots(tiles: Sequence[TileReading], knowledge: Knowledge) -> _Roots:
    rows = knowledge.lexicon.rows
    variants: Variants = [trick.variants(tile, knowledge) for trick in _TRICKS for tile in tiles]
    words, counts = list(chain.from_iterable(variants)), list(map(len, variants))
    tricks, columns = np.divmod(np.repeat(np.arange(len(counts)), counts), len(tiles))
    found = np.array([rows.get(word, COMMON) for word in words], np.intp)
    lengths = np.fromiter(map(len, words), np.intp)
    return _Roots(words, tricks, columns, np.minimum(found, COMMON), lengths)


def _listed(
    roots: _Roots, tiles: Sequence[TileReading], knowledge: Knowledge
) -> tuple[Ints, Ints, Ints, Ints]:
    """The likeliest tricks and categories, each tile's best root or -1, and if it is well known."""
    places, numbers, well_known = knowledge.listing(knowledge.homes, roots.words)
    is_member = np.zeros((len(tiles), len(knowledge.labels)), np.bool_)
    is_member[written([tile.homes for tile in tiles])[:2]] = True
    ids, rows = distinct(numbers * len(_TRICKS) + roots.tricks[places])
    # With two tiles alone, only the tricks that give few roots are worth a look.
    enough = np.bincount(rows) >= np.where(_OPEN[ids % len(_TRICKS)], 2, 3)
    enough &= knowledge.listings[ids // len(_TRICKS)] != Listing.WHOLE_NAMES
    some = np.flatnonzero(enough[rows] & ~is_member[roots.columns[places], numbers])
    places, rows = places[some], (np.cumsum(enough) - 1)[rows[some]]
    numbers, tricks = np.divmod(ids[enough], len(_TRICKS))
    # One number holds a root's length, whether it is well known and its place, so the best wins.
    packed = np.full((len(numbers), len(tiles)), -1)
    entries = (2 * roots.lengths[places] + well_known[some]) << 16 | places
    np.maximum.at(packed.reshape(-1), rows * len(tiles) + roots.columns[places], entries)
    quality = np.clip(0.3 + 0.06 * (packed >> 16), 0, 1).astype(np.float32) * (packed >= 0)
    kept = shortlist(quality * _surprise(tricks, numbers, knowledge)[:, None], _WEIGHED)
    fits, packed = packed[kept] >= 0, packed[kept]
    return tricks[kept], numbers[kept], np.where(fits, packed & 0xFFFF, -1), packed >> 16 & fits


def _surprise(tricks: Ints, numbers: Ints, knowledge: Knowledge) -> Floats:
    """Near 1 where few words would fit the category by accident, and near 0 where many would."""
    chances = accident_chances(_ACCIDENTS[tricks], _BY_LENGTH[tricks], numbers, knowledge)
    return np.asarray(np.clip(-np.log(chances) / 7, 0.05, 1), np.float32)


def _by_vector(
    roots: _Roots, tricks: Ints, numbers: Ints, width: int, knowledge: Knowledge
) -> tuple[Floats, Floats]:
    """How near each tile's common roots are to each category, and to another tile's roots."""
    common = np.flatnonzero((roots.rows < COMMON) & (roots.lengths > 2))
    common = common[np.isin(roots.tricks[common], tricks) | _OPEN[roots.tricks[common]]]
    common = common[np.argsort(roots.columns[common], kind="stable")]
    vectors = knowledge.lexicon.vectors("kin", roots.rows[common])
    made_by, columns = roots.tricks[common], roots.columns[common]
    nearness = vectors @ knowledge.centres(numbers).T * (made_by[:, None] == tricks)
    nearness = by_tile(nearness, np.bincount(columns, minlength=width).tolist()).T

    few = _OPEN[made_by]
    between = vectors[few] @ vectors[few].T * (made_by[few, None] == made_by[few])
    between[between > _SAME_WORD] = 0.2
    counts = np.bincount(columns[few], minlength=width).tolist()
    return nearness, by_tile(by_tile(between, counts).T, counts)
