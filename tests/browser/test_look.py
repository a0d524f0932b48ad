import gzip

import pytest

from tests.browser.driver import Driver
from tests.samples import ANSWERS, CLASSIC_ANSWERS, CLASSIC_WRONG, ONE_AWAY, SUN, TREES

pytestmark = pytest.mark.usefixtures("samples")

SPILLING_LABELS = """() => [...document.querySelectorAll('.wg-tile')].filter(tile => {
    const range = document.createRange();
    range.selectNodeContents(tile.querySelector('[dir]'));
    const text = range.getBoundingClientRect(), box = tile.getBoundingClientRect();
    return text.left < box.left || text.right > box.right
        || text.top < box.top || text.bottom > box.bottom;
}).map(tile => tile.textContent)"""


@pytest.mark.parametrize("width", [320, 390, 1280])
@pytest.mark.parametrize("path", ["/classic/", "/puzzles/awkward/"])
def test_four_columns_hold_every_label(new_page, width, path):
    board = Driver(new_page(width=width), path)
    assert len({tile.bounding_box()["x"] for tile in board.root.locator(".wg-tile").all()}) == 4
    assert board.page.evaluate(SPILLING_LABELS) == []
    assert board.page.evaluate("document.documentElement.scrollWidth") == width


@pytest.mark.parametrize(("width", "height"), [(320, 568), (390, 664)])
@pytest.mark.parametrize(("path", "group"), [("/classic/", SUN), ("/puzzles/garden/", TREES)])
def test_board_and_submit_fit_a_phone(new_page, width, height, path, group):
    board = Driver(new_page(width=width, height=height), path)
    bottom = "button => button.getBoundingClientRect().bottom + scrollY"
    assert board.button("Submit four").evaluate(bottom) <= height
    board.guess(group)
    assert board.button("Submit four").evaluate(bottom) <= height


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_in_any_state(new_page, violations, scheme):
    page = new_page(width=320, color_scheme=scheme)
    board = Driver(page, "/puzzles/garden/")
    page.get_by_text("How to play").click()
    assert violations(page) == []
    board.guess(ANSWERS[2])
    board.tap("OX")
    board.press("Pencil mark: circle")
    board.press("Hint")
    board.guess(ONE_AWAY)
    assert violations(page) == []
    board.keys("Escape", "Escape")
    assert violations(page) == []
    board.keys("Escape", "Escape")
    for word in ("OAK", "ELM", "BIRCH"):
        board.guess((word, "NAIL", "RAIN", "OX"))
    page.get_by_text("How the groups fall into place").click()
    assert violations(page) == []
    page.goto("/review/puzzles/garden/")
    assert violations(page) == []

    board = Driver(page, "/classic/")
    board.guess(SUN)
    for group in CLASSIC_ANSWERS[1:]:
        board.guess(group)
    assert violations(page) == []
    board.press("Restart")
    for guess in CLASSIC_WRONG[:2]:
        board.guess(guess)
    assert violations(page) == []
    for path in ("/archive/", "/stats/", "/practice/", "/puzzles/", "/p/1damaged/"):
        page.goto(path)
        assert violations(page) == []
        assert page.evaluate("document.documentElement.scrollWidth") == 320


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_motion_respects_the_preference(new_page, motion, moves):
    board = Driver(new_page(reduced_motion=motion), "/puzzles/garden/")
    board.guess(ONE_AWAY)
    name = board.root.locator(".wg-miss").first.evaluate("e => getComputedStyle(e).animationName")
    assert (name != "none") is moves


def test_first_load_is_small_and_from_one_origin(page, server, settings):
    responses = []
    page.on("response", lambda response: responses.append(response))
    Driver(page, "/")
    assert all(response.url.startswith(server.url) for response in responses)
    assert sum(len(gzip.compress(response.body(), 6)) for response in responses) <= 30_000
