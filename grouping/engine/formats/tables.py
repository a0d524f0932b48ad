"""Puzzles in rows and columns: a row per group, a row per word, or a column per group."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from grouping.engine.formats.bare_tables import read_headless
from grouping.engine.formats.column_names import Columns, read_header
from grouping.engine.formats.drafts import Draft, in_fours, make_draft
from grouping.engine.formats.fields import shape_text, stated_shape
from grouping.engine.formats.limits import MAX_LINE_LENGTH, check_puzzle_count
from grouping.engine.formats.places import Unit
from grouping.engine.formats.rows import (
    Row,
    add_to_heading,
    filled_rows,
    holds_list,
    in_blocks,
    in_sections,
    merged,
    row_group,
    row_words,
    shape_of,
)
from grouping.engine.formats.title_lines import Heading
from grouping.engine.shape import STANDARD, Shape

_HEADER_SEARCH = 30


def read_table(numbered: Sequence[tuple[int, list[str]]], unit: Unit) -> list[Draft]:
    rows = filled_rows(numbered)
    if found := _header(rows):
        start, columns = found
        parts = _headed(rows, start, columns, unit)
    else:
        parts = read_headless(rows, unit)
    drafts = []
    for draft in parts:
        drafts.append(draft)
        check_puzzle_count(len(drafts))
    return drafts


def has_header(numbered: Sequence[tuple[int, list[str]]]) -> bool:
    found = _header(filled_rows(numbered))
    return bool(found and found[1].sure)


def _header(rows: list[Row]) -> tuple[int, Columns] | None:
    count, size = shape_of(rows)
    for start, row in enumerate(rows[:_HEADER_SEARCH]):
        if columns := read_header(row.cells, size):
            below = sum(len(row.filled) > 2 for row in rows[start + 1 :])
            above = sum(len(row.filled) > size for row in rows[:start])
            # A group can look like a header, but then the rows do not add up without it.
            is_group = (above or not columns.sure) and (above + below + 1) % count == 0
            # So can tiles such as WORD and CLUE, but a word in each row needs sixteen rows.
            if (
                len(columns.words) == 1
                and len(row.filled) >= count
                and len(rows) < (count - 1) * size
            ):
                is_group = not any(holds_list(other[columns.words[0]]) for other in rows)
            if not is_group or "shape" in columns.details:
                return start, columns
    return None


def _headed(rows: list[Row], start: int, columns: Columns, unit: Unit) -> Iterator[Draft]:
    heading = Heading()
    for row in rows[:start]:
        add_to_heading(heading, row)
    header, body = rows[start], rows[start + 1 :]
    usual = shape_of(rows)
    if len(body) > usual.groups:
        for above, row in pairwise(body):
            row.after_gap |= above.cells == header.cells
        body = [row for row in body if row.cells != header.cells]
    cells = [row[columns.words[0]] for row in body[:64]]
    if len(columns.words) == 1 and cells:  # what the cells hold counts for more than a plural
        lists = sum(holds_list(cell) for cell in cells)
        columns = replace(columns, listed=2 * lists >= len(cells))
    by_word = len(columns.words) == 1 and not columns.listed
    if by_word:
        is_data = [bool(row[columns.words[0]] or len(row.filled) > 1) for row in body]
    else:
        is_data = [
            len(row.filled) > 2 or sum(map(bool, row_words(row, columns))) > 1 for row in body
        ]

    for section in in_sections(body, is_data, heading, usual):
        for keyed in _by_key(section.rows, columns):
            shape = stated_shape(section.heading.details | _details(keyed, columns), usual)
            if by_word:
                parts: Sequence[Sequence[Row]] = _by_board(keyed, columns, shape)
            else:
                parts = (
                    in_fours(in_blocks(keyed), shape.groups) if keyed is section.rows else [keyed]
                )
            for part in filter(None, parts):
                groups = [row_group(r, columns, unit.mention(r.number), shape.size) for r in part]
                details = (
                    {"shape": shape_text(shape)} | section.heading.details | _details(part, columns)
                )
                layout = Heading(layout=list(section.heading.layout))
                layout.add_setting("layout", details.pop("layout", "")[:MAX_LINE_LENGTH])
                place = unit.span(part[0].number, part[-1].number)
                yield make_draft(
                    place, merged(groups) if by_word else groups, details, layout.layout
                )


def _details(rows: Sequence[Row], columns: Columns) -> dict[str, str]:
    return {
        detail: value
        for detail, column in columns.details.items()
        if (value := next((row[column] for row in rows if row[column]), ""))
    }


def _by_key(rows: list[Row], columns: Columns) -> list[list[Row]]:
    """Rows by puzzle. A key may be given once per puzzle; one that never repeats is a row's id."""
    for column in columns.keys:
        keys = [""]
        for row in rows:
            keys.append(row[column] or keys[-1])
        if 1 < len(set(keys[1:])) <= len(rows) / 2 and len(rows) > STANDARD.groups:
            parts: dict[str, list[Row]] = {}
            for key, row in zip(keys[1:], rows, strict=True):
                parts.setdefault(key, []).append(row)
            return list(parts.values())
    return [rows]


def _by_board(rows: list[Row], columns: Columns, shape: Shape) -> list[list[Row]]:
    size = shape.tiles
    labels = {row[columns.label] for row in rows} - {""}
    if len(rows) % size or len(labels) <= shape.groups:
        blocks = in_blocks(rows)
        return blocks if any(len(block) == size for block in blocks) else [rows]
    return [rows[start : start + size] for start in range(0, len(rows), size)]
