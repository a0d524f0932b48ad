"""A puzzle whose date cannot be told is held back, however it is asked for."""

import pytest

from grouping.catalog.puzzle_files import read_file, release_days
from grouping.engine.formats import write_text
from tests.samples import GARDEN

GROUPS = write_text(GARDEN).partition("\n\n")[2] or write_text(GARDEN)


def dated(*days):
    return "\n".join(f"Title: {n}\nDate: {day}\n{GROUPS}" for n, day in enumerate(days))


@pytest.mark.parametrize(
    ("name", "text", "days"),
    [
        ("term", dated("2026-12-01", "1/5/2027", "soon", ""), ["2026-12-01", None, None, None]),
        ("term", dated("1/5/2027"), [None]),
        ("2027-01-05", dated("1/5/2027"), ["2027-01-05"]),
        ("2026-12-01", dated("1/5/2027"), [None]),
        ("2027-01-05", dated("Tuesday"), ["2027-01-05"]),
        ("2027-01-05", dated(""), ["2027-01-05"]),
        ("extras", dated("", ""), ["", ""]),
    ],
)
def test_release_days(tmp_path, name, text, days):
    (path := tmp_path / f"{name}.txt").write_text(text)
    assert release_days(path, read_file(path)) == days


def test_no_name_opens_a_daily_whose_date_cannot_be_read(client, settings, tmp_path):
    (tmp_path / "term.txt").write_text(dated("2026-11-02", "1/5/2099"))
    settings.GROUPING = {"DAILY": tmp_path / "term.txt", "PUZZLE_DIR": tmp_path}
    assert client.get("/puzzles/term/").status_code == 200
    assert client.get("/puzzles/term~2/").status_code == 404
    settings.GROUPING = {"PUZZLE_DIR": tmp_path}
    assert client.get("/puzzles/term~2/").status_code == 200
