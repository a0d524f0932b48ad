"""Puzzles under a header: a row for each group, or a row for each word."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, pairwise
from statistics import median

from grouping.engine.formats.drafts import Draft, in_fours, make_draft
from grouping.engine.formats.fields import quote, shape_text, stated_shape
from grouping.engine.formats.limits import (
    MAX_LINE_LENGTH,
    MAX_PUZZLES,
    MAX_TEXT_LENGTH,
    check_puzzle_count,
)
from grouping.engine.formats.places import Unit
from grouping.engine.formats.sheets.bare_tables import read_headless
from grouping.engine.formats.sheets.column_names import Columns, read_header
from grouping.engine.formats.sheets.rows import (
    Row,
    filled_rows,
    merged,
    row_group,
    row_words,
    shape_of,
)
from grouping.engine.formats.splitting import FEWEST_WORDS, holds_list
from grouping.engine.formats.text.title_lines import Heading, in_blocks, in_sections
from grouping.engine.shape import STANDARD, Shape
from grouping.engine.translation import gettext
from grouping.engine.words import word_key

_HEADER_SEARCH = 30  # rows
_ROWS_SAMPLED = 64


def read_table(numbered: Sequence[tuple[int, list[str]]], unit: Unit) -> list[Draft]:
    drafts = list(islice(_drafts(numbered, unit), MAX_PUZZLES + 1))
    check_puzzle_count(len(drafts))
    return drafts


def has_header(numbered: Sequence[tuple[int, list[str]]]) -> bool:
    found = _header(filled_rows(numbered))
    return bool(found and found[1].sure)


def _drafts(numbered: Sequence[tuple[int, list[str]]], unit: Unit) -> Iterator[Draft]:
    if edges := _side_by_side(numbered[:_HEADER_SEARCH]):
        for left, right in pairwise([0, *edges, None]):
            yield from _drafts([(n, cells[left:right]) for n, cells in numbered], unit)
    elif found := _header(rows := filled_rows(numbered)):
        yield from _headed(rows, *found, unit)
    else:
        yield from read_headless(rows, unit)


def _side_by_side(numbered: Sequence[tuple[int, list[str]]]) -> list[int]:
    """The columns at which a header starts over."""
    for _, cells in numbered:
        first = next(filter(None, cells), None)
        starts = [n for n, cell in enumerate(cells) if cell == first]
        if len(starts) > 1 and all(read_header(cells[a:b]) for a, b in pairwise([*starts, None])):
            return starts[1:]
    return []


def _header(rows: list[Row]) -> tuple[int, Columns] | None:
    count, size = shape_of(rows)
    for start, row in enumerate(rows[:_HEADER_SEARCH]):
        if columns := read_header(row.cells, size):
            below = sum(len(row.filled) >= FEWEST_WORDS for row in rows[start + 1 :])
            above = sum(len(row.filled) > size for row in rows[:start])
            # A group can look like a header, but then the rows do not add up without it.
            is_group = (above or not columns.sure) and (above + below + 1) % count == 0
            # So can labels such as WORD and CLUE, but a word in each row needs many more rows.
            is_short = len(rows) < (count - 1) * size
            if len(columns.words) == 1 and len(row.filled) >= count and is_short:
                is_group = not any(holds_list(other[columns.words[0]]) for other in rows)
            if not is_group or "shape" in columns.details:
                return start, columns
    return None


def _headed(rows: list[Row], start: int, columns: Columns, unit: Unit) -> Iterator[Draft]:
    heading, usual = Heading(), shape_of(rows)
    for row in rows[:start]:
        row.add_to(heading)
    header, body = rows[start], rows[start + 1 :]
    if len(body) > usual.groups:
        for above, row in pairwise(body):
            row.after_gap |= above.cells == header.cells
        body = [row for row in body if row.cells != header.cells]
    first = columns.words[0]
    if len(columns.words) == 1 and body:  # what the cells hold counts for more than a plural
        lists = [holds_list(row[first]) for row in body[:_ROWS_SAMPLED]]
        columns = replace(columns, listed=2 * sum(lists) >= len(lists))
    by_word = len(columns.words) == 1 and not columns.listed
    if by_word and body and median(len(row.filled) for row in body) > 2:
        # Where rows fill several columns, a word by itself belongs to no puzzle.
        heading.unread += [(row.number, row[first]) for row in body if row.filled == [row[first]]]
        body = [row for row in body if row.filled != [row[first]]]
    is_data = [_holds_words(row, columns, by_word) for row in body]
    message = gettext("The column %(name)s was not read.")
    unread = [
        message % {"name": quote(header[n] or text)}
        for n in columns.unread
        if (text := next((row[n] for row in body if row[n]), ""))
    ]

    for section in in_sections(body, is_data, heading, usual):
        stated = {"shape": shape_text(usual)} | section.heading.details
        parts = list(_puzzles(section.rows, columns, by_word, stated))
        for part, warnings in zip(parts, section.heading.warnings(parts, unit), strict=True):
            details = stated | _details(part, columns)
            size = stated_shape(details).size
            groups = [row_group(row, columns, unit.mention(row.number), size) for row in part]
            layout = Heading(layout=list(section.heading.layout))
            layout.add_setting("layout", details.pop("layout", "")[:MAX_LINE_LENGTH])
            place = unit.span(part[0].number, part[-1].number)
            groups = merged(groups) if by_word else groups
            yield make_draft(place, groups, details, layout.layout, (), unread + warnings)
            unread = []


def _holds_words(row: Row, columns: Columns, by_word: bool) -> bool:
    if by_word:
        return bool(row[columns.words[0]]) or len(row.filled) > 1
    return len(row.filled) >= FEWEST_WORDS or sum(map(bool, row_words(row, columns))) > 1


def _details(rows: Sequence[Row], columns: Columns) -> dict[str, str]:
    return {
        detail: value
        for detail, column in columns.details.items()
        if (value := next((row[column] for row in rows if row[column]), ""))
    }


def _puzzles(
    rows: list[Row], columns: Columns, by_word: bool, stated: dict[str, str]
) -> Iterator[Sequence[Row]]:
    """The rows of each puzzle: those with one id, date and title, dealt by gaps and by count."""
    keyed = [rows] if rows else []
    for column in columns.keys:
        keyed = [part for whole in keyed for part in _by_key(whole, column, by_word)]
    for part in keyed:
        shape = stated_shape(stated | _details(part, columns))
        if by_word:
            yield from _boards(part, columns, shape)
        else:
            yield from in_fours(in_blocks(part), shape.groups)


def _by_key(rows: list[Row], column: int, by_word: bool) -> list[list[Row]]:
    """An empty key is the one above. A column whose values hardly repeat is not a key."""
    parts: dict[str, list[Row]] = {}
    key = ""
    for row in rows:
        key = word_key(row[column][:MAX_TEXT_LENGTH]) or key
        parts.setdefault(key, []).append(row)
    one_puzzle = STANDARD.tiles if by_word else STANDARD.groups
    return (
        list(parts.values()) if len(rows) > one_puzzle and 2 * len(parts) <= len(rows) else [rows]
    )


def _boards(rows: list[Row], columns: Columns, shape: Shape) -> list[list[Row]]:
    size = shape.tiles
    labels = {row[columns.label] for row in rows} - {""}
    if len(rows) % size or len(labels) <= shape.groups:
        blocks = in_blocks(rows)
        return blocks if any(len(block) == size for block in blocks) else [rows]
    return [rows[start : start + size] for start in range(0, len(rows), size)]
