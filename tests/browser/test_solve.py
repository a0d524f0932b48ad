import pytest
from django.http import HttpResponse
from playwright.sync_api import expect

from grouping.web.guards import heavy_work
from tests.engine.screenshot.sketches import saved, sketch

TREES = ["OAK", "MAPLE", "BIRCH", "WILLOW"]
OTHERS = "MARS VENUS SATURN NEPTUNE VIOLIN FLUTE TRUMPET CELLO TULIP DAISY ORCHID DAFFODIL"
BOARD = ", ".join(sorted([*TREES, *OTHERS.split()]))


def strict_csp(get_response):
    def middleware(request):
        response = get_response(request)
        response["Content-Security-Policy"] = "default-src 'self'"
        return response

    return middleware


def failing_proxy(get_response):
    def middleware(request):
        if request.method == "POST":
            return HttpResponse("<h1>Bad gateway</h1>", status=502)
        return get_response(request)

    return middleware


@pytest.fixture(autouse=True)
def _middleware(request, settings, monkeypatch):
    """Every test runs under a strict CSP, unless it names other middleware."""
    name = getattr(request, "param", "strict_csp")
    monkeypatch.setattr(f"grouping.{name}", globals()[name], raising=False)
    settings.MIDDLEWARE = [f"grouping.{name}", *settings.MIDDLEWARE]


@pytest.fixture(params=[2, 4], ids=["htmx 2", "htmx 4"])
def htmx_page(request, settings, page):
    settings.GROUPING = {"HTMX_VERSION": request.param}
    return page


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def skip_tap_guard(page):
    page.evaluate("document.getAnimations().forEach(animation => animation.finish())")


def press(page, name, within=None):
    page.wait_for_load_state()
    skip_tap_guard(page)
    with page.expect_response(lambda response: response.request.method == "POST"):
        button(within or page, name).first.click()
    expect(page.locator(".htmx-request, .htmx-settling, .htmx-added")).to_have_count(0)


def lengthen_tap_guard(route):
    """So that a slow machine's second tap still comes in time."""
    route.fulfill(content_type="text/css", body=route.fetch().text().replace("ing .5s", "ing 60s"))


def double_tap(page, name):
    """The second tap comes once the answer is there, on whatever is then under the finger."""
    page.wait_for_load_state()
    skip_tap_guard(page)
    target = button(page, name).first
    target.hover()
    box = target.bounding_box()
    point = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    before = page.url
    page.mouse.click(*point)
    page.wait_for_url(lambda url: url != before)
    page.locator(".wg-tap-guard").wait_for()
    page.mouse.click(*point)
    skip_tap_guard(page)


def paste(page, action, text=BOARD):
    page.goto("/solve/")
    page.get_by_label("The words on the board").fill(text)
    press(page, action)


def report(page, words, feedback):
    skip_tap_guard(page)
    for word in words:
        page.get_by_role("checkbox", name=word).check()
    press(page, feedback, page.locator(".wg-own"))


def play_through(page):
    paste(page, "Hint")
    press(page, "Next hint")
    expect(page.locator(".wg-ladder")).to_contain_text("One of its words is")
    expect(button(page, "Next hint")).to_be_focused()
    report(page, TREES, "Correct")
    expect(page.locator(".wg-odds")).to_have_text("Confirmed")
    press(page, "Solve")
    expect(page.get_by_role("heading", name="Likely groups")).to_be_focused()
    press(page, "Wrong")
    expect(page.get_by_role("region", name="Try this next")).to_be_focused()
    expect(page.get_by_role("heading", name="Try this next")).to_be_in_viewport()
    expect(page.get_by_role("status")).to_contain_text("Wrong. Try next:")
    press(page, "Undo guess 2")
    for _ in range(3):
        press(page, "Correct")
    expect(page.get_by_role("heading", name="Every group is confirmed")).to_be_in_viewport()


