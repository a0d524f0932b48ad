import random
from dataclasses import replace
from datetime import date, timedelta

import pytest
from django.test import Client

from grouping.engine import daily
from grouping.engine.record import KEPT_DAYS, RESULTS, Record
from grouping.player.room import BUDGET
from grouping.storage import cookies, sealed_links
from tests.player import Player, soup_of
from tests.samples import ANSWERS, GARDEN, TREES

CHRISTMAS = date(2026, 12, 25)


@pytest.fixture(autouse=True)
def _christmas(set_clock):
    set_clock("2026-12-25T12:00")


def answers(day):
    return [group.words for group in daily.puzzle_on(day).groups]


def misses(day):
    return list(zip(*answers(day), strict=True))


def finish(client, day, mistakes=0):
    player = Player(f"/daily/{day}/", client)
    player.guess(*misses(day)[:mistakes], *(answers(day) if mistakes < 4 else ()))
    return player


def figures(client):
    return {row.dt.text: row.dd.text for row in soup_of(client.get("/stats/")).select("dl div")}


def test_the_front_page_is_todays_puzzle():
    player = Player("/")
    assert player.page.h1.text == "Daily No. 55"
    assert player.words == list(daily.puzzle_on(CHRISTMAS).tiles)


def test_the_classic_stands_in_before_the_first_day(set_clock, client):
    set_clock("2026-10-01T12:00")
    assert "SUNDEW" in Player("/").words
    assert client.get("/archive/").status_code == client.get("/stats/").status_code == 200


@pytest.mark.parametrize("day", ["2026-12-27", "2026-10-31", "2026-02-30", "20261225", "x"])
def test_future_and_impossible_dates_are_not_found(client, day):
    assert client.get(f"/daily/{day}/").status_code == 404
    form = {"wg-board": f"daily/{day}", "wg-seen": "1.", "wg-move": "hint"}
    assert client.post("/move/", form).status_code == 404


def test_the_day_turns_in_the_sites_zone_or_the_players(client, settings):
    settings.TIME_ZONE = "Pacific/Auckland"
    assert Player("/", client).page.h1.text == "Daily No. 56"
    client.post("/stats/", {"action": "zone", "zone": "America/New_York"})
    assert Player("/", client).page.h1.text == "Daily No. 55"
    assert client.get("/daily/2026-12-26/").status_code == 200
    assert client.post("/stats/", {"action": "zone", "zone": "../x"}).status_code == 400


def test_a_game_that_crosses_midnight_stays_with_its_puzzle(set_clock):
    player = Player("/")
    player.guess(answers(CHRISTMAS)[0])
    set_clock("2026-12-26T00:01")
    offer = Player("/", player.client).page.find("a", string="Finish yesterday’s game")
    assert offer["href"] == "/daily/2026-12-25/"
    player.guess(*answers(CHRISTMAS)[1:])
    assert (player.page.h1.text, figures(player.client)["Current streak"]) == ("Daily No. 55", "1")


def test_restart_does_not_rewrite_the_result(client):
    player = finish(client, CHRISTMAS, mistakes=4)
    player.restart()
    player.guess(*answers(CHRISTMAS))
    assert "You won" in player.status
    assert (figures(client)["Played"], figures(client)["Win rate"]) == ("1", "0%")


def test_stats_and_archive_show_the_results(client):
    for days_ago, mistakes in enumerate([0, 2, 4]):
        finish(client, CHRISTMAS - timedelta(days_ago), mistakes)
    assert list(figures(client).values()) == ["3", "67%", "1", "2", "2"]
    chart = soup_of(client.get("/stats/")).select(".wg-chart td:last-child")
    assert [cell.text for cell in chart] == ["1", "0", "1", "0", "1"]
    days = soup_of(client.get("/archive/")).select("a.wg-day .wg-unseen")
    assert len(days) == 25
    results = [day.text.partition(": ")[2] for day in days[-4:]]
    assert results == ["not finished", "lost", "won with 2 mistakes", "perfect"]
    assert len(soup_of(client.get("/archive/?month=2026-11")).select("a.wg-day")) == 30
    for month in ("2027-01", "2026-10", "soon"):
        assert client.get("/archive/", {"month": month}).status_code == 404


def test_a_code_carries_the_record_and_forget_me_clears_it(client):
    player = finish(client, CHRISTMAS)
    code = soup_of(client.get("/stats/")).pre.text
    other = Client()
    finish(other, CHRISTMAS - timedelta(1))
    refused = other.post("/stats/", {"action": "bring", "code": code[:-4]})
    assert (refused.status_code, soup_of(refused).textarea.text) == (400, code[:-4])
    other.post("/stats/", {"action": "bring", "code": f" “{code[:20]}\r\n{code[20:]}”\n"})
    assert figures(other)["Current streak"] == "2"
    client.post("/stats/", {"action": "forget"})
    assert player.cookies == {}


