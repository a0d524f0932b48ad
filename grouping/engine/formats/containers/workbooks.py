"""The cells of an .xlsx or .ods workbook, as the spreadsheet displays them."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from datetime import date, time, timedelta
from decimal import ROUND_HALF_UP, Decimal
from typing import Any

from grouping.engine.errors import InputError
from grouping.engine.formats import limits
from grouping.engine.formats.containers.delimited import Cells
from grouping.engine.formats.decoding import wrong_format
from grouping.engine.formats.drafts import Unreadable
from grouping.engine.formats.limits import MAX_COLUMNS, MAX_ROWS, check_count
from grouping.engine.translation import gettext, gettext_noop

# Each filled row, with its sheet's name and the numbers of the rows that it stands for.
_FilledRows = Iterator[tuple[str, range, list[str]]]

_TOO_MANY_PARTS = gettext_noop("The file has more than %(limit)s parts, which is the limit.")
_TOO_MANY_SHEETS = gettext_noop("The file has more than %(limit)s sheets, which is the limit.")
_TOO_MANY_ROWS = gettext_noop("The file has more than %(limit)s rows, which is the limit.")
_TOO_MANY_COLUMNS = gettext_noop("The file has more than %(limit)s columns, which is the limit.")
_TOO_LARGE = gettext_noop("Unpacked, the workbook is over the limit of %(limit)s MB.")
_TOO_COSTLY = gettext_noop("The workbook has too many cells and styles to read. Save it as CSV.")
_TOO_REPETITIVE = gettext_noop(
    "The workbook is nearly all the same rows, cells and styles over and over. "
    "Copy the puzzles into a new one."
)
_ERROR = gettext_noop("Cell %(cell)s holds the error %(text)s.")
_DATE = gettext_noop("Cell %(cell)s holds a date (%(text)s).")
_TIME = gettext_noop("Cell %(cell)s holds a time (%(text)s).")
_SPECIAL_NUMBER = gettext_noop("Cell %(cell)s holds a number in a special format (%(text)s).")

_MAX_PARTS = 1000
_MAX_SHEETS = 100
_MAX_REPEATED_CELLS = 10_000  # filled ones, in rows that an .ods file writes once for many
# Real workbooks unpack to some 10 to 40 times their size. Small ones are never refused for this.
_MAX_GROWTH, _SMALL = 100, 1024 * 1024
_MAX_PLACES_PASSED = 5_000_000  # rows and cells, with the empty ones before a formatted cell
# What each XML element costs to load, where a cell's costs 1.
_ELEMENT_COSTS = {b"c": 1, b"v": 1, b"f": 1, b"t": 1, b"row": 1, b"si": 3, b"is": 3}
_OTHER_ELEMENT_COST = 12
_ELEMENT = re.compile(rb"<(?!/)(?:\w+:)?(\w*)")
_DIGITS_KEPT = 15  # by a spreadsheet
_NUMBER_FORMAT = re.compile(r"([$£€¥]?)(#,##)?(0+)(?:\.(0{1,15}))?(%?)( ?[€£]?)")


class _Metered(io.BytesIO):
    """An uncompressed zip that refuses to give a library more XML than it can load quickly."""

    cost = 0

    def read(self, size: int | None = -1, /) -> bytes:
        data = super().read(size)
        for element in _ELEMENT.finditer(data):
            self.cost += _ELEMENT_COSTS.get(element[1], _OTHER_ELEMENT_COST)
            check_count(self.cost, limits.MAX_WORKBOOK_COST, _TOO_COSTLY)
        return data


def read_sheets(data: bytes) -> tuple[dict[str, Cells], list[str]]:
    """The filled rows of each visible sheet, and the names of the hidden sheets."""
    hidden: list[str] = []
    try:
        with warnings.catch_warnings(), zipfile.ZipFile(io.BytesIO(data)) as packed:
            warnings.simplefilter("ignore")  # about styles and extensions, which are not read
            names = packed.namelist()
            check_count(len(names), _MAX_PARTS, _TOO_MANY_PARTS)
            if any(re.fullmatch(r"xl/workbook.*\.xml", name) for name in names):
                return _gathered(_xlsx_rows(_unpacked(packed), hidden)), hidden
            if {"mimetype", "content.xml"} <= set(names):
                return _gathered(_ods_rows(_unpacked(packed), hidden)), hidden
    except InputError:
        raise
    except Exception as error:  # zipfile, zlib and each XML library raise many kinds
        if isinstance(error.__cause__, InputError):  # openpyxl wraps what _Metered raises
            raise error.__cause__ from None
        raise InputError(gettext("The workbook is damaged. Open it and save it again.")) from error
    raise wrong_format(gettext("This is a zip file, but not an .xlsx or .ods workbook."))


def _unpacked(packed: zipfile.ZipFile) -> _Metered:
    """A copy of the XML parts, read with a cap, since a zip can lie about its sizes."""
    parts = [p for p in packed.infolist() if p.filename.endswith((".xml", ".rels", "mimetype"))]
    size = sum(part.file_size for part in parts)
    if size > limits.MAX_UNPACKED_BYTES:
        raise limits.over_limit(_TOO_LARGE, limits.MAX_UNPACKED_BYTES >> 20)
    check_count(size, _SMALL + _MAX_GROWTH * sum(p.compress_size for p in parts), _TOO_REPETITIVE)
    out = _Metered()
    with zipfile.ZipFile(out, "w") as plain:
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise wrong_format(gettext("The workbook is packed in an unusual way."))
            with packed.open(part) as stream:
                plain.writestr(part.filename, stream.read(part.file_size))
    return out


def _gathered(filled: _FilledRows) -> dict[str, Cells]:
    """Each row is counted against the limits, with all its repeats, before it is written out."""
    sheets: dict[str, Cells] = {}
    row_count = cell_count = length = repeated = 0
    for name, numbers, cells in filled:
        rows = sheets.setdefault(name, [])
        row_count += max(numbers[-1] - (rows[-1][0] if rows else 0), 1)
        cell_count += len(numbers) * len(cells)
        length += len(numbers) * sum(map(len, cells))  # a shared text counts in each of its cells
        repeated += (len(numbers) - 1) * sum(map(bool, cells))
        check_count(len(sheets), _MAX_SHEETS, _TOO_MANY_SHEETS)
        check_count(row_count, MAX_ROWS, _TOO_MANY_ROWS)
        check_count(length, limits.MAX_UNPACKED_BYTES, _TOO_COSTLY)
        check_count(repeated, _MAX_REPEATED_CELLS, _TOO_REPETITIVE)
        check_count(cell_count, limits.MAX_CELLS, limits.TOO_MANY_CELLS)
        if rows and rows[-1][0] < numbers[0] - 1:
            rows.append((numbers[0] - 1, []))  # stands for any number of empty rows
        rows += [(number, cells) for number in numbers]
    return sheets


def _placed(cells: Iterable[tuple[int, str]]) -> list[str]:
    """A row from the columns, counted from 1, of its cells."""
    row: list[str] = []
    for column, text in cells:
        if text:
            check_count(column, MAX_COLUMNS, _TOO_MANY_COLUMNS)
            row += [*[""] * (column - len(row) - 1), text]
    return row


def _xlsx_rows(file: _Metered, hidden: list[str]) -> _FilledRows:
    import openpyxl  # takes a tenth of a second, and brings NumPy with it

    book = openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)
    passed = 0
    for sheet in book.worksheets:
        if sheet.sheet_state != "visible":
            hidden.append(sheet.title)
            continue
        sheet.reset_dimensions()  # the stated size is often wrong, in either direction
        for number, row in enumerate(sheet.iter_rows(), 1):
            passed += 1 + len(row)
            if passed > _MAX_PLACES_PASSED:
                check_count(number, MAX_ROWS, _TOO_MANY_ROWS)
                raise InputError(gettext(_TOO_COSTLY))
            if row and (
                cells := _placed((c.column, _shown(c)) for c in row if c.value is not None)
            ):
                yield sheet.title, range(number, number + 1), cells


def _shown(cell: Any) -> str:
    from openpyxl.utils.escape import unescape

    value = cell.value
    if cell.data_type == "e":
        return _unreadable(cell.coordinate, str(value), _ERROR)
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, date):
        return _unreadable(cell.coordinate, value.isoformat()[:10], _DATE)
    if isinstance(value, time) and cell.number_format in ("h:mm", "hh:mm"):
        return f"{value.hour:0{cell.number_format.count('h')}}:{value.minute:02}"
    if isinstance(value, time | timedelta):
        return _unreadable(cell.coordinate, str(value), _TIME)
    if isinstance(value, int | float):
        shown = _number(value, cell.number_format)
        return shown or _unreadable(cell.coordinate, str(value), _SPECIAL_NUMBER)
    # Excel writes a line break as _x000D_. One shared text may fill every cell, so it is cut.
    text: str = unescape(str(value)[: limits.MAX_LINE_LENGTH + 1])
    return text.replace("\r\n", "\n").replace("\r", "\n").strip()


def _number(value: float, pattern: str) -> str:
    """The number in its cell's format, or nothing if the format is not an everyday one."""
    if not abs(value) < 10**_DIGITS_KEPT:
        return ""
    if pattern.lower() in ("general", "@"):
        return "" if "e" in (general := f"{value:.{_DIGITS_KEPT}g}") else general
    # The first section is for positive numbers; quotes, escapes and padding only decorate it.
    first = re.sub(r'_.|["\\]|\[\$|(?:-\w+)?\]', "", pattern[: limits.MAX_ITEMS].split(";")[0])
    match = _NUMBER_FORMAT.fullmatch(first)
    if not match or (value <= 0 and ";" in pattern):
        return ""
    before, grouped, digits, decimals, percent, after = match.groups("")
    amount = abs(Decimal(repr(value))) * (100 if percent else 1)
    if len(decimals) + amount.adjusted() > _DIGITS_KEPT:
        return ""
    amount = amount.quantize(Decimal(10) ** -len(decimals), ROUND_HALF_UP)
    whole, point, fraction = f"{amount:{',' * bool(grouped)}f}".partition(".")
    sign = "-" * (value < 0)
    return f"{sign}{before}{whole.zfill(len(digits))}{point}{fraction}{percent}{after}".strip()


