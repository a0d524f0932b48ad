"""Screenshots of this app's own board, part of the way through a game."""

import os
import random
import threading
from functools import cache
from typing import Literal

from django.contrib.staticfiles.handlers import StaticFilesHandler
from django.core.servers.basehttp import ThreadedWSGIServer, WSGIRequestHandler
from django.core.wsgi import get_wsgi_application
from playwright.sync_api import Browser, Page

from benchmarks.screenshots.drawing import SOLVED_GROUPS, Sample, deal, open_page
from benchmarks.screenshots.looks import Screen
from benchmarks.screenshots.wordlists import TileTexts
from grouping.engine import Group, Puzzle
from grouping.engine.puzzle import GROUP_SIZE, TILE_COUNT
from grouping.storage.sealed_links import seal

Scheme = Literal["light", "dark"]


def draw_own(
    browser: Browser, screen: Screen, scheme: Scheme, texts: TileTexts, number: int
) -> Sample:
    dice = random.Random(f"{screen} {scheme} {number}")
    words = [word.upper() for word in deal(texts, dice)]
    starts = range(0, TILE_COUNT, GROUP_SIZE)
    groups = [Group(f"Drawer {at}", tuple(words[at : at + GROUP_SIZE])) for at in starts]
    site = _site()
    with open_page(browser, screen) as page:
        page.emulate_media(color_scheme=scheme)
        page.goto(f"{site}/p/{seal(Puzzle(tuple(groups)))}/", wait_until="networkidle")
        solved = SOLVED_GROUPS[number % len(SOLVED_GROUPS)]
        for count, group in enumerate(groups[:solved], 1):
            _tap(page, list(group.words))
            page.get_by_role("button", name="Submit").click()
            page.locator(".wg-band").nth(count - 1).wait_for()
        _tap(page, dice.sample(words[GROUP_SIZE * solved :], dice.randint(0, GROUP_SIZE)))
        tiles = page.locator("[name=wg-tile]").evaluate_all("all => all.map(e => e.ariaLabel)")
        return Sample(page.screenshot(), tiles)


def _tap(page: Page, words: list[str]) -> None:
    for word in words:
        with page.expect_response("**/move/"):
            page.locator(f'label:has([aria-label="{word}"])').click(force=True)


class _QuietHandler(WSGIRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


@cache
def _site() -> str:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    server = ThreadedWSGIServer(("127.0.0.1", 0), _QuietHandler)
    server.set_app(StaticFilesHandler(get_wsgi_application()))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}"
