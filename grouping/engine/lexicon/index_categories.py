"""The arrays of the solver's index that have a row for each category.

A category's *gist* is a vector between those of its best-known members and that of its label.
"""

import math
import re
from array import array
from collections.abc import Iterator
from enum import IntEnum
from typing import Any

import numpy as np
from numpy.typing import NDArray

from grouping.engine.lexicon import people
from grouping.engine.lexicon.base import BLANK_KINDS, WRITTEN_KINDS, Category
from grouping.engine.lexicon.compiled import Floats, Lexicon, pack, unit
from grouping.engine.lexicon.filing import Lines, Numbers, many_hashes
from grouping.engine.lexicon.index_cache import Arrays
from grouping.engine.lexicon.kinds import lists_fragments
from grouping.engine.lexicon.vocabulary import singular
from grouping.engine.lexicon.word_forms import plain

FIELDS = ("sports", "quiz")  # a category is of a field if the name of its file says so
GRAMMAR_WORDS = 40  # "the", "of" and the other commonest words go with anything
_EMPTY_LIST = (
    "about associated called can common famous first found has have informally into kind known "
    "meaning might name often other out seen slang someone something sort surname term their "
    "thing type used way well what when where which who word your"
)
EMPTY_WORDS = frozenset(_EMPTY_LIST.split())  # in a label, they say nothing of its topic

_LABEL_WORDS = 5
_CENTRED_ON = 10  # members whose vectors stand for a category
_LABEL_IN_GIST = 0.6  # beside 1 for the members
_CHUNK = 128  # categories whose vectors are unpacked at once
# About what share of words start with one given word of each length.
_CHANCE_BY_LENGTH = (1, 4e-2, 6e-3, 8e-4, 2e-4, 8e-5, 5e-5)
_TITLES = re.compile(r"\b(songs|albums|films|movies|novels|plays|books|shows|musicals|works)$")


class Listing(IntEnum):
    """What a category's members are."""

    THINGS = 0
    WHOLE_NAMES = 1
    SURNAMES = 2
    FIRST_NAMES = 3
    TITLES = 4
    FRAGMENTS = 5  # such as the first words of titles


# What the solver's networks know of a category, whatever the tile. Its *tightness* is 1 if its
# members' vectors agree, and its *aptness* if its label's agrees with them, as "colors" does and
# "racing flags" does not. Its *reach* counts their listings, since common words meet by chance.
_LISTED_KINDS = [kind for kind in WRITTEN_KINDS if kind not in BLANK_KINDS]
CATEGORY_TRAITS = (
    *("tightness", "aptness", "reach", "size", "difficulty", "niche"),
    *FIELDS,
    *_LISTED_KINDS,
    *(listing.name.lower() for listing in Listing if listing),
)


def topic_rows(label: str, lexicon: Lexicon) -> Iterator[int]:
    """The rows of the words that say what a label is about, in the singular."""
    for word in dict.fromkeys(map(singular, plain(label.replace("'s ", " ")).split())):
        if word not in EMPTY_WORDS and (row := lexicon.rows.get(word, 0)) > GRAMMAR_WORDS:
            yield row


def is_obvious(category: Category) -> bool:
    """Whether it is a class that a child could name in a word or two, such as "farm animals"."""
    is_easy = category.difficulty == 1 and not category.solver_only
    is_class = category.kind not in ("synonym", *BLANK_KINDS)
    return is_easy and is_class and category.label.count(" ") < 2


