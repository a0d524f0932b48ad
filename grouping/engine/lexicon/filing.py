"""Lists and tables of words held in arrays, which load at once and take a tenth of the memory."""

import random
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import Any, overload

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.integer]
Ints = NDArray[np.intp]
Hashes = NDArray[np.uint64]

# A word's hash is the sum of its letters' code points, each times the multiplier of its place.
MULTIPLIERS = np.frombuffer(random.Random(0).randbytes(8 * 64), "<u8") | 1
_TOPS, _BELOW_THE_TOP = 1 << 17, sys.hash_info.width - 17
_LINES_AT_ONCE = 4096


def as_lines(lines: Iterable[str]) -> NDArray[np.uint8]:
    return np.frombuffer("\n".join(chain(lines, [""])).encode(), np.uint8)


class Lines(Sequence[str]):
    """The lines of a UTF-8 text, each decoded when it is asked for."""

    def __init__(self, text: bytes) -> None:
        self._text = text
        ends = np.flatnonzero(np.frombuffer(text, np.uint8) == ord("\n"))
        self._starts = np.append(0, ends + 1).astype(np.int32).data

    def __len__(self) -> int:
        return len(self._starts) - 1

    def __iter__(self) -> Iterator[str]:
        starts = range(0, len(self), _LINES_AT_ONCE)
        return chain.from_iterable(self[at : at + _LINES_AT_ONCE] for at in starts)

    @overload
    def __getitem__(self, at: int) -> str: ...
    @overload
    def __getitem__(self, at: slice) -> list[str]: ...
    def __getitem__(self, at: int | slice) -> str | list[str]:
        """By a place that is not negative, or by a slice without a step."""
        starts = self._starts
        if isinstance(at, slice):
            first, end, _ = at.indices(len(self))
            return self._text[starts[first] : starts[end]].decode().split("\n")[:-1]
        return self._text[starts[at] : starts[at + 1] - 1].decode()


def hashes(words: Iterable[str]) -> Hashes:
    """64 bits for each word, the same in every process."""
    letters = np.array(list(words), "<U")[:, None].view("<u4")[:, : len(MULTIPLIERS)]
    return np.asarray(letters @ MULTIPLIERS[: letters.shape[1]])


def many_hashes(words: Iterable[str]) -> Hashes:
    """The same a few thousand at a time, since each word takes as much room as the longest."""
    rest = iter(words)
    batches = iter(lambda: list(islice(rest, _LINES_AT_ONCE)), [])
    return np.concatenate(list(map(hashes, batches)))


class Finder:
    """Finds many words at once in a list, by their hashes."""

    def __init__(self, ordered_hashes: Hashes, places: Numbers) -> None:
        self._hashes, self._places = ordered_hashes, places

    def find(self, words: Iterable[str]) -> Ints:
        """Each word's place in the list, or the list's length if it is not there."""
        return self.by_hash(hashes(words))

    def by_hash(self, wanted: Hashes) -> Ints:
        order = wanted.argsort()  # each search then starts near the last, and so in the cache
        nearest = np.empty_like(order)
        nearest[order] = self._hashes.searchsorted(wanted[order])
        is_there = self._hashes.take(nearest, mode="clip") == wanted
        places = self._places.take(nearest, mode="clip").astype(np.intp)
        return np.where(is_there, places, len(self._places))


def findable(words: Sequence[str]) -> tuple[Hashes, Numbers]:
    """The arguments of a Finder for these words."""
    found = many_hashes(words)
    places = np.argsort(found)
    return found[places], places.astype(np.int32)


class Filing:
    """Some numbers in each of many slots, from the arrays that `arranged` gave."""

    def __init__(self, starts: Numbers, numbers: Numbers) -> None:
        self._starts, self._numbers = starts, numbers

    def table(self, slots: Ints) -> tuple[Ints, Ints]:
        """Every entry of these slots: its slot's place among them, and its number."""
        starts = self._starts.take(slots)
        places, entries = runs(starts, self._starts.take(slots + 1) - starts)
        return places, self._numbers.take(entries).astype(np.intp)


def runs(starts: Numbers, counts: Numbers) -> tuple[Ints, Ints]:
    """For each number of some runs of numbers in a row: which run it is in, and the number."""
    places = np.arange(len(starts)).repeat(counts)
    return places, (starts - counts.cumsum() + counts).take(places) + np.arange(len(places))


def arranged(slots: Numbers, numbers: Numbers, slot_count: int) -> tuple[Numbers, Numbers]:
    """Where each slot's numbers start, and the numbers. An empty last slot is for other words."""
    starts = starts_of(np.bincount(slots, minlength=slot_count + 1))
    return starts, numbers[np.argsort(slots, kind="stable")]


def starts_of(counts: Numbers) -> NDArray[np.int32]:
    """Where runs of these lengths start if they are laid end to end, and where the last ends."""
    starts = np.zeros(len(counts) + 1, np.int32)
    np.cumsum(counts, out=starts[1:])
    return starts


class _Hashed:
    """Finds one word at a time among some words, of which it keeps only the hashes, in order.

    Reading a dict writes to the reference counts of what it holds, so each of a server's workers
    ends up with a copy. Arrays stay shared.
    """

    def __init__(self, ordered: NDArray[np.int64]) -> None:
        self._hashes = ordered.data
        # Where the hashes with each value of the top bits start, which leaves one or two to try.
        counts = np.bincount((ordered >> _BELOW_THE_TOP) + _TOPS // 2, minlength=_TOPS)
        self._tops = starts_of(counts).data

    def _find(self, word: object) -> int | None:
        wanted = hash(word)
        top = (wanted >> _BELOW_THE_TOP) + _TOPS // 2
        at, end = self._tops[top], self._tops[top + 1]
        while at < end:
            if self._hashes[at] == wanted:
                return at
            at += 1
        return None

    def __contains__(self, word: object) -> bool:
        return self._find(word) is not None


class Places(_Hashed, Mapping[str, int]):
    """Each word's place in a list of different words."""

    def __init__(self, words: Lines) -> None:
        found = np.fromiter(map(hash, words), np.int64)
        order = found.argsort()
        super().__init__(found[order])
        self._words, self._places = words, order.astype(np.int32).data

    def get(self, word: str, default: Any = None) -> Any:
        at = self._find(word)
        return default if at is None else self._places[at]

    def __getitem__(self, word: str) -> int:
        if (at := self._find(word)) is None:
            raise KeyError(word)
        return self._places[at]

    def __iter__(self) -> Iterator[str]:
        return iter(self._words)

    def __len__(self) -> int:
        return len(self._words)


class Directory(_Hashed):
    """For each word, the places of the lists that hold it, in order."""

    def __init__(self, lists: Sequence[Sequence[str]]) -> None:
        found = np.fromiter(map(hash, chain.from_iterable(lists)), np.int64)
        order = found.argsort(kind="stable")
        ordered, starts = np.unique(found[order], return_index=True)
        super().__init__(ordered)
        owners = np.arange(len(lists), dtype=np.int32).repeat(list(map(len, lists)))
        self._numbers = owners[order].data
        self._starts = np.append(starts, len(found)).astype(np.int32).data

    def __getitem__(self, word: str) -> Sequence[int]:
        at = self._find(word)
        return () if at is None else self._numbers[self._starts[at] : self._starts[at + 1]]