def test_an_unreadable_record_is_announced(client):
    client.cookies[cookies.RECORD] = "1nonsense.x"
    assert "could not be read" in client.get("/stats/").text


def header_size(player):
    return len("; ".join(f"{name}={value}" for name, value in player.cookies.items()))


def test_a_thousand_games_stay_within_the_budget(set_clock):
    days = [daily.FIRST_DAY + timedelta(n) for n in range(1001)]
    set_clock(f"{days[-1]}T12:00")
    player = Player("/")
    player.guess(answers(days[-1])[0])
    for day in days[:-1]:
        for group in daily.puzzle_on(day).answers:
            form = {"wg-board": f"daily/{day}", "wg-seen": "1.", "wg-move": "submit"}
            player.client.post("/move/", form | {"wg-tile": list(group)})
        for name in player.client.cookies.keys() - player.cookies.keys():
            del player.client.cookies[name]
        assert header_size(player) <= BUDGET
    assert list(figures(player.client).values()) == ["1000", "100%", "1000", "1000", "1000"]
    player.open("/")
    assert "Score: 250" in player.text
    player.open(f"/daily/{days[-2]}/")
    assert "Score: 1,000" in player.text


def test_the_fullest_record_and_games_fit_the_budget(client):
    dice = random.Random(0)
    record = Record({day: dice.choice(RESULTS) for day in range(1, KEPT_DAYS + 1)})
    client.cookies[cookies.RECORD] = cookies.record_code(record)
    client.post("/stats/", {"action": "zone", "zone": "America/North_Dakota/New_Salem"})
    for _ in range(20):
        layout = dice.sample(GARDEN.words, 16)
        player = Player(f"/p/{sealed_links.seal(replace(GARDEN, layout=layout))}/", client)
        player.guess(TREES)
        assert header_size(player) <= BUDGET


def test_other_puzzles_are_tallied_apart(client, samples):
    Player("/puzzles/garden/", client).guess(*ANSWERS)
    assert "Other puzzles: 1 played, 1 won" in client.get("/stats/").text
    assert figures(client)["Played"] == "0"


def test_mistakes_and_hints_before_a_restart_count_in_the_result(client):
    player = Player("/", client)
    player.guess(*misses(CHRISTMAS)[:2])
    player.press("Hint")
    player.restart()
    assert "Mistakes: 0 of 4" in player.text
    player.guess(*answers(CHRISTMAS))
    assert "after a restart  \n" in player.form.pre.text
    assert cookies.record_from_code(player.cookies[cookies.RECORD]).days == {55: (2, True)}


def test_a_record_under_a_mislaid_key_is_not_overwritten(client, settings):
    finish(client, CHRISTMAS - timedelta(1))
    old_key, settings.SECRET_KEY = settings.SECRET_KEY, "the next key"
    assert "Your record could not be read" in finish(client, CHRISTMAS).page.text
    settings.SECRET_KEY_FALLBACKS = [old_key]
    assert list(cookies.record_from_code(client.cookies[cookies.RECORD].value).days) == [54]


def test_forget_me_asks_first(client):
    player = finish(client, CHRISTMAS)
    button = soup_of(client.get("/stats/")).find("button", string="Forget me")
    assert button.find_parent("form")["method"] == "get"
    question = soup_of(client.get("/stats/", {button["name"]: button["value"]}))
    assert cookies.RECORD in player.cookies
    client.post("/stats/", {question.button["name"]: question.button["value"]})
    assert player.cookies == {}


@pytest.mark.parametrize("action", ["bring", "zone"])
def test_nothing_is_said_to_be_saved_when_cookies_are_blocked(client, action):
    code = cookies.record_code(Record(others_played=1))
    form = {"action": action, "code": code, "zone": "Asia/Tokyo"}
    after = client.post("/stats/", form)["Location"]
    assert "Nothing was saved" in Client().get(after).text
    assert "Nothing was saved" not in client.get(after).text


def test_the_browsers_zone_is_offered_only_if_it_differs(client, settings):
    settings.GROUPING = {"PAGES": []}
    for same in ("UTC", "Europe/London", "../x", ""):
        assert client.get("/zone/", {"zone": same}).status_code == 204
    offer = soup_of(client.get("/zone/", {"zone": "Pacific/Auckland"}))
    assert offer.button.text == "Use Auckland time"
    client.post(offer.form["action"], {"zone": offer.button["value"]})
    page = Player("/", client).page
    assert (page.h1.text, page.select("[hx-get^='/zone/']")) == ("Daily No. 56", [])
