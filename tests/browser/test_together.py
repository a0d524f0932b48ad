"""What only a browser can tell of results: the first screen, typing a name, and what is copied."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import Driver
from tests.samples import ANSWERS, CLASSIC_ANSWERS, ONE_AWAY
from tests.together.samples import link_to

PHONE = {"width": 390, "height": 664}


@pytest.mark.parametrize("version", [2, 4])
def test_a_friends_result_is_answered_from_the_first_screen(
    page, samples, settings, violations, version
):
    settings.GROUPING |= {"HTMX_VERSION": version}
    page.set_viewport_size(PHONE)
    link = link_to("puzzles/garden", [ONE_AWAY, *ANSWERS], name="Ana")
    board = Driver(page, link.removeprefix("http://testserver"))
    for words in ANSWERS:
        board.guess(words)
    expect(page.locator(".wg-invitation")).to_be_hidden()
    expect(page.locator(".wg-summary")).to_be_in_viewport(ratio=1)

    page.get_by_label("Your name").press_sequentially("Bo 1")
    board.keys("Backspace", "2")
    expect(page.locator("pre")).to_contain_text("Bo 2: 4 of 4 groups")
    expect(page.get_by_label("Your name")).to_be_focused()
    page.locator("pre").click()
    copied = page.evaluate("getSelection().toString()")
    assert board.errors == []
    if version == 2:
        assert violations(page) == []
        page.goto("/results/")
        page.locator("textarea").fill(f"{copied}\n{link}\n{link_to('classic', CLASSIC_ANSWERS)}")
        board.button("Show the table").click()
        expect(page.locator("table").first.locator("tbody th")).to_have_text(["Bo 2", "Ana"])
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
        assert violations(page) == []


def test_a_board_in_a_hosts_page_shows_the_invitation_on_arrival(page, host):
    code = link_to("classic", CLASSIC_ANSWERS, name="Ana").partition("=")[2]
    Driver(page, f"/fragment/?result={code}")
    expect(page.locator(".wg-invitation")).to_contain_text("Ana")
