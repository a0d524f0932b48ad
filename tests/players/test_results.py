"""No result is lost or counted twice, and the cookies stay within their budget."""

import random
from dataclasses import replace
from datetime import date, timedelta

import pytest
from django.test import Client

from grouping.catalog.series import Series
from grouping.engine import daily
from grouping.engine.record import KEPT_DAYS, RESULTS, Record
from grouping.player.room import BUDGET
from grouping.storage import cookies, sealed_links
from tests.player import Player, soup_of
from tests.samples import ANSWERS, CLASSIC_ANSWERS, GARDEN, TREES, answers_of, numbered

pytestmark = pytest.mark.usefixtures("samples")
CHRISTMAS = date(2026, 12, 25)
PATH = "/puzzles/garden/"


@pytest.fixture(autouse=True)
def _christmas(set_clock):
    set_clock("2026-12-25T12:00")


def stats(client):
    return " ".join(soup_of(client.get("/stats/")).text.split())


def without_games(client):
    for name in [name for name in client.cookies if name.startswith("wg_g")]:
        del client.cookies[name]


def win_other_links(client, count):
    for number in range(count):
        puzzle = numbered(3, 3, f"w{number}-")
        Player(f"/p/{sealed_links.seal(puzzle)}/", client).guess(*answers_of(puzzle))


def test_two_tabs_that_finish_at_once_both_count(client):
    tabs = []
    for day in (CHRISTMAS, CHRISTMAS - timedelta(1)):
        tabs.append(Player(f"/daily/{day}/"))
        tabs[-1].guess(*answers_of(daily.puzzle_on(day)))
    for path, answers in ((PATH, ANSWERS), ("/classic/", CLASSIC_ANSWERS)):
        tabs.append(Player(path))
        tabs[-1].guess(*answers)
    for tab in tabs:  # each response overwrites the record that the one before it wrote
        client.cookies.load(tab.cookies)
    assert "Played 2" in stats(client)
    assert "2 played, 2 won" in stats(client)
    win_other_links(client, 1)
    without_games(client)
    assert "Played 2" in stats(client)
    assert "3 played, 3 won" in stats(client)


@pytest.mark.parametrize("is_link", [False, True])
def test_a_puzzle_counts_once_after_its_game_has_gone(client, finished_games, is_link):
    for _ in range(2):
        Player(f"/p/{sealed_links.seal(GARDEN)}/" if is_link else PATH, client).guess(*ANSWERS)
        without_games(client)
    assert "1 played, 1 won" in stats(client)
    assert [heard["replay"] for heard in finished_games] == [False, True]


def test_a_classic_that_is_won_after_a_restart_counts_as_won(client):
    player = Player("/classic/", client)
    player.guess(*list(zip(*CLASSIC_ANSWERS, strict=True))[:2])
    assert "1 played, 0 won" in stats(client)
    player.press("Restart")
    player.guess(*CLASSIC_ANSWERS)
    assert "1 played, 1 won" in stats(client)


def test_the_shared_result_counts_mistakes_as_the_record_does():
    answers = answers_of(daily.puzzle_on(CHRISTMAS))
    player = Player("/")
    player.guess(*list(zip(*answers, strict=True))[:3])
    player.restart()
    player.guess(*answers)
    assert "3 mistakes · after a restart" in player.text
    assert cookies.record_from_code(player.cookies[cookies.RECORD]).days[55].mistakes == 3


def test_finished_games_make_room_before_one_in_progress(client):
    Player(PATH, client).guess(TREES)
    win_other_links(client, 16)
    assert sum(name.startswith("wg_g") for name in Player(PATH, client).cookies) < 16
    assert "Score: 250" in Player(PATH, client).text


def test_progress_and_games_outlive_a_mislaid_key(client, settings):
    settings.GROUPING = {"PUZZLES": dict.fromkeys("abc", GARDEN)}
    Player("/puzzles/a/", client).guess(*ANSWERS)
    Player("/puzzles/c/", client).guess(TREES)
    key, settings.SECRET_KEY = settings.SECRET_KEY, "another key, for a moment"
    Player("/puzzles/b/", client).guess(*ANSWERS)
    assert "could not be read" in Player("/puzzles/c/", client).status
    settings.SECRET_KEY = key
    assert len(cookies.open_progress(client.cookies[cookies.PROGRESS].value)) == 2
    assert "Score: 250" in Player("/puzzles/c/", client).text


class EveryDay(Series):
    name = ""

    def __init__(self, name):
        self.name = name

    def dates(self):
        return [CHRISTMAS - timedelta(n) for n in range(KEPT_DAYS, -1, -1)]

    def puzzle_on(self, day):
        return replace(GARDEN, title=self.name)


def test_four_full_records_come_to_fit_the_budget_and_keep_their_totals(settings):
    client, dice, series = Client(), random.Random(0), list(map(EveryDay, "abcd"))
    for one in series:
        record = Record({one.record_day(day): dice.choice(RESULTS) for day in one.dates()[1:-1]})
        client.cookies[cookies.record_cookie(one.name)] = cookies.record_code(record, one.name)
    for one in series:
        settings.GROUPING = {"DAILY": one}
        player = Player("/", client)
        player.guess(*ANSWERS)
        assert f"Played {KEPT_DAYS} " in stats(client)
    assert len("; ".join(f"{name}={value}" for name, value in player.cookies.items())) <= BUDGET


@pytest.mark.parametrize("zone", ["America/Adak", "UTC"])
def test_answering_the_offer_of_a_zone_keeps_the_game_and_the_streak(client, set_clock, zone):
    set_clock("2026-12-25T02:00")
    player = Player("/", client)
    player.guess(*answers_of(daily.puzzle_on(CHRISTMAS)))
    probe = player.page.select_one("[hx-get^='/zone/']")["hx-get"]
    offer = soup_of(client.get(f"{probe}&zone=America/Adak")).form
    answer = client.post(offer["action"], {"zone": zone, "day": offer.input["value"]})
    player.open(answer["Location"])
    assert player.page.h1.text == "Daily No. 55"
    assert "Streak: 1." in player.text
    assert "Current streak 1" in stats(client)


def test_no_thanks_stays_with_a_puzzle_of_the_archive(client):
    answer = client.post("/zone/", {"zone": "UTC", "day": "2026-12-01"})
    assert answer["Location"] == "/daily/2026-12-01/"
