import io
import zipfile
from datetime import date, time

import openpyxl
import pytest

from grouping.engine import InputError
from grouping.engine.formats import read_drafts, read_puzzles

HEADER = ["Category", "Word 1", "Word 2", "Word 3", "Word 4"]
ROWS = [
    ["Trees", "OAK", "ELM", "ASH", "PINE"],
    ["Fish", "COD", "EEL", "RAY", "SOLE"],
    ["Planets", "MARS", "VENUS", "EARTH", "SATURN"],
    ["Flowers", "ROSE", "IRIS", "TULIP", "DAISY"],
]
SHEET = "xl/worksheets/sheet1.xml"


def workbook(*sheets, cell=None):
    book = openpyxl.Workbook()
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet(f"Week {number + 1}") if number else book.active
        for row in rows:
            sheet.append(row)
    if cell:
        book.active["B2"], book.active["B2"].number_format = cell
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def edited(old, new):
    out = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(workbook(ROWS))) as source,
        zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as target,
    ):
        assert old in source.read(SHEET)
        for name in source.namelist():
            part = source.read(name)
            target.writestr(name, part.replace(old, new, 1) if name == SHEET else part)
    return out.getvalue()


def rows_of(puzzle):
    return [[group.label, *group.words] for group in puzzle.groups]


@pytest.mark.parametrize(
    "rows",
    [
        ROWS,
        [["Quiz"], [], HEADER, *ROWS],
        list(zip(*ROWS, strict=True)),
        [[";".join(row)] for row in ROWS],
        [[f"{label}: {', '.join(words)}"] for label, *words in ROWS],
    ],
)
def test_shapes(rows):
    assert rows_of(read_puzzles(workbook(rows)).puzzles[0]) == ROWS


def test_each_sheet_is_read_and_notes_are_not_a_problem():
    found = read_puzzles(workbook([["Read me", "first"]], ROWS, [HEADER, *ROWS[:3]]))
    assert [rows_of(puzzle) for puzzle in found.puzzles] == [ROWS]
    assert [problem.split(":")[0] for problem in found.problems] == ["Sheet “Week 3”, rows 2–4"]


@pytest.mark.parametrize(
    ("value", "pattern", "shown"),
    [
        (24, "General", "24"),
        (0.1 + 0.2, "General", "0.3"),
        (40000, "#,##0", "40,000"),
        (1.5, "0.00", "1.50"),
        (2.5, "0", "3"),
        (7, "000", "007"),
        (0.5, "0%", "50%"),
        (5, '"$"#,##0_);[Red]("$"#,##0)', "$5"),
        (True, "General", "TRUE"),
        (time(9, 30), "h:mm", "9:30"),
    ],
)
def test_cells_read_as_displayed(value, pattern, shown):
    assert (
        read_puzzles(workbook([HEADER, *ROWS], cell=(value, pattern))).puzzles[0].words[0] == shown
    )


@pytest.mark.parametrize(
    ("cell", "what"),
    [
        ((date(2026, 7, 11), "d-mmm"), "a date"),
        ((0.75, "# ?/?"), "a number in a special format"),
        (("#NAME?", "General"), "the error #NAME"),
    ],
)
def test_cells_that_lost_what_was_typed_are_named(cell, what):
    data = workbook([HEADER, *ROWS], cell=cell)
    with pytest.raises(InputError, match=f"Cell B2 holds {what}"):
        read_puzzles(data)
    assert read_drafts(data)[0].groups[0].words[1:] == ("ELM", "ASH", "PINE")


def test_a_date_column_may_hold_dates():
    rows = [["Date", *HEADER], *([date(2026, 1, 5), *row] for row in ROWS)]
    assert read_puzzles(workbook(rows)).puzzles[0].date == "2026-01-05"


def test_a_wrong_stated_size_is_ignored():
    assert rows_of(read_puzzles(edited(b"A1:E4", b"A1:XFD1048576")).puzzles[0]) == ROWS


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (b"<sheetData>", b"<sheetData>" + b" " * 11_000_000, "Unpacked.*10 MB"),
        (b'<row r="4"', b'<row r="999999999"', "100,000 rows"),
        (b'r="E4"', b'r="XFD4"', "100 columns"),
        (b"<worksheet", b'<!DOCTYPE w [<!ENTITY a "b">]><worksheet', "damaged"),
        (b"</sheetData>", b"", "damaged"),
    ],
    ids=range(5),
)
def test_refusals(old, new, message):
    with pytest.raises(InputError, match=message):
        read_puzzles(edited(old, new))


def test_another_kind_of_zip():
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        archive.writestr("content.xml", "")
    with pytest.raises(InputError, match=r"not an \.xlsx"):
        read_puzzles(out.getvalue())
