"""Compiles the category base into arrays, which the solver loads without parsing the base.

A category is a row number. The written ones come first, less those that fill a blank, and then
those derived from people's names. A *key* is a plain spelling without spaces.
"""

import random
import re
from array import array
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from functools import cache
from itertools import count, pairwise
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from grouping.engine.lexicon import base, compiled, people
from grouping.engine.lexicon.base import BLANK_KINDS, WRITTEN_KINDS, Category
from grouping.engine.lexicon.compiled import Floats, Lexicon, unit
from grouping.engine.lexicon.filing import arranged, as_lines, findable, hashes
from grouping.engine.lexicon.gaps import filed_by_gaps
from grouping.engine.lexicon.index_cache import Arrays, cached_arrays
from grouping.engine.lexicon.vocabulary import singular
from grouping.engine.lexicon.word_forms import plain

VECTOR_SCALE = 400  # a unit vector is stored as bytes, times this
LABEL_WORDS = 5
FIELDS = ("sports", "quiz")  # a category is of a field if the name of its file says so
GRAMMAR_WORDS = 40  # "the", "of" and the other commonest words go with anything
# A number for each byte. Anagrams have the same sum, and other words almost never do.
BYTE_NUMBERS = random.Random(0).sample(range(1 << 48), 256)

MARKED = 16  # one key in this many is also in a short list, to search by
COMMON = 30_000  # rows: rarer words are not what a setter hides

_CENTRED_ON = 10  # members whose vectors stand for a category
_CHUNK = 256  # categories whose vectors are unpacked at once
# About what share of words start with one given word of each length.
_CHANCE_BY_LENGTH = np.array([1, 4e-2, 6e-3, 8e-4, 2e-4, 8e-5, 5e-5])
_TITLES = re.compile(r"\b(songs|albums|films|movies|novels|plays|books|shows|musicals|works)$")
_EMPTY_LIST = (
    "about associated called can common famous first found has have informally into kind known "
    "meaning might name often other out seen slang someone something sort surname term their "
    "thing type used way well what when where which who word your"
)
_EMPTY_WORDS = frozenset(_EMPTY_LIST.split())  # in a label, they say nothing of its topic
_CLAUSE_WORDS = frozenset(
    ["of", "in", "on", "at", "for", "with", "from", "that", "by", "to", "you", "who", "named"]
)


class Listing(IntEnum):
    """What a category's members are."""

    THINGS = 0
    WHOLE_NAMES = 1
    SURNAMES = 2
    FIRST_NAMES = 3
    TITLES = 4


class Pairing(IntEnum):
    """How the base puts two words side by side."""

    BLANK = 0  # "fire ___" lists WORKS
    HALVES = 1  # a member has these two words
    PERSON = 2  # a first name and a surname
    HEAD = 3  # "kinds of cake" lists SPONGE
    WITHIN = 4  # they are neighbours in a longer member


# What the solver's networks know of a category, whatever the tile.
_LISTED_KINDS = [kind for kind in WRITTEN_KINDS if kind not in BLANK_KINDS]
CATEGORY_TRAITS = (
    *("size", "tightness", "difficulty", "niche"),
    *_LISTED_KINDS,
    *(listing.name.lower() for listing in Listing if listing),
)


def letter_sum(word: str) -> int:
    return sum(map(BYTE_NUMBERS.__getitem__, word.encode()))


def indexed_categories(written: Iterable[Category]) -> list[Category]:
    """The categories that have a row, in order."""
    listed = [category for category in written if category.kind not in BLANK_KINDS]
    derived = map(people.name_categories, filter(people.lists_people, listed))
    return listed + [category for pair in derived for category in pair]


def load_index() -> Arrays:
    """The index of the whole base, from the cache if it is there."""
    here = Path(__file__).parent
    code = "base compiled filing gaps index_building kinds people vocabulary word_forms"
    sources = [*sorted(base.FOLDER.rglob("*.txt")), *(here / f"{n}.py" for n in code.split())]
    # A rebuild of the vectors changes their small map from the model too.
    sources += [compiled.FOLDER / "words.txt", compiled.FOLDER / "kin-from-model.npy"]
    return cached_arrays(
        "index",
        [*sources, here / "everyday.txt"],
        lambda: build_index(compiled.load_lexicon(), base.solvers_categories()),
    )


def build_index(lexicon: Lexicon, written: Sequence[Category]) -> Arrays:
    categories = indexed_categories(written)
    builder = _Builder(lexicon)
    for number, category in enumerate(categories):
        builder.file_members(number, category)
    for category in written:
        builder.file_pairs(category)
    dealt = (builder.plain(m) for c in written if not c.solver_only for m in c.well_known)
    everyday = np.unique([lexicon.rows[name] for name in dealt if name in lexicon.rows])
    return builder.tables() | builder.described(categories) | {"everyday_rows": everyday}


