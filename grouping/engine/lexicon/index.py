"""Look-ups over the category base: where a word is listed, and where it probably belongs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from grouping.engine.lexicon.base import BLANK_KINDS, FOLDER, Category, load_categories
from grouping.engine.lexicon.filing import Directory
from grouping.engine.lexicon.index_cache import Arrays, cached_arrays
from grouping.engine.lexicon.vocabulary import everyday_set, inflections

_PLENTY = 5  # shared members that make any two categories neighbors
_SHARE = 7  # so do two or more, if they are one in this many of the smaller


def categories_of(word: str) -> Sequence[Category]:
    return list(map(load_categories().__getitem__, _by_member()[word]))


def are_neighbors(one: Category, other: Category) -> bool:
    """Whether the two share so many members as to be on one topic.

    "___ ball" is nobody's neighbor, since its members share no meaning.
    """
    return _numbers()[other.label] in _neighbors(one)


def may_belong(word: str, category: Category) -> bool:
    """Whether a player might well put the word in this category, listed there or not."""
    homes = _homes(word)
    if _numbers()[category.label] in homes or not homes.isdisjoint(_neighbors(category)):
        return True
    if category.kind in BLANK_KINDS:
        shared = category.label.strip("_ ").lower()
        return _makes_phrase(*((word, shared) if category.kind == "before" else (shared, word)))
    # SALAD is one of the "kinds of bar", and BOXING one of the "gloves".
    head = category.label.removeprefix("kinds of ")
    is_noun = category.kind == "kind" and " " not in head
    return is_noun and any(_makes_phrase(word, form) for form in inflections(head))


def listed_as_phrase(first: str, second: str) -> bool:
    """Whether a fill-in-the-blank category puts these two words together."""
    after, before = _numbers().get(f"{first} ___"), _numbers().get(f"___ {second}")
    listed = load_categories()
    return (after is not None and second in listed[after].members) or (
        before is not None and first in listed[before].members
    )


def _makes_phrase(first: str, second: str) -> bool:
    phrases = (first + second, f"{first} {second}", f"{first}-{second}")
    known = any(phrase in _by_member() or phrase in everyday_set() for phrase in phrases)
    return known or listed_as_phrase(first, second)


@cache
def _by_member() -> Directory:
    """The places in the base of the categories that list each word."""
    return Directory([category.members for category in load_categories()])


@cache
def _numbers() -> dict[str, int]:
    """Each category's place in the base, by its label."""
    return {category.label: number for number, category in enumerate(load_categories())}


@lru_cache(maxsize=512)
def _homes(word: str) -> frozenset[int]:
    return frozenset().union(*(_by_member()[form] for form in inflections(word)))


def _neighbors(category: Category) -> Sequence[int]:
    (starts, entries), number = _neighbor_table(), _numbers()[category.label]
    return entries[starts[number] : starts[number + 1]]


@cache
def _neighbor_table() -> tuple[memoryview, memoryview]:
    """Kept as arrays, which a server's workers share for good. Python objects they would copy."""
    code = (Path(__file__).with_name(name) for name in ("base.py", "index.py", "kinds.py"))
    table = cached_arrays("neighbors", [*sorted(FOLDER.glob("*.txt")), *code], _compile_neighbors)
    return table["starts"].data, table["entries"].data


def _compile_neighbors() -> Arrays:
    rows = [list(_find_neighbors(category)) for category in load_categories()]
    return {
        "starts": np.cumsum([0, *map(len, rows)], dtype=np.int32),
        "entries": np.array([number for row in rows for number in row], np.int32),
    }


def _find_neighbors(category: Category) -> Iterator[int]:
    members = () if category.kind in BLANK_KINDS else category.members
    homes = (c.label for m in members for c in categories_of(m) if c.kind not in BLANK_KINDS)
    for label, shared in Counter(homes).items():
        if shared > 1:
            number = _numbers()[label]
            smaller = min(len(members), len(load_categories()[number].members))
            if shared >= _PLENTY or shared * _SHARE >= smaller:
                yield number
