"""A reader that succeeds says what it left out."""

import json

import pytest

from grouping.engine.formats import read_puzzles
from tests.engine.formats.test_files import GROUPS, HEADER, PLAIN, RECORDS, ROWS, groups_of, table

LEFT_OUT = {
    "“YEW” in line 2": PLAIN.replace("PINE\n", "PINE\nYEW\n"),
    "“Fish: COD, EEL” in line 5": f"{PLAIN}\nFish: COD, EEL",
    "“Case: lower” in line 2": f"Quiz\nCase: lower\n{PLAIN}",
    "“Fish: COD” in line 6": table([HEADER, *ROWS, ["Fish", "COD"]]),
    "“YEW” in line 3": table([*ROWS[:2], ["", "", "YEW"], *ROWS[2:]]),
    "column “Spare”": table([[*HEADER, "Spare"], [*ROWS[0], "YEW"], *ROWS[1:]]),
    "“Case: lower” was not understood": table([[*HEADER, "Case"], [*ROWS[0], "lower"], *ROWS[1:]]),
    "not read: “spares”": json.dumps({"groups": RECORDS, "spares": ["YEW", "FIR", "BOX"]}),
    "Entry 2: It has no groups": json.dumps({"a": {"groups": RECORDS}, "b": {"sets": ROWS}}),
    "some of what follows": f"{PLAIN}\n\nA, B\nC, D\nE, F\nG, H",
}


@pytest.mark.parametrize("problem", LEFT_OUT)
def test_what_is_left_out_is_named(problem):
    found = read_puzzles(LEFT_OUT[problem].encode())
    assert list(map(groups_of, found.puzzles)) == [GROUPS]
    assert problem in found.problems[-1]


def test_a_setting_amid_the_rows_is_kept():
    found = read_puzzles(table([HEADER, *ROWS[:2], ["Author", "Class 4"], *ROWS[2:]]).encode())
    assert (found.puzzles[0].author, found.problems) == ("Class 4", [])


def test_a_column_that_only_later_records_have_is_kept():
    records = [dict(zip(HEADER, row, strict=True)) for row in ROWS]
    records[2]["Author"] = "Class 4"
    assert read_puzzles(json.dumps(records).encode()).puzzles[0].author == "Class 4"
