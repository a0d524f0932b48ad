"""The text around a puzzle's groups, typed or in a table: its title, author and settings."""

import re
from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Generic, Protocol, TypeVar

from grouping.engine.formats.fields import REMARK_NAMES, detail_of, quote
from grouping.engine.formats.places import Unit
from grouping.engine.formats.splitting import COMMA, group_words, plain, split, unquote, unwrap
from grouping.engine.puzzle import MAX_LABEL_LENGTH
from grouping.engine.shape import STANDARD, Shape
from grouping.engine.translation import gettext

NAMED = re.compile(r"([^\W\d][\w ]{1,20})(?:\*\*)?[:：=](?:\*\*)?\s*(.*)")
_BYLINE = re.compile(r"(?:(?:made |created )?by) (.+)", re.IGNORECASE)
_REMARK = re.compile(rf"//|```|(?:{'|'.join(REMARK_NAMES)})(?::|(?<=ed) (?:on|from|at) )", re.I)
_SENTENCE = re.compile(r"\w \w[^ ]{0,40}[.!?][”\"’)]?$|[:。！？]$")
_MOST_NAMED = 3  # of the lines that were not read


def setting(line: str) -> tuple[str, str] | None:
    """("author", "Class 4") for "Author: Class 4"."""
    match = NAMED.fullmatch(line.removeprefix("**"))
    if match and (detail := detail_of(match[1], match[2])):
        return detail, match[2]
    return None


@dataclass
class Heading:
    named: dict[str, str] = field(default_factory=dict)
    guessed: dict[str, str] = field(default_factory=dict)
    layout: list[str] = field(default_factory=list)
    guessed_from: list[tuple[int, str]] = field(default_factory=list)  # numbered lines
    unread: list[tuple[int, str]] = field(default_factory=list)

    @property
    def details(self) -> dict[str, str]:
        return self.guessed | self.named

    def add_setting(self, detail: str, value: str) -> None:
        if detail != "layout":
            self.named[detail] = unquote(value)
        elif value:
            words = unwrap(split(value, COMMA))
            self.layout += words if len(words) > 1 else group_words(value, spaces=True)

    def add_footer(self, footer: "Heading") -> None:
        """Takes the settings from text below the first group, where a plain line is no title."""
        self.named = footer.named | self.named
        self.layout += footer.layout
        self.unread += footer.guessed_from + footer.unread

    def add_line(self, line: str, number: int = 0) -> None:
        """The first line of plain text is the title, which a byline or a date may follow."""
        text = plain(line.lstrip("#").strip() if re.match(r"#+ ", line) else line)
        if named := setting(text):
            self.add_setting(*named)
            return
        detail, value = "date" if re.fullmatch(r"\d{4}-\d\d-\d\d", text) else "title", text
        if self.details.get("title") and (byline := _BYLINE.fullmatch(text)):
            detail, value = "author", byline[1]
        if detail not in self.details and len(text) <= MAX_LABEL_LENGTH and not _REMARK.match(text):
            self.guessed[detail] = value
            self.guessed_from.append((number, line))
        else:
            self.unread.append((number, line))

    def warnings(self, puzzles: Sequence[Sequence["Passage"]], unit: Unit) -> list[list[str]]:
        """For each puzzle, what was not read beside it. Sentences and comments need no warning."""
        message = gettext("%(text)s in %(place)s was not read.")
        starts = [rows[0].number for rows in puzzles[1:]]
        found: list[list[str]] = [[] for _ in puzzles]
        for number, text in sorted(self.unread) if puzzles else ():
            its = found[bisect(starts, number)]
            if text.startswith("#") or _REMARK.match(text) or _SENTENCE.search(text):
                continue
            if len(its) < _MOST_NAMED:
                its.append(message % {"text": quote(text), "place": unit.mention(number)})
            elif len(its) == _MOST_NAMED:
                its.append(gettext("Nor was some of what follows."))
        return found


class Passage(Protocol):
    """A typed line or a table's row."""

    number: int
    after_gap: bool

    def add_to(self, heading: Heading) -> None: ...

    def ends_puzzle(self, count: int, shape: Shape) -> bool:
        """Whether this text, coming after `count` groups, belongs to the next puzzle."""


P = TypeVar("P", bound=Passage)


@dataclass
class HeadedRun(Generic[P]):
    heading: Heading = field(default_factory=Heading)
    rows: list[P] = field(default_factory=list)


def in_sections(
    rows: list[P], is_data: Sequence[bool], heading: Heading, shape: Shape = STANDARD
) -> list[HeadedRun[P]]:
    """Each run of groups, with the text around it."""
    sections: list[HeadedRun[P]] = [HeadedRun(heading)]
    for row, data in zip(rows, is_data, strict=True):
        section = sections[-1]
        if data:
            section.rows.append(row)
        elif not section.rows:
            row.add_to(section.heading)
        else:
            row.add_to(below := Heading())
            if row.ends_puzzle(len(section.rows), shape):
                sections.append(HeadedRun(below))
            else:
                section.heading.add_footer(below)
    # Neither a footer nor a remark amid the groups of a lone puzzle has opened another.
    is_lone = sum(is_data) == shape.groups
    while len(sections) > 1 and (is_lone or not sections[-1].rows):
        last = sections.pop()
        sections[-1].rows += last.rows
        sections[-1].heading.add_footer(last.heading)
    return sections


def in_blocks(rows: list[P]) -> list[list[P]]:
    """The runs that empty lines set apart."""
    blocks: list[list[P]] = []
    for row in rows:
        if row.after_gap or not blocks:
            blocks.append([])
        blocks[-1].append(row)
    return blocks
