import struct
from datetime import date, timedelta
from pathlib import Path
from xml.etree import ElementTree

import pytest
from django.contrib.staticfiles import finders

from grouping.catalog.series import Series
from tests.samples import GARDEN

ATOM = {"": "http://www.w3.org/2005/Atom"}
MONDAY = date(2027, 1, 4)


class Listed(Series):
    def __init__(self, days):
        self.days = [MONDAY + timedelta(day) for day in days]

    def dates(self):
        return self.days

    def puzzle_on(self, day):
        return GARDEN if day in self.days else None


@pytest.fixture(autouse=True)
def _tuesday(set_clock):
    set_clock("2027-01-05T12:00")


def entries(client):
    response = client.get("/feed/")
    assert response["Content-Type"].startswith("application/atom+xml")
    feed = ElementTree.fromstring(response.content)
    return [entry.find("link", ATOM).get("href") for entry in feed.findall("entry", ATOM)]


def test_the_feed_has_what_is_out_and_no_word_of_it(client, settings):
    assert entries(client)[::19] == [
        "http://testserver/daily/2027-01-05/",
        "http://testserver/daily/2026-12-17/",
    ]
    settings.GROUPING = {"DAILY": Listed([-7, 0, 2])}
    assert [link[-11:] for link in entries(client)] == ["2027-01-04/", "2026-12-28/"]
    text = client.get("/feed/").text
    assert not any(secret in text for g in GARDEN.groups for secret in (g.label, *g.words))
    settings.GROUPING = {"DAILY": Listed([-7, 0]), "PAGES": ["feed"]}
    assert entries(client) == ["http://testserver/"]
    settings.GROUPING = {"DAILY": Listed([2])}
    assert entries(client) == []


@pytest.mark.parametrize(
    ("days", "starts", "rule"),
    [
        (None, ["20270106"], "FREQ=DAILY"),
        (range(-20, 2), ["20270106"], "FREQ=DAILY"),
        (range(-21, 1, 7), ["20270111"], "FREQ=WEEKLY;BYDAY=MO"),
        ([-28, -21, -14, 0, 14, 21], ["20270118"], "FREQ=WEEKLY;BYDAY=MO"),
        (range(-24, 30, 14), ["20270108"], "FREQ=WEEKLY;INTERVAL=2;BYDAY=FR"),
        (range(-9, 9, 3), ["20270107"], "FREQ=DAILY;INTERVAL=3"),
        ([d for d in range(-14, 9) if d % 7 < 5], ["20270106"], "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR"),
        ([-64, -34, -3], ["20270201"], "FREQ=MONTHLY;BYMONTHDAY=1"),
        ([-63, -28, 0, 28], ["20270201"], "FREQ=MONTHLY;BYDAY=1MO"),
        ([-30, 0, 3, 20], ["20270107", "20270124"], None),
        ([9], ["20270113"], None),
    ],
)
def test_the_reminder_follows_the_series(client, settings, days, starts, rule):
    settings.GROUPING = {"DAILY": days and Listed(days)}
    lines = client.get("/reminder.ics").text.split("\r\n")
    assert [line[8:16] for line in lines if line.startswith("DTSTART:")] == starts
    assert [line[6:] for line in lines if line.startswith("RRULE:")] == [rule] * bool(rule)


def test_a_series_that_has_stopped_has_no_reminder(client, settings):
    settings.GROUPING = {"DAILY": Listed(range(-60, -30))}
    assert client.get("/reminder.ics").status_code == 404


def test_the_hosts_name_is_escaped_and_folded_in_the_reminder(client, settings):
    settings.GROUPING = {"NAME": "Words, words;\n" + "é" * 60}
    text = client.get("/reminder.ics").text
    assert max(len(line.encode()) for line in text.split("\r\n")) <= 75
    assert f"SUMMARY:Words\\, words\\; {'é' * 60}: a new puzzle\r\n" in text.replace("\r\n ", "")


def test_the_manifest_has_the_hosts_name_and_real_icons(client, settings):
    settings.GROUPING = {"NAME": "Quartets", "PAGES": []}
    manifest = client.get("/manifest.webmanifest").json()
    assert (manifest["name"], manifest["start_url"]) == ("Quartets", "/")
    files = [finders.find(i["src"].removeprefix(settings.STATIC_URL)) for i in manifest["icons"]]
    sides = [struct.unpack(">II", Path(file).read_bytes()[16:24]) for file in files]
    assert sides == [(192, 192), (512, 512)]
