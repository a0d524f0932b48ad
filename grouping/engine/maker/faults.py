"""What keeps four typed groups from being a puzzle, field by field."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from grouping.engine.puzzle import MAX_LABEL_LENGTH, MAX_TILE_LENGTH, Group
from grouping.engine.words import word_key


@dataclass(frozen=True)
class Fault:
    kind: Literal["no_label", "long_label", "missing", "long_word", "twice", "shared"]
    group: int
    places: tuple[int, ...] = ()  # of the group's words; none for a fault of its label
    word: str = ""
    other_group: int | None = None  # where a shared word is too


def find_faults(groups: Sequence[Group]) -> list[Fault]:
    """Each group has four places, and an empty word stands for one that is not filled."""
    return [fault for number in range(len(groups)) for fault in _faults_of(number, groups)]


def _faults_of(number: int, groups: Sequence[Group]) -> Iterator[Fault]:
    group = groups[number]
    if not group.label:
        yield Fault("no_label", number)
    if len(group.label) > MAX_LABEL_LENGTH:
        yield Fault("long_label", number)
    places_of = defaultdict(list)
    for place, word in enumerate(group.words):
        places_of[word_key(word)].append(place)
        if len(word) > MAX_TILE_LENGTH:
            yield Fault("long_word", number, (place,), word)
    if empty := places_of.pop("", None):
        yield Fault("missing", number, tuple(empty))
    for key, places in places_of.items():
        word = group.words[places[0]]
        if len(places) > 1:
            yield Fault("twice", number, tuple(places), word)
        for other_number, other in enumerate(groups):
            if other_number != number and key in map(word_key, other.words):
                yield Fault("shared", number, tuple(places), word, other_number)
