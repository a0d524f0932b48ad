import logging
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from bs4 import BeautifulSoup
from django.test import Client
from threadpoolctl import threadpool_info, threadpool_limits

from grouping.engine import solver
from grouping.play.views import review
from grouping.web.courtesy import giving_way
from grouping.web.guards import current_line, heavy_work
from tests.player import Player
from tests.samples import CLASSIC_ANSWERS, GARDEN

SPELLING = {"kind": "spelling", "difficulty": "1", "size": "3x3"}


@pytest.fixture(autouse=True)
def _no_passing(monkeypatch):
    """A test that holds the turn holds up every request, however slow the machine is."""
    monkeypatch.setattr("grouping.web.turns.LONG_TURN_SECONDS", float("inf"))


def until_waiting(count):
    deadline = time.monotonic() + 20
    while len(current_line().waiting) < count:
        assert time.monotonic() < deadline
        time.sleep(0.001)


def test_thirty_wait_their_turn_and_all_are_served():
    hint = {"words": ", ".join(GARDEN.words), "action": "hint"}
    with ThreadPoolExecutor(30) as pool, heavy_work():
        answers = [pool.submit(Client().post, "/solve/", hint) for _ in range(30)]
        until_waiting(30)
    assert [answer.result().status_code for answer in answers] == [200] * 30


@pytest.mark.parametrize(("behind_proxy", "visitor"), [(True, "192.0.2.2"), (False, "127.0.0.1")])
def test_only_a_trusted_proxy_names_the_visitor(settings, client, behind_proxy, visitor):
    settings.SECURE_PROXY_SSL_HEADER = ("HTTP_X_SCHEME", "https") if behind_proxy else None
    forwarded = {"X-Forwarded-For": "192.0.2.1, 192.0.2.2"}
    with ThreadPoolExecutor() as pool, heavy_work():
        pool.submit(client.post, "/solve/", {"words": ",".join(GARDEN.words)}, headers=forwarded)
        until_waiting(1)
        assert current_line().waiting[0].visitor == visitor


def test_a_refused_form_can_be_sent_again_as_it_was(client):
    with heavy_work():
        refusal = client.post("/practice/", SPELLING)
    form = BeautifulSoup(refusal.content, "html.parser").select_one(".wg-problem form")
    assert (refusal.status_code, form.button.text.strip()) == (503, "Try again")
    assert {field["name"]: field["value"] for field in form("input")} == SPELLING
    assert form["action"] == "/practice/"


def test_a_refused_link_can_be_followed_again(client):
    with heavy_work():
        page = BeautifulSoup(client.get("/practice/?kind=spelling").content, "html.parser")
    assert page.select_one(".wg-problem a")["href"] == "/practice/?kind=spelling"


@pytest.mark.parametrize("path", ["/practice/", "/solve/"])
def test_being_busy_is_no_error_to_mail(client, caplog, path):
    with heavy_work():
        assert client.post(path, {"words": ", ".join(GARDEN.words)}).status_code == 503
    assert [record.levelno for record in caplog.records] == [logging.WARNING]


def test_heavy_work_gives_way_and_then_restores_the_hosts_settings():
    def state():
        pools = [pool for pool in threadpool_info() if "numpy" in pool["filepath"]]
        return {pool["num_threads"] for pool in pools}, sys.getswitchinterval() < 0.001

    first, second = giving_way(), giving_way()
    with threadpool_limits(2):
        with heavy_work():
            assert state() == ({1}, True)
        first.__enter__()
        with second:
            first.__exit__(None, None, None)
            assert state() == ({1}, True)
        assert state() == ({2}, False)


def test_the_solver_plays_a_puzzle_once_for_all_reviewers(monkeypatch):
    played, play = [], solver.play
    monkeypatch.setattr(solver, "play", lambda puzzle: played.append(puzzle) or play(puzzle))
    review._games_played.cache_clear()
    first, second = Player("/classic/"), Player("/classic/")
    first.guess(*CLASSIC_ANSWERS)
    second.guess(*CLASSIC_ANSWERS)
    assert first.client.get("/review/classic/").status_code == 200
    with heavy_work():
        assert second.client.get("/review/classic/").status_code == 200
    assert len(played) == 1


def test_a_page_with_a_long_address_does_not_send_it_as_referer(client):
    assert client.get("/classic/")["Referrer-Policy"] == "same-origin"
    assert client.get("/classic/", {"from": "x" * 200})["Referrer-Policy"] == "strict-origin"
