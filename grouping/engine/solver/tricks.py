"""Runs the lexicon's table of wordplay over the solver's vocabulary."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, repeat
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from grouping.engine.lexicon.compiled import Ints
from grouping.engine.lexicon.filing import MULTIPLIERS, Hashes
from grouping.engine.lexicon.gaps import GAP, fitting
from grouping.engine.lexicon.wordplay import ALL_DEVICES, Device, Stock
from grouping.engine.solver.knowledge import Knowledge
from grouping.engine.solver.tiles import TileReading

_WORDS_IN_USE = 20_000
_NAMES = [device.name for device in ALL_DEVICES]
_MOVING_LETTERS = (
    "start end inside reversal add-first add-last add-any drop-first drop-last drop-any "
    "change-first change-any"
)
_BY_POSITION = [at for at, name in enumerate(_NAMES) if name in _MOVING_LETTERS.split()]
_ANAGRAM, _BEGINNING = _NAMES.index("anagram"), _NAMES.index("beginning")
_NEED_WORDS = [at for at in range(len(_NAMES)) if at not in (*_BY_POSITION, _ANAGRAM, _BEGINNING)]
_DROP_LAST = _NAMES.index("drop-last")
_FIRST_NUMBERED = 0xE000  # Unicode's characters for private use

_Found = tuple[Ints, Ints, Ints]


@dataclass(frozen=True)
class Trick:
    """A device, and how often a word fits a category that way by accident."""

    device: Device
    accidents: float  # as a multiple of how often it starts with a member...
    by_length: bool = True  # ...which depends on how short the members are, or just how many

    def chance(self, category: int | Ints, knowledge: Knowledge) -> NDArray[Any]:
        return accident_chances(self.accidents, self.by_length, category, knowledge)


@dataclass(frozen=True)
class Roots:
    """Every root of some tiles that the base lists, an entry for each."""

    slots: Ints
    tricks: Ints  # its place in TRICKS
    columns: Ints  # its tile's place
    rows: Ints  # in the lexicon; COMMON for a rare word or one with no entry
    lengths: Ints


def roots_of(tiles: Sequence[TileReading], knowledge: Knowledge) -> Roots:
    """A tile's own singular or stem is no wordplay, and is left out."""
    found = (
        _by_position(tiles, knowledge),
        _by_word(tiles, knowledge),
        *_by_search(tiles, knowledge),
    )
    slots, tricks, columns = map(np.concatenate, zip(*found, strict=True))
    most = max(len(tile.forms) for tile in tiles)
    forms = knowledge.slots(form for tile in tiles for form in (tile.forms * most)[:most])
    is_own = (forms.reshape(-1, most).T[:, columns] == slots).any(axis=0)
    kept = np.flatnonzero((slots < len(knowledge.keys)) & ~is_own)
    # A plural is no disguise, as the device would say itself if it were given words.
    kept = kept[(tricks[kept] != _DROP_LAST) | ~knowledge.key_ends_in_s[slots[kept]]]
    slots = slots[kept]
    rows, lengths = knowledge.key_rows[slots], knowledge.key_lengths[slots]
    return Roots(slots, tricks[kept], columns[kept], rows.astype(np.intp), lengths.astype(np.intp))


def _by_word(tiles: Sequence[TileReading], knowledge: Knowledge) -> _Found:
    """The slot, trick and tile of each possible root, by the devices that need to know words."""
    names, letters = [tile.name for tile in tiles], [tile.letters for tile in tiles]
    found: list[Sequence[str]] = []
    for device in (ALL_DEVICES[at] for at in _NEED_WORDS):
        texts = names if device.reads_spaces else letters
        found += map(device.roots, texts, repeat(knowledge.stock))
    made_by, columns = np.divmod(np.arange(len(found)).repeat(list(map(len, found))), len(tiles))
    return knowledge.slots(chain.from_iterable(found)), np.take(_NEED_WORDS, made_by), columns


