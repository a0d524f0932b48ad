"""Tables with no header along the top, read by their shape."""

from collections import Counter
from collections.abc import Iterator, Sequence

from grouping.engine.formats.drafts import Draft, RawGroup, in_fours, make_draft
from grouping.engine.formats.fields import detail_of, read_level, shape_text, stated_shape
from grouping.engine.formats.limits import MAX_LINE_LENGTH
from grouping.engine.formats.places import Unit
from grouping.engine.formats.sheets.column_names import names_groups, read_header
from grouping.engine.formats.sheets.rows import Row, merged, row_group, shape_of
from grouping.engine.formats.splitting import FEWEST_WORDS, group_words, holds_list, stands_out
from grouping.engine.formats.text.title_lines import Heading, in_blocks, in_sections
from grouping.engine.shape import LARGEST, SIDES, Shape
from grouping.engine.translation import gettext

_TALLEST_COLUMN = 10  # rows in a block that has a column for each group
_WORD_ROW_WIDTH = 3  # a word, its label and perhaps its level
# A last column may be the labels if it is this much wordier than any other, and has this many
# characters in a cell on average.
_WORDIER = 1.3
_LABEL_LENGTH = 8


def read_headless(rows: list[Row], unit: Unit) -> Iterator[Draft]:
    widths = Counter(len(row.filled) for row in rows if len(row.filled) > 1)
    if not widths:
        return
    least = FEWEST_WORDS if widths.most_common(1)[0][0] > _WORD_ROW_WIDTH else 2
    firsts = Counter(row.filled[0] for row in rows)
    is_data = [
        len(row.filled) >= least and not (firsts[row.filled[0]] == 1 and _is_setting(row))
        for row in rows
    ]
    usual = shape_of(rows)
    for section in in_sections(rows, is_data, Heading(), usual):
        shape = stated_shape(section.heading.details, usual)
        details = {"shape": shape_text(shape)} | section.heading.details
        blocks = in_blocks(section.rows)
        # Mostly short blocks mean that the gaps are within a puzzle.
        if 2 * sum(len(block) >= SIDES[0] for block in blocks) <= len(blocks):
            blocks = [section.rows]
        readings = [found for block in blocks if block for found in _readings(block, unit, shape)]
        unread = section.heading.warnings([part for part, _, _ in readings], unit)
        for (part, groups, fault), warnings in zip(readings, unread, strict=True):
            place = unit.span(part[0].number, part[-1].number)
            faults = [f"{fault} {_header_advice(shape)}"] if fault else []
            yield make_draft(place, groups, details, section.heading.layout, faults, warnings)


def _header_advice(shape: Shape) -> str:
    # The header is a part of the format, so it is the same in every language.
    header = ", ".join(["Category", *(f"Word {n + 1}" for n in range(shape.size))])
    return gettext("Add the header %(header)s over a row for each group.") % {"header": header}


def _is_setting(row: Row) -> bool:
    name, *values = row.filled
    detail = detail_of(name, values[0])
    if detail == "layout" and len(values) > LARGEST.size:
        return True
    return bool(detail) and len(values) == 1 and not holds_list(values[0])


# The rows of one puzzle, its groups, and what else they could have meant.
BlockReading = tuple[Sequence[Row], list[RawGroup], str]


def _readings(rows: list[Row], unit: Unit, shape: Shape) -> Iterator[BlockReading]:
    """Only a block's size says which way it runs: 4 rows of 5, or 5 rows of 4."""
    margin = min(row.cells.index(row.filled[0]) for row in rows)
    rows = [Row(row.number, row.cells[margin:], row.after_gap) for row in rows]
    width = Counter(len(row.cells) for row in rows).most_common(1)[0][0]
    groups = _in_columns(rows, width, shape) if len(rows) <= _TALLEST_COLUMN else []
    if not groups and width <= _WORD_ROW_WIDTH and len(rows) > 2 * shape.groups:
        groups = _word_a_row(rows, unit)
    sides = {"rows": len(rows), "columns": width}
    is_full = max(len(row.cells) for row in rows) == width
    if groups:
        yield rows, groups, ""
    elif (len(rows), width) == shape and is_full:
        fault = gettext(
            "This %(rows)d × %(columns)d block has no labels, "
            "and its groups could be rows or columns."
        )
        yield rows, [RawGroup("", row.cells) for row in rows], fault % sides
    elif len(rows) == width == shape.size + 1 and width - shape.groups in (0, 1):
        fault = gettext(
            "This %(rows)d × %(columns)d block has no known header, "
            "and its groups could be rows or columns."
        )
        yield rows, _in_rows(rows[-shape.groups :], unit, shape.size)[0], fault % sides
    else:
        for part in in_fours([rows], shape.groups):
            yield part, *_in_rows(part, unit, shape.size)


