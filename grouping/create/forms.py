"""The maker's form as typed, right or wrong, and the puzzle that it describes.

It always has room for the largest shape, so that choosing a smaller one loses no word.
"""

import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Self

from grouping.engine import Group, Puzzle
from grouping.engine.formats import Draft
from grouping.engine.formats.limits import MAX_TEXT_LENGTH
from grouping.engine.puzzle import KINDS, RULE_NAMES
from grouping.engine.shape import LARGEST, SIDES, STANDARD, Shape
from grouping.engine.validation import Fault, find_faults, intro_faults, long_credits
from grouping.engine.words import tidy, tile_key, word_key

GROUPS = range(LARGEST.groups)
PLACES = range(LARGEST.size)
CREDITS = ("title", "author")


def label_field(group: int) -> str:
    return f"label-{group + 1}"


def word_field(group: int, place: int) -> str:
    return f"word-{group + 1}-{place + 1}"


def note_field(group: int) -> str:
    return f"note-{group + 1}"


def extra_field(group: int) -> str:
    """Hidden. It holds the kind of link that a group came with, good until the group is changed."""
    return f"extra-{group + 1}"


def dealt_field(group: int) -> str:
    """Hidden. It marks a group that the generator dealt, until the author changes it."""
    return f"dealt-{group + 1}"


def _group_fields(group: int) -> list[str]:
    words = (word_field(group, place) for place in PLACES)
    return [label_field(group), *words, note_field(group), extra_field(group), dealt_field(group)]


FIELDS = (
    *CREDITS,
    *(name for group in GROUPS for name in _group_fields(group)),
    "rules",
    "hints",
    "date",
    "layout",  # numbers of word fields, so that a mended word keeps its place on the board
    "keep-layout",
    "groups",
    "size",
    "keep-case",
    "language",
    "intro",
    "classroom",
    "drawn",  # the shape that the page had fields for, which its author may since have changed
    "difficulty",  # this and the rest are for the generator
    "subject",
    "for-children",
    "series",  # the seed and the number of the last board that was dealt from a subject
)
# Each field that is a choice, with its default first.
_CHOICES = {
    "rules": RULE_NAMES,
    "difficulty": ("2", "1", "3"),
    "groups": tuple(map(str, (STANDARD.groups, *SIDES))),
    "size": tuple(map(str, (STANDARD.size, *SIDES))),
}


def _blank() -> dict[str, str]:
    defaults = {name: choices[0] for name, choices in _CHOICES.items()}
    return dict.fromkeys(FIELDS, "") | defaults | {"hints": "on", "drawn": _named(STANDARD)}


def _named(shape: Shape) -> str:
    return f"{shape.groups}x{shape.size}"


