import shutil
from datetime import date

import pytest

from grouping.engine.daily import FIRST_CALENDAR_FILE
from tools import build_calendar
from tools.edit_calendar import main, measures

DAY = """2027-06-01
kind | Timber trees | TEAK, LARCH, BIRCH, PALM
kind | Found on a hand | THUMB, KNUCKLE, WRIST, CUTICLE
kind | Flatfish and friends | SOLE, COD, HAKE, PERCH
kind | Farm young | CALF, LAMB, FOAL, PIGLET
! | Body parts | PALM, THUMB, SOLE, CALF"""


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(build_calendar, "last_published", lambda: date(2026, 12, 31))
    calendar = shutil.copy(FIRST_CALENDAR_FILE, tmp_path / "calendar.jsonl")

    def run(action, *what, text=""):
        (tmp_path / "days.txt").write_text(text, "utf-8")
        status = main([action, *(what or [str(tmp_path / "days.txt")]), f"--calendar={calendar}"])
        return status, capsys.readouterr().out

    return run


def test_an_edited_day_is_proved_saved_and_exported_again(run):
    assert run("apply", text=DAY) == (0, "0 faults\n")
    _, exported = run("export", "2027-06-01")
    assert "kind | Farm young | CALF, FOAL, LAMB, PIGLET" in exported
    assert "100%  a false group" in run("measure", "2027-06-01")[1]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("2027-06-01", "2026-12-31", "has begun"),
        ("CUTICLE", "GUM", "second solution"),
        ("Body parts | PALM", "Body parts | SHIN", "lacks"),
        ("kind | Farm", "sort | Farm", "not a kind"),
    ],
)
def test_a_faulty_day_changes_nothing(run, old, new, cause):
    before = run("export", "2027-06-01")
    status, said = run("apply", text=DAY.replace(old, new))
    assert (status, cause in said, run("export", "2027-06-01")) == (1, True, before)


def test_the_measures_of_the_first_calendar():
    days = build_calendar.load(FIRST_CALENDAR_FILE)
    found = measures([days[number].puzzle for number in range(62, 427)])
    assert [round(100 * share) for share in found.values()] == [37, 18, 3, 38]


def test_a_spelling_day_keeps_its_overlaps_as_red_herrings(run):
    _, exported = run("export", "2027-01-06")
    assert exported.count("spelling |") == 4
    assert run("check", text=exported) == (0, "0 faults\n")
