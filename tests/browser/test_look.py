import gzip

import pytest
from playwright.sync_api import expect

from grouping.engine import Group, Puzzle
from grouping.storage import sealed_links
from tests.browser.driver import Driver
from tests.samples import ANSWERS, CLASSIC_ANSWERS, CLASSIC_WRONG, GARDEN, ONE_AWAY, SUN, TREES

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


# Each pair of letters that a line break parts, unless a soft hyphen or a space is there.
BARE_BREAKS = """() => [...document.querySelectorAll('.wg-tile [dir]')].flatMap(tile => {
    const text = tile.firstChild;
    const line = place => {
        const range = document.createRange();
        range.setStart(text, place);
        range.setEnd(text, place + 1);
        return [...range.getClientRects()].pop().top;
    };
    return [...text.data.matchAll(/[A-Z](?=[A-Z])/g)]
        .filter(({index}) => line(index) != line(index + 1)).map(() => text.data);
})"""
LONG_WORDS = (
    "WHEELBARROW LAWNMOWER GREENHOUSE TROWEL PHOTOSYNTHESIS",
    "CHRYSANTHEMUM RHODODENDRON SNAPDRAGON IRIS MARIGOLD",
    "HUMMINGBIRD WOODPECKER NIGHTINGALE WREN CORMORANT",
    "WATERMELON POMEGRANATE GOOSEBERRY FIG MANDARIN",
)


@pytest.mark.parametrize("columns", [4, 5])
def test_long_words_break_only_at_a_hyphen(page, columns):
    puzzle = Puzzle([Group(line[:5], line.split()[-columns:]) for line in LONG_WORDS])
    board = Driver(page, f"/p/{sealed_links.seal(puzzle)}/")
    for width in (320, 360, 390, 480):
        page.set_viewport_size({"width": width, "height": 740})
        assert page.evaluate(BARE_BREAKS) == page.evaluate(SPILLING_LABELS) == []
        assert page.evaluate("document.documentElement.scrollWidth") == width
    board.keys("ArrowDown")
    assert board.focused == board.words[columns]


@pytest.mark.parametrize(
    ("page_of", "least"), [("/p/{play}/", 1200), ("/create/present/{edit}/", 1800)]
)
def test_the_board_fills_a_projector(new_page, page_of, least):
    tokens = {purpose: sealed_links.seal(GARDEN, purpose) for purpose in ("play", "edit")}
    board = Driver(new_page(width=1920, height=1080), page_of.format(**tokens))
    assert board.root.locator(".wg-grid").bounding_box()["width"] >= least
    expect(board.button("Submit four")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    ("theme", "system", "ink"),
    [
        ("light", "dark", "38, 34, 46"),
        ("dark", "light", "241, 237, 245"),
        ("auto", "dark", "241, 237, 245"),
    ],
)
def test_a_pinned_theme_ignores_the_systems(new_page, host, theme, system, ink):
    host.GROUPING = {"THEME": theme}
    page = new_page(color_scheme=system)
    for path in ("/games/classic/", "/plain/"):
        page.goto(path)
        expect(page.locator(".wg-face").first).to_have_css("color", f"rgb({ink})")
