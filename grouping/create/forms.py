"""The maker's form as typed, right or wrong, and the puzzle that it describes."""

import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Self

from grouping.engine import Group, Puzzle
from grouping.engine.formats import Draft
from grouping.engine.formats.limits import MAX_TEXT_LENGTH
from grouping.engine.puzzle import (
    GROUP_COUNT,
    GROUP_SIZE,
    KINDS,
    MAX_LABEL_LENGTH,
    RULE_NAMES,
    TILE_COUNT,
)
from grouping.engine.words import tidy, word_key

GROUPS = range(GROUP_COUNT)
PLACES = range(GROUP_SIZE)
CREDITS = ("title", "author")


def label_field(group: int) -> str:
    return f"label-{group + 1}"


def word_field(group: int, place: int) -> str:
    return f"word-{group + 1}-{place + 1}"


def extra_field(group: int) -> str:
    """Hidden. It holds the kind and note that a group came with, good until it is changed."""
    return f"extra-{group + 1}"


def _group_fields(group: int) -> list[str]:
    return [label_field(group), *(word_field(group, p) for p in PLACES), extra_field(group)]


FIELDS = (
    *CREDITS,
    *(name for group in GROUPS for name in _group_fields(group)),
    "rules",
    "hints",
    "date",
    "layout",  # numbers of word fields, so that a mended word keeps its place on the board
    "keep-layout",
)


@dataclass
class Form:
    values: dict[str, str] = field(
        default_factory=lambda: dict.fromkeys(FIELDS, "") | {"rules": "standard", "hints": "on"}
    )

    @classmethod
    def from_fields(cls, fields: Mapping[str, object]) -> Self:
        form = cls({name: str(fields.get(name, "")) for name in FIELDS})
        if form.values["rules"] not in RULE_NAMES:
            form.values["rules"] = "standard"
        return form

    @classmethod
    def from_puzzle(cls, puzzle: Puzzle | Draft) -> Self:
        """A draft's groups and words past the fourth are left out."""
        fields = {
            "title": puzzle.title,
            "author": puzzle.author,
            "rules": puzzle.rules,
            "hints": "on" if puzzle.hints else "",
            "date": puzzle.date,
        }
        for number, group in zip(GROUPS, puzzle.groups, strict=False):
            fields[label_field(number)] = group.label
            fields |= {word_field(number, p): w for p, w in zip(PLACES, group.words, strict=False)}
            if group.kind or group.note:
                fields[extra_field(number)] = tidy(f"{_stamp(group)}:{group.kind}:{group.note}")
        form = cls.from_fields(fields)
        if puzzle.layout:
            cells = {word_key(word): cell for cell, word in enumerate(form._words())}
            form._set_layout([cells.get(word_key(word), -1) for word in puzzle.layout])
            form.values["keep-layout"] = "on"
        return form

    def text(self, name: str) -> str:
        # Clipped first, since normalising one huge text can take quadratic time.
        return tidy(" ".join(self.values[name].split())[:MAX_TEXT_LENGTH])

    @property
    def groups(self) -> list[Group]:
        """Four words each, of which some may be empty."""
        return [self._group(number) for number in GROUPS]

    def _group(self, number: int) -> Group:
        words = tuple(self.text(word_field(number, place)) for place in PLACES)
        group = Group(self.text(label_field(number)), words)
        stamp, _, rest = self.text(extra_field(number)).partition(":")
        kind, _, note = rest.partition(":")
        if stamp != _stamp(group):
            return group
        return replace(group, kind=kind if kind in KINDS else "", note=note)

    def _words(self) -> list[str]:
        return [self.text(word_field(group, place)) for group in GROUPS for place in PLACES]

    @property
    def is_blank(self) -> bool:
        headings = map(self.text, (*CREDITS, *map(label_field, GROUPS)))
        return not any((*headings, *self._words()))

    @property
    def long_credits(self) -> list[str]:
        return [name for name in CREDITS if len(self.text(name)) > MAX_LABEL_LENGTH]

    @property
    def layout(self) -> list[int]:
        cells = self.values["layout"].split()
        whole = sorted(cells) == sorted(map(str, range(TILE_COUNT)))
        return list(map(int, cells)) if whole else []

    def _set_layout(self, cells: Sequence[int]) -> None:
        self.values["layout"] = " ".join(map(str, cells))

    def move_up(self, number: int) -> None:
        """Swaps a group with the one before it. The starting layout looks the same after."""
        for one, other in zip(_group_fields(number), _group_fields(number - 1), strict=True):
            self.values[one], self.values[other] = self.values[other], self.values[one]
        shift = {number: -GROUP_SIZE, number - 1: GROUP_SIZE}
        self._set_layout([cell + shift.get(cell // GROUP_SIZE, 0) for cell in self.layout])

    def free_places(self, number: int) -> list[int]:
        return [place for place in PLACES if not word_key(self.text(word_field(number, place)))]

    def take(self, number: int, word: str, instead_of: int) -> None:
        """Fills the group's first free place, or else replaces a word."""
        place = next(iter(self.free_places(number)), instead_of)
        self.values[word_field(number, place)] = self._in_authors_case(word)

    def _in_authors_case(self, word: str) -> str:
        typed = "".join(self._words())
        return word if typed.islower() else word.upper()

    def puzzle(self) -> Puzzle:
        """Raises InputError unless it can be played."""
        words = self._words()
        return Puzzle(
            tuple(self.groups),
            title=self.text("title"),
            author=self.text("author"),
            layout=tuple(words[cell] for cell in self.layout if self.values["keep-layout"]),
            rules=self.values["rules"],
            hints=bool(self.values["hints"]),
            date=_iso_date(self.values["date"]),
        )


def _stamp(group: Group) -> str:
    return str(zlib.crc32("\n".join((group.label, *group.words)).encode()))


def _iso_date(text: str) -> str:
    try:
        return date.fromisoformat(text).isoformat()
    except ValueError:
        return ""
