"""A site's own series, from the front page to the streak."""

import os
from datetime import date, timedelta

import pytest
from django.core.checks import run_checks
from django.template import Context, Template

from grouping.catalog import dailies, file_series
from grouping.catalog.series import Series
from grouping.engine import daily
from grouping.engine.formats import write_csv, write_text
from grouping.engine.record import KEPT_DAYS, Record, Result
from tests.player import Player, soup_of
from tests.samples import answers_of, numbered

FRIDAYS = {"2026-12-04": "A", "2026-12-11": "B", "2026-12-18": "C", "2027-01-15": "FUTURE"}


def dated(day, tag):
    return numbered(tag=tag, date=day, title=f"Title {tag}")


def write(path, days):
    path.write_text("\n".join(write_text(dated(day, tag)) for day, tag in days.items()))
    return path


class Rows(Series):
    name = "rows"

    def puzzle_on(self, day):
        return dated(str(day), FRIDAYS[str(day)]) if str(day) in FRIDAYS else None

    def dates(self):
        return sorted(map(date.fromisoformat, FRIDAYS))


ROWS = Rows()


@pytest.fixture(autouse=True)
def _a_tuesday(set_clock):
    set_clock("2026-12-22T12:00")


@pytest.fixture
def term(settings, tmp_path):
    settings.GROUPING = {"DAILY": write(tmp_path / "term.txt", FRIDAYS)}
    return settings.GROUPING["DAILY"]


def win(client, day, tag=None):
    player = Player(f"/daily/{day}/", client)
    player.guess(*answers_of(numbered(tag=tag or FRIDAYS[day])))
    return player


def figures(client):
    page = soup_of(client.get("/stats/"))
    found = {row.dt.text: int(row.dd.text.rstrip("%")) for row in page.select("dl div")}
    return found["Played"], found["Current streak"], found["Best streak"]


def faults():
    return {m.id.removeprefix("grouping."): m.msg for m in run_checks(tags=["grouping"])}


@pytest.mark.parametrize("kind", ["file", "text path", "folder", "object", "class", "dotted"])
def test_each_kind_of_series_drives_the_front_page_and_the_tag(settings, tmp_path, kind):
    (tmp_path / "days").mkdir()
    for day, tag in FRIDAYS.items():
        (tmp_path / "days" / f"{tag}.csv").write_text(write_csv(dated(day, tag)), "utf-8")
    file = write(tmp_path / "term.txt", FRIDAYS)
    given = {"file": file, "text path": str(file), "folder": tmp_path / "days", "object": ROWS}
    settings.GROUPING = {
        "DAILY": (given | {"class": Rows, "dotted": "tests.catalog.test_series.ROWS"})[kind]
    }
    player = Player("/")
    assert player.page.h1.text == "No. 3: Title C"
    assert "The next puzzle is due on Jan. 15, 2027." in player.page.text
    assert "C1A" in Template("{% load grouping %}{% grouping_board %}").render(Context())
    assert faults() == {}


def test_other_dates_are_not_found_and_the_future_stays_hidden(client, settings, term):
    settings.GROUPING = settings.GROUPING | {"PUZZLE_DIR": term.parent}
    for day in ("2026-12-22", "2026-12-17", "2026-11-01", "2027-01-15"):
        for path in (f"/daily/{day}/", f"/review/daily/{day}/"):
            assert client.get(path).status_code == 404
        form = {"wg-board": f"daily/{day}", "wg-seen": "1.", "wg-move": "hint"}
        assert client.post("/move/", form).status_code == 404
    assert client.get("/puzzles/term~3/").status_code == 200
    assert client.get("/puzzles/term~4/").status_code == 404
    assert client.get("/archive/?month=2027-01").status_code == 404
    pages = [client.get(path).text for path in ("/", "/archive/", "/puzzles/", "/stats/")]
    assert "FUTURE" not in "".join(pages) + win(client, "2026-12-18").response.text


def test_a_streak_runs_over_consecutive_puzzles(client, term, set_clock):
    win(client, "2026-12-04")
    assert figures(client) == (1, 0, 1)
    win(client, "2026-12-11")
    assert figures(client) == (2, 2, 2)
    assert "Streak: 3." in win(client, "2026-12-18").text
    set_clock("2027-01-20T12:00")
    assert figures(client) == (3, 3, 3)
    assert "No further puzzle is scheduled" in Player("/", client).page.text
    days = soup_of(client.get("/archive/?month=2026-12")).select("a.wg-day-perfect")
    assert [day["href"] for day in days] == [f"/daily/{day}/" for day in list(FRIDAYS)[:3]]