def _in_columns(rows: list[Row], width: int, shape: Shape) -> list[RawGroup]:
    count, size = shape
    levels: list[str] = []
    if len(rows) > size + 1 and names_groups(rows[0].cells, count):
        levels, rows = rows[0].cells, rows[1:]
    turned = [Row(n, [row[n] for row in rows]) for n in range(max(len(row.cells) for row in rows))]
    columns = read_header(turned[0].cells, size)
    # Rows that are merely numbered 1, 2, 3, 4 have no header down their side.
    is_headed = columns and (columns.sure or (columns.label is not None and len(turned) > count))
    if columns and is_headed and len(columns.words) > 1:
        groups = [row_group(row, columns) for row in turned[1:]]
    elif len(turned) == count != size + 1 and len(rows) > size and width <= count:
        groups = [RawGroup(row[0], row.cells[1:]) for row in turned]
    else:
        return []
    for group, level in zip(groups, levels[-count:], strict=False):
        group.level = group.level or ("" if read_level(level) is None else level)
    return groups


def _word_a_row(rows: list[Row], unit: Unit) -> list[RawGroup]:
    """The words are the column that does not repeat, and the labels one that does."""
    distinct = [len({row[n] for row in rows}) for n in range(_WORD_ROW_WIDTH)]
    word = distinct.index(max(distinct))
    others = [n for n in range(_WORD_ROW_WIDTH) if n != word and distinct[n] > 1]
    levels = [n for n in others if all(read_level(row[n]) is not None for row in rows)]
    label = next((n for n in others if n not in levels), others[0] if others else None)
    if label is None or distinct[label] > len(rows) / 2:
        return []
    level = next((n for n in levels if n != label), None)
    return merged(
        [RawGroup(r[label], [r[word]], r[level], place=unit.mention(r.number)) for r in rows]
    )


def _in_rows(rows: Sequence[Row], unit: Unit, size: int) -> tuple[list[RawGroup], str]:
    cells = [list(row.cells) for row in rows]
    levels = [""] * len(rows)
    if all(len(row) in (_WORD_ROW_WIDTH, size + 2) for row in cells):
        for column in (0, 1, -1):
            if all(read_level(row[column]) is not None for row in cells):
                levels = [row.pop(column) for row in cells]
                break
    if all(len(row) == 2 and len(row[1]) <= MAX_LINE_LENGTH for row in cells):
        cells = [[row[0], *group_words(row[1].replace("\n", "\t"), size=size)] for row in cells]
    fault = ""
    if all(len(row) == size + 1 for row in cells):
        if all(stands_out(row[-1], row[:-1]) for row in cells):
            cells = [[row[-1], *row[:-1]] for row in cells]
        elif _last_is_wordiest(cells):
            fault = gettext("The labels could be in the first column or the last.")
    groups = [
        RawGroup(row[0], row[1:], level, place=unit.mention(source.number))
        for row, level, source in zip(cells, levels, rows, strict=True)
    ]
    return groups, fault


def _last_is_wordiest(cells: list[list[str]]) -> bool:
    """Labels run longer than tiles, so a long last column casts doubt on the first."""
    *others, last = (sum(map(len, column)) for column in zip(*cells, strict=True))
    marked = sum(stands_out(row[-1], row[:-1]) for row in cells)
    return 2 * marked > len(cells) or (
        last > _WORDIER * max(others) and last > _LABEL_LENGTH * len(cells)
    )