@dataclass
class Form:
    values: dict[str, str] = field(default_factory=_blank)

    @classmethod
    def from_fields(cls, fields: Mapping[str, object]) -> Self:
        form = cls({name: str(fields.get(name, "")) for name in FIELDS})
        for name, choices in _CHOICES.items():
            if form.values[name] not in choices:
                form.values[name] = choices[0]
        form.values["drawn"] = form.values["drawn"] or _named(form.shape)
        return form

    @classmethod
    def from_puzzle(cls, puzzle: Puzzle | Draft) -> Self:
        """A draft's groups and words past the fifth are left out."""
        fields = {
            "title": puzzle.title,
            "author": puzzle.author,
            "rules": puzzle.rules,
            "hints": "on" if puzzle.hints else "",
            "date": puzzle.date,
            "groups": str(puzzle.shape.groups),
            "size": str(puzzle.shape.size),
            "keep-case": "on" if puzzle.keep_case else "",
            "language": puzzle.language,
            "intro": puzzle.intro,
            "classroom": "on" if puzzle.classroom else "",
        }
        form = cls.from_fields(fields)
        for number, group in zip(GROUPS, puzzle.groups, strict=False):
            form.put(number, group)
        if puzzle.layout:
            cells = {tile_key(word, form.keep_case): n for n, word in enumerate(form.words)}
            form._set_layout([cells.get(tile_key(w, form.keep_case), -1) for w in puzzle.layout])
            form.values["keep-layout"] = "on"
        return form

    def put(self, number: int, group: Group) -> None:
        self.values |= {word_field(number, p): w for p, w in zip(PLACES, group.words, strict=False)}
        self.values[label_field(number)] = group.label
        self.values[note_field(number)] = tidy(group.note)
        self.values[extra_field(number)] = f"{_stamp(group)}:{group.kind}" if group.kind else ""

    def put_dealt(self, number: int, group: Group) -> None:
        if self.has_own_groups:  # letter case must not tell the dealt words from the author's
            words = (self._in_authors_case(word.lower()) for word in group.words)
            group = replace(group, words=tuple(words))
        self.put(number, group)
        self.values[dealt_field(number)] = _dealt_stamp(self._group(number))

    def start_again(self, dealt: Sequence[Group]) -> None:
        """Replaces every group and the shape. The title, rules and other choices stay."""
        self.values |= {name: "" for number in GROUPS for name in _group_fields(number)}
        self.values |= {"groups": str(len(dealt)), "size": str(len(dealt[0].words)), "layout": ""}
        for number, group in enumerate(dealt):
            self.put_dealt(number, group)

    def is_dealt(self, number: int) -> bool:
        """Whether the group is just as the generator dealt it."""
        return self.values[dealt_field(number)] == _dealt_stamp(self._group(number))

    def is_empty(self, number: int) -> bool:
        group = self._group(number)
        return not any((group.label, group.note, *group.words))

    @property
    def has_own_groups(self) -> bool:
        return bool(self.set_aside_texts or self._own_groups)

    @property
    def _own_groups(self) -> list[Group]:
        groups = enumerate(self.groups)
        return [group for n, group in groups if not (self.is_empty(n) or self.is_dealt(n))]

    def text(self, name: str) -> str:
        return tidy(" ".join(self.values[name].split())[:MAX_TEXT_LENGTH])

    @property
    def shape(self) -> Shape:
        return Shape(int(self.values["groups"]), int(self.values["size"]))

    @property
    def was_reshaped(self) -> bool:
        """Whether a shape was chosen that the author has not yet seen their words in."""
        return self.values["drawn"] != _named(self.shape)

    def redraw(self) -> None:
        self.values["drawn"] = _named(self.shape)

    @property
    def keep_case(self) -> bool:
        return bool(self.values["keep-case"])

    @property
    def groups(self) -> list[Group]:
        """As many as the shape has, and as long, though some words may be empty."""
        return [self._group(number) for number in range(self.shape.groups)]

    def _group(self, number: int) -> Group:
        words = tuple(self.text(word_field(number, place)) for place in range(self.shape.size))
        group = Group(self.text(label_field(number)), words, note=self.text(note_field(number)))
        stamp, _, kind = self.text(extra_field(number)).partition(":")
        return replace(group, kind=kind) if stamp == _stamp(group) and kind in KINDS else group

    @property
    def words(self) -> list[str]:
        return [word for group in self.groups for word in group.words]

    @property
    def set_aside(self) -> dict[str, str]:
        """The fields that hold something, but that the shape has no room for."""
        groups, size = self.shape
        names = [word_field(group, place) for group in GROUPS[:groups] for place in PLACES[size:]]
        names += [name for group in GROUPS[groups:] for name in _group_fields(group)]
        return {name: self.values[name] for name in names if self.values[name]}

    @property
    def set_aside_texts(self) -> list[str]:
        """Those of them that the author wrote."""
        written = ("label", "word", "note")
        return [text for name, text in self.set_aside.items() if name.startswith(written)]

    @property
    def is_blank(self) -> bool:
        names = (*CREDITS, "intro", *map(label_field, GROUPS), *map(note_field, GROUPS))
        headings = map(self.text, names)
        return not any((*headings, *self.words, *self.set_aside))

    @property
    def faults(self) -> list[Fault]:
        return find_faults(self.groups, self.shape, self.keep_case)

    @property
    def long_credits(self) -> list[str]:
        """Which of the title, the author and the introduction are over their limits."""
        intro = ["intro"] if intro_faults(self.text("intro")) else []
        return long_credits(self.text("title"), self.text("author")) + intro

    @property
    def layout(self) -> list[int]:
        cells = self.values["layout"].split()
        whole = sorted(cells) == sorted(map(str, range(self.shape.tiles)))
        return list(map(int, cells)) if whole else []

    def _set_layout(self, cells: Sequence[int]) -> None:
        self.values["layout"] = " ".join(map(str, cells))

    def move_up(self, number: int) -> None:
        """Swaps a group with the one before it. The starting layout looks the same after."""
        for one, other in zip(_group_fields(number), _group_fields(number - 1), strict=True):
            self.values[one], self.values[other] = self.values[other], self.values[one]
        size = self.shape.size
        shift = {number: -size, number - 1: size}
        self._set_layout([cell + shift.get(cell // size, 0) for cell in self.layout])

    def free_places(self, number: int) -> list[int]:
        return [place for place, word in enumerate(self._group(number).words) if not word_key(word)]

    def take(self, number: int, word: str, instead_of: int) -> None:
        """Fills the group's first free place, or else replaces a word."""
        place = next(iter(self.free_places(number)), instead_of)
        self.values[word_field(number, place)] = self._in_authors_case(word)

    def _in_authors_case(self, word: str) -> str:
        typed = "".join(word for group in self._own_groups or self.groups for word in group.words)
        return word if typed.islower() or (self.keep_case and not typed.isupper()) else word.upper()

    def puzzle(self) -> Puzzle:
        """Raises InputError unless it can be played."""
        words = self.words
        return Puzzle(
            tuple(self.groups),
            title=self.text("title"),
            author=self.text("author"),
            layout=tuple(words[cell] for cell in self.layout if self.values["keep-layout"]),
            rules=self.values["rules"],
            hints=bool(self.values["hints"]),
            date=_iso_date(self.values["date"]),
            keep_case=self.keep_case,
            language=self.text("language"),
            intro=self.text("intro"),
            classroom=bool(self.values["classroom"]),
        )


def _stamp(group: Group) -> str:
    return str(zlib.crc32("\n".join((group.label, *group.words)).encode()))


def _dealt_stamp(group: Group) -> str:
    """A note of the author's makes the group theirs too."""
    return _stamp(replace(group, words=(*group.words, group.note)))


def _iso_date(text: str) -> str:
    try:
        return date.fromisoformat(text).isoformat()
    except ValueError:
        return ""
