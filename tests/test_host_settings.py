"""PAGES, NAME, THEME, BASE_TEMPLATE and the two switches, as a host's readers meet them."""

import re
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
from django.core.checks import run_checks

from grouping.conf import PAGES
from grouping.engine import daily
from tests.player import Player, soup_of
from tests.samples import CLASSIC_WRONG, answers_of

ADDRESSES = {page: f"/{page}/" for page in PAGES} | {"review": "/review/daily/2026-11-01/"}
FIRST = answers_of(daily.puzzle_on(daily.FIRST_DAY))


@pytest.fixture(autouse=True)
def _first_day(set_clock):
    set_clock("2026-11-01T12:00")


def crawl(client, start="/"):
    """Each page that links lead to, by its path. One puzzle stands for the others of its route."""
    pages, waiting, routes = {}, [start], set()
    while waiting:
        path = waiting.pop(0)
        route = re.sub("(daily|puzzles)/[^/]+", r"\1/*", path)
        if route not in routes:
            routes.add(route)
            pages[path] = response = client.get(path)
            if is_html(response):
                links = soup_of(response).select("a[href^='/']")
                waiting += [urlsplit(link["href"]).path for link in links]
    return pages


def is_html(response):
    return response["Content-Type"].startswith("text/html")


@pytest.mark.parametrize("off", [*([page] for page in PAGES), PAGES], ids="+".join)
def test_a_game_ends_well_and_nothing_leads_to_a_page_that_is_off(client, settings, off):
    settings.GROUPING = {"PAGES": [page for page in PAGES if page not in off]}
    player = Player("/", client)
    player.guess(*FIRST)
    assert "You won" in player.status
    pages = crawl(client)
    assert {path: page.status_code for path, page in pages.items()} == dict.fromkeys(pages, 200)
    for page, address in ADDRESSES.items():
        assert (address in pages) is (page not in off)
        assert client.get(address).status_code == (404 if page in off else 200)
    assert client.get(player.form.pre.text.split()[-1]).status_code == 200


def test_without_an_archive_only_the_latest_two_open(client, settings, set_clock):
    settings.GROUPING = {"PAGES": []}
    set_clock("2026-11-03T12:00")
    assert [client.get(f"/daily/2026-11-0{n}/").status_code for n in (1, 2, 3)] == [404, 200, 200]


def test_a_server_without_the_word_tools_never_loads_the_lexicon():
    script = """
import os, sys
os.environ["GROUPING_PAGES"] = "archive stats classic puzzles"
from grouping.standalone.startup import load_site
load_site()
from django.test import Client
for path in ("/", "/archive/", "/stats/", "/classic/", "/puzzles/"):
    assert Client(HTTP_HOST="localhost").get(path).status_code == 200
print([name for name in sys.modules if "lexicon" in name or "engine.solver" in name])
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert result.stdout == "[]\n", result.stderr


def test_restart_and_look_busy_can_be_switched_off(client, settings):
    settings.GROUPING = {"RESTART": False, "LOOK_BUSY": False}
    for path in ("/", "/classic/"):
        player = Player(path)
        assert not any(word in player.page.text for word in ("Restart", "busy", "preadsheet"))
        assert player.send("restart").status_code == player.send("restart:1").status_code == 400
    player.guess(*CLASSIC_WRONG[:2])
    assert player.status == "Deadlocked after two mistakes."
    assert "Escape" not in client.get("/keys/?board=00000000&ok=1").text


def test_the_name_replaces_ours_everywhere(client, settings):
    settings.GROUPING = {"NAME": "Quartet & <Co>"}
    player = Player("/", client)
    player.guess(*FIRST)
    assert player.form.pre.text.startswith("Quartet & <Co>: Daily No. 1")
    for page in [*crawl(client).values(), client.get("/nowhere/"), player.send("uncover")]:
        assert "Word Grouping" not in page.text
        assert "Word%20Grouping" not in page.text
        assert not is_html(page) or soup_of(page).title.text.endswith("· Quartet & <Co>")


def test_a_base_template_wraps_every_page(client, host):
    host.GROUPING = {"BASE_TEMPLATE": "host/paper.html", "NAME": "Quartet"}
    assert run_checks(tags=["grouping"]) == []
    for path, response in crawl(client, "/games/").items():
        if not is_html(response):
            continue
        page = soup_of(response)
        assert (len(page("html")), len(page("main")), page.header.text) == (1, 1, "The Post"), path
        assert page.footer.text == "Printed weekly", path
        assert page.title.text.endswith("· Quartet"), path
        assert page.main.select_one("link[href$='board.css']"), path
        assert len(page("script")) <= 1, path
    assert soup_of(client.get("/games/")).head.find("meta", property="og:image")


def test_a_base_template_that_loads_htmx_gets_no_second_copy(client, host, tmp_path):
    source = "{% load django_htmx %}{% block content %}{% endblock %}{% htmx_script %}"
    (tmp_path / "own.html").write_text(source)
    host.TEMPLATES = [host.TEMPLATES[0] | {"DIRS": [tmp_path]}]
    host.GROUPING = {"BASE_TEMPLATE": "own.html"}
    assert len(soup_of(client.get("/games/")).select("script[src*='htmx-2']")) == 1


@pytest.mark.parametrize("name", ["host/missing.html", "host/bare.html"])
def test_a_base_template_that_would_show_nothing_is_reported(host, name):
    host.GROUPING = {"BASE_TEMPLATE": name}
    assert [message.id for message in run_checks(tags=["grouping"])] == ["grouping.E016"]
