"""Latency, double taps, a lost connection and a change of settings cost a player nothing."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import Driver
from tests.samples import CLASSIC_WRONG, HAND, MONEY, TREES

GARDEN = "/puzzles/garden/"
pytestmark = pytest.mark.usefixtures("samples")


@pytest.fixture(params=[2, 4], ids=["htmx2", "htmx4"])
def htmx(request, settings, samples):
    settings.GROUPING = {**settings.GROUPING, "HTMX_VERSION": request.param}


@pytest.mark.parametrize("pause", [0, 900], ids=["at once", "after the answers"])
def test_space_selects_the_focused_tile_after_an_arrow_and_tab(page, server, htmx, pause):
    board = Driver(page, GARDEN)
    board.keys("ArrowLeft")
    server.latency = 0.2
    for key in ("ArrowDown", "Tab"):
        page.keyboard.press(key)
    page.wait_for_timeout(pause)
    board.keys("Space")
    expect(board.tile(board.words[5])).to_be_checked()
    assert board.selected == {board.focused}


def test_double_taps_on_submit_and_restart_lose_nothing(page, server, htmx):
    board = Driver(page, GARDEN)
    board.tap(*TREES)
    server.latency = 0.1
    board.button("Submit four").dblclick()
    board.settle()
    assert board.status.startswith("Correct: Trees.")
    server.latency = 0
    board.button("Restart").dblclick(delay=150)
    board.settle()
    expect(board.button("Keep this game")).to_be_in_viewport()
    board.press("Keep this game")
    expect(board.button("Restart")).to_be_focused()
    assert "Score: 250" in board.text
    board.press("Restart")
    board.tap("YEN")
    expect(board.button("Yes, restart")).to_have_count(0)
    assert board.errors == []


def test_the_classics_restart_is_in_view_after_a_deadlock(new_page):
    board = Driver(new_page(width=320, height=568), "/classic/")
    for guess in CLASSIC_WRONG[:2]:
        board.guess(guess)
    expect(board.button("Restart")).to_be_in_viewport(ratio=1)
    board.press("Restart")
    assert "Mistakes: 0 of 2" in board.text


def test_the_spreadsheet_closes_with_the_server_down(page, server, htmx):
    board = Driver(page, GARDEN)
    board.keys("Escape", "Escape")
    sheet = page.get_by_role("dialog", name="Spreadsheet")
    expect(sheet).to_be_visible()
    server.down = True
    board.button("Back to the game").click()
    expect(sheet).to_be_hidden()
    expect(board.tile("OAK")).to_be_visible()


@pytest.mark.parametrize("framed_first", [False, True])
def test_a_game_goes_on_and_can_be_forgotten_when_framing_changes(
    page, settings, monkeypatch, framed_first
):
    def allow_framing(allowed):
        origins = ["https://school.example"] * allowed
        settings.GROUPING = settings.GROUPING | {"FRAME_ANCESTORS": origins}

    # Chromium takes Secure cookies on loopback, so this is the site as it behaves over HTTPS.
    monkeypatch.setattr("django.http.HttpRequest.is_secure", lambda request: True)
    allow_framing(framed_first)
    board = Driver(page, GARDEN)
    board.guess(TREES)
    allow_framing(not framed_first)
    board.guess(HAND)
    allow_framing(framed_first)
    board.guess(MONEY)
    page.reload()
    assert "Score: 750" in board.text
    allow_framing(not framed_first)
    page.goto("/stats/")
    board.button("Forget me").click()
    board.button("Yes, forget me").click()
    expect(page.get_by_text("Forgotten.")).to_be_visible()
    assert page.context.cookies() == []


def test_a_frame_without_cookies_offers_its_own_tab(page, settings, monkeypatch):
    settings.GROUPING = settings.GROUPING | {"FRAME_ANCESTORS": ["https://school.example"]}
    monkeypatch.setattr("grouping.storage.cookie_jar.CookieJar.write", lambda *args, **kwargs: None)
    Driver(page, GARDEN).tap("OAK")
    with page.expect_popup() as opened:
        page.get_by_role("link", name="Open the game in its own tab").click()
    assert opened.value.url.endswith(GARDEN)


def test_one_tap_takes_the_browsers_time_zone(new_page, set_clock):
    set_clock("2026-12-26T01:00")
    page = new_page(timezone_id="America/New_York")
    page.goto("/")
    expect(page.get_by_role("heading", name="Daily No. 56")).to_be_visible()
    page.get_by_role("button", name="Use New York time").click()
    expect(page.get_by_role("heading", name="Daily No. 55")).to_be_visible()
