import io
import zipfile
from datetime import date, time
from pathlib import Path

import openpyxl
import pytest

from grouping.engine import InputError
from grouping.engine.formats import limits, read_drafts, read_puzzles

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


def edited(old, new, data=None, part_name=SHEET):
    out = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(data or workbook(ROWS))) as source,
        zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as target,
    ):
        assert old in source.read(part_name)
        for name in source.namelist():
            part = source.read(name)
            target.writestr(name, part.replace(old, new, 1) if name == part_name else part)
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
        ("RED_x000D_\nOAK", "General", "RED OAK"),
        ("RED_x000D_OAK_x000D_", "General", "RED OAK"),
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
        (b"</sheetData>", b'<row><c r="XFD1"/></row>' * 400 + b"</sheetData>", "Save it as CSV"),
    ],
    ids=range(6),
)
def test_refusals(old, new, message):
    with pytest.raises(InputError, match=message):
        read_puzzles(edited(old, new))


ODS = (Path(__file__).parents[1] / "samples" / "reported" / "plain.ods").read_bytes()
LATTE = b'office:value-type="string" calcext:value-type="string"><text:p>Latte</text:p>'


def ods(old, new):
    return edited(old, new, ODS, "content.xml")


@pytest.mark.parametrize(
    ("cell", "shown"),
    [
        (b'office:value-type="percentage" office:value="0.5"><text:p>50%</text:p>', "50%"),
        (b'office:value-type="float" office:value="7">', "7"),
        (b"><text:p>A</text:p><text:p><text:span>B</text:span>C</text:p>", "A BC"),
        (b'><text:p>A<text:s text:c="999999999999"/>B</text:p>', "A B"),
        (b"><office:annotation><text:p>Hm</text:p></office:annotation><text:p>A</text:p>", "A"),
    ],
)
def test_ods_cells_read_as_displayed(cell, shown):
    assert read_puzzles(ods(LATTE, cell)).puzzles[0].words[0] == shown


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (LATTE, b'office:date-value="2026-07-11"><text:p>11 Jul</text:p>', "B2 holds a date"),
        (LATTE, b'calcext:value-type="error"><text:p>#REF!</text:p>', "B2 holds the error"),
        (LATTE, b'table:number-columns-repeated="999999999" ' + LATTE, "100 columns"),
        (b"<table:table-row ", b'<table:table-row table:number-rows-repeated="999999" ', "rows"),
        (b'table:display="true"', b'table:display="false"', "No puzzle"),
        (b"</table:table>", b"", "damaged"),
    ],
    ids=range(6),
)
def test_ods_refusals(old, new, message):
    with pytest.raises(InputError, match=message):
        read_puzzles(ods(old, new))


def test_a_repeated_text_counts_in_each_of_its_cells():
    data = ods(b"<table:table-row ", b'<table:table-row table:number-rows-repeated="9000" ')
    with pytest.raises(InputError, match="Save it as CSV"):
        read_puzzles(edited(b"Category", b"x" * 2000, data, "content.xml"))


def test_an_ods_file_cannot_include_another_file(tmp_path):
    (tmp_path / "other").write_text("Chai")
    entity = f'<!DOCTYPE d [<!ENTITY e SYSTEM "{(tmp_path / "other").as_uri()}">]>'.encode()
    root = b"<office:document-content"
    with pytest.raises(InputError, match="damaged"):
        read_puzzles(edited(root, entity + root, ods(b"Latte", b"&e;"), "content.xml"))


def test_another_kind_of_zip():
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        archive.writestr("content.xml", "")
    with pytest.raises(InputError, match=r"not an \.xlsx"):
        read_puzzles(out.getvalue())


def test_puzzles_that_fill_the_unpacked_limit_are_not_too_costly(monkeypatch):
    for name in ("MAX_UNPACKED_BYTES", "MAX_WORKBOOK_COST"):
        monkeypatch.setattr(limits, name, getattr(limits, name) // 10)
    assert len(read_puzzles(workbook([HEADER, *ROWS * 850])).puzzles) == 850
    with pytest.raises(InputError, match="Unpacked"):
        read_puzzles(workbook([HEADER, *ROWS * 1000]))


def test_a_sheet_that_is_left_out_is_named():
    data = workbook(ROWS, [["Hints"], ["Trees", "Look in a wood"]], ROWS)
    data = edited(
        b'sheetId="3" state="visible"', b'sheetId="3" state="hidden"', data, "xl/workbook.xml"
    )
    assert [problem.partition(": ")[2] for problem in read_puzzles(data).problems] == [
        "The sheet “Week 2” was not read.",
        "The sheet “Week 3” was not read.",
    ]


def test_a_small_file_that_unpacks_to_megabytes_is_not_loaded():
    rows = (b"<row>" + b"<c><v>1</v></c>" * 5 + b"</row>") * 90_000
    with pytest.raises(InputError, match="over and over"):
        read_puzzles(edited(b"</sheetData>", rows + b"</sheetData>"))
