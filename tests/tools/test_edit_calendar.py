import json
from datetime import date, timedelta

import pytest

from grouping.engine import Decoy, Group, Puzzle
from grouping.engine.daily import CALENDAR_FILE
from grouping.engine.formats import puzzle_to_dict
from tools import build_calendar
from tools.edit_calendar import main
from tools.editing import variety
from tools.editing.boards import Board, as_text, read_board

DAY = """2026-11-04 2 pop
kind Timber trees: teak, larch, birch, palm
part Found on a hand: thumb, knuckle, wrist, cuticle + palm
homophone Say them for a fish: place=plaice, soul=sole, base=bass, tuner=tuna
hidden Led by farm young: CALFskin, LAMBada, KIDney, COLTsfoot
! Radio words: base, tuner, soul"""


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs the tool on a calendar of three days, of which two have begun."""
    monkeypatch.setattr(build_calendar, "last_published", lambda: date(2026, 11, 2))
    calendar = tmp_path / "calendar.jsonl"
    calendar.write_text("".join(CALENDAR_FILE.read_text("utf-8").splitlines(True)[:4]), "utf-8")

    def run(action, *arguments, text=None):
        if text is not None:
            (tmp_path / "days.txt").write_text(text, "utf-8")
            arguments = (str(tmp_path / "days.txt"), *arguments)
        status = main([action, *arguments, f"--calendar={calendar}"])
        return status, *capsys.readouterr()

    return run


def test_an_edited_day_is_proved_saved_and_exported_again(run):
    assert run("apply", text=DAY) == (0, "", "0 faults\n")
    _, exported, _ = run("export", "2026-11-04", "2026-11-04")
    assert read_board(exported.splitlines()) == read_board(DAY.splitlines())
    assert "TUNER | BASE (bass), PLACE (plaice)" in exported
    assert "LAMBADA | CALFskin, COLTsfoot" in exported


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("2026-11-04", "2026-11-02", "has begun"),
        ("2026-11-04", "2026-11-05", "2026-11-04 would have no puzzle"),
        ("2026-11-04 ", "", "no date"),
        ("birch, palm", "birch, palm + thumb", "second solution"),
        ("cuticle + palm", "gum", "second solution"),
        ("Radio words: base", "Radio words: dial", "lacks: DIAL"),
        ("kind Timber", "sort Timber", "not a kind"),
        ("larch", "whiskey", "Unfit for a classroom"),
    ],
)
def test_a_faulty_day_changes_nothing(run, old, new, cause):
    before = run("export", "2026-11-01", "2026-11-30")
    status, _, said = run("apply", text=DAY.replace(old, new))
    assert (status, cause in said, run("export", "2026-11-01", "2026-11-30")) == (1, True, before)


def test_a_group_one_word_from_an_archive_is_a_fault(run, tmp_path):
    published = read_board(DAY.replace("teak", "oak").splitlines()).puzzle
    (tmp_path / "archive.json").write_text(json.dumps(puzzle_to_dict(published)), "utf-8")
    _, _, said = run("check", "--avoid", str(tmp_path / "archive.json"), text=DAY)
    assert "An archive has BIRCH, LARCH, PALM in one group" in said


@pytest.mark.parametrize("stunt", ["* Every tile is a word", "> Read it: thumb, soul, teak, base"])
def test_a_stunt_is_counted_and_exported(stunt):
    board = read_board([*DAY.splitlines(), stunt])
    assert variety.traits(board) == (False, True, True, False, True, True, True)
    assert read_board(as_text(board).splitlines()) == board


def plain_board(number, label="", level=2, decoys=()):
    groups = [
        Group(f"x{number}y{row}", tuple(f"{number}{row}{place}" for place in "abcd"), "kind")
        for row in "wxyz"
    ]
    groups[0] = Group(label or groups[0].label, groups[0].words, "kind")
    return Board(Puzzle(tuple(groups), decoys=decoys), level)


def faults_among(changed):
    """The faults of 400 plain days from a Monday, some of them changed. Bands are left out."""
    boards = {n: plain_board(n) for n in range(400)} | changed
    days = {date(2029, 1, 1) + timedelta(n): board for n, board in boards.items()}
    return [fault for fault in variety.faults(days, {}) if "band" not in fault]


@pytest.mark.parametrize(("last", "count"), [(29, 1), (30, 0)])
def test_a_wording_may_come_twice_in_30_days(last, count):
    worn = {n: plain_board(n, f"Things that w{n}") for n in (0, 10, last)}
    assert len(faults_among(worn)) == count


@pytest.mark.parametrize(("day", "count"), [(365, 1), (366, 0)])
def test_an_idea_rests_for_a_year(day, count):
    reworded = {0: plain_board(0, "Kinds of tree"), day: plain_board(day, "Trees")}
    assert len(faults_among(reworded)) == count
    assert len(faults_among({day: plain_board(0)})) == count


def test_a_hard_monday_is_a_fault():
    assert faults_among({7: plain_board(7, level=3)}) == ["2029-01-08: level 3 on a Monday."]


def test_the_bands_hold_in_every_window_and_not_just_on_average():
    def trapped(n):
        return plain_board(n, decoys=[Decoy("False", [f"{n}{row}a" for row in "wxyz"])])

    boards = [trapped(n) if n < 60 else plain_board(n) for n in range(180)]
    days = {date(2029, 1, 1) + timedelta(n): board for n, board in enumerate(boards)}
    assert "from each true group: from 0% to 67%" in next(variety.faults(days, {}))


def test_a_pool_is_scheduled_by_level_and_date(run, tmp_path):
    boards = [plain_board(n, level=level) for n, level in enumerate([3, 3, 2, 2, 2, 1, 1])]
    (tmp_path / "pool.txt").write_text(
        "11-13 " + "\n\n".join(map(as_text, boards[2:] + boards[:2]))
    )
    _, days, _ = run(
        "schedule", "2026-11-09", "2026-11-15", str(tmp_path / "pool.txt"), "--swaps=2000"
    )
    arranged = [read_board(block.splitlines()) for block in days.split("\n\n")]
    assert [board.level for board in arranged] == [1, 1, 2, 2, 2, 3, 3]
    assert arranged[4].puzzle.words[0] == "2WA"


def test_the_calendar_keeps_its_bands_and_rests(capsys):
    assert main(["measure"]) == 0, capsys.readouterr().err
