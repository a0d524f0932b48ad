"""Puzzles in rows and columns: a row per group, a row per word, or a column per group."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from grouping.engine.formats.bare_tables import read_headless
from grouping.engine.formats.column_names import Columns, read_header
from grouping.engine.formats.drafts import Draft, in_fours, make_draft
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
)
from grouping.engine.formats.title_lines import Heading
from grouping.engine.puzzle import GROUP_COUNT, GROUP_SIZE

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
    for start, row in enumerate(rows[:_HEADER_SEARCH]):
        if columns := read_header(row.cells):
            below = sum(len(row.filled) > 2 for row in rows[start + 1 :])
            above = sum(len(row.filled) > GROUP_SIZE for row in rows[:start])
            # A group can look like a header, but then the rows do not add up without it.
            is_group = (above or not columns.sure) and (above + below + 1) % GROUP_COUNT == 0
            # So can tiles such as WORD and CLUE, but a word in each row needs sixteen rows.
            if len(columns.words) == 1 and len(row.filled) >= GROUP_SIZE and len(rows) < 12:
                is_group = not any(holds_list(other[columns.words[0]]) for other in rows)
            if not is_group:
                return start, columns
    return None


def _headed(rows: list[Row], start: int, columns: Columns, unit: Unit) -> Iterator[Draft]:
    heading = Heading()
    for row in rows[:start]:
        add_to_heading(heading, row)
    header, body = rows[start], rows[start + 1 :]
    if len(body) > GROUP_COUNT:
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

    for section in in_sections(body, is_data, heading):
        parts = _by_key(section.rows, columns)
        if by_word:
            parts = [piece for part in parts for piece in _by_sixteen(part, columns)]
        elif len(parts) == 1:
            parts = [list(part) for part in in_fours(in_blocks(section.rows))]
        check_puzzle_count(len(parts))
        for part in filter(None, parts):
            groups = [row_group(row, columns, unit.mention(row.number)) for row in part]
            details = section.heading.details | {
                detail: value
                for detail, column in columns.details.items()
                if (value := next((row[column] for row in part if row[column]), ""))
            }
            layout = Heading(layout=list(section.heading.layout))
            layout.add_setting("layout", details.pop("layout", "")[:MAX_LINE_LENGTH])
            place = unit.span(part[0].number, part[-1].number)
            yield make_draft(place, merged(groups) if by_word else groups, details, layout.layout)


def _by_key(rows: list[Row], columns: Columns) -> list[list[Row]]:
    """Rows by puzzle. A key may be given once per puzzle; one that never repeats is a row's id."""
    for column in columns.keys:
        keys = [""]
        for row in rows:
            keys.append(row[column] or keys[-1])
        if 1 < len(set(keys[1:])) <= len(rows) / 2 and len(rows) > GROUP_COUNT:
            parts: dict[str, list[Row]] = {}
            for key, row in zip(keys[1:], rows, strict=True):
                parts.setdefault(key, []).append(row)
            return list(parts.values())
    return [rows]


def _by_sixteen(rows: list[Row], columns: Columns) -> list[list[Row]]:
    size = GROUP_COUNT * GROUP_SIZE
    labels = {row[columns.label] for row in rows} - {""}
    if len(rows) % size or len(labels) <= GROUP_COUNT:
        blocks = in_blocks(rows)
        return blocks if any(len(block) == size for block in blocks) else [rows]
    return [rows[start : start + size] for start in range(0, len(rows), size)]