class Describer:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon, self._labels = lexicon, bytearray()
        self._label_rows, self._member_rows = array("i"), array("i")  # -1 fills a short row
        self._kinds, self._listings, self._sizes = array("B"), array("B"), array("i")
        self._chances, self._traits, self._is_obvious = array("f"), array("f"), array("B")

    def add(self, category: Category) -> None:
        members, listing = category.members, _listing(category)
        self._labels += f"{category.label}\n".encode()
        rows = [*topic_rows(category.label, self._lexicon), *[-1] * _LABEL_WORDS]
        self._label_rows.extend(rows[:_LABEL_WORDS])
        self._member_rows.extend([*self._rows_of(members), *[-1] * _CENTRED_ON][:_CENTRED_ON])
        self._kinds.append(WRITTEN_KINDS.index(category.kind))
        self._listings.append(listing)
        self._is_obvious.append(is_obvious(category))
        self._sizes.append(len(members))
        longest = len(_CHANCE_BY_LENGTH) - 1
        self._chances.append(sum(_CHANCE_BY_LENGTH[min(len(m), longest)] for m in members))
        self._traits.extend(
            [
                *(math.log(len(members)) / 4, category.difficulty / 4, category.solver_only),
                *(field in category.topic for field in FIELDS),
                *(kind == category.kind for kind in _LISTED_KINDS),
                *(each == listing for each in Listing if each),
            ]
        )

    def tables(self, homes_starts: Numbers, homes: Numbers) -> Arrays:
        count, listed = len(self._sizes), np.diff(homes_starts)
        label_rows = np.reshape(self._label_rows, (count, -1))
        gists, agreement = self._gists(np.reshape(self._member_rows, (count, -1)), label_rows)
        reach = np.log1p(np.bincount(homes >> 1, listed.repeat(listed), count)) / 5
        traits = np.column_stack((agreement, reach, np.reshape(self._traits, (count, -1))))
        labels = Lines(bytes(self._labels))
        return {
            "traits": traits.astype(np.float16),
            "labels": np.frombuffer(self._labels, np.uint8),
            "label_hashes": many_hashes(label.lower().replace(" ", "") for label in labels),
            "label_rows": label_rows,
            "kinds": np.array(self._kinds),
            "listings": np.array(self._listings),
            "sizes": np.array(self._sizes),
            "chance_of_hiding": np.array(self._chances),
            "is_obvious": np.array(self._is_obvious, np.bool_),
            "gists": gists,
        }

    def _rows_of(self, members: tuple[str, ...]) -> list[int]:
        """The first members that have entries; if too few do, the last words of the others."""
        entry = self._lexicon.rows.get
        found = {name: entry(name) for name in map(plain, members[: 2 * _CENTRED_ON])}
        rows = [row for row in found.values() if row is not None]
        if len(rows) < _CENTRED_ON // 2:
            heads = (entry(name.rpartition(" ")[2]) for name, row in found.items() if row is None)
            rows += [row for row in heads if row is not None]
        return rows

    def _gists(self, member_rows: Numbers, label_rows: Numbers) -> tuple[NDArray[np.uint8], Floats]:
        """Each category's packed gist; and its tightness and aptness."""
        gists, agreement = [], []
        for start in range(0, len(member_rows), _CHUNK):
            members, labels = (rows[start : start + _CHUNK] for rows in (member_rows, label_rows))
            centres = self._mean_vectors(members, members >= 0)
            # A label takes its meaning from its rarer words.
            named = unit(self._mean_vectors(labels, np.log(labels + 2.0) ** 2))
            gists.append(pack(unit(centres) + _LABEL_IN_GIST * named))
            agreement.append([np.linalg.norm(centres, axis=1), np.vecdot(unit(centres), named)])
        return np.vstack(gists), np.hstack(agreement).T

    def _mean_vectors(self, rows: Numbers, weights: NDArray[Any]) -> Floats:
        shares = (weights / np.maximum(weights.sum(axis=1, keepdims=True), 1)).astype(np.float32)
        vectors = self._lexicon.vectors("kin", rows.astype(np.intp))
        return np.asarray((shares[:, None] @ vectors)[:, 0])


def _listing(category: Category) -> Listing:
    if people.lists_people(category):
        return Listing.WHOLE_NAMES
    if category.label.startswith("surnames "):
        return Listing.SURNAMES
    if category.label.startswith("first names "):
        return Listing.FIRST_NAMES
    if lists_fragments(category.label):
        return Listing.FRAGMENTS
    return Listing.TITLES if _TITLES.search(category.label) else Listing.THINGS
