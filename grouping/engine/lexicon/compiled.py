"""The compiled lexicon in data/: words, their vectors and their relations, memory-mapped.

A word is a row number; rows run from the commonest word to the rarest.
"""

from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from grouping.engine.lexicon.filing import Lines, Places, starts_of

Floats = NDArray[np.float32]
Ints = NDArray[np.intp]

FOLDER = Path(__file__).with_name("data")
# In "kin", words of one category are near; in "usage", words that text uses alike.
SPACES = ("kin", "usage")
RELATIONS = (
    "bases",  # the words that this is an inflection of
    "senses",  # rows of the sense vectors
    "concepts",  # lines of concepts.txt: WordNet's synonym sets, kinds, wholes and topics
    "definers",  # the words that its definitions use
    "thesaurus",  # the headwords that list it
    "next",  # words that often follow it
    "previous",
    "next_fixed",  # words that follow it in a compound or a dictionary's phrase
    "previous_fixed",
    "homophones",
    "rhymes",  # numbers that rhyming words share
)
TRAITS = ("frequency", "noun", "verb", "adjective", "adverb", "capital", "inflected")

# A vector is stored at four bits a number.
_STEP = 0.335  # between two levels, in standard deviations


def unit(vectors: NDArray[Any]) -> Floats:
    lengths = np.sqrt(np.vecdot(vectors, vectors))[..., None]
    return np.asarray(vectors * (1 / np.maximum(lengths, 1e-9)), np.float32)


def pack(vectors: Floats) -> NDArray[np.uint8]:
    """Four bits a number, in the steps that lose least for normally distributed numbers."""
    steps = unit(vectors) * vectors.shape[1] ** 0.5 / _STEP
    levels = np.clip(np.floor(steps) + 8, 0, 15).astype(np.uint8)
    return np.asarray(levels[:, ::2] * 16 + levels[:, 1::2], np.uint8)


def unpack(packed: NDArray[np.uint8]) -> Floats:
    return unit(unpack_roughly(packed))


def unpack_roughly(packed: NDArray[np.uint8]) -> Floats:
    """With lengths that are within a few percent of 1, which for many vectors is much faster."""
    wide = packed.astype("<u2")
    # Each half of a byte moves into a byte of its own, doubled so that it can be centred there.
    levels = ((wide >> 3 | wide << 9) & 0x1E1E).astype("<u2", copy=False).view(np.int8)
    levels -= 15
    vectors: Floats = levels.astype(np.float32)
    vectors *= np.float32(_STEP / 2 / levels.shape[-1] ** 0.5)
    return vectors


class Relation:
    """For each word, some targets, each with a strength from 0 to 1."""

    def __init__(self, counts: NDArray[np.uint16], entries: NDArray[np.uint32]) -> None:
        # Memory views give plain numbers and slices several times as fast as arrays do.
        self._starts = starts_of(counts).data
        self._entries = entries.data  # the target in the high 24 bits, the strength in the low 8

    def table(self, rows: Sequence[int]) -> tuple[Ints, Ints, Floats]:
        """Every entry of these words: its word's place among them, its target and its strength."""
        stored, starts = self._entries, self._starts
        parts = [stored[starts[row] : starts[row + 1]] for row in rows]
        entries = np.frombuffer(b"".join(parts), np.uint32)
        places = np.arange(len(parts)).repeat(list(map(len, parts)))
        strengths = entries.astype(np.uint8) * np.float32(1 / 255)
        return places, (entries >> 8).astype(np.intp), strengths

    def rows(self) -> list[int]:
        """Those that have a target."""
        return list(np.diff(self._starts).nonzero()[0].tolist())

    def has(self, row: int) -> bool:
        return self._starts[row] < self._starts[row + 1]

    def targets(self, row: int) -> list[int]:
        entries = self._entries[self._starts[row] : self._starts[row + 1]]
        return [entry >> 8 for entry in entries]


class Lexicon:
    def __init__(self, folder: Path) -> None:
        def mapped(name: str) -> NDArray[Any]:
            # A plain array over the map: np.memmap is slow to slice.
            return np.asarray(np.load(folder / f"{name}.npy", mmap_mode="r"))

        self._folder, self.words = folder, Lines((folder / "words.txt").read_bytes())
        self.rows: Mapping[str, int] = Places(self.words)
        self.relations = {
            name: Relation(np.load(folder / f"{name}-counts.npy"), mapped(name))
            for name in RELATIONS
        }
        self._traits = mapped("traits")
        self._vectors = {space: mapped(f"{space}-vectors") for space in (*SPACES, "sense")}
        self._from_model = {space: mapped(f"{space}-from-model") for space in SPACES}

    @cached_property
    def concepts(self) -> Lines:
        """Each as "kind|label"."""
        return Lines((self._folder / "concepts.txt").read_bytes())

    def vectors(self, space: str, rows: Sequence[int] | Ints) -> Floats:
        """Unit vectors of words in one of SPACES, or of senses (in the kin space) for "sense"."""
        return unpack(self._vectors[space].take(np.asarray(rows, np.intp), axis=0))

    def from_model(self, space: str, embeddings: Floats) -> Floats:
        """Where embeddings by all-mpnet-base-v2 fall in a space."""
        mapping = self._from_model[space].astype(np.float32)
        return unit(embeddings @ mapping[:-1] + mapping[-1])

    def homophones(self, word: str) -> list[str]:
        if word not in self.rows:
            return []
        return [self.words[row] for row in self.relations["homophones"].targets(self.rows[word])]

    def traits(self, rows: Sequence[int] | Ints) -> Floats:
        """Each of TRAITS, from 0 to 1."""
        return np.asarray(self._traits[np.asarray(rows, np.intp)] / np.float32(255), np.float32)


@cache
def load_lexicon() -> Lexicon:
    return Lexicon(FOLDER)
