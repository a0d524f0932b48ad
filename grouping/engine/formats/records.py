"""Deals a file's records, whether typed lines or rows, into puzzles with their headings."""

import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from grouping.engine.formats.dates import looks_like_date
from grouping.engine.formats.drafts import Draft, RawGroup, make_draft
from grouping.engine.formats.fields import REMARK_NAMES, quote, setting_of, shape_text, stated_shape
from grouping.engine.formats.limits import MAX_TEXT_LENGTH
from grouping.engine.formats.places import Unit
from grouping.engine.formats.splitting import layout_words, plain, unquote
from grouping.engine.puzzle import MAX_LABEL_LENGTH
from grouping.engine.shape import SIDES, STANDARD, Shape
from grouping.engine.translation import gettext
from grouping.engine.words import word_key

T = TypeVar("T")
R = TypeVar("R", bound="Record")

NAMED = re.compile(r"(?:\*\*)?([^\W\d][\w ]{1,20})(?:\*\*)?[:：=](?:\*\*)?\s*(.*)")
_BYLINE = re.compile(r"(?:(?:made |created )?by) (.+)", re.IGNORECASE)
_REMARK = re.compile(rf"//|```|(?:{'|'.join(REMARK_NAMES)})(?::|(?<=ed) (?:on|from|at) )", re.I)
_SENTENCE = re.compile(r"\w \w[^ ]{0,40}[.!?][”\"’)]?$|[:。！？]$")
_MOST_NAMED = 3  # of the lines that were not read


@dataclass
class Record:
    """A line or a row. It holds a group, or else text that stands above or below the groups."""

    number: int
    after_gap: bool = False
    text: str = ""
    group: RawGroup | None = None
    settings: dict[str, str] = field(default_factory=dict)
    keys: tuple[str, ...] = ()  # what tells its puzzle from the next
    last: int = 0  # where it ends, if on a later line
    may_be_title: bool = True


def settings_in(line: str) -> dict[str, str]:
    """{"author": "Class 4"} for "Author: Class 4", and nothing for any other line."""
    match = NAMED.fullmatch(_unmarked(line))
    role = match and setting_of(match[1], match[2])
    return {role: match[2] if role == "layout" else unquote(match[2])} if match and role else {}


def _unmarked(line: str) -> str:
    return plain(re.sub(r"^#+ +", "", line))


@dataclass
class Part:
    """The records of one puzzle, or of a run of puzzles, with what the text around them says."""

    records: list[Record] = field(default_factory=list)
    settings: dict[str, str] = field(default_factory=dict)
    layout: list[str] = field(default_factory=list)
    unread: list[Record] = field(default_factory=list)

    def add_text(self, record: Record) -> None:
        """Above the groups, a plain line is the title, which a byline or a date may follow."""
        if "layout" in record.settings:
            self.layout += layout_words(record.settings["layout"])
        elif record.settings and self.records:
            self.settings = record.settings | self.settings
        elif record.settings:
            self.settings |= record.settings
        elif record.may_be_title and not self.records and (implied := self._implied(record)):
            self.settings |= implied
        else:
            self.unread.append(record)

    def _implied(self, record: Record) -> dict[str, str]:
        text = _unmarked(record.text)
        if len(text) > MAX_LABEL_LENGTH or _REMARK.match(text):
            return {}
        if self.settings.get("title") and (byline := _BYLINE.fullmatch(text)):
            implied = {"author": byline[1]}
        elif looks_like_date(day := text.rpartition(": ")[2]):
            is_iso = re.fullmatch(r"\d{4}-\d\d-\d\d", text)
            implied = {"date": day} if is_iso else {"date": day, "title": text}
        else:
            implied = {"title": text}
        return {role: value for role, value in implied.items() if role not in self.settings}

    def draft(self, groups: Sequence[RawGroup], unit: Unit, shape: Shape) -> Draft:
        """A shape from further up holds here too, but a whole 4 × 4 never needs stating."""
        if [len(group.words) for group in groups] == [STANDARD.size] * STANDARD.groups:
            shape = STANDARD
        settings = {"shape": shape_text(shape)} | self.settings | settings_of(self.records)
        layout = self.layout + layout_words(settings.pop("layout", ""))
        place = unit.span(self.records[0].number, self.records[-1].last or self.records[-1].number)
        draft = make_draft(place, groups, settings, layout)
        return draft.warned(*self._warnings(unit)) if self.unread else draft

    def _warnings(self, unit: Unit) -> Iterator[str]:
        unread = [record for record in self.unread if _needs_warning(record.text)]
        for record in unread[:_MOST_NAMED]:
            text, place = quote(record.text), unit.mention(record.number)
            yield gettext("%(text)s in %(place)s was not read.") % {"text": text, "place": place}
        if len(unread) > _MOST_NAMED:
            yield gettext("Nor was some of what follows.")


def _needs_warning(text: str) -> bool:
    """Comments and sentences do not, unless a name opens them, as "Hint:" does."""
    if text.startswith("#") or _REMARK.match(text):
        return False
    named = NAMED.fullmatch(text)
    return bool(named and named[2]) or not _SENTENCE.search(text[-MAX_LABEL_LENGTH:])