def _by_search(tiles: Sequence[TileReading], knowledge: Knowledge) -> Iterator[_Found]:
    """The same by the devices whose roots lie side by side in a sorted list."""
    stock = knowledge.stock
    for trick, search in ((_ANAGRAM, stock.all_anagrams), (_BEGINNING, stock.all_completions)):
        columns, slots = search([tile.letters for tile in tiles])
        yield slots.astype(np.intp), np.full(len(slots), trick), columns


def _by_position(tiles: Sequence[TileReading], knowledge: Knowledge) -> _Found:
    """The same by the devices that only move letters about, whose roots are never spelt out."""
    texts = [tile.letters[: len(MULTIPLIERS) - 1] + GAP for tile in tiles]
    plans = [_plan(len(text) - 1, knowledge.stock) for text in texts]
    letters = np.array(texts)[:, None].view("<u4").astype(np.uint64)
    each = zip(plans, letters, strict=True)
    hashes = np.concatenate([hashing @ own[: hashing.shape[1]] for (hashing, _), own in each])
    tricks, has_gap = np.concatenate([sorts for _, sorts in plans], axis=1)
    columns = np.arange(len(tiles)).repeat([len(hashing) for hashing, _ in plans])
    whole, gapped = np.flatnonzero(has_gap == 0), np.flatnonzero(has_gap)
    filled, fillers = fitting(knowledge.gaps, hashes[gapped])
    slots = np.concatenate([knowledge.finder.by_hash(hashes[whole]), fillers])
    origins = np.concatenate([whole, gapped[filled]])
    return slots, tricks[origins], columns[origins]


@lru_cache(maxsize=len(MULTIPLIERS))
def _plan(length: int, stock: Stock) -> tuple[Hashes, Ints]:
    """What those devices do to any word of this length, found by giving them numbered letters.

    It gives a matrix that takes the word's letters, and then GAP, to the hash of each root; and
    under each root, its trick and whether it has a gap.
    """
    word = "".join(chr(_FIRST_NUMBERED + at) for at in range(length))
    roots = [
        (trick, root)
        for trick, device in enumerate(ALL_DEVICES)
        if trick in _BY_POSITION
        for root in device.roots(word, stock)
    ]
    hashing = np.zeros((len(roots), length + 1), np.uint64)
    for row, (_, root) in zip(hashing, roots, strict=True):
        row[list(map((word + GAP).index, root))] = MULTIPLIERS[: len(root)]
    sorts = np.array([(trick, GAP in root) for trick, root in roots], np.intp).reshape(-1, 2)
    return hashing, sorts.T


def accident_chances(
    accidents: ArrayLike, by_length: ArrayLike, categories: int | Ints, knowledge: Knowledge
) -> NDArray[Any]:
    """About what share of words fit each category, by a trick with these fields."""
    by_size = knowledge.sizes[categories] / _WORDS_IN_USE
    return np.multiply(
        accidents, np.where(by_length, knowledge.chance_of_hiding[categories], by_size)
    )


_ACCIDENTS_BY_LENGTH = {
    "start": 1,
    "end": 1,
    "anagram": 0.8,
    "add-first": 0.25,
    "add-last": 0.25,
    "inside": 4,
    "first-sound": 2,
    "last-sound": 2,
    "reversal": 0.2,
    "add-any": 1,
    "change-first": 3,
}
_ACCIDENTS_BY_SIZE = {
    "homophone": 1,
    "drop-first": 3,
    "drop-last": 3,
    "first-word": 3,
    "last-word": 3,
    "drop-any": 10,
    "change-any": 12,
    "beginning": 10,
}
TRICKS = {
    device.name: Trick(
        device,
        (_ACCIDENTS_BY_LENGTH | _ACCIDENTS_BY_SIZE)[device.name],
        device.name in _ACCIDENTS_BY_LENGTH,
    )
    for device in ALL_DEVICES
}