def test_a_whole_board_without_javascript(new_page):
    play_through(new_page(java_script_enabled=False))


def test_a_whole_board_in_one_page_with_nothing_in_the_console(htmx_page):
    loads, errors = [], []
    htmx_page.on("load", loads.append)
    htmx_page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    play_through(htmx_page)
    assert (len(loads), errors) == (1, [])


def test_the_keyboard_steps_through_hints_and_enter_on_a_tile_reports_nothing(htmx_page):
    paste(htmx_page, "Hint")
    for told in ("One of its words", "goes with", "The group is"):
        expect(button(htmx_page, "Next hint")).to_be_focused()
        htmx_page.keyboard.press("Enter")
        expect(htmx_page.get_by_role("status")).to_contain_text(told)
    expect(htmx_page.get_by_role("region", name="Try this next")).to_be_focused()
    htmx_page.get_by_role("checkbox", name="OAK").press("Enter")
    expect(htmx_page.get_by_role("alert")).to_contain_text("Select the four words")
    expect(htmx_page.locator(".wg-guesses")).to_have_count(0)


def test_a_double_tap_reports_once(htmx_page, server):
    paste(htmx_page, "Solve")
    server.latency = 0.3
    button(htmx_page, "Correct").first.dblclick()
    expect(htmx_page.locator(".wg-guesses li")).to_have_count(1)
    assert server.posts == 2


@pytest.mark.parametrize("script", [True, False], ids=["JavaScript", "no JavaScript"])
def test_a_second_tap_after_a_quick_answer_does_nothing(new_page, server, script):
    page = new_page(1000, 2000, java_script_enabled=script)  # tall, so that no button moves
    page.route("**/solve.css", lengthen_tap_guard)
    page.goto("/solve/")
    page.get_by_label("The words on the board").fill(BOARD)
    double_tap(page, "Hint")
    expect(page.locator(".wg-ladder li:not(.wg-coming)")).to_have_count(1)
    double_tap(page, "Next hint")
    expect(page.locator(".wg-ladder li:not(.wg-coming)")).to_have_count(2)
    press(page, "Solve")
    press(page, "Correct")
    double_tap(page, "Correct")
    expect(page.locator(".wg-guesses li")).to_have_count(2)
    assert server.posts == 5


@pytest.mark.parametrize("htmx", [2, 4, None], ids=["htmx 2", "htmx 4", "no JavaScript"])
def test_reload_back_and_a_bookmark_keep_the_place(new_page, settings, htmx):
    settings.GROUPING = {"HTMX_VERSION": htmx or 2}
    page = new_page(java_script_enabled=bool(htmx))
    told, reports = page.locator(".wg-ladder li:not(.wg-coming)"), page.locator(".wg-guesses li")
    paste(page, "Hint")
    press(page, "Next hint")
    report(page, ["OAK", "MARS", "FLUTE", "TULIP"], "Wrong")
    bookmark = page.url
    page.reload()
    expect(told).to_have_count(2)
    expect(reports).to_have_count(1)
    page.go_back()
    expect(reports).to_have_count(0)
    page.go_back()
    expect(told).to_have_count(1)
    page.go_back()
    expect(page.get_by_label("The words on the board")).to_have_value(BOARD)
    page.go_forward()
    expect(told).to_have_count(1)
    press(page, "Next hint")
    expect(told).to_have_count(2)
    other = new_page()
    other.goto(bookmark)
    expect(other.locator(".wg-guesses li")).to_have_count(1)
    assert page.context.cookies() == []


def test_errors_show_and_the_text_stays(htmx_page, settings):
    settings.GROUPING = {**settings.GROUPING, "WAITING_REQUESTS": 0}
    box = htmx_page.get_by_label("The words on the board")
    paste(htmx_page, "Solve", "\nOAK, ELM, ASH, FIR, YEW")
    expect(htmx_page.get_by_role("alert")).to_contain_text("has 5")
    expect(box).to_have_value("\nOAK, ELM, ASH, FIR, YEW")
    expect(box).to_be_focused()
    box.fill(BOARD)
    with heavy_work():
        press(htmx_page, "Solve")
    expect(htmx_page.get_by_role("alert").first).to_contain_text("busy")
    expect(box).to_have_value(BOARD)
    press(htmx_page, "Solve")
    expect(htmx_page.get_by_role("alert")).to_have_count(0)


