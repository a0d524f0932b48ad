import pytest
from playwright.sync_api import expect

from tests.browser.driver import Driver
from tests.samples import (
    ANSWERS,
    CLASSIC_ANSWERS,
    CLASSIC_WRONG,
    HAND,
    LIGHT,
    ONE_AWAY,
    SUN,
    TREES,
    WRONG,
)

GARDEN = "/puzzles/garden/"


@pytest.fixture(params=[2, 4], ids=["htmx2", "htmx4"])
def htmx(request, settings, samples):
    settings.GROUPING = {**settings.GROUPING, "HTMX_VERSION": request.param}


pytestmark = pytest.mark.usefixtures("samples")


def test_pointer_plays_the_classic_to_a_frozen_win(page):
    board = Driver(page, "/classic/")
    order = board.words
    board.tap(*SUN, "CIVIC")
    assert board.selected == set(SUN)
    assert "Deselect one" in board.status
    board.press("Submit four")
    assert "Score: 250" in board.text
    expect(board.tile("SUNDEW")).to_be_disabled()
    board.tap("SUNDEW")
    assert board.selected == set()
    for group in CLASSIC_ANSWERS[1:]:
        board.guess(group)
    assert "Score: 1,000" in board.text
    assert board.words == order
    board.press("Restart")
    assert "Score: 0" in board.text
    expect(board.tile("SUNDEW")).to_be_enabled()
    assert board.errors == []


def test_touch_selects_with_one_request_a_tap(new_page, server):
    board = Driver(new_page(has_touch=True, is_mobile=True), GARDEN)
    board.press("Clear selection")
    before = server.posts
    for word in TREES:
        board.page.touchscreen.tap(*board.centre(word))
    board.settle()
    assert board.selected == set(TREES)
    assert server.posts - before == 4


def test_keyboard_alone_wins_and_keeps_the_focus(new_page, htmx):
    board = Driver(new_page(height=480), GARDEN)
    board.keys("ArrowLeft")
    for group in ANSWERS[:3]:
        board.keys(*board.keys_to_guess(board.focused, group))
        assert "Correct" in board.status
        assert board.focused in board.words
        assert board.page.evaluate("scrollY") == 0
    board.keys(*board.keys_to_guess(board.focused, ANSWERS[3]))
    expect(board.page.get_by_role("heading", name="Perfect!")).to_be_focused()
    assert board.errors == []


@pytest.mark.parametrize("key", ["Delete", "Backspace"])
def test_keys_clear_and_held_keys_do_not_repeat(page, key):
    board = Driver(page, "/classic/")
    for held in ("ArrowRight", "Space"):
        for _ in range(4):
            page.keyboard.down(held)
        page.keyboard.up(held)
    board.settle()
    assert board.selected == {board.focused} == {board.words[1]}
    board.keys(key)
    assert board.selected == set()
    assert board.focused == board.words[1]


def test_the_cursor_follows_tab_and_assistive_focus(page, htmx):
    board = Driver(page, "/classic/")
    words = board.words
    board.keys("ArrowRight")
    board.keys("Tab", "Tab", "Space")
    board.keys("Shift+Tab", "Shift+Tab", "Space")
    board.tile(words[9]).focus()
    board.keys("Space", "ArrowDown")
    assert board.selected == {words[3], words[1], words[9]}
    assert board.focused == words[13]


def test_number_keys_are_pencil_marks(page):
    board = Driver(page, GARDEN)
    board.tap(*TREES)
    board.keys("2")
    assert board.selected == set()
    expect(board.tile("OAK")).to_have_accessible_description("Pencil mark: triangle")
    board.press("Pencil mark: triangle")
    assert board.selected == set(TREES)