def settings_of(records: Sequence[Record]) -> dict[str, str]:
    """Where the rows of one puzzle differ on a setting, the first holds."""
    return {role: text for record in reversed(records) for role, text in record.settings.items()}


def deal(
    records: Sequence[Record], shape: Shape, *, in_table: bool = False, by_word: bool = False
) -> Iterator[tuple[Part, Shape]]:
    """Each puzzle's records, and the last shape that was stated above it.

    In a table a heading holds for all the puzzles under it, and in typed lines for the first.
    With `by_word`, a record holds one word of a group.
    """
    for section in _sections(records, shape):
        shape = stated_shape(section.settings, shape)
        puzzles = _puzzles(section.records, shape, by_word)
        parts = [
            Part(puzzle, section.settings, section.layout) if in_table or not n else Part(puzzle)
            for n, puzzle in enumerate(puzzles)
        ]
        starts = [puzzle[0].number for puzzle in puzzles[1:]]
        for record in section.unread if parts else ():
            parts[bisect(starts, record.number)].unread.append(record)
        yield from ((part, shape) for part in parts)


def _sections(records: Sequence[Record], shape: Shape) -> list[Part]:
    """Each run of groups, with the text above it and any settings just below it."""
    sections = [Part()]
    to_come = total = sum(bool(record.group) for record in records)
    dates_follow = _dates_follow_groups(records)
    for above, record in zip([None, *records], records, strict=False):
        shape = stated_shape(record.settings, shape)
        count = len(sections[-1].records)
        if record.group:
            is_opening = above and not above.group and above.settings and count % shape.groups == 0
        else:
            is_opening = _opens_puzzle(record, count, shape, dates_follow)
        # Neither a footer nor a remark amid the groups of a lone puzzle opens another.
        if is_opening and count and to_come and total != shape.groups:
            sections.append(Part())
        if record.group:
            sections[-1].records.append(record)
            to_come -= 1
        else:
            sections[-1].add_text(record)
    return sections


def _dates_follow_groups(records: Sequence[Record]) -> bool:
    """Whether this file puts each date under its puzzle, as its first and last puzzles show."""
    marks = [bool(r.group) for r in records if r.group or "date" in r.settings]
    return bool(marks) and marks[0] and not marks[-1]


def _opens_puzzle(record: Record, groups_above: int, shape: Shape, dates_follow: bool) -> bool:
    match list(record.settings):
        case []:
            return groups_above >= shape.groups or (record.after_gap and groups_above >= SIDES[0])
        case ["title"]:
            return True
        case ["date"]:
            return not dates_follow
        case ["shape" | "case" | "language" | "intro"]:
            return record.after_gap
    return False


def _puzzles(records: list[Record], shape: Shape, by_word: bool) -> list[list[Record]]:
    """Records belong together if they agree on each key. Then gaps and counts part them."""
    runs = [records] if records else []
    for key in range(len(records[0].keys) if records else 0):
        runs = [part for run in runs for part in _by_key(run, key, STANDARD.size if by_word else 1)]
    puzzles = []
    for run in sorted(runs, key=lambda run: run[0].number):
        its_shape = stated_shape(settings_of(run), shape)
        puzzles += _boards(run, its_shape) if by_word else in_puzzles(blocks(run), its_shape.groups)
    return puzzles


def _by_key(records: list[Record], key: int, per_group: int) -> list[list[Record]]:
    """An empty key is the one above. One that changes with every group or two is not a key."""
    parts: dict[str, list[Record]] = {}
    value = ""
    for record in records:
        value = word_key(record.keys[key][:MAX_TEXT_LENGTH]) or value
        parts.setdefault(value, []).append(record)
    return list(parts.values()) if 2 * per_group * len(parts) < len(records) else [records]


def _boards(records: list[Record], shape: Shape) -> list[list[Record]]:
    """Parts records of one word each into boards, by count if that works out, or else by gaps."""
    labels = {record.group.label for record in records if record.group} - {""}
    if len(labels) > shape.groups and len(records) % shape.tiles == 0:
        return chunks(records, shape.tiles)
    by_gap = blocks(records)
    return by_gap if shape.tiles in map(len, by_gap) else [records]


def blocks(records: Sequence[R]) -> list[list[R]]:
    """The runs that empty lines set apart."""
    runs: list[list[R]] = []
    for record in records:
        if record.after_gap or not runs:
            runs.append([])
        runs[-1].append(record)
    return runs


def in_puzzles(runs: list[list[T]], count: int = STANDARD.groups) -> list[list[T]]:
    """Deals runs of groups into puzzles of `count` groups. A run that will not deal stays whole."""
    groups = [group for run in runs for group in run]
    is_spacing = len(groups) <= count + 1 or len(runs) == len(groups)
    if is_spacing and all(len(run) % count for run in runs):
        runs = [groups]
    return [part for run in runs for part in ([run] if len(run) % count else chunks(run, count))]


def chunks(items: list[T], size: int) -> list[list[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]
