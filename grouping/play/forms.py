"""Reads the board's form. It is parsed by hand, since a toggle's speed depends on it."""

import re
from typing import NamedTuple
from urllib.parse import unquote_plus

from django.http import HttpRequest
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _

from grouping.engine import InputError
from grouping.engine.game import Move

_MOVE = re.compile(r"([a-z]{1,10})(?::([0-9]{1,2}))?")
_SEEN = re.compile(r"([0-9]{1,10})\.([0-9a-f]{0,8})(?:\.([0-9a-f]{4}))?")
_NUMBER = re.compile(r"[0-9]{1,15}")
_FOUR_BYTES = 2**32


class MoveForm(NamedTuple):
    address: str
    copy: int
    move: Move
    ticked: frozenset[int]
    page: int
    drawn: str  # digest of the state that the page was drawn from, until it makes a move
    host_page: str
    wants_focus: bool
    failed_earlier: bool
    clock: int  # the page's own, in milliseconds
    covered: bool
    came_from: int | None = None  # the tile that the focus has just left
    keeps_focus: bool = False  # the cursor's tile takes the focus if the grid still has it
    board_pass: str = ""
    edition: str = ""  # of the board that the page shows
    name: str | None = None  # the player's, if the form has the field for it

    @property
    def only_looks(self) -> bool:
        """The page has loaded, come back into view, checks its cookie, or sends a name."""
        return self.move.action in ("arrive", "look", "confirm", "name")

    @property
    def is_about_the_page(self) -> bool:
        return self.only_looks or self.move.action in ("escape", "uncover")


def read_move(request: HttpRequest) -> MoveForm:
    """Raises InputError for a form that no board sends."""
    pairs = _pairs(request)
    fields = dict(pairs)
    move = _MOVE.fullmatch(fields.get("wg-move", ""))
    seen = _SEEN.fullmatch(fields.get("wg-seen", ""))
    ticked = frozenset(_number(value) for name, value in pairs if name == "wg-tile")
    if not move or not seen or "wg-board" not in fields:
        raise _malformed()
    host_page, came_from = fields.get("wg-host", ""), fields.get("wg-from", "")
    return MoveForm(
        address=fields["wg-board"],
        copy=_number(fields.get("wg-copy", "0")),
        move=Move(move[1], int(move[2]) if move[2] else None),
        ticked=ticked,
        page=int(seen[1]) % _FOUR_BYTES,
        drawn=seen[2],
        host_page=host_page if is_local_path(host_page) else "",
        name=fields.get("wg-name"),
        wants_focus=fields.get("wg-focus") == "true",
        failed_earlier="wg-failed" in fields,
        clock=_number(fields.get("wg-clock", "0")) % _FOUR_BYTES,
        covered=fields.get("wg-covered") == "true",
        came_from=int(came_from) if _NUMBER.fullmatch(came_from) else None,
        keeps_focus=fields.get("wg-focus") == "keep",
        board_pass=fields.get("wg-pass", ""),
        edition=seen[3] or "",
    )


def _pairs(request: HttpRequest) -> list[tuple[str, str]]:
    """Building request.POST would be a tenth of a toggle's time, so a plain body goes without."""
    if request.content_type == "application/x-www-form-urlencoded":
        body = request.body.decode(errors="replace")
        fields = (field.partition("=") for field in body.split("&"))
        return [(name, unquote_plus(value)) for name, _equals, value in fields]
    return [(name, value) for name, values in request.POST.lists() for value in values]


def is_local_path(text: str) -> bool:
    return text.startswith("/") and url_has_allowed_host_and_scheme(text, None)


def _number(text: str) -> int:
    if not _NUMBER.fullmatch(text):
        raise _malformed()
    return int(text)


def _malformed() -> InputError:
    return InputError(_("That is not a move that the board makes. Nothing was changed."))
