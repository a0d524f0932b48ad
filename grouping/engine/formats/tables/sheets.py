"""Reads a sheet: finds which way it runs and where its header is, then reads it as a table."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from grouping.engine.formats.containers.delimited import Cells
from grouping.engine.formats.drafts import Draft
from grouping.engine.formats.fields import stated_shape
from grouping.engine.formats.places import Unit
from grouping.engine.formats.splitting import FEWEST_WORDS, holds_list
from grouping.engine.formats.tables import headers
from grouping.engine.formats.tables.columns import Row, columns_of, filled_rows, usual_width
from grouping.engine.formats.tables.headers import Direction
from grouping.engine.formats.tables.reading import Review, Table, text_record
from grouping.engine.shape import Shape
from grouping.engine.translation import gettext


def sheet_drafts(cells: Cells, unit: Unit, review: Review) -> Iterator[Draft]:
    for rows in map(filled_rows, headers.side_by_side(cells)):
        if headers.data_rows(rows):
            yield from _table_drafts(rows, unit, review)


def _table_drafts(rows: list[Row], unit: Unit, review: Review) -> Iterator[Draft]:
    choices, shape = review.next_choices, _stated_shape(rows, review.shape)
    way = Direction(bool(choices.runs_down))
    if choices.runs_down is None and not headers.named_header(rows, shape):
        way = headers.direction(headers.data_rows(rows), shape)
    rows = headers.turned(rows) if way.runs_down else rows
    named, data = headers.named_header(rows, shape), headers.data_rows(rows) or rows
    has_header = choices.has_header
    if has_header is None:
        has_header = bool(named) or (not way.runs_down and headers.has_unknown_header(data, shape))
    header, start = list[str](), 0
    if has_header:
        start = rows.index(named or data[0])
        header, body = rows[start].cells, _without_repeats(rows[start:], shape)
        data = headers.data_rows(body) if usual_width(body) > FEWEST_WORDS else body
        rows, way = [*rows[:start], *body], Direction(way.runs_down)
    elif has_header is None:
        warning = gettext("The first row was read as a group, but it may be a header.")
        way = replace(way, warning=warning)
    table = Table(columns_of(header, data), unit, shape, choices.roles)
    table.roles.doubt = way.doubt or table.roles.doubt
    table.roles.is_sure &= bool(header) == bool(named) and not way.warning
    preview = replace(table.preview(), has_header=bool(header), runs_down=way.runs_down)
    review.previews.append(preview)
    data = _holding_words(rows[start:], table) if header else data
    for n, draft in enumerate(table.drafts(rows, data, review.shape)):
        yield draft if n else draft.warned(way.warning)


def _stated_shape(rows: list[Row], otherwise: Shape) -> Shape:
    """The last shape that a row of its own states."""
    for row in reversed(rows):
        if len(row.filled) <= 2 and "shape" in row.filled[0][:10].lower():
            return stated_shape(text_record(row).settings, otherwise)
    return otherwise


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
