"""The cells of text that is parted by commas, semicolons, tabs, bars or gaps, or is Markdown."""

import csv
import re
from collections import Counter
from collections.abc import Sequence

from grouping.engine.errors import InputError
from grouping.engine.formats import limits
from grouping.engine.formats.formulas import unguard
from grouping.engine.formats.limits import MAX_COLUMNS, check_count, over_limit
from grouping.engine.formats.places import by_line
from grouping.engine.formats.splitting import GAP, is_table_rule, split, table_cells
from grouping.engine.shape import SIDES
from grouping.engine.translation import gettext

Lines = Sequence[tuple[int, str]]  # each with its number
Cells = list[tuple[int, list[str]]]  # the rows, each with its number

_MARKS = ("\t", ";", ",", "|")
_GAPS = "  "
_MARKDOWN = "markdown"
# Excel's way to name the separator, and Markdown's fence around a block of code.
_NO_ROW = re.compile(r'\s*"?sep=.?"?\s*|```\w*')


def separators_in(lines: Lines) -> list[str]:
    """Those that part any of the lines, with the one that parts them most evenly first."""
    texts = [text for _, text in lines]
    if any(map(is_table_rule, texts)) or sum(t.lstrip()[:1] == "|" for t in texts) > SIDES[0]:
        return [_MARKDOWN]

    def evenness(separator: str) -> tuple[int, int]:
        rows = [row for _, cells in cells_of(lines, separator) if (row := [*filter(None, cells)])]
        widths = Counter(len(row) for row in rows if len(row) > 1)
        # In "Trees,OAK;ELM;ASH;PINE" the comma parts the cells, since it comes first.
        clean = sum(not any(mark in row[0] for mark in _MARKS) for row in rows)
        return max(widths.values(), default=0), clean

    found = [mark for mark in (*_MARKS, _GAPS) if any(mark in text for text in texts)]
    return sorted(found, key=evenness, reverse=True)


def cells_of(lines: Lines, separator: str) -> Cells:
    if separator == _MARKDOWN:
        rows = [(number, table_cells(text)) for number, text in lines if not is_table_rule(text)]
    elif separator == _GAPS:
        rows = [(number, split(text, GAP)) for number, text in lines]
    else:
        rows = _csv_rows([line for line in lines if not _NO_ROW.fullmatch(line[1])], separator)
    check_count(sum(len(cells) for _, cells in rows), limits.MAX_CELLS, limits.TOO_MANY_CELLS)
    for number, cells in rows:
        if any(cells[MAX_COLUMNS:]):
            raise over_limit(limits.TOO_WIDE, MAX_COLUMNS, by_line().span(number))
    return [(number, cells[:MAX_COLUMNS]) for number, cells in rows]


def _csv_rows(lines: Lines, separator: str) -> Cells:
    reader = csv.reader((f"{x}\n" for _, x in lines), delimiter=separator, skipinitialspace=True)
    rows, start = [], 0
    try:
        for cells in reader:
            rows.append((lines[start][0], [unguard(cell.strip()) for cell in cells]))
            start = reader.line_num
    except csv.Error:
        message = gettext("Line %(number)d opens a quote that is never closed.")
        raise InputError(message % {"number": lines[start][0]}) from None
    return rows
