"""Lists and tables of words held in arrays, which load at once and take a tenth of the memory."""

import random
from collections.abc import Iterable, Sequence
from typing import overload

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.integer]
Ints = NDArray[np.intp]
Hashes = NDArray[np.uint64]

# A word's hash is the sum of its letters' code points, each times the multiplier of its place.
MULTIPLIERS = np.frombuffer(random.Random(0).randbytes(8 * 64), "<u8") | 1


def as_lines(lines: Iterable[str]) -> NDArray[np.uint8]:
    return np.frombuffer("".join(f"{line}\n" for line in lines).encode(), np.uint8)


class Lines(Sequence[str]):
    """The lines of a UTF-8 text, each decoded when it is asked for."""

    def __init__(self, text: bytes) -> None:
        self._text = text
        ends = np.flatnonzero(np.frombuffer(text, np.uint8) == ord("\n"))
        self._starts = np.append(0, ends + 1).astype(np.int32).data

    def __len__(self) -> int:
        return len(self._starts) - 1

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
    found = np.concatenate([hashes(words[at : at + 4096]) for at in range(0, len(words), 4096)])
    places = np.argsort(found)
    return found[places], places.astype(np.int32)


class Filing:
    """Some numbers in each of many slots, from the arrays that `arranged` gave."""

    def __init__(self, starts: Numbers, numbers: Numbers) -> None:
        self._starts, self._numbers = starts, numbers

    def table(self, slots: Ints) -> tuple[Ints, Ints]:
        """Every entry of these slots: its slot's place among them, and its number."""
        starts = self._starts.take(slots)
        counts = self._starts.take(slots + 1) - starts
        places = np.arange(len(slots)).repeat(counts)
        entries = (starts - counts.cumsum() + counts).repeat(counts)
        entries += np.arange(len(places))
        return places, self._numbers.take(entries).astype(np.intp)


def arranged(slots: Numbers, numbers: Numbers, slot_count: int) -> tuple[Numbers, Numbers]:
    """Where each slot's numbers start, and the numbers. An empty last slot is for other words."""
    counts = np.bincount(slots, minlength=slot_count + 1)
    starts = np.concatenate([[0], np.cumsum(counts)]).astype(np.int32)
    return starts, numbers[np.argsort(slots, kind="stable")]
