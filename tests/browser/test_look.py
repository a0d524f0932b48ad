from itertools import pairwise

import brotli
import pytest
from django.test import Client
from playwright.sync_api import expect
from rcssmin import cssmin

from grouping.engine import Group, Puzzle
from grouping.storage import sealed_links
from tests.browser.driver import Driver
from tests.player import Player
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
    board.root.locator(".wg-notes li").first.wait_for()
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


def as_served(response):
    """Its size from `word-grouping serve`. The tests' server has no collected static files."""
    body = cssmin(response.body()) if response.url.endswith(".css") else response.body()
    if "/static/" in response.url:
        return len(brotli.compress(body))
    return int(response.headers.get("content-length", len(body)))


def test_first_load_is_small_and_from_one_origin(page, server, settings):
    responses = []
    page.on("response", lambda response: responses.append(response))
    Driver(page, "/")
    assert all(response.url.startswith(server.url) for response in responses)
    assert sum({response.url: as_served(response) for response in responses}.values()) <= 26_000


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


@pytest.mark.parametrize("width", [320, 390])
def test_large_text_makes_words_larger_and_splits_none_unmarked(new_page, width):
    puzzle = Puzzle([Group(line[:5], line.split()[-4:]) for line in LONG_WORDS])
    page = new_page(width=width, bypass_csp=True)
    board = Driver(page, f"/p/{sealed_links.seal(puzzle)}/")
    size = "tile => parseFloat(getComputedStyle(tile.parentNode).fontSize)"
    usual = board.tile("MARIGOLD").evaluate(size)
    for percent in (130, 150, 200):
        page.add_style_tag(content=f"html {{ font-size: {percent}% }}")
        assert page.evaluate(BARE_BREAKS) == page.evaluate(SPILLING_LABELS) == []
        assert page.evaluate("document.documentElement.scrollWidth") == width
    assert board.tile("MARIGOLD").evaluate(size) >= 1.8 * usual


def test_tiles_slide_from_their_places_and_let_taps_through(new_page):
    board = Driver(new_page(reduced_motion="no-preference"), "/puzzles/garden/")
    places = {word: board.centre(word) for word in TREES}
    board.guess(TREES)
    starts = board.page.evaluate("""() => {
        document.getAnimations().forEach(a => { a.pause(); a.currentTime = 0; });
        return [...document.querySelectorAll('.wg-slides i')].map(copy => {
            const box = copy.getBoundingClientRect();
            return [copy.dataset.word, [box.x + box.width / 2, box.y + box.height / 2]];
        });
    }""")
    assert dict(starts) == {word: pytest.approx(place, abs=3) for word, place in places.items()}
    board.page.mouse.click(*max(places.values(), key=lambda place: place[1]))
    board.settle()
    assert len(board.selected) == 1


# How far from the left the first and the last character of the status are.
STATUS_ENDS = """() => {
    const text = document.querySelector('.wg-status span').firstChild;
    return [0, text.length - 1].map(place => {
        const range = document.createRange();
        range.setStart(text, place);
        range.setEnd(text, place + 1);
        return range.getBoundingClientRect().x;
    });
}"""


def test_an_english_status_keeps_its_order_on_a_right_to_left_page(page):
    board = Driver(page, "/puzzles/garden/")
    page.evaluate("document.dir = 'rtl'")
    board.tap("OAK")
    first, last = page.evaluate(STATUS_ENDS)
    assert first < last


@pytest.mark.parametrize("language", ["fr", "es"])
def test_the_navigation_has_room_between_its_links(new_page, language):
    page = new_page(locale=language)
    page.goto("/classic/")
    boxes = [link.bounding_box() for link in page.locator("header nav a").all()]
    assert len({box["y"] for box in boxes}) == 1
    assert all(b["x"] - a["x"] - a["width"] >= 11 for a, b in pairwise(boxes))


@pytest.fixture(params=[2, "4 beta", 4])
def each_htmx(request, settings):
    if request.param == 4:
        request.getfixturevalue("released_htmx_4")
    else:
        settings.GROUPING = {**settings.GROUPING, "HTMX_VERSION": 2 if request.param == 2 else 4}


def test_an_open_page_keeps_its_countdown_true(page, server, set_clock, each_htmx):
    set_clock("2026-12-25T20:00")
    player = Player("/", Client(SERVER_NAME="localhost"))
    player.guess(*([*player.words[:3], word] for word in player.words[3:7]))
    cookies = player.cookies.items()
    page.context.add_cookies([{"name": n, "value": v, "url": server.url} for n, v in cookies])
    page.clock.install()
    board = Driver(page, "/")
    for moment, shown in [("25T23:30", "in 0 h 30 min."), ("26T00:01", "A new puzzle is out")]:
        set_clock(f"2026-12-{moment}")
        page.clock.fast_forward(61_000)
        expect(page.locator(".wg-countdown:visible")).to_contain_text(shown)
    assert board.errors == []


def test_an_error_page_is_never_swapped_in(page, each_htmx):
    error = {"status": 502, "content_type": "text/html", "body": "<title>Oops</title><h1>Oops</h1>"}
    for path in ("keys", "zone", "move"):
        page.route(f"**/{path}/**", lambda route: route.fulfill(**error))
    with page.expect_response("**/keys/**"):
        page.goto("/")
    page.locator(".wg-tile").first.click()
    expect(page.get_by_text("That move was not saved")).to_be_visible()
    assert "Oops" not in page.content()


def test_a_move_that_hangs_is_given_up(page, each_htmx):
    board = Driver(page, "/puzzles/garden/")
    # Hastens the first timer of 20 s. htmx 2 sets a timeout on the request instead.
    page.evaluate("""() => {
        const wait = setTimeout, send = XMLHttpRequest.prototype.send;
        let seen = 0;
        window.setTimeout = (act, time) => wait(act, time == 20000 && !seen++ ? 50 : time);
        XMLHttpRequest.prototype.send = function (body) {
            if (this.timeout == 20000 && body) this.timeout = 50;
            send.call(this, body);
        };
    }""")
    page.route("**/move/", lambda route: None)
    board.root.locator(".wg-tile").first.click()
    expect(page.get_by_text("That move was not saved")).to_be_visible()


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
