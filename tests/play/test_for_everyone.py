"""What a board tells screen readers, translators and a strict Content Security Policy."""

import django
import pytest
from django.test import Client

from grouping.engine import Group, Puzzle
from grouping.storage import sealed_links
from tests.host import site
from tests.pages import parse
from tests.player import Player, soup_of
from tests.samples import ANSWERS, ONE_AWAY, TREES

pytestmark = pytest.mark.usefixtures("samples")

HEBREW = Puzzle(
    [
        Group("עצים (1)", ["אלון", "אורן", "ברוש"]),
        Group("צבעים", ["אדום", "כחול", "ירוק"]),
        Group("חיות", ["כלב", "חתול", "סוס"]),
    ],
    language="he",
)


def heard(player, guess):
    for word in guess:
        player.toggle(word)
    return parse(player.send("submit", guess).content).select_one("[hx-swap-oob$=-status]").text


def test_a_screen_reader_hears_a_found_group_and_what_is_left():
    said = heard(Player("/puzzles/garden/"), TREES)
    assert all(word in said for word in TREES)
    assert said.endswith("Level: Easy. 3 groups left.")


def test_a_screen_reader_hears_the_last_group():
    player = Player("/puzzles/garden/")
    player.guess(*ANSWERS[:-1])
    said = heard(player, ANSWERS[-1])
    assert "The last group is" in said
    assert all(word in said for word in ANSWERS[-1])


def test_a_screen_reader_hears_what_one_away_means():
    said = heard(Player("/puzzles/garden/"), ONE_AWAY)
    assert said.startswith("One away! 3 mistakes left. All but one of these belong together: ")
    assert all(word in said for word in ONE_AWAY)


def test_a_puzzles_words_keep_their_language_and_direction():
    player = Player(f"/p/{sealed_links.seal(HEBREW)}/")
    player.guess(HEBREW.groups[0].words)
    assert player.status.startswith("Correct: \u2068עצים (1)\u2069.")
    words = player.form.select(".wg-tile, .wg-band h2 + p")
    assert [(part["lang"], part["translate"]) for part in words] == [("he", "no")] * 7


def test_a_toggles_answer_is_small():
    player = Player("/puzzles/garden/")
    seen = parse(player.send("clear").content).select_one("[name=wg-seen]")
    player.form.select_one("[name=wg-seen]")["value"] = seen["value"]
    assert len(player.toggle("BIRCH").content) < 400


@pytest.mark.parametrize("since", ["", "soon", "2026-13-01"])
def test_a_countdown_from_no_day_is_not_found(client, since):
    assert client.get("/due/", {"since": since}).status_code == 404


@pytest.mark.skipif(django.VERSION < (6, 0), reason="Django 6 brought the CSP middleware")
@pytest.mark.parametrize("base", [None, "host/paper.html"])
@pytest.mark.parametrize("path", ["/plain/", "/games/classic/", "/games/stats/", "/games/create/"])
def test_style_sheets_carry_the_nonce(host, base, path):
    from django.utils.csp import CSP

    host.GROUPING = {"THEME": "dark", "BASE_TEMPLATE": base}
    host.MIDDLEWARE = [*site.MIDDLEWARE, "django.middleware.csp.ContentSecurityPolicyMiddleware"]
    host.SECURE_CSP = {"style-src": [CSP.NONCE]}
    processors = {"context_processors": ["django.template.context_processors.csp"]}
    host.TEMPLATES = [site.TEMPLATES[0] | {"OPTIONS": processors}]
    response = Client().get(path)
    (nonce,) = {link.get("nonce") for link in soup_of(response).select("link[rel=stylesheet]")}
    assert f"'nonce-{nonce}'" in response["Content-Security-Policy"]