def test_the_cursor_is_frozen_by_a_deadlock(page):
    board = Driver(page, "/classic/")
    board.guess(CLASSIC_WRONG[0])
    board.press("Clear selection")
    board.tap(*CLASSIC_WRONG[1])
    board.keys("Enter")
    assert "Deadlocked" in board.status
    board.keys("ArrowDown", "Space", "Delete")
    assert board.focused == CLASSIC_WRONG[1][-1]
    assert board.selected == set(CLASSIC_WRONG[1])


def test_fast_taps_survive_latency(page, server, htmx):
    board = Driver(page, "/classic/")
    points = [board.centre(word) for word in SUN]
    server.latency = 0.3
    for point in points:
        page.mouse.click(*point)
    assert board.selected == set(SUN)  # lit before the server has answered them
    board.press("Submit four")
    assert "Score: 250" in board.text


def test_a_burst_of_keys_survives_latency(page, server, htmx):
    board = Driver(page, "/classic/")
    burst = board.keys_to_guess(board.words[0], LIGHT)
    server.latency = 0.3
    board.keys(*burst)
    assert "Score: 250" in board.text
    assert board.focused == LIGHT[-1]


@pytest.mark.parametrize("button", ["Shuffle", "Submit four"])
def test_a_tap_across_a_redraw_reaches_the_word_that_was_tapped(page, server, htmx, button):
    board = Driver(page, GARDEN)
    board.tap(*TREES if button == "Submit four" else ())
    order, point = board.words, board.centre("YEN")
    server.latency = 0.4
    board.button(button).click()
    page.mouse.click(*point)
    board.settle()
    assert board.words != order
    assert board.selected == {"YEN"}


def test_a_double_click_costs_one_mistake(page, server, htmx):
    board = Driver(page, "/classic/")
    board.tap(*CLASSIC_WRONG[0])
    server.latency = 0.3
    board.button("Submit four").dblclick()
    board.settle()
    assert "Mistakes: 1 of 2" in board.text


def test_reload_back_and_a_second_tab_show_the_true_state(page, htmx):
    board = Driver(page, GARDEN)
    other = Driver(page.context.new_page(), GARDEN)
    board.guess(TREES)
    board.tap("YEN")
    other.tap("EURO")
    assert other.selected == {"YEN", "EURO"}
    assert "Score: 250" in other.text
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(board.tile("EURO")).to_be_checked()
    page.goto("/archive/")
    other.tap("YEN")
    page.go_back()
    assert board.selected == {"EURO"}
    page.reload()
    assert board.selected == {"EURO"}
    assert "Score: 250" in board.text


def test_double_escape_covers_the_page_and_restores_it(page, server, htmx):
    board = Driver(page, GARDEN)
    board.tap("OAK")
    sheet = page.get_by_role("dialog", name="Spreadsheet")
    board.keys("Escape")
    page.wait_for_timeout(700)
    board.keys("Escape")
    expect(sheet).to_be_hidden()
    page.wait_for_timeout(700)
    server.latency = 0.7
    board.keys("Escape", "Escape")
    assert sheet.bounding_box() == {"x": 0, "y": 0, "width": 390, "height": 844}
    assert "budget" in page.title()
    server.latency = 0
    board.keys("Space", "Delete")
    board.keys("Escape", "Escape")
    expect(sheet).to_be_hidden()
    assert board.selected == {board.focused} == {"OAK"}
    assert "Garden" in page.title()
    board.press("Look busy")
    expect(sheet).to_be_visible()
    board.keys("Escape", "Escape")
    expect(sheet).to_be_hidden()
    board.keys("Escape", "Escape")
    board.press("Back to the game")
    expect(sheet).to_be_hidden()


def test_a_failed_move_says_so_with_the_server_down(page, server, htmx):
    board = Driver(page, GARDEN)
    board.tap("OAK")
    server.down, place = True, board.centre("YEN")
    board.tap("ELM")
    expect(page.get_by_text("That move was not saved")).to_be_in_viewport()
    assert board.centre("YEN") == place
    server.down = False
    board.tap("BIRCH")
    assert board.selected == {"OAK", "BIRCH"}
    expect(page.get_by_text("That move was not saved")).to_be_hidden()


