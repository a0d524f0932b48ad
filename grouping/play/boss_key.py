"""The boss key: Escape twice puts a spreadsheet over the page, or takes it down."""

from typing import Literal

from grouping.conf import get_config
from grouping.play.forms import MoveForm
from grouping.storage.saved_games import SavedGame

DOUBLE_ESCAPE_MS = 600

Cover = Literal["on", "off", ""]  # what becomes of the spreadsheet; empty if it stays as it is


def cover_change(form: MoveForm, saved: SavedGame) -> Cover:
    """Escapes are timed by the page's clock: under latency the server's says nothing of them."""
    if form.move.action == "uncover":
        return "off"
    follows_escape = form.page == saved.page and saved.escape_at and get_config()["LOOK_BUSY"]
    if follows_escape and 0 <= form.clock - saved.escape_at <= DOUBLE_ESCAPE_MS:
        return "off" if form.covered else "on"
    return ""
