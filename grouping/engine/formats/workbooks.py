"""The cells of an .xlsx workbook, as the spreadsheet displays them."""

import io
import re
import warnings
import zipfile
from datetime import date, time, timedelta
from decimal import ROUND_HALF_UP, Decimal
from typing import Any

from grouping.engine.errors import InputError
from grouping.engine.formats.decoding import wrong_format
from grouping.engine.formats.drafts import Unreadable
from grouping.engine.formats.limits import (
    MAX_CELLS,
    MAX_COLUMNS,
    MAX_ROWS,
    MAX_UNPACKED_BYTES,
    TOO_MANY_CELLS,
    check_count,
    over_limit,
)
from grouping.engine.translation import gettext, gettext_noop

Sheet = list[tuple[int, list[str]]]

_MAX_PARTS = 1000
_TOO_MANY_PARTS = gettext_noop("The file has more than %(limit)s parts, which is the limit.")
_TOO_MANY_SHEETS = gettext_noop("The file has more than %(limit)s sheets, which is the limit.")
_TOO_MANY_ROWS = gettext_noop("The file has more than %(limit)s rows, which is the limit.")
_TOO_MANY_COLUMNS = gettext_noop("The file has more than %(limit)s columns, which is the limit.")
_NUMBER_FORMAT = re.compile(r"([$£€¥]?)(#,##)?(0+)(?:\.(0{1,15}))?(%?)( ?[€£]?)")


def read_sheets(data: bytes) -> dict[str, Sheet]:
    """The numbered rows of each visible sheet."""
    import openpyxl  # takes a tenth of a second, and brings NumPy with it

    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which are not read
            book = openpyxl.load_workbook(
                _unpacked(data), read_only=True, data_only=True, keep_links=False
            )
            return _sheets(book)
    except InputError:
        raise
    except Exception as error:  # zipfile, zlib, expat and openpyxl each raise many kinds
        raise InputError(gettext("The workbook is damaged. Open it and save it again.")) from error


def _unpacked(data: bytes) -> io.BytesIO:
    """A copy of the XML parts, read with a cap, since a zip can lie about its sizes."""
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as packed, zipfile.ZipFile(out, "w") as plain:
        check_count(len(packed.infolist()), _MAX_PARTS, _TOO_MANY_PARTS)
        if not any(
            name.startswith("xl/workbook") and name.endswith(".xml") for name in packed.namelist()
        ):
            raise wrong_format(gettext("This is a zip file, but not an .xlsx workbook."))
        parts = [part for part in packed.infolist() if part.filename.endswith((".xml", ".rels"))]
        if sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
            message = gettext_noop("Unpacked, the workbook is over the limit of %(limit)s MB.")
            raise over_limit(message, MAX_UNPACKED_BYTES >> 20)
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise wrong_format(gettext("The workbook is packed in an unusual way."))
            with packed.open(part) as stream:
                plain.writestr(part.filename, stream.read(part.file_size))
    return out


def _sheets(book: Any) -> dict[str, Sheet]:
    check_count(len(book.worksheets), MAX_COLUMNS, _TOO_MANY_SHEETS)
    sheets: dict[str, Sheet] = {}
    row_count = cell_count = 0
    for sheet in book.worksheets:
        if sheet.sheet_state != "visible":
            continue
        sheet.reset_dimensions()  # the stated size is often wrong, in either direction
        rows = sheets.setdefault(sheet.title, [])
        for number, row in enumerate(sheet.iter_rows(), 1):
            row_count, cell_count = row_count + 1, cell_count + len(row)
            check_count(row_count, MAX_ROWS, _TOO_MANY_ROWS)
            check_count(cell_count, MAX_CELLS, TOO_MANY_CELLS)
            cells = [_displayed(cell) for cell in row]
            if any(cells[MAX_COLUMNS:]):
                check_count(len(cells), MAX_COLUMNS, _TOO_MANY_COLUMNS)
            rows.append((number, cells[:MAX_COLUMNS]))
    return sheets


def _displayed(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if cell.data_type == "e":
        return _unreadable(
            cell, str(value), gettext_noop("Cell %(cell)s holds the error %(text)s.")
        )
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, date):
        day = value.isoformat()[:10]
        return _unreadable(cell, day, gettext_noop("Cell %(cell)s holds a date (%(text)s)."))
    if isinstance(value, time | timedelta):
        if isinstance(value, time) and cell.number_format in ("h:mm", "hh:mm"):
            return f"{value.hour:0{cell.number_format.count('h')}}:{value.minute:02}"
        return _unreadable(cell, str(value), gettext_noop("Cell %(cell)s holds a time (%(text)s)."))
    if isinstance(value, int | float):
        shown = _number(value, cell.number_format)
        cause = gettext_noop("Cell %(cell)s holds a number in a special format (%(text)s).")
        return shown or _unreadable(cell, str(value), cause)
    return str(value).strip()


def _number(value: float, pattern: str) -> str:
    if not abs(value) < 1e15:
        return ""
    if pattern.lower() in ("general", "@"):
        return "" if "e" in f"{value:.15g}" else f"{value:.15g}"
    # The first section is for positive numbers; quotes, escapes and padding only decorate it.
    first = re.sub(r'_.|["\\]|\[\$|(?:-\w+)?\]', "", pattern[:100].split(";")[0])
    match = _NUMBER_FORMAT.fullmatch(first)
    if not match or (value <= 0 and ";" in pattern):
        return ""
    before, grouped, digits, decimals, percent, after = match.groups("")
    amount = abs(Decimal(repr(value))) * (100 if percent else 1)
    if len(decimals) + amount.adjusted() > 15:
        return ""
    amount = amount.quantize(Decimal(10) ** -len(decimals), ROUND_HALF_UP)
    whole, point, fraction = f"{amount:{',' * bool(grouped)}f}".partition(".")
    sign = "-" * (value < 0)
    return f"{sign}{before}{whole.zfill(len(digits))}{point}{fraction}{percent}{after}".strip()


def _unreadable(cell: Any, text: str, message: str) -> Unreadable:
    result = Unreadable(text)
    result.cell, result.message = cell.coordinate, message
    return result
