"""A visitor whose request is in line sees that they are waiting."""

import base64
import io
import time

import pytest
from PIL import Image

from grouping.web.guards import current_line, heavy_work

FORMS = {"/practice/": "Deal a puzzle", "/solve/?example": "Hint"}


class Screen:
    """Playwright will not query a page that is being left, so this watches what is painted."""

    def __init__(self, page):
        self.page, self.frame = page, None
        self.session = page.context.new_cdp_session(page)
        self.session.on("Page.screencastFrame", self._keep)
        self.session.send("Page.startScreencast", {"format": "png"})

    def _keep(self, frame):
        self.frame = Image.open(io.BytesIO(base64.b64decode(frame["data"]))).convert("L")
        self.session.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

    @property
    def has_notice(self):
        """It is the only dark thing that reaches across the foot of the screen."""
        if not self.frame:
            return False
        row = self.frame.height - 20
        return all(self.frame.getpixel((x, row)) < 80 for x in range(100, 290))

    def until(self, condition):
        deadline = time.monotonic() + 20
        while not condition():
            assert time.monotonic() < deadline
            self.page.wait_for_timeout(20)


@pytest.mark.parametrize("script", [True, False], ids=["JavaScript", "no JavaScript"])
@pytest.mark.parametrize("path", FORMS)
def test_the_notice_shows_in_line_and_goes_with_the_answer(new_page, path, script):
    page = new_page(java_script_enabled=script, has_touch=True)
    page.goto(path)
    assert not page.locator(".wg-waiting").is_visible()
    screen = Screen(page)
    with heavy_work():
        page.get_by_role("button", name=FORMS[path], exact=True).click(delay=50, no_wait_after=True)
        screen.until(lambda: current_line().waiting and screen.has_notice)
    page.wait_for_url(lambda url: not url.endswith(path))
    assert not page.locator(".wg-waiting").is_visible()
