"""The example newspaper's members and leaderboard."""

from datetime import date

import pytest
from django.contrib.auth.models import User
from django.test import Client

from newspaper.models import Result
from tests.desk.editor import schedule
from tests.player import Player, soup_of
from tests.samples import ANSWERS, GARDEN, WRONG

PASSWORD = "vier-mal-vier"


@pytest.fixture(autouse=True)
def _last_friday(_a_tuesday):
    schedule("2026-12-18", puzzle=GARDEN)


def sign_in(name, client=None):
    client = client or Client()
    if User.objects.filter(username=name).exists():
        client.post("/anmelden/", {"username": name, "password": PASSWORD})
    else:
        client.post("/beitreten/", {"username": name, "password1": PASSWORD, "password2": PASSWORD})
    return Player("/quartett/", client)


def leaderboard():
    rows = soup_of(Client().get("/bestenliste/")).select("tbody tr")
    return [" ".join(cell.text.strip() for cell in row("td")) for row in rows]


def test_clearing_cookies_undoes_no_mistake():
    sign_in("ada").guess(*WRONG[:3])
    sign_in("ada").guess(*ANSWERS)
    assert leaderboard() == ["1 ada 1 850"]


def test_the_fourth_mistake_ends_the_attempt_in_whichever_browser():
    sign_in("ada").guess(ANSWERS[0], ANSWERS[1][:3] + ANSWERS[2][:1])
    sign_in("ada").guess(ANSWERS[0], ANSWERS[1], *[(*ANSWERS[2][:3], w) for w in ANSWERS[3][:3]])
    sign_in("ada").guess(*ANSWERS)
    assert leaderboard() == ["1 ada 1 300"]


def test_a_hint_before_a_restart_counts():
    player = sign_in("ada")
    player.press("Tipp")
    player.press("Neustart")
    player.press(player.form.select_one("[value^=restart]:not([value=restart])").text)
    player.guess(*ANSWERS)
    assert leaderboard() == ["1 ada 1 950"]


def test_a_guest_who_wins_and_then_joins_gets_the_points():
    guest = Player("/quartett/")
    guest.guess(WRONG[0], *ANSWERS)
    assert sign_in("ada", guest.client).words == []  # the game is still won
    assert leaderboard() == ["1 ada 1 950"]


@pytest.mark.parametrize("leaving", ["signs out", "session ends", "stays signed in"])
def test_two_members_who_share_a_browser_do_not_share_a_game(client, leaving):
    sign_in("ada", client).guess(WRONG[0], *ANSWERS)
    if leaving == "signs out":
        client.post("/abmelden/")
    elif leaving == "session ends":
        del client.cookies["sessionid"]
    second = sign_in("bob", client)
    assert len(second.words) == 16
    second.guess(*ANSWERS)
    assert [row.split()[1:] for row in leaderboard()] == [["bob", "1", "1000"], ["ada", "1", "950"]]


def test_ties_share_a_place():
    for name, points in {"cy": 900, "bob": 900, "ada": 950, "di": 0}.items():
        member = User.objects.create(username=name)
        Result.objects.create(member=member, day=date(2026, 12, 18), points=points)
    assert leaderboard() == ["1 ada 1 950", "2 bob 1 900", "2 cy 1 900", "4 di 1 0"]


@pytest.mark.parametrize("path", ["/nichts/", "/quartett/daily/2027-01-01/"])
def test_a_missing_page_is_in_the_papers_look(client, path):
    response = client.get(path)
    assert response.status_code == 404
    assert soup_of(response).select_one(".nameplate").text.strip() == "Campus-Kurier"
