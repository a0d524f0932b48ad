"""The rows of a table, and the groups and headings that they hold."""

from collections.abc import Sequence
from dataclasses import dataclass

from grouping.engine.formats.drafts import RawGroup
from grouping.engine.formats.fields import detail_of, quote, read_level, stated_shape
from grouping.engine.formats.limits import MAX_LINE_LENGTH, MAX_TEXT_LENGTH
from grouping.engine.formats.sheets.column_names import Columns
from grouping.engine.formats.splitting import group_words
from grouping.engine.formats.text.title_lines import Heading
from grouping.engine.shape import STANDARD, Shape
from grouping.engine.translation import gettext
from grouping.engine.words import word_key


@dataclass
class Row:
    number: int
    cells: list[str]
    after_gap: bool = False

    def __getitem__(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))

    def add_to(self, heading: Heading) -> None:
        add_to_heading(heading, self)

    def ends_puzzle(self, count: int, shape: Shape) -> bool:
        return count >= shape.groups or self.after_gap


def filled_rows(numbered: Sequence[tuple[int, list[str]]]) -> list[Row]:
    """Without empty rows, and without the columns that are empty throughout."""
    used = sorted({n for _, cells in numbered for n, cell in enumerate(cells) if cell})
    rows, after_gap = [], False
    for number, cells in numbered:
        kept = [cells[n] for n in used if n < len(cells)]
        while kept and not kept[-1]:
            kept.pop()
        if kept:
            rows.append(Row(number, kept, after_gap))
        after_gap = not kept
    return rows


def add_to_heading(heading: Heading, row: Row) -> None:
    first, *rest = row.filled
    detail = rest and detail_of(first, rest[0])
    if rest and detail == "layout":
        heading.layout += rest
    elif rest and detail:
        heading.named[detail] = rest[0]
    elif not rest and len(first) <= MAX_LINE_LENGTH:
        heading.add_line(first, row.number)
    else:
        heading.unread.append((row.number, f"{first}: {', '.join(rest)}"[:MAX_LINE_LENGTH]))


def shape_of(rows: list[Row]) -> Shape:
    """The shape that a row of settings states for the whole table."""
    heading = Heading()
    for row in rows:
        if len(row.cells) <= 2 and "shape" in row.filled[0].lower():
            add_to_heading(heading, row)
    return stated_shape(heading.details)


def row_words(row: Row, columns: Columns, size: int = STANDARD.size) -> list[str]:
    words = [row[column] for column in columns.words]
    if columns.listed and not any(words[1:]) and len(words[0]) <= MAX_LINE_LENGTH:
        return group_words(words[0].replace("\n", "\t"), spaces=True, size=size)
    if len(words) == 1 and row[columns.alt] and words[0].startswith(("http://", "https://")):
        return [row[columns.alt]]
    return [words[0] or row[columns.alt], *words[1:]]


def row_group(row: Row, columns: Columns, place: str = "", size: int = STANDARD.size) -> RawGroup:
    words = row_words(row, columns, size)
    group = RawGroup(row[columns.label], words, row[columns.level], place=place)
    group.positions = [" ".join(row[n] for n in cells) for cells in columns.positions]
    if extra := row[columns.width]:
        group.fault = gettext(
            "%(text)s in %(place)s has no header over it. "
            "Remove it, or put quotes round any cell that holds a comma."
        ) % {"text": quote(extra), "place": place}
    return group


def merged(singles: list[RawGroup]) -> list[RawGroup]:
    """One-word groups gathered by label. An empty label, as in merged cells, is the one above."""
    groups: dict[tuple[str, float | None], RawGroup] = {}
    # Only levels can tell apart two groups with one label.
    by_level = len({single.label for single in singles}) < STANDARD.groups
    label = label_key = ""
    for single in singles:
        if single.label and single.label != label:
            label, label_key = single.label, word_key(single.label[:MAX_TEXT_LENGTH])
        key = (label_key, read_level(single.level) if by_level else None)
        if key not in groups:
            groups[key] = RawGroup(label, [], place=single.place)
        group = groups[key]
        group.words += single.words
        group.positions += single.positions
        group.level = group.level or single.level
        group.fault = group.fault or single.fault
    return list(groups.values())