def test_a_refused_move_says_so(page, settings, htmx):
    board = Driver(page, GARDEN)
    settings.GROUPING = {}
    board.tap("OAK")
    expect(page.get_by_text("That move was not saved")).to_be_visible()


def test_blocked_cookies_are_named_at_the_first_move(page, monkeypatch, htmx):
    monkeypatch.setattr("grouping.storage.cookie_jar.CookieJar.write", lambda *args, **kwargs: None)
    board = Driver(page, GARDEN)
    board.tap("OAK")
    expect(page.get_by_text("Cookies are blocked")).to_be_visible()


def test_the_whole_game_plays_without_javascript(new_page):
    board = Driver(new_page(java_script_enabled=False), GARDEN, scripted=False)
    board.guess(ONE_AWAY)
    assert "One away" in board.status
    board.page.reload()
    assert "Mistakes: 1 of 4" in board.text
    board.press("Look busy")
    expect(board.page.get_by_text("=SUM")).to_be_visible()
    board.press("Back to the game")
    board.press("Shuffle")
    board.press("Clear selection")
    board.tap(*HAND)
    with board.page.expect_navigation():
        board.page.keyboard.press("Enter")
    for group in (ANSWERS[0], *ANSWERS[2:]):
        board.guess(group)
    assert "You won" in board.status


def test_a_loss_reveals_the_rest_and_leads_to_the_review(page):
    board = Driver(page, GARDEN)
    for guess in WRONG:
        board.guess(guess)
    assert board.words == []
    assert "Currencies" in board.text
    page.get_by_role("link", name="Compare with the solver").click()
    expect(page.get_by_role("heading", name="The solver’s guesses")).to_be_visible()


def test_the_result_is_selected_by_a_click_or_by_select_all(page):
    board = Driver(page, GARDEN)
    for group in ANSWERS:
        board.guess(group)
    result = page.locator("pre")
    result.click()
    assert page.evaluate("String(getSelection())").strip() == result.inner_text()
    page.get_by_role("heading", name="Perfect!").click()
    board.keys("Tab", "Control+a")
    assert page.evaluate("String(getSelection())").strip() == result.inner_text()


def test_a_double_tap_on_hint_spends_one(page, htmx):
    board = Driver(page, GARDEN)
    for taken in (1, 2):
        board.button("Hint").dblclick(delay=40)
        expect(board.root.locator(".wg-notes li")).to_have_count(taken)
        board.settle()
    page.reload()
    expect(board.root.locator(".wg-notes li")).to_have_count(2)


def test_keys_on_buttons_and_under_the_cover(page):
    board = Driver(page, GARDEN)
    board.button("Hint").focus()
    for _ in range(4):
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    expect(board.root.locator(".wg-notes li")).to_have_count(1)
    board.press("Restart")
    board.press("Yes, restart")
    board.keys("ArrowRight")
    assert board.focused == board.words[1]
    board.tap(*WRONG[0])
    board.press("Look busy")
    page.evaluate("document.activeElement.blur()")
    board.keys("Enter")
    board.press("Back to the game")
    assert "Mistakes: 0 of 4" in board.text


def test_htmx_4_0_1_plays_a_whole_game(page, released_htmx_4):
    board = Driver(page, GARDEN)
    assert page.evaluate("htmx.version") == "4.0.1"
    board.guess(TREES)
    board.press("Restart")
    board.press("Yes, restart")
    board.keys("Escape", "Escape")
    board.press("Back to the game")
    expect(board.root.locator("dialog")).to_have_count(0)
    for group in ANSWERS:
        board.keys(*board.keys_to_guess(board.focused, group))
    expect(page.get_by_role("heading", name="Well solved!")).to_be_focused()
    assert ("not saved" in board.text, board.errors) == (False, [])
