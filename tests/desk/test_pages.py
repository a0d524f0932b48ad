"""The preview, the calendar, import and export."""

from dataclasses import replace
from datetime import date

import pytest
from django.contrib.admin.models import LogEntry
from django.core.files.uploadedfile import SimpleUploadedFile

from grouping import signals
from grouping.desk.models import ScheduledPuzzle
from grouping.engine.formats import write_text
from tests.desk.editor import DESK, fields_of, schedule, text_of
from tests.player import Player, soup_of
from tests.samples import AWKWARD, answers_of, numbered

pytestmark = pytest.mark.usefixtures("plain_site")


def test_next_weeks_puzzle_plays_in_the_preview_and_nobody_is_told(admin_client, set_clock):
    row, heard = schedule("2026-12-29"), []

    def listen(**arguments):
        heard.append(arguments)

    signals.game_finished.connect(listen)
    signals.guess_made.connect(listen)
    player = Player(f"{DESK}{row.pk}/preview/", admin_client)
    player.guess(*answers_of(numbered()))
    assert "Set W4" in player.text
    assert heard == []
    set_clock("2026-12-29T12:00")
    Player("/", admin_client).guess(*answers_of(numbered()))
    assert len(heard) == 5


def gaps(client, month):
    page = soup_of(client.get(f"{DESK}calendar/?month={month}"))
    return [int(day.text) for day in page.select(".desk-gap time")]


@pytest.mark.parametrize(
    ("days", "expected"),
    [
        ([], list(range(22, 32))),
        ([24, 25, 27, 28, 29, 30], [26, 31]),
        ([4, 11, 25], [18]),  # Fridays
        ([7, 8, 9, 10, 11, 14, 15, 17, 18, 21, 22, 23, 24, 28, 29, 30], [16, 25, 31]),  # a school's
    ],
)
def test_the_calendar_shows_the_gaps_in_the_series_own_rhythm(admin_client, days, expected):
    for day in days:
        schedule(f"2026-12-{day:02}")
    assert gaps(admin_client, "2026-12") == expected


def test_a_draft_fills_no_gap_and_an_empty_day_leads_to_its_form(admin_client):
    schedule("2026-12-30", draft=True)
    page = soup_of(admin_client.get(f"{DESK}calendar/"))
    assert "30 Gap Set W1 Draft" in text_of(page, ".desk-gap")
    assert fields_of(admin_client.get(page.select(".desk-add")[-1]["href"]))["day"] == "2026-12-31"
    for month in ("x", "0001-01", "9999-12"):
        assert admin_client.get(f"{DESK}calendar/?month={month}").status_code == 404


def upload(client, data, **fields):
    file = SimpleUploadedFile("term.txt", data)
    return client.post(f"{DESK}import/", {"file": file, "every": 1, **fields})


def term(days):
    return "\n".join(write_text(numbered(tag=tag, date=day)) for tag, day in days.items()).encode()


def stored():
    rows = ScheduledPuzzle.objects.all()
    return {row.groups[0].words[0][:-2]: (row.status, str(row.day or "")) for row in rows}


def test_an_import_is_seen_first_and_overwrites_nothing(admin_client):
    schedule("2027-01-08", "OLD")
    days = {"A": "2026-12-01", "B": "2027-01-01", "C": "2027-01-08", "D": "", "E": "2027-01-15"}
    shown = upload(admin_client, term(days).replace(b"E2B", b"E2A"))
    page = soup_of(shown)
    assert [cell.text for cell in page.select(".desk-plan td:last-child")] == [
        "Published at once.",
        "Scheduled.",
        "Kept as a draft, since Jan. 8, 2027 is not free.",
        "Kept as a draft, since it has no date.",
    ]
    assert "“E2A” is twice" in text_of(page, ".errorlist")
    assert stored().keys() == {"OLD"}
    for _ in range(2):  # a double tap
        admin_client.post(f"{DESK}import/", fields_of(shown))
    assert ScheduledPuzzle.objects.count() == 5
    assert stored() == {
        "OLD": ("Scheduled", "2027-01-08"),
        "A": ("Published", "2026-12-01"),
        "B": ("Scheduled", "2027-01-01"),
        "C": ("Draft", ""),
        "D": ("Draft", ""),
    }
    assert LogEntry.objects.count() == 4


def test_an_import_can_date_a_terms_puzzles(admin_client):
    shown = upload(admin_client, term({"A": "", "B": ""}), first_day="2027-01-08", every=7)
    admin_client.post(f"{DESK}import/", fields_of(shown))
    assert stored() == {"A": ("Scheduled", "2027-01-08"), "B": ("Scheduled", "2027-01-15")}


@pytest.mark.parametrize(
    ("data", "message"),
    [(b"", "empty"), (b"Trees: OAK", "group"), (b"x" * 2**23, "limit")],
    ids=len,
)
def test_a_file_that_cannot_be_read_is_a_field_error(admin_client, data, message):
    assert message in text_of(soup_of(upload(admin_client, data)), ".errorlist")


def test_a_damaged_confirmation_saves_nothing(admin_client):
    response = admin_client.post(f"{DESK}import/", {"puzzles": "cut"}, follow=True)
    assert "nothing was saved" in response.text


def test_the_export_serves_the_same_days_and_records(admin_client, client, settings, tmp_path):
    awkward = replace(AWKWARD, language="de", intro="Hallo")
    schedule("2026-12-20", puzzle=awkward)
    schedule("2026-12-21", "A")
    schedule("2026-12-22", "DRAFT", draft=True)
    ScheduledPuzzle.objects.create(is_draft=True, title="Half an idea")
    Player("/", client).guess(*answers_of(numbered(tag="A")))
    assert "left out: Half an idea" in text_of(
        soup_of(admin_client.get(f"{DESK}export/")), "#content"
    )
    response = admin_client.get(f"{DESK}export/?download=1")
    assert 'filename="desk.json"' in response["Content-Disposition"]
    (tmp_path / "desk.json").write_bytes(response.content)

    ScheduledPuzzle.objects.all().delete()
    admin_client.post(f"{DESK}import/", fields_of(upload(admin_client, response.content)))
    first = ScheduledPuzzle.objects.get(day=date(2026, 12, 20))
    assert first.puzzle() == replace(awkward, date="2026-12-20")
    assert stored()["DRAFT"] == ("Draft", "")

    settings.GROUPING = {"DAILY": tmp_path / "desk.json"}
    assert Player("/", client).page.h1.text == "No. 2"
    assert soup_of(client.get("/archive/")).select("a.wg-day-perfect")
    assert "Readers do not get these" in admin_client.get(DESK).text
