"""Which row of a sheet is its header, and whether its groups run across or down."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from grouping.engine.formats.containers.delimited import Cells
from grouping.engine.formats.dates import looks_like_date
from grouping.engine.formats.fields import NAMES, name_key, read_level, setting_of
from grouping.engine.formats.records import blocks
from grouping.engine.formats.splitting import FEWEST_WORDS, holds_list
from grouping.engine.formats.tables.columns import (
    Column,
    Row,
    columns_of,
    look_like_labels,
    usual_width,
    word_series,
)
from grouping.engine.shape import LARGEST, SHAPES, SIDES, Shape
from grouping.engine.translation import gettext

_HEADER_SEARCH = 30  # rows
_TALLEST_COLUMN = 10  # rows in a block that has a column for each group
_WORD_NAMES = {*NAMES["word"], *NAMES["words"]}


@dataclass(frozen=True)
class Direction:
    runs_down: bool = False
    doubt: str = ""  # why the author must say
    warning: str = ""  # what was assumed


def side_by_side(numbered: Cells) -> Iterable[Cells]:
    """The tables of a sheet. Another begins wherever the header starts over."""
    for _, cells in numbered[:_HEADER_SEARCH]:
        first = next(filter(None, cells), None)
        starts = [n for n, cell in enumerate(cells) if cell == first]
        spans = list(pairwise([0, *starts[1:], None]))
        if len(spans) > 1 and all(_names_groups(cells[left:right]) for left, right in spans):
            return ([(n, row[left:right]) for n, row in numbered] for left, right in spans)
    return [numbered]


def named_header(rows: Sequence[Row], shape: Shape) -> Row | None:
    """The row that names the columns of words, unless it is likelier a group."""
    wide = sum(len(row.filled) > shape.size for row in rows)
    for place, row in enumerate(rows[:_HEADER_SEARCH]):
        is_first = not any(len(above.filled) > shape.size for above in rows[:place])
        # "Missions, APOLLO 1, APOLLO 2, …" is a group if the puzzle is not whole without it.
        is_needed = len(row.filled) > shape.size and wide % shape.groups == 0
        is_numbered = bool(word_series(row.cells)[1])
        is_merged = len(row.cells) == 2 and name_key(row[1]) in NAMES["words"] and wide
        if (is_numbered and not is_needed) or (is_merged and is_first):
            return row
        is_named = _names_groups(row.cells) and (is_first or not is_needed)
        if is_named and (is_numbered or not _are_top_labels(rows[place:], shape)):
            return row
    return None


def _names_groups(cells: Sequence[str]) -> bool:
    """Whether the cells name both words and their label, or several columns of words."""
    keys = list(map(name_key, cells))
    stem, series = word_series(cells)
    words = [n for n, key in enumerate(keys) if key in _WORD_NAMES]
    labels = [n for n, key in enumerate(keys) if key in NAMES["label"]]
    if series:
        return stem in _WORD_NAMES or bool({"category", "label", "group", "connection"} & set(keys))
    return len(words) >= FEWEST_WORDS or any(w != n for w in words for n in labels)


def _are_top_labels(rows: Sequence[Row], shape: Shape) -> bool:
    """WORD and CLUE can be labels over columns of words, which take few rows and hold no lists."""
    is_repeated = len(set(map(name_key, rows[0].filled))) < len(rows[0].filled)
    is_small = len(rows[0].filled) >= shape.groups and len(rows) < (shape.groups - 1) * shape.size
    return is_small and not is_repeated and not any(c.holds_lists for c in columns_of([], rows[1:]))


def has_unknown_header(rows: Sequence[Row], shape: Shape) -> bool | None:
    """Whether the first of these rows of data is a header, or None if that is unclear."""
    first, columns = rows[0], columns_of([], rows[1:])
    is_narrow = len(columns) <= shape.size
    if any(c.holds_lists and c.is_full for c in columns) and not any(map(holds_list, first.cells)):
        return is_narrow or len(rows) % shape.groups > 0
    if is_narrow:  # then a row holds a word, and the label beside it would come again
        is_by_word = any(c.gathers_words for c in columns) and sum(c.is_varied for c in columns) < 3
        return is_by_word and not any(first[c.index] == r[c.index] for c in columns for r in c.rows)
    if len(rows) == len(columns) == shape.size + 1:  # the header could be down the side
        return False
    is_extra = len(rows) % shape.groups == 1
    words = [cell for row in rows[1 : shape.groups + 1] for cell in row.cells[1:]]
    stands_out = look_like_labels(first.cells[1:], words, by_case=not is_extra)
    is_named = any(name_key(cell) in NAMES["label"] for cell in (first[0], first.cells[-1]))
    is_unlike = stands_out or is_named or any(_is_odd(first[c.index], c) for c in columns)
    if (is_unlike and is_extra) or (stands_out and name_key(first[0]) == "category"):
        return True
    # Over a puzzle that lacks a group, a header would make up the count.
    return None if is_unlike or word_series(first.cells)[1] else False


def _is_odd(cell: str, column: Column) -> bool:
    is_rank, is_date = read_level(cell) is not None, looks_like_date(cell)
    return (column.holds_ranks and not is_rank) or (column.holds_dates and not is_date)


def data_rows(rows: Sequence[Row]) -> list[Row]:
    """Those that could hold a group or a word, as opposed to a title or a setting."""
    if usual_width(rows) > FEWEST_WORDS:
        return [row for row in rows if len(row.filled) >= FEWEST_WORDS and not _is_layout(row)]
    counts = Counter(cell for row in rows for cell in row.filled)

    def is_setting(row: Row) -> bool:
        """The row "DATE, Fruit" is a word and its label, since other rows have that label too."""
        name, value, *rest = row.filled
        is_unique = counts[name] == counts[value] == 1
        return bool(is_unique and not rest and setting_of(name, value) and not holds_list(value))

    # Under a merged cell, a word stands alone in its row.
    is_merged = 2 * sum(not row[0] for row in rows) > len(rows)
    return [
        row
        for row in rows
        if (
            not (is_setting(row) or _is_layout(row)) if row.filled[1:] else is_merged and not row[0]
        )
    ]


def _is_layout(row: Row) -> bool:
    return len(row.filled) > LARGEST.size + 1 and setting_of(*row.filled[:2]) == "layout"


def direction(data: Sequence[Row], shape: Shape) -> Direction:
    """Without a header, a block's size says which way it runs, unless its labels look otherwise."""
    block = _blocks(data)[0]
    columns = columns_of([], block)
    height, width = len(block), len(columns)
    stem, places = word_series([row[0] for row in block[:_HEADER_SEARCH]])
    if stem in _WORD_NAMES and len(places) in SIDES and max(places) - min(places) < len(places):
        return Direction(runs_down=True)  # the header is down the side
    is_narrow = width < SIDES[0] or any(c.holds_lists or c.gathers_words for c in columns)
    if is_narrow or not SIDES[0] <= height <= _TALLEST_COLUMN:
        return Direction()
    top = look_like_labels(block[0].cells, [cell for row in block[1:] for cell in row.cells])
    side = look_like_labels(columns[0].sample, [cell for c in columns[1:] for cell in c.sample])
    is_square = height == width == shape.size + 1 and width - shape.groups in (0, 1)
    seeming_shape = (width, height - 1) if top else (height, width - 1)
    if top != side and seeming_shape in SHAPES and not is_square:
        return Direction(runs_down=top)
    if is_square or (height, width) == shape:
        cause = gettext(
            "This %(rows)d × %(columns)d block has no known header, "
            "and its groups could be rows or columns."
        ) % {"rows": height, "columns": width}
        # The header is a part of the format, so it is the same in every language.
        header = ", ".join(["Category", *(f"Word {n + 1}" for n in range(shape.size))])
        advice = gettext("Add the header %(header)s over a row for each group.")
        return Direction(is_square and top > side, f"{cause} {advice % {'header': header}}")
    runs_down = width == shape.groups != shape.size + 1 and height > shape.size
    is_assumed = runs_down and height == shape.size + 1 and not top
    assumed = gettext("Each column was read as a group, with its label on top.")
    return Direction(runs_down, warning=assumed if is_assumed else "")


def turned(rows: Sequence[Row]) -> list[Row]:
    """The rows with each block of data turned, so that its columns become rows."""
    numbers = {row.number for row in data_rows(rows)}
    result: list[Row] = []
    for is_data, run in groupby(rows, lambda row: row.number in numbers):
        if not is_data:
            result += run
            continue
        for block in _blocks(list(run)):
            first, last = block[0].number, block[-1].number
            result += [
                Row(first, n == 0, last=last, cells=[row[n] for row in block])
                for n in range(max(len(row.cells) for row in block))
                if any(row[n] for row in block)
            ]
    return result


def _blocks(data: Sequence[Row]) -> list[list[Row]]:
    """Empty rows part puzzles, unless most of the runs between them are too short for one."""
    runs = blocks(data)
    return runs if 2 * sum(len(run) >= SIDES[0] for run in runs) > len(runs) else [list(data)]
