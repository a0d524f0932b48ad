"""Reads the board's form into a command."""

import re
from typing import NamedTuple

from django.http import QueryDict
from django.utils.translation import gettext as _

from grouping.engine import InputError
from grouping.engine.game import Move
from grouping.engine.puzzle import TILE_COUNT

_MOVE = re.compile(r"([a-z]{1,10})(?::([0-9]{1,2}))?")
_SEEN = re.compile(r"([0-9]{1,10})\.([0-9a-f]{0,8})")
_NUMBER = re.compile(r"[0-9]{1,15}")
_WORD = 2**32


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

    @property
    def only_looks(self) -> bool:
        """The page has loaded, come back into view, or wants to know that its cookie was kept."""
        return self.move.action in ("arrive", "look", "confirm")

    @property
    def is_about_the_page(self) -> bool:
        return self.only_looks or self.move.action in ("escape", "uncover")


def read_command(form: QueryDict) -> MoveForm:
    """Raises InputError for a form that no board sends."""
    fields = form.dict()
    move = _MOVE.fullmatch(str(fields.get("wg-move")))
    seen = _SEEN.fullmatch(str(fields.get("wg-seen")))
    ticked = frozenset(map(_number, form.getlist("wg-tile")))
    if not move or not seen or "wg-board" not in fields or max(ticked, default=0) >= TILE_COUNT:
        raise _malformed()
    return MoveForm(
        address=str(fields["wg-board"]),
        copy=_number(fields.get("wg-copy", "0")),
        move=Move(move[1], int(move[2]) if move[2] else None),
        ticked=ticked,
        page=int(seen[1]) % _WORD,
        drawn=seen[2],
        host_page=str(fields.get("wg-host", "")),
        wants_focus=fields.get("wg-focus") == "true",
        failed_earlier="wg-failed" in fields,
        clock=_number(fields.get("wg-clock", "0")) % _WORD,
        covered=fields.get("wg-covered") == "true",
    )


def _number(text: object) -> int:
    if not _NUMBER.fullmatch(str(text)):
        raise _malformed()
    return int(str(text))


def _malformed() -> InputError:
    return InputError(_("That is not a move that the board makes. Nothing was changed."))