def test_a_weekly_streak_survives_being_folded_into_the_totals():
    record = Record(day_before=lambda day: (day - 2) // 7 * 7 + 1)
    weeks = range(1, KEPT_DAYS + 100, 7)
    for day in weeks:
        record = record.with_daily(day, Result(0))
    assert record.folded_to
    assert record.streak(weeks[-1]) == record.best_streak == len(weeks)


def test_an_earlier_puzzle_needs_no_restart_and_moves_no_result(client, term):
    win(client, "2026-12-11")
    write(term, {"2026-11-27": "EARLY", **FRIDAYS})
    assert Player("/").page.h1.text == "No. 4: Title C"
    (won,) = soup_of(client.get("/archive/")).select("a.wg-day-perfect")
    assert won["href"] == "/daily/2026-12-11/"
    assert "Score: 1,000" in Player("/daily/2026-12-11/", client).text


def test_a_folder_sees_files_added_and_edited(settings, tmp_path):
    settings.GROUPING = {"DAILY": tmp_path}
    assert "No puzzle yet" in Player("/").page.text
    file = tmp_path / "2026-12-20.txt"
    file.write_text(write_text(numbered(tag="FIRST")))
    assert "FIRST1A" in Player("/").words
    file.write_text(write_text(numbered(tag="EDITED")))
    assert "EDITED1A" in Player("/").words


def test_changing_series_neither_mixes_nor_destroys_records(client, settings, term):
    ours = [group.words for group in daily.puzzle_on(date(2026, 12, 18)).groups]
    win(client, "2026-12-11")
    win(client, "2026-12-18")
    code = soup_of(client.get("/stats/")).pre.text
    settings.GROUPING = {}
    assert figures(client) == (0, 0, 0)
    assert client.post("/stats/", {"action": "bring", "code": code}).status_code == 400
    Player("/daily/2026-12-18/", client).guess(*ours)
    settings.GROUPING = {"DAILY": term}
    assert figures(client) == (2, 2, 2)
    assert "Score: 1,000" in Player("/", client).text
    settings.GROUPING = {}
    assert figures(client)[0] == 1


def test_a_move_reads_and_lists_nothing(settings, tmp_path, monkeypatch):
    for number in range(30):
        day = date(2026, 12, 22) - timedelta(number)
        write(tmp_path / f"{number}.txt", {str(day): "W"})
    settings.GROUPING = {"DAILY": tmp_path}
    player = Player("/")
    monkeypatch.setattr(file_series, "read_file", None)
    monkeypatch.setattr(os, "listdir", None)
    assert "1 of 4 selected" in player.toggle("W1A").text


def test_before_the_first_puzzle_the_page_and_the_tag_say_when(client, term, set_clock):
    set_clock("2026-12-01T12:00")
    tag = Template("{% load grouping %}{% grouping_board %}").render(Context())
    for html in (tag, client.get("/").text):
        assert "due on Dec. 4, 2026" in html
        assert "wg-tile" not in html
    assert client.get("/archive/").status_code == client.get("/stats/").status_code == 200


def test_the_checks_name_what_is_wrong_with_a_series(settings, tmp_path):
    write(tmp_path / "a.txt", {"2026-12-18": "A", "": "UNDATED"})
    write(tmp_path / "b.txt", {"2026-12-18": "B"})
    (tmp_path / "c.txt").write_text("Trees: OAK, ELM")
    settings.GROUPING = {"DAILY": tmp_path}
    found = faults()
    assert found.keys() == {"W006", "W007", "W008", "W009"}
    assert "c.txt" in found["W006"]
    assert "“Title UNDATED” in a.txt" in found["W007"]
    assert "2026-12-18. The later one, in b.txt" in found["W008"]
    assert "A1A" in Player("/").words


@pytest.mark.parametrize(
    ("given", "fault"),
    [("no.such.module", "E014"), ("tests.samples.GARDEN", "E014"), ("term.csv", "E015")],
)
def test_a_series_that_is_not_there(settings, given, fault):
    settings.GROUPING = {"DAILY": given}
    assert faults().keys() == {fault}


def test_the_bundled_series_numbers_days_as_its_records_always_did():
    series, day = dailies.site_series(), date(2026, 12, 25)
    assert series.number_of(day) == series.record_day(day) == daily.number_of(day)
    assert (series.latest(date(2026, 10, 31)), series.following(day)) == (None, date(2026, 12, 26))
