"""A game by pointer and by keys in Firefox and WebKit, through Selenium."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from glob import glob

import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.samples import ANSWERS, ONE_AWAY, SUN

pytestmark = pytest.mark.usefixtures("host")
QUIET_FIREFOX = {
    **dict.fromkeys(
        [
            *("app.normandy.enabled", "app.update.enabled", "browser.region.update.enabled"),
            *("browser.safebrowsing.malware.enabled", "browser.safebrowsing.phishing.enabled"),
            *("datareporting.policy.dataSubmissionEnabled", "toolkit.telemetry.enabled"),
            *("network.captive-portal-service.enabled", "network.connectivity-service.enabled"),
            *("extensions.update.enabled", "media.gmp-manager.updateEnabled", "dom.push.enabled"),
        ],
        False,
    ),
    "network.dns.disabled": True,  # the tests use only 127.0.0.1
    "services.settings.server": "data:,",
}


def needed(what, *found):
    if not all(found):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"This needs {what}.")
    return found


@contextmanager
def firefox():
    binary, driver = needed(
        "Firefox on PATH or at $FIREFOX, and geckodriver",
        os.environ.get("FIREFOX") or shutil.which("firefox-esr") or shutil.which("firefox"),
        shutil.which("geckodriver"),
    )
    options = webdriver.FirefoxOptions()
    options.binary_location = binary
    options.add_argument("-headless")
    for name, value in QUIET_FIREFOX.items():
        options.set_preference(name, value)
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as browser:
        yield browser


@contextmanager
def webkit():
    binary, driver, xvfb = needed(
        "Debian's webkit2gtk-driver and xvfb",
        max(glob("/usr/lib/*/webkit2gtk-*/MiniBrowser"), default=None),
        shutil.which("WebKitWebDriver"),
        shutil.which("Xvfb"),
    )
    options = webdriver.WebKitGTKOptions()
    options.binary_location = binary
    options.add_argument("--automation")
    command = [xvfb, "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            variables = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(driver, env=variables)
            with webdriver.WebKitGTK(options, service) as browser:
                yield browser
        finally:
            screen.terminate()


@pytest.fixture(scope="module", params=[firefox, webkit], ids=["firefox", "webkit"])
def other_browser(request):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SE_OFFLINE", "true")
        with request.param() as browser:
            browser.set_window_size(900, 1000)
            yield browser


class Board:
    def __init__(self, browser, url):
        self.browser = browser
        browser.get(url)
        self.until(lambda: self.all("[id$=-keys] i"))
        self.settle()

    def all(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def until(self, condition):
        wait = WebDriverWait(self.browser, 20, 0.02, [StaleElementReferenceException])
        wait.until(lambda _: condition())

    def settle(self):
        self.until(lambda: not self.all(".htmx-request"))

    def shows(self, text):
        self.until(lambda: text in self.all(".wg-form")[0].text)
        self.settle()

    def tap(self, *words):
        for word in words:
            label = f'//label[.//input[@aria-label="{word}"]]'
            self.browser.find_element(By.XPATH, label).click()
            self.settle()

    def press(self, move):
        self.all(f"button[value={move}]")[0].click()
        self.settle()

    def keys(self, *keys):
        ActionChains(self.browser, duration=0).send_keys(*keys).perform()
        self.settle()

    def keys_to_guess(self, words):
        order = [tile.get_attribute("aria-label") for tile in self.all(".wg-grid input")]
        at = order.index(self.browser.switch_to.active_element.get_attribute("aria-label"))
        keys = []
        for goal in map(order.index, words):
            down, right = goal // 4 - at // 4, goal % 4 - at % 4
            keys += [Keys.DOWN if down > 0 else Keys.UP] * abs(down)
            keys += [*[Keys.RIGHT if right > 0 else Keys.LEFT] * abs(right), Keys.SPACE]
            at = goal
        return [*keys, Keys.ENTER]

    @property
    def is_covered(self):
        return any(sheet.is_displayed() for sheet in self.all(".wg-sheet"))


@pytest.fixture
def open_board(other_browser, server):
    yield lambda path: Board(other_browser, server.url + path)
    other_browser.delete_all_cookies()


def test_a_game_by_pointer_and_then_by_keys(open_board):
    board = open_board("/games/puzzles/garden/")
    assert not board.is_covered
    board.tap(*ONE_AWAY)
    board.press("submit")
    board.shows("One away!")
    board.press("clear")
    board.tap(*ANSWERS[0])
    board.press("submit")
    board.shows("Score: 250")
    board.keys(Keys.ESCAPE, Keys.ESCAPE)
    board.until(lambda: board.is_covered)
    board.keys(Keys.ESCAPE, Keys.ESCAPE)
    board.until(lambda: not board.is_covered)
    for score, group in zip(("500", "750", "1,000"), ANSWERS[1:], strict=True):
        board.keys(*board.keys_to_guess(group))
        board.shows(f"Score: {score}")
    board.browser.refresh()
    board.shows("You won")


def test_a_click_gives_an_embedded_board_the_keys_even_where_framing_is_allowed(open_board, host):
    host.GROUPING = {"FRAME_ANCESTORS": ["https://school.example"]}
    board = open_board("/plain/")
    board.tap(SUN[0])
    board.keys(*board.keys_to_guess(SUN[1:]))
    board.shows("Score: 250")