def topic_rows(label: str, lexicon: Lexicon) -> Iterator[int]:
    """The rows of the words that say what a label is about, in the singular."""
    for word in dict.fromkeys(map(singular, plain(label.replace("'s ", " ")).split())):
        if word not in _EMPTY_WORDS and lexicon.rows.get(word, 0) > GRAMMAR_WORDS:
            yield lexicon.rows[word]


def _listing(category: Category) -> Listing:
    if people.lists_people(category):
        return Listing.WHOLE_NAMES
    if category.label.startswith("surnames "):
        return Listing.SURNAMES
    if _TITLES.search(category.label):
        return Listing.TITLES
    derived = {people.SURNAMES: Listing.SURNAMES, people.FIRST_NAMES: Listing.FIRST_NAMES}
    return derived.get(category.topic, Listing.THINGS)


class _Builder:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._rows = dict(zip(lexicon.words, count()))  # faster than the lexicon's own, but larger
        self.plain = cache(plain)
        self._slots: dict[str, int] = {}
        self._spellings: dict[str, str] = {}  # of the members that are not spelt as their keys
        self._other_partners: dict[str, int] = {}  # those with no row, numbered after the rows
        # Slots and numbers, in turn.
        self._entries = {name: array("i") for name in ("homes", "firsts", "lasts", "pairs")}

    def file_members(self, number: int, category: Category) -> None:
        by_word = not people.lists_people(category)  # their names have categories of their own
        for place, member in enumerate(category.members):
            name = self.plain(member)
            if not member.isalnum():
                self._spellings.setdefault(name.replace(" ", ""), member)
            entry = 2 * number + (place < len(category.well_known))
            self._file("homes", name, entry)
            if " " in name and by_word:
                words = name.removeprefix("the ").removeprefix("a ").split()
                if len(words) == 1:
                    self._file("homes", words[0], entry)
                else:
                    self._file("firsts", words[0], entry)
                    self._file("lasts", words[-1], entry)

    def file_pairs(self, category: Category) -> None:
        names = list(map(self.plain, category.members))
        if category.kind in BLANK_KINDS:
            side, given = BLANK_KINDS.index(category.kind), plain(category.label)
            partner = self._rows.get(given)
            if partner is None:
                others = self._other_partners
                partner = others.setdefault(given, len(self._rows) + len(others))
            for name in names:
                self._file("pairs", name, (2 * partner + side) * len(Pairing) + Pairing.BLANK)
            return
        for first, surname in people.people_in(category):
            self._pair(self.plain(first), self.plain(surname), Pairing.PERSON)
        if people.lists_people(category):
            return
        head = self._head(category.label) if category.kind in ("kind", "name") else None
        for name in names:
            if head is not None:
                self._file("pairs", name, 2 * head * len(Pairing) + Pairing.HEAD)
            if " " in name:
                words = name.removeprefix("the ").split()
                for first, second in pairwise(words):
                    self._pair(first, second, Pairing.HALVES if len(words) == 2 else Pairing.WITHIN)

    def tables(self) -> Arrays:
        keys = sorted(self._slots)
        sorted_slot = np.empty(len(keys), np.int64)
        sorted_slot[list(map(self._slots.__getitem__, keys))] = np.arange(len(keys))
        arrays: Arrays = {"keys": as_lines(keys), "partners": as_lines(self._other_partners)}
        arrays["marks"] = as_lines(keys[::MARKED])
        arrays["key_hashes"], arrays["key_places"] = findable(keys)
        rows = np.array([min(self._rows.get(key, COMMON), COMMON) for key in keys], np.int16)
        arrays["key_rows"], arrays["key_lengths"] = rows, np.array(list(map(len, keys)), np.int16)
        arrays["key_ends_in_s"] = np.array([key.endswith("s") for key in keys])
        # BLACKBIRD is a word as it stands, but BEASTIEBOYS is not.
        spellings = ("" if key in self._rows else self._spellings.get(key, "") for key in keys)
        arrays["spellings"] = as_lines(spellings)
        for name, entries in self._entries.items():
            slots, numbers = np.array(entries, np.int32).reshape(-1, 2).T
            once = np.sort(sorted_slot[slots] << 32 | numbers)
            once = once[np.diff(once, prepend=-1) > 0]
            filed = arranged(once >> 32, once.astype(np.int32), len(keys))
            arrays[f"{name}_starts"], arrays[name] = filed
        sums = np.fromiter(map(letter_sum, keys), np.int64, len(keys))
        order = np.argsort(sums, kind="stable")
        arrays["gaps_starts"], arrays["gaps"] = filed_by_gaps(keys)
        return arrays | {"letter_sums": sums[order], "by_letter_sum": order.astype(np.int32)}

    def described(self, categories: Sequence[Category]) -> Arrays:
        """A row of each array for each category."""
        label_rows = np.full((len(categories), LABEL_WORDS), -1, np.int32)
        member_rows = np.full((len(categories), _CENTRED_ON), -1, np.int32)
        for number, category in enumerate(categories):
            rows = list(topic_rows(category.label, self._lexicon))[:LABEL_WORDS]
            label_rows[number, : len(rows)] = rows
            rows = self._member_rows(category)
            member_rows[number, : len(rows)] = rows
        centres, tightness = self._mean_vectors(member_rows, member_rows >= 0)
        rarity = np.log(label_rows + 2.0) ** 2
        sizes = np.array([len(category.members) for category in categories])
        lengths = np.fromiter((len(m) for c in categories for m in c.members), np.int8)
        chances = _CHANCE_BY_LENGTH.take(lengths, mode="clip")
        kinds = np.array([WRITTEN_KINDS.index(c.kind) for c in categories], np.uint8)
        listings = np.array(list(map(_listing, categories)), np.uint8)
        traits = [
            np.log(sizes) / 4,
            tightness,
            [category.difficulty / 4 for category in categories],
            [category.solver_only for category in categories],
            *(kinds == WRITTEN_KINDS.index(kind) for kind in _LISTED_KINDS),
            *(listings == listing for listing in Listing if listing),
        ]
        return {
            "traits": np.column_stack(traits).astype(np.float16),
            "labels": as_lines(category.label for category in categories),
            "label_hashes": hashes(c.label.lower().replace(" ", "") for c in categories),
            "label_rows": label_rows,
            "kinds": kinds,
            "listings": listings,
            "fields": np.array([[f in c.topic for f in FIELDS] for c in categories]),
            "sizes": sizes,
            "chance_of_hiding": np.add.reduceat(chances, np.cumsum(sizes) - sizes),
            "centres": centres,
            "label_vectors": self._mean_vectors(label_rows, rarity)[0],
        }

    def _file(self, table: str, name: str, number: int) -> None:
        if key := name.replace(" ", ""):
            self._entries[table].extend((self._slots.setdefault(key, len(self._slots)), number))

    def _pair(self, first: str, second: str, pairing: Pairing) -> None:
        for side, name, partner in zip(count(), (first, second), (second, first)):
            if (row := self._rows.get(partner, 0)) > GRAMMAR_WORDS:
                self._file("pairs", name, (2 * row + side) * len(Pairing) + pairing)

    def _head(self, label: str) -> int | None:
        """The row of the noun that a label names: "cake" for "kinds of cake" or "Welsh cakes"."""
        words = plain(label).removeprefix("kinds of ").removeprefix("types of ").split()
        end = next((at for at, word in enumerate(words) if word in _CLAUSE_WORDS), len(words))
        noun = singular(words[end - 1]) if end else ""
        return None if noun in _EMPTY_WORDS else self._rows.get(noun)

    def _member_rows(self, category: Category) -> list[int]:
        """The first members that have entries; if too few do, the last words of the others."""
        names = list(map(self.plain, category.members[: 2 * _CENTRED_ON]))
        rows = [self._rows[name] for name in names if name in self._rows]
        if len(rows) < _CENTRED_ON // 2:
            heads = (name.rpartition(" ")[2] for name in names if name not in self._rows)
            rows += [self._rows[head] for head in heads if head in self._rows]
        return rows[:_CENTRED_ON]

    def _mean_vectors(
        self, rows: NDArray[np.int32], weights: NDArray[Any]
    ) -> tuple[NDArray[np.int8], Floats]:
        """Each row's weighted mean direction; and its length, which is 1 if the words agree."""
        shares = (weights / np.maximum(weights.sum(axis=1, keepdims=True), 1)).astype(np.float32)
        directions, lengths = [], []
        for start in range(0, len(rows), _CHUNK):
            some = slice(start, start + _CHUNK)
            vectors = self._lexicon.vectors("kin", rows[some].astype(np.intp))
            means = (shares[some, None] @ vectors)[:, 0]
            directions.append(np.rint(unit(means) * VECTOR_SCALE).clip(-127, 127).astype(np.int8))
            lengths.append(np.linalg.norm(means, axis=1))
        return np.vstack(directions), np.concatenate(lengths)