def test_says_so_when_the_server_is_down_and_then_carries_on(htmx_page, server):
    paste(htmx_page, "Hint")
    htmx_page.wait_for_load_state("networkidle")  # the alert is fetched ahead
    server.down = True
    button(htmx_page, "Next hint").click()
    expect(htmx_page.get_by_role("alert")).to_contain_text("did not answer")
    server.down = False
    press(htmx_page, "Next hint")
    expect(htmx_page.locator(".wg-ladder")).to_contain_text("One of its words is")
    expect(htmx_page.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize("_middleware", ["failing_proxy"], indirect=True)
def test_says_so_when_a_proxy_fails(htmx_page):
    paste(htmx_page, "Hint")
    expect(htmx_page.get_by_role("alert")).to_contain_text("did not answer")
    expect(htmx_page.get_by_label("The words on the board")).to_have_value(BOARD)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_accessible_and_no_wider_than_a_small_phone(new_page, violations, scheme):
    page = new_page(320, 640, color_scheme=scheme, bypass_csp=True)

    def check():
        assert violations(page) == []
        assert page.evaluate("document.documentElement.scrollWidth") == 320

    paste(page, "Hint", "OAK")
    check()
    paste(page, "Hint", f"{BOARD}, {'W' * 60}, GRAND CENTRAL STATION, 🎻, MERCURY")
    report(page, TREES, "Correct")
    check()
    press(page, "Solve")
    press(page, "One away")
    for summary in page.locator("details:not([open]) > summary").element_handles():
        summary.click()
    check()
    report(page, TREES, "Wrong")
    expect(page.get_by_role("alert")).to_contain_text("at odds")
    check()


def test_the_heat_map_is_legible_on_a_small_phone(new_page):
    page = new_page(320, 640)
    paste(page, "Solve", f"{BOARD}, GRAND CENTRAL STATION, COPPER, ZINC, NICKEL")
    parts = page.locator(".wg-heat-frame, .wg-heat tbody :is(td, bdi), .wg-heat thead span")
    assert parts.evaluate_all("all => all.filter(e => e.scrollWidth > e.clientWidth + 1)") == []
    sizes = parts.evaluate_all("all => all.map(e => parseFloat(getComputedStyle(e).fontSize))")
    assert min(sizes) >= 12


@pytest.mark.parametrize("htmx", [2, 4, None], ids=["htmx 2", "htmx 4", "no JavaScript"])
def test_from_a_screenshot_to_the_answer(new_page, settings, htmx):
    settings.GROUPING = {"HTMX_VERSION": htmx or 2}
    page = new_page(java_script_enabled=bool(htmx))

    def choose(data):
        file = {"name": "board.png", "mimeType": "image/png", "buffer": data}
        page.get_by_label("Or a screenshot of the board").set_input_files(file)
        if not htmx:
            press(page, "Read the screenshot")

    page.goto("/solve/")
    choose(b"no picture")
    expect(page.get_by_role("alert")).to_contain_text("not a PNG")
    expect(page.locator(".htmx-request, .htmx-settling")).to_have_count(0)
    choose(saved(sketch()))
    expect(page.locator(".wg-seen")).to_be_focused(timeout=20_000)
    page.reload()
    expect(page.get_by_label("The words on the board")).to_have_value(
        "OAK, MARS, MAPLE, VENUS\nBIRCH, SATURN, WILLOW, NEPTUNE"
    )
    press(page, "Solve")
    expect(page.locator(".wg-answer")).to_have_count(2)
