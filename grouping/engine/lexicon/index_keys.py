"""The arrays of the solver's index that are filed under words.

A *key* is a plain spelling without spaces, and its *slot* is its place among the keys. The *stock*
is the keys that wordplay may have to complete: single words that are well known in some category.
"""

import random
import re
from array import array
from collections.abc import Iterator
from enum import IntEnum
from itertools import pairwise

import numpy as np

from grouping.engine.lexicon import people
from grouping.engine.lexicon.base import BLANK_KINDS, Category
from grouping.engine.lexicon.compiled import Lexicon
from grouping.engine.lexicon.filing import Lines, Numbers, arranged, as_lines, findable
from grouping.engine.lexicon.gaps import filed_by_gaps
from grouping.engine.lexicon.index_cache import Arrays
from grouping.engine.lexicon.index_categories import EMPTY_WORDS, GRAMMAR_WORDS
from grouping.engine.lexicon.vocabulary import singular
from grouping.engine.lexicon.word_forms import plain

COMMON = 30_000  # rows: rarer words are not what a setter hides
# A number for each byte. Anagrams have the same sum, and other words almost never do.
_BYTE_NUMBERS = random.Random(0).sample(range(1 << 48), 256)
_STOCK_WORD = re.compile("[a-z]{1,14}")
_CLAUSE_WORDS = frozenset(
    ["of", "in", "on", "at", "for", "with", "from", "that", "by", "to", "you", "who", "named"]
)


class Pairing(IntEnum):
    """How the base puts two words side by side."""

    BLANK = 0  # "fire ___" lists WORKS
    HALVES = 1  # a member has these two words
    PERSON = 2  # a first name and a surname
    HEAD = 3  # "kinds of cake" lists SPONGE
    WITHIN = 4  # they are neighbours in a longer member


_PAIRINGS = len(Pairing)


def letter_sum(word: str) -> int:
    return sum(map(_BYTE_NUMBERS.__getitem__, word.encode()))