def _unreadable(cell: str, text: str, message: str) -> Unreadable:
    """What was typed is lost, since the spreadsheet made something else of it."""
    advice = gettext("Format it as text and type it again.")
    return Unreadable(text, f"{gettext(message) % {'cell': cell, 'text': text}} {advice}")


def _ods_rows(file: _Metered, hidden: list[str]) -> _FilledRows:
    import odfdo  # takes a fifth of a second

    document = odfdo.Document(file)
    if document.get_type() != "spreadsheet":
        raise wrong_format(gettext("This is a zip file, but not an .xlsx or .ods workbook."))
    for space in document.body.get_elements("//text:s[@text:c]"):
        space.del_attribute("text:c")  # a count of spaces, which has no bound
    hiding = document.body.xpath("//style:style[*/@table:display='false']/@style:name")
    for table in document.body.tables:
        if table.style in hiding:
            hidden.append(table.name or "")
            continue
        for numbers, row in _repeats(table.get_elements("descendant::table:table-row")):
            cells = _placed(
                (column, text)
                for columns, cell in _repeats(row.children)
                if (text := _ods_shown(cell, columns[0], numbers[0]))
                for column in columns
            )
            if cells:
                yield table.name or "", numbers, cells


def _repeats(elements: Iterable[Any]) -> Iterator[tuple[range, Any]]:
    """Rows or cells, each with the places that it fills, which may be a million."""
    places = range(1)
    for element in elements:
        places = range(places.stop, places.stop + (element.repeated or 1))
        yield places, element


def _ods_shown(cell: Any, column: int, row: int) -> str:
    """An .ods file holds each cell's text as it was displayed, beside its value."""
    import odfdo

    text = "\n".join(child.inner_text.strip() for child in cell.children if child.tag == "text:p")
    name = f"{odfdo.utils.digit_to_alpha(column - 1)}{row}"
    if cell.get_attribute("calcext:value-type") == "error":
        return _unreadable(name, text, _ERROR)
    if day := cell.get_attribute("office:date-value"):
        return _unreadable(name, day[:10], _DATE)
    return text.strip() or str(cell.get_attribute("office:value") or "")
