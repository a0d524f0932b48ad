"""Links through other words that a tile hides, sounds like or turns into: its *roots*."""

import numpy as np

from grouping.engine.lexicon.compiled import Floats, Ints
from grouping.engine.lexicon.index_categories import Listing
from grouping.engine.lexicon.index_keys import COMMON
from grouping.engine.solver.category_links import category_traits
from grouping.engine.solver.findings import (
    ByTile,
    Entries,
    Findings,
    Links,
    Reason,
    all_of,
    distinct,
    one_of,
    shortlist,
)
from grouping.engine.solver.knowledge import Knowledge
from grouping.engine.solver.read_board import ReadBoard
from grouping.engine.solver.tricks import TRICKS, Roots, accident_chances, roots_of

_WEIGHED = 32  # pairs of a trick and a category
_TRICKS = list(TRICKS.values())
_ACCIDENTS = np.array([trick.accidents for trick in _TRICKS])
_BY_LENGTH = np.array([trick.by_length for trick in _TRICKS])
# These give few roots, so their roots are also compared with one another, listed or not.
_OPEN = np.isin(list(TRICKS), ("first-word", "last-word", "homophone"))
_CAN_BE_HIDDEN = ~np.isin(list(Listing), (Listing.WHOLE_NAMES, Listing.FRAGMENTS))
_SAME_WORD = 0.9  # cosine


def by_wordplay(board: ReadBoard, knowledge: Knowledge) -> Findings:
    tiles, homes = board.tiles, board.homes
    roots = roots_of(tiles, knowledge)
    tricks, numbers, found, well_known = _listed(roots, homes, len(tiles), knowledge)
    fits = found >= 0
    lengths, rows = np.append(roots.lengths, 0)[found], np.append(roots.rows, COMMON)[found]
    # Tiles that all hide one word are a matter of spelling.
    spelled = np.append(roots.slots, -1)[found]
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
    }
    traits = all_of(one_of(list(TRICKS), tricks), category_traits(numbers, knowledge))

    def explain(link: int, group: list[int]) -> Reason | None:
        device, words = _TRICKS[tricks[link]].device, spelled[link, group].tolist()
        if len(set(words)) < len(words) - 1:
            return None
        label = device.label(knowledge.category(numbers[link]))
        spelt = ", ".join(map(knowledge.spelt, words)).upper()
        return Reason(device.kind, f"{label} ({spelt})", clue=device.name)

    strengths = (fits * surprise).astype(np.float32)
    links = Links(strengths, np.arange(len(found)), explain, cues=cues, traits=traits)
    return Findings({"trick": links}, {"roots": likeness})


def _listed(
    roots: Roots, homes: Entries, width: int, knowledge: Knowledge
) -> tuple[Ints, Ints, Ints, Ints]:
    """The likeliest tricks and categories, each tile's best root or -1, and if it is well known."""
    places, numbers, well_known = knowledge.listing(knowledge.homes, roots.slots)
    members = np.zeros(len(knowledge.labels), np.int32)  # a mask of the tiles that each one lists
    np.add.at(members, homes[1], (1 << homes[0]).astype(np.int32))
    ids, rows = distinct(numbers * len(_TRICKS) + roots.tricks[places])
    # With two tiles alone, only the tricks that give few roots are worth a look.
    enough = np.bincount(rows) >= np.where(_OPEN[ids % len(_TRICKS)], 2, 3)
    enough &= _CAN_BE_HIDDEN[knowledge.listings[ids // len(_TRICKS)]]
    some = np.flatnonzero(enough[rows])
    some = some[members[numbers[some]] >> roots.columns[places[some]] & 1 == 0]
    places, rows = places[some], (np.cumsum(enough) - 1)[rows[some]]
    numbers, tricks = np.divmod(ids[enough], len(_TRICKS))
    # One number holds a root's length, whether it is well known and its place, so the best wins.
    packed = np.full((len(numbers), width), -1)
    entries = (2 * roots.lengths[places] + well_known[some]) << 16 | places
    np.maximum.at(packed.reshape(-1), rows * width + roots.columns[places], entries)
    quality = np.clip(0.3 + 0.06 * (packed >> 16), 0, 1).astype(np.float32) * (packed >= 0)
    kept = shortlist(quality * _surprise(tricks, numbers, knowledge)[:, None], _WEIGHED)
    fits, packed = packed[kept] >= 0, packed[kept]
    return tricks[kept], numbers[kept], np.where(fits, packed & 0xFFFF, -1), packed >> 16 & fits


def _surprise(tricks: Ints, numbers: Ints, knowledge: Knowledge) -> Floats:
    """Near 1 where few words would fit the category by accident, and near 0 where many would."""
    chances = accident_chances(_ACCIDENTS[tricks], _BY_LENGTH[tricks], numbers, knowledge)
    return np.asarray(np.clip(-np.log(chances) / 7, 0.05, 1), np.float32)


def _by_vector(
    roots: Roots, tricks: Ints, numbers: Ints, width: int, knowledge: Knowledge
) -> tuple[Floats, Floats]:
    """How near each tile's common roots are to each category, and to another tile's roots."""
    common = np.flatnonzero((roots.rows < COMMON) & (roots.lengths > 2))
    wanted = _OPEN.copy()
    wanted[tricks] = True
    common = common[wanted[roots.tricks[common]]]
    common = common[np.argsort(roots.columns[common], kind="stable")]
    vectors = knowledge.lexicon.vectors("kin", roots.rows[common])
    made_by, columns = roots.tricks[common], roots.columns[common]
    nearness = vectors @ knowledge.gists(numbers).T * (made_by[:, None] == tricks)
    nearness = ByTile(np.bincount(columns, minlength=width))(nearness).T

    few = _OPEN[made_by]
    between = vectors[few] @ vectors[few].T * (made_by[few, None] == made_by[few])
    between[between > _SAME_WORD] = 0.2
    return nearness, ByTile(np.bincount(columns[few], minlength=width)).between(between)
