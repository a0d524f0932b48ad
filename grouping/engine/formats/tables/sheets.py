"""Reads a sheet: finds which way it runs and where its header is, then reads it as a table."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from grouping.engine.formats.drafts import Draft
from grouping.engine.formats.fields import stated_shape
from grouping.engine.formats.places import Unit
from grouping.engine.formats.splitting import FEWEST_WORDS, holds_list
from grouping.engine.formats.tables import headers
from grouping.engine.formats.tables.columns import Row, columns_of, usual_width
from grouping.engine.formats.tables.headers import Direction
from grouping.engine.formats.tables.reading import Choices, Review, Table, text_record
from grouping.engine.shape import Shape


def sheet_drafts(rows: list[Row], unit: Unit, review: Review) -> Iterator[Draft]:
    if not headers.data_rows(rows):
        return
    choices, shape = review.next_choices, _stated_shape(rows, review.shape)
    way = _direction(rows, shape, choices)
    if way.runs_down:
        rows = headers.turned(rows)
    named = headers.named_header(rows, shape)
    start = _header_place(rows, named, shape, choices, way)
    if start is None:
        header, data = [], headers.data_rows(rows)
    else:
        header, body = rows[start].cells, _without_repeats(rows[start:], shape)
        data = headers.data_rows(body) if usual_width(body) > FEWEST_WORDS else body
        rows, way = [*rows[:start], *body], Direction(way.runs_down)
    table = Table(columns_of(header, data), unit, shape, choices.roles)
    table.roles.doubt = way.doubt or table.roles.doubt
    table.roles.is_sure &= start == named and not way.warning
    preview = replace(table.preview(), has_header=bool(header), runs_down=way.runs_down)
    review.previews.append(preview)
    data = data if start is None else _holding_words(rows[start:], table)
    for n, draft in enumerate(table.drafts(rows, data, review.shape)):
        yield draft if n else draft.warned(way.warning)


def _stated_shape(rows: list[Row], otherwise: Shape) -> Shape:
    """The last shape that a row of its own states."""
    for row in reversed(rows):
        if len(row.filled) <= 2 and "shape" in row.filled[0][:10].lower():
            return stated_shape(text_record(row).settings, otherwise)
    return otherwise


def _direction(rows: list[Row], shape: Shape, choices: Choices) -> Direction:
    if choices.runs_down is None and headers.named_header(rows, shape) is None:
        return headers.direction(headers.data_rows(rows), shape)
    return Direction(bool(choices.runs_down))


def _header_place(
    rows: list[Row], named: int | None, shape: Shape, choices: Choices, way: Direction
) -> int | None:
    """The row of known names, or else the first row of data if it is unlike the others."""
    if choices.has_header is False:
        return None
    if named is not None:
        return named
    data = headers.data_rows(rows) or rows
    is_header = choices.has_header or (
        not way.runs_down and headers.has_unknown_header(data, shape)
    )
    return rows.index(data[0]) if is_header else None


def _without_repeats(rows: list[Row], shape: Shape) -> list[Row]:
    """The rows under a header. Where it comes again it parts two puzzles, as an empty row does."""
    header, *body = rows
    if len(body) <= shape.groups:
        return body
    for above, row in pairwise(body):
        row.after_gap |= above.cells == header.cells
    return [row for row in body if row.cells != header.cells]


def _holding_words(body: list[Row], table: Table) -> list[Row]:
    """The rows under a header that are not titles, settings or remarks."""
    words = [column.index for column in table.roles.columns("word", "words")]
    labels = [column.index for column in table.roles.columns("label")]
    if not table.by_word:
        return [row for row in body if _holds_group(row, [row[n] for n in words])]
    # Unless labels are merged down their groups, a word without one belongs to no puzzle.
    labelled = [row for row in body if row.filled[1:] and any(row[n] for n in labels)]
    if 2 * len(labelled) > len(body):
        return labelled
    return [row for row in body if row.filled[1:] or row[words[0]]]


def _holds_group(row: Row, words: list[str]) -> bool:
    if len(row.filled) >= FEWEST_WORDS or sum(map(bool, words)) > 1:
        return True
    is_label_and_cell = len(words) == 1 and len(row.filled) == 2 and not text_record(row).settings
    return is_label_and_cell or any(map(holds_list, words))
