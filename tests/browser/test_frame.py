"""A board in a frame on another origin, with third-party cookies blocked."""

from dataclasses import replace
from datetime import date
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from grouping.engine import daily
from grouping.storage import sealed_links
from tests.browser.driver import Driver
from tests.samples import GARDEN, answers_of, numbered

PUZZLES = {
    "daily": replace(daily.puzzle_on(date(2027, 1, 5)), intro="Think twice about the short words."),
    "largest": numbered(5, 5),
    "smallest": numbered(3, 3),
    "strict": replace(GARDEN, rules="strict"),
}
# Whatever would scroll, or be cut off, if the frame were too short or too narrow.
OVERFLOWING = """() =>
  [document.documentElement, ...document.querySelectorAll('.wg-form, .wg-notes')]
  .filter(e => e.scrollHeight > e.clientHeight + 1 || e.scrollWidth > e.clientWidth + 1)
  .map(e => `${e.className} ${e.scrollHeight} in ${e.clientHeight}`)"""


@pytest.mark.parametrize("name", PUZZLES)
def test_the_longest_game_fits_a_narrow_frame(new_page, server, host, client, name):
    outside, puzzle = f"http://localhost:{server.port}", PUZZLES[name]
    host.GROUPING = {"FRAME_ANCESTORS": [outside]}
    link = f"{server.url}/games/p/{sealed_links.seal(puzzle)}/"
    page = new_page(320, 900)
    snippet = page.request.get("/games/oembed/", params={"url": link}).json()["html"]
    page.goto(f"{outside}/pasted/?{urlencode({'html': snippet})}")
    board = Driver(page)
    board.root = page.frame_locator("iframe").locator("body")
    board.ready()
    answers = [[puzzle.shown(word) for word in group] for group in answers_of(puzzle)]
    misses = 1 if puzzle.rules == "strict" else 3
    for stray in answers[1][:misses]:
        board.guess([*answers[0][:-1], stray])
        board.root.get_by_role("button", name="Clear selection").click()
    for taken in range(3 * (puzzle.rules != "strict")):
        board.root.get_by_role("button", name="Hint").click()
        expect(board.root.locator(".wg-notes li")).to_have_count(misses + taken + 1)
    for group in answers:
        assert page.frames[1].evaluate(OVERFLOWING) == []
        board.guess(group)
    expect(board.root.locator(".wg-naming")).to_have_css("display", "flex")
    assert page.frames[1].evaluate(OVERFLOWING) == []
    expect(board.root.locator(".wg-copy")).to_contain_text(f"{outside}/pasted/")
