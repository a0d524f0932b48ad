"""What keeps some groups from being a puzzle.

`find_faults` gives each fault with its place, for a form to mark the field. `group_faults` gives
the same faults as sentences, which is what a Puzzle raises.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from grouping.engine.shape import LARGEST, STANDARD, Shape
from grouping.engine.translation import as_opening, figure, gettext, ngettext
from grouping.engine.words import tile_key

MAX_TILE_LENGTH = 60
MAX_LABEL_LENGTH = 120
MAX_INTRO_LENGTH = 300

# As HTML's `lang` takes it: es, pt-BR, zh-Hant.
_LANGUAGE_TAG = re.compile(r"[a-z]{2,3}(-[a-z0-9]{2,8}){0,2}", re.IGNORECASE | re.ASCII)
_Places = dict[str, list[int]]  # where in its group each word is, by its key


class Written(Protocol):
    """A group as someone wrote it, which may have faults."""

    @property
    def label(self) -> str: ...

    @property
    def words(self) -> tuple[str, ...]: ...


@dataclass(frozen=True)
class Fault:
    kind: Literal["no_label", "long_label", "missing", "surplus", "long_word", "twice", "shared"]
    group: int
    places: tuple[int, ...] = ()  # of the group's words; none for a fault of its label
    word: str = ""
    other_group: int | None = None  # where a shared word is too


def find_faults(
    groups: Sequence[Written], shape: Shape = STANDARD, keep_case: bool = False
) -> list[Fault]:
    """The faults of each group in turn. An empty word is a place that is not filled."""
    places = [_places_of_words(group, shape, keep_case) for group in groups]
    return [
        fault
        for number, group in enumerate(groups)
        for fault in _faults_of(group, number, places, shape)
    ]


def _places_of_words(group: Written, shape: Shape, keep_case: bool) -> _Places:
    places = defaultdict(list)
    unfilled = ("",) * (shape.size - len(group.words))
    for place, word in enumerate(group.words[: LARGEST.tiles] + unfilled):
        places[tile_key(word, keep_case)].append(place)
    return places


def _faults_of(group: Written, number: int, places: list[_Places], shape: Shape) -> Iterator[Fault]:
    if not group.label:
        yield Fault("no_label", number)
    if len(group.label) > MAX_LABEL_LENGTH:
        yield Fault("long_label", number)
    if len(group.words) > shape.size:
        yield Fault("surplus", number, tuple(range(shape.size, len(group.words))))
    elif "" in places[number]:
        yield Fault("missing", number, tuple(places[number][""]))
    for place, word in enumerate(group.words[: LARGEST.tiles]):
        if len(word) > MAX_TILE_LENGTH:
            yield Fault("long_word", number, (place,), word)
    for key, held_at in places[number].items():
        if not key:
            continue
        word = group.words[held_at[0]]
        if len(held_at) > 1:
            yield Fault("twice", number, tuple(held_at), word)
        for other, its_places in enumerate(places):
            if other != number and key in its_places:
                yield Fault("shared", number, tuple(held_at), word, other)


def group_faults(
    groups: Sequence[Written], shape: Shape = STANDARD, keep_case: bool = False
) -> list[str]:
    """Everything that keeps these groups from being a puzzle of this shape, a sentence each."""
    if len(groups) != shape.groups:
        return [group_count_fault(len(groups), shape)]
    return [
        as_opening(_sentence(fault, groups, shape))
        for fault in find_faults(groups, shape, keep_case)
        if fault.other_group is None or fault.other_group > fault.group  # a shared word, once
    ]


def _sentence(fault: Fault, groups: Sequence[Written], shape: Shape) -> str:
    group = groups[fault.group]
    values: dict[str, object] = {"group": _name(fault.group, groups), "word": _clipped(fault.word)}
    match fault.kind:
        case "no_label":
            message = gettext("%(group)s has no label.")
        case "long_label":
            values |= {"count": len(group.label), "limit": MAX_LABEL_LENGTH}
            message = ngettext(
                "The label of %(group)s has %(count)d character; the limit is %(limit)d.",
                "The label of %(group)s has %(count)d characters; the limit is %(limit)d.",
                len(group.label),
            )
        case "missing" | "surplus":
            count = sum(bool(tile_key(word)) for word in group.words)
            values |= {"count": count, "needed": shape.size}
            message = ngettext(
                "%(group)s has %(count)d word; it needs %(needed)d.",
                "%(group)s has %(count)d words; it needs %(needed)d.",
                count,
            )
            if count == shape.size:
                message = gettext("%(group)s has an empty word.")
        case "long_word":
            values |= {"count": len(fault.word), "limit": MAX_TILE_LENGTH}
            message = ngettext(
                "“%(word)s” in %(group)s has %(count)d character; the limit is %(limit)d.",
                "“%(word)s” in %(group)s has %(count)d characters; the limit is %(limit)d.",
                len(fault.word),
            )
        case "twice":
            message = gettext("“%(word)s” is twice in %(group)s.")
        case "shared":
            values["other_group"] = _name(fault.other_group or 0, groups)
            message = gettext("“%(word)s” is in both %(group)s and %(other_group)s.")
    return message % values


def _name(number: int, groups: Sequence[Written]) -> str:
    label = _clipped(groups[number].label)
    # Translators: This is the %(group)s of the messages about a puzzle's faults.
    text = gettext("group %(number)d (“%(label)s”)") if label else gettext("group %(number)d")
    return text % {"number": number + 1, "label": label}


def _clipped(text: str) -> str:
    return text if len(text) <= MAX_TILE_LENGTH else f"{text[: MAX_TILE_LENGTH - 1]}…"


def group_count_fault(count: int, shape: Shape = STANDARD) -> str:
    message = gettext("A puzzle needs %(needed)d groups, and this has %(count)s.")
    return message % {"needed": shape.groups, "count": figure(count)}


def long_credits(title: str, author: str) -> list[str]:
    """The names of those that are over the limit."""
    credits = {"title": title, "author": author}
    return [name for name, text in credits.items() if len(text) > MAX_LABEL_LENGTH]


def credit_faults(title: str, author: str) -> list[str]:
    faults, too_long = [], long_credits(title, author)
    if "title" in too_long:
        message = ngettext(
            "The title has %(count)d character; the limit is %(limit)d.",
            "The title has %(count)d characters; the limit is %(limit)d.",
            len(title),
        )
        faults.append(message % {"count": len(title), "limit": MAX_LABEL_LENGTH})
    if "author" in too_long:
        message = ngettext(
            "The author has %(count)d character; the limit is %(limit)d.",
            "The author has %(count)d characters; the limit is %(limit)d.",
            len(author),
        )
        faults.append(message % {"count": len(author), "limit": MAX_LABEL_LENGTH})
    return faults


def intro_faults(intro: str) -> list[str]:
    if len(intro) <= MAX_INTRO_LENGTH:
        return []
    message = gettext("The introduction has %(count)s characters; the limit is %(limit)d.")
    return [message % {"count": figure(len(intro)), "limit": MAX_INTRO_LENGTH}]


def language_faults(language: str) -> list[str]:
    if not language or _LANGUAGE_TAG.fullmatch(language):
        return []
    message = gettext("“%(language)s” is not the code of a language, such as es or pt-BR.")
    return [message % {"language": _clipped(language)}]
