"""Chromium, and this process's Django served on loopback, so that `settings` reaches both."""

import os
import shutil
import threading
import time
from functools import cached_property
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.contrib.staticfiles.handlers import StaticFilesHandler
from django.core.servers.basehttp import ThreadedWSGIServer, WSGIRequestHandler
from django.core.wsgi import get_wsgi_application
from playwright.sync_api import sync_playwright

NO_CHROMIUM = (
    "Browser tests skipped: no Chromium. Install it (apt install chromium-headless-shell, or "
    ".venv/bin/playwright install chromium), or set CHROMIUM to its path."
)
NO_THIRD_PARTY_COOKIES = {
    "enableThirdPartyCookieRestriction": True,
    "disableThirdPartyCookieMetadata": True,
    "disableThirdPartyCookieHeuristics": True,
}
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


class QuietHandler(WSGIRequestHandler):
    disable_nagle_algorithm = True

    def log_message(self, *args):
        pass


class Server:
    """Set `latency` in seconds to delay each POST, or `down` to drop every connection."""

    def __init__(self):
        self.latency, self.down, self.posts = 0, False, 0
        server = self

        class Handler(QuietHandler):
            def parse_request(self):
                parsed = super().parse_request()
                self.close_connection |= server.down
                return parsed and not server.down

        self.httpd = ThreadedWSGIServer(("127.0.0.1", 0), Handler)
        self.httpd.set_app(self)
        self.port = self.httpd.server_port
        self.url = f"http://127.0.0.1:{self.port}"
        threading.Thread(target=self.httpd.serve_forever, args=[0.01], daemon=True).start()

    @cached_property
    def app(self):
        """Built at the first request, so that a test can change the middleware."""
        return StaticFilesHandler(get_wsgi_application())

    def __call__(self, environ, start_response):
        if environ["REQUEST_METHOD"] == "POST":
            self.posts += 1
            time.sleep(self.latency)
        return self.app(environ, start_response)

    def close(self):
        self.httpd.shutdown()
        self.httpd.server_close()


@pytest.fixture(autouse=True)
def _no_passing(monkeypatch):
    """A test that holds the turn holds up every request, however slow the machine is."""
    monkeypatch.setattr("grouping.web.turns.LONG_TURN_SECONDS", float("inf"))


@pytest.fixture
def server(settings):
    settings.ALLOWED_HOSTS = ["127.0.0.1", "localhost"]
    server = Server()
    yield server
    server.close()


@pytest.fixture(scope="package")
def browser():
    """One for all of this folder. Playwright's event loop must end before other tests start."""
    with sync_playwright() as playwright:
        # The shell opens a page in a clean profile with a quarter of the work.
        names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
        paths = [os.environ.get("CHROMIUM"), *map(shutil.which, names)]
        paths.append(playwright.chromium.executable_path)
        path = next((path for path in paths if path and Path(path).exists()), None)
        if not path:
            (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(NO_CHROMIUM)
        browser = playwright.chromium.launch(executable_path=path)
        yield browser
        browser.close()


@pytest.fixture
def new_page(browser, server):
    """Opens a page in a clean profile with no third-party cookies. Takes new_context's options."""
    contexts = []

    def open_page(width=390, height=844, **options):
        options.setdefault("reduced_motion", "reduce")
        viewport = {"width": width, "height": height}
        contexts.append(browser.new_context(base_url=server.url, viewport=viewport, **options))
        page = contexts[-1].new_page()
        devtools = page.context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.setCookieControls", NO_THIRD_PARTY_COOKIES)
        return page

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def released_htmx_4(page, settings):
    """Serves htmx 4.0.1 in place of the beta that django-htmx has."""
    settings.GROUPING = {**settings.GROUPING, "HTMX_VERSION": 4}
    script = Path(__file__).with_name("htmx-4.0.1") / "htmx.min.js"
    page.route("**/htmx-4*.js", lambda route: route.fulfill(path=script))


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def violations():
    """What axe finds against WCAG 2.2 AA on a page."""

    def find(page):
        results = Axe().run(page, options={"runOnly": WCAG}).response["violations"]
        return [(found["id"], [node["html"] for node in found["nodes"]]) for found in results]

    return find
