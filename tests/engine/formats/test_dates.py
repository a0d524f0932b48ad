import json

import pytest

from grouping.engine.formats import read_puzzles
from grouping.engine.formats.dates import settle
from tests.engine.formats.test_files import HEADER, PLAIN, RECORDS, ROWS, table


@pytest.mark.parametrize(
    ("column", "days"),
    [
        (["08/01/2027", "15/01/2027"], ["2027-01-08"]),
        (["1/8/2027", "1/15/2027"], ["2027-01-08"]),
        (["1/8/27", "1/15/27"], ["2027-01-08"]),
        (["08-01-2027", "2027-01-15"], ["2027-01-08", "2027-08-01"]),
        (["08/01/2027", "15/01/2027", "01/22/2027"], ["2027-01-08", "2027-08-01"]),
        (["28/01/27"], ["2027-01-28", "2028-01-27"]),
        *(([text], ["2027-01-08"]) for text in ("8.1.2027", "8-Jan-27", "Fri, January 8, 2027")),
        *(([text], ["2027-01-08"]) for text in ("20270108", "46395", "2027-01-08T09:00:00Z")),
        *(([text], []) for text in ("martes, 8 de enero de 2027", "2027-02-30", "8 Jan", "soon")),
    ],
)
def test_the_days_that_the_first_date_of_a_column_could_be(column, days):
    assert list(settle(column)[column[0]]) == days


DAYS = ["08/01/2027", "15/01/2027"]
DATED = {
    "typed": "\n\n".join(f"Date: {day}\n{PLAIN}" for day in DAYS),
    "typed bare": "\n\n".join(f"{day}\n{PLAIN}" for day in DAYS),
    "typed below": "\n\n".join(f"{PLAIN}\nDate: {day}" for day in DAYS),
    **{
        f"column {name}": table([[name, *HEADER], *([day, *row] for day in DAYS for row in ROWS)])
        for name in ("Date", "Day", "Goes live")
    },
    "no header": table([day, *row] for day in DAYS for row in ROWS),
    **{
        f"key {name}": json.dumps([{name: day, "groups": RECORDS} for day in DAYS])
        for name in ("date", "publish_date", "releasedOn", "quand")
    },
    "meta": json.dumps([{"meta": {"date": day}, "groups": RECORDS} for day in DAYS]),
    "wrapper": json.dumps([{"date": day, "puzzle": {"groups": RECORDS}} for day in DAYS]),
    "keyed by date": json.dumps(dict.fromkeys(DAYS, RECORDS)),
    "in each group": json.dumps([group | {"date": day} for day in DAYS for group in RECORDS]),
}


@pytest.mark.parametrize("form", DATED)
def test_one_date_settles_the_others(form):
    found = read_puzzles(DATED[form].encode())
    assert [puzzle.date for puzzle in found.puzzles] == ["2027-01-08", "2027-01-15"]


@pytest.mark.parametrize("form", DATED)
def test_a_date_that_nothing_settles_is_reported(form):
    found = read_puzzles(DATED[form].replace("15/01", "09/01").encode())
    assert [puzzle.date for puzzle in found.puzzles] == ["", ""]
    assert found.unread_dates[0] == ("2027-01-08", "2027-08-01")


def test_when_a_file_was_saved_is_not_its_date():
    found = read_puzzles(
        json.dumps({"updated_at": "2026-01-05", "publisher": "", "groups": RECORDS}).encode()
    )
    assert (found.puzzles[0].date, found.problems) == ("", [])