class KeyFiler:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon, self._rows = lexicon, lexicon.rows
        self._slots: dict[str, int] = {}
        self._spellings = bytearray()  # a line for each slot: the member, unless that is its key
        self._other_partners: dict[str, int] = {}  # those with no row, numbered after the rows
        # Slots and numbers, in turn.
        self._entries = {name: array("i") for name in ("homes", "firsts", "lasts", "pairs")}
        self._stock, self._dealt = array("i"), array("i")  # slots; rows of the lexicon

    def file_members(self, number: int, category: Category) -> None:
        by_word = not people.lists_people(category)  # their names have categories of their own
        for place, member in enumerate(category.members):
            name, well_known = plain(member), place < len(category.well_known)
            entry = 2 * number + well_known
            self._file("homes", name, entry, member)
            if well_known and _STOCK_WORD.fullmatch(name):
                self._stock.append(self._slots[name])
            if " " in name and by_word:
                words = name.removeprefix("the ").removeprefix("a ").split()
                if len(words) == 1:
                    self._file("homes", words[0], entry)
                else:
                    self._file("firsts", words[0], entry)
                    self._file("lasts", words[-1], entry)

    def file_pairs(self, category: Category) -> None:
        names = list(map(plain, category.members))
        if not category.solver_only:
            self._dealt.extend(self._rows.get(n, -1) for n in names[: len(category.well_known)])
        if category.kind in BLANK_KINDS:
            side, given = BLANK_KINDS.index(category.kind), plain(category.label)
            partner = self._rows.get(given)
            if partner is None:
                others = self._other_partners
                partner = others.setdefault(given, len(self._rows) + len(others))
            for name in names:
                self._file("pairs", name, (2 * partner + side) * _PAIRINGS + Pairing.BLANK)
            return
        for first, surname in people.people_in(category):
            self._pair(plain(first), plain(surname), Pairing.PERSON)
        if people.lists_people(category):
            return
        head = self._head(category.label) if category.kind in ("kind", "name") else None
        for name, member in zip(names, category.members, strict=True):
            if head is not None:
                self._file("pairs", name, 2 * head * _PAIRINGS + Pairing.HEAD, member)
            if " " in name:
                words = name.removeprefix("the ").split()
                for first, second in pairwise(words):
                    self._pair(first, second, Pairing.HALVES if len(words) == 2 else Pairing.WITHIN)

    def tables(self) -> Arrays:
        """Can be asked for once, since it lets go of what was filed as it goes."""
        arrays: Arrays = {"keys": as_lines(self._slots), "partners": as_lines(self._other_partners)}
        self._slots.clear()
        keys = Lines(arrays["keys"].tobytes())
        arrays["spellings"] = np.frombuffer(self._spellings, np.uint8)
        arrays["key_hashes"], arrays["key_places"] = findable(keys)
        rows = (min(self._rows.get(key, COMMON), COMMON) for key in keys)
        arrays["key_rows"] = np.fromiter(rows, np.int16)
        arrays["key_lengths"] = np.fromiter(map(len, keys), np.int16)
        arrays["key_ends_in_s"] = np.fromiter((key.endswith("s") for key in keys), np.bool_)
        sums = np.fromiter(map(letter_sum, keys), np.int64)
        order = np.argsort(sums, kind="stable")
        arrays["letter_sums"], arrays["by_letter_sum"] = sums[order], order.astype(np.int32)
        while self._entries:
            name, entries = self._entries.popitem()
            arrays[f"{name}_starts"], arrays[name] = _each_once(entries, len(keys))
        stock = np.array(sorted(set(self._stock), key=keys.__getitem__), np.int32)
        words = [keys[slot] for slot in stock]
        arrays["gaps_starts"], arrays["gaps"] = filed_by_gaps(words, stock)
        return arrays | {
            "stock": np.array(words, "S"),
            "stock_slots": stock,
            "sounds": as_lines(self._sounds()),
            "everyday_rows": np.setdiff1d(self._dealt, [-1]),
        }

    def _file(self, table: str, name: str, number: int, spelt: str = "") -> None:
        if key := name.replace(" ", ""):
            if (slot := self._slots.get(key)) is None:
                slot = self._slots[key] = len(self._slots)
                # BLACKBIRD is a word as it stands, but BEASTIEBOYS is not.
                is_plain = (spelt or name) == key or key in self._rows
                self._spellings += b"\n" if is_plain else f"{spelt or name}\n".encode()
            self._entries[table].extend((slot, number))

    def _pair(self, first: str, second: str, pairing: Pairing) -> None:
        for side, name, partner in ((0, first, second), (1, second, first)):
            if (row := self._rows.get(partner, 0)) > GRAMMAR_WORDS:
                self._file("pairs", name, (2 * row + side) * _PAIRINGS + pairing)

    def _head(self, label: str) -> int | None:
        """The row of the noun that a label names: "cake" for "kinds of cake" or "Welsh cakes"."""
        words = plain(label).removeprefix("kinds of ").removeprefix("types of ").split()
        end = next((at for at, word in enumerate(words) if word in _CLAUSE_WORDS), len(words))
        noun = singular(words[end - 1]) if end else ""
        return None if noun in EMPTY_WORDS else self._rows.get(noun)

    def _sounds(self) -> Iterator[str]:
        """In turn, each word that has homophones, and those with tabs between them."""
        for row in self._lexicon.relations["homophones"].rows():
            yield (word := self._lexicon.words[row])
            yield "\t".join(self._lexicon.homophones(word))


def _each_once(entries: "array[int]", slot_count: int) -> tuple[Numbers, Numbers]:
    """The arguments of a Filing, from slots and numbers in turn."""
    slots, numbers = np.frombuffer(entries, np.int32).reshape(-1, 2).T
    packed = slots.astype(np.int64) << 32 | numbers
    packed.sort()
    packed = packed[np.append(True, packed[1:] != packed[:-1])]
    return arranged((packed >> 32).astype(np.int32), packed.astype(np.int32), slot_count)
