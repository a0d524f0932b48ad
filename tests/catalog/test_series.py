"""A site's own series, from the front page to the streak."""

import json
import os
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta

import pytest
from django.core.checks import run_checks
from django.template import Context, Template

from grouping.catalog import dailies, file_series
from grouping.catalog.series import Series
from grouping.engine import daily
from grouping.engine.formats import puzzle_to_dict, write_csv, write_text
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


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_only_the_sites_clock_opens_a_day_of_its_own_series(client, term, set_clock, zone):
    client.cookies["wg_zone"] = zone
    set_clock("2027-01-14T23:59")
    assert Player("/", client).page.h1.text == "No. 3: Title C"
    assert client.get("/daily/2027-01-15/").status_code == 404
    form = {"wg-board": "daily/2027-01-15", "wg-seen": "1.", "wg-move": "hint"}
    assert client.post("/move/", form).status_code == 404
    set_clock("2027-01-15T00:00")
    assert Player("/", client).page.h1.text == "No. 4: Title FUTURE"


def test_a_day_of_our_calendar_opens_by_its_address_once_it_has_begun_anywhere(client, set_clock):
    set_clock("2026-12-22T09:59")
    assert client.get("/daily/2026-12-23/").status_code == 404
    set_clock("2026-12-22T10:00")
    assert client.get("/daily/2026-12-23/").status_code == 200
    assert Player("/").page.h1.text == "Daily No. 52"


def served(series):
    return {str(day): series.puzzle_on(day).title.removeprefix("Title ") for day in series.dates()}


@pytest.mark.parametrize("harm", ["emptied", "garbled", "cut", "removed"])
def test_a_broken_file_keeps_its_last_good_reading_and_is_logged_once(term, caplog, harm):
    series, text = dailies.site_series(), term.read_text()
    assert served(series) == FRIDAYS
    if harm == "removed":
        term.unlink()
    else:
        term.write_text({"emptied": "", "garbled": "{[", "cut": text[: text.index("B2B")]}[harm])
        os.utime(term, (1, 1))
    assert served(series) == served(series) == FRIDAYS
    assert "C1A" in Player("/").words
    (logged,) = caplog.messages
    assert "term.txt" in logged
    write(term, {"2026-12-04": "MENDED"})
    os.utime(term, (2, 2))
    assert served(series) == {"2026-12-04": "MENDED"}


def test_a_fault_in_one_puzzle_holds_up_no_other_edit(term):
    series = dailies.site_series()
    served(series)
    write(term, {"2026-12-04": "A", "2026-12-11": "NEW", "2026-12-18": "C", "2027-02-05": "FUTURE"})
    term.write_text(term.read_text().replace("C1A", "C1B"))
    expected = {"2026-12-04": "A", "2026-12-11": "NEW", "2026-12-18": "C", "2027-02-05": "FUTURE"}
    assert served(series) == expected


def test_a_sound_file_loses_days_only_once_it_has_settled(term, monkeypatch):
    series = dailies.site_series()
    served(series)
    write(term, {"2026-12-04": "A"})
    written = term.stat().st_mtime
    monkeypatch.setattr(time, "time", lambda: written + 1)
    assert served(series) == FRIDAYS
    monkeypatch.setattr(time, "time", lambda: written + file_series.SECONDS_TO_SETTLE + 1)
    assert series.puzzle_on(date(2026, 12, 11)) is None
    assert served(series) == {"2026-12-04": "A"}


def test_one_thread_reloads_while_the_others_serve_the_last_reading(term, monkeypatch):
    series, day = dailies.site_series(), date(2026, 12, 4)
    served(series)
    read_file, readings = file_series.read_file, []
    reading, may_finish = threading.Event(), threading.Event()

    def read_slowly(path):
        readings.append(path)
        reading.set()
        may_finish.wait(10)
        return read_file(path)

    monkeypatch.setattr(file_series, "read_file", read_slowly)
    write(term, FRIDAYS | {"2026-12-04": "EDITED"})
    with ThreadPoolExecutor(5) as threads:
        first = threads.submit(series.puzzle_on, day)
        reading.wait(10)
        assert {puzzle.title for puzzle in threads.map(series.puzzle_on, [day] * 4)} == {"Title A"}
        may_finish.set()
    assert first.result().title == series.puzzle_on(day).title == "Title EDITED"
    assert readings == [term]


def test_a_site_keeps_the_days_that_it_served_and_then_joins_our_calendar(
    client, settings, tmp_path
):
    days = [date(2026, 11, 1) + timedelta(n) for n in range(52)]
    lines = [daily.HEADER, *({"puzzle": puzzle_to_dict(numbered(tag="OLD"))} for _ in days[:-1])]
    file = tmp_path / "served.calendar"
    file.write_text("\n".join(map(json.dumps, lines)))
    Player(f"/daily/{days[-3]}/", client).guess(*answers_of(daily.puzzle_on(days[-3])))
    settings.GROUPING = {"DAILY": str(file)}
    assert faults() == {}
    win(client, days[-2], "OLD")
    player = Player("/", client)
    assert player.page.h1.text == "Daily No. 52"
    player.guess(*answers_of(daily.puzzle_on(days[-1])))
    assert figures(client) == (3, 3, 3)


@pytest.mark.parametrize("text", [None, "", "Trees: OAK", json.dumps(daily.HEADER) + '\n{"puz'])
def test_served_days_that_cannot_be_read_stop_the_site_from_starting(settings, tmp_path, text):
    settings.GROUPING = {"DAILY": tmp_path / "served.calendar"}
    if text is not None:
        settings.GROUPING["DAILY"].write_text(text)
    assert faults().keys() == {"E015"}
