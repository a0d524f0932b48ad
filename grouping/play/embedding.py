"""Prepares a board for a host's page.

The host may cache that page, or any piece of it, for everyone. So the tag always draws a fresh
board, which asks for the player's game when it arrives. Without JavaScript it cannot ask, so a
move leads to a page of ours, which no cache keeps, with a link back to the host's.
"""

from collections import Counter
from dataclasses import replace
from typing import Any
from urllib.parse import urlencode

from django.http import Http404, HttpRequest
from django.template import Context, TemplateSyntaxError
from django.urls import reverse
from django.utils.translation import gettext as _

from grouping.catalog.boards import Board, find_board, has_front_page, todays_board
from grouping.engine import Puzzle
from grouping.play import frames, messages, passes
from grouping.play.display import Display
from grouping.play.htmx_loading import needs_htmx
from grouping.player import Player
from grouping.storage import sealed_links
from grouping.storage.saved_games import SavedGame
from grouping.web.shared_addresses import to_share

_PUBLIC_SOURCES = ("daily/", "puzzles/", "p/")


class NotOutError(Exception):
    """There is no such puzzle yet. The text says so to a reader."""


def embed(context: Context, puzzle: str | Puzzle, preview: bool = False) -> dict[str, Any]:
    """The context of board/embedded.html. A preview is for the app's own, uncached pages."""
    request: HttpRequest | None = getattr(context, "request", None) or context.get("request")
    so_far = vars(request or context).setdefault("_grouping_boards", Counter())
    first = not so_far
    original = _find(puzzle, preview)
    board = replace(original, copy=so_far[original.key])
    so_far[original.key] += 1

    host_page = to_share(request.get_full_path()) if request else board.public_url
    saved = Player.of(request).game(board) if request and board.is_authors else SavedGame()
    return {
        "display": Display.of(request, board, saved, host_page=host_page),
        "board_pass": passes.pass_for(board.address),
        "own_page_url": "" if board.is_authors else page_after_plain_move(board, host_page),
        "load_styles": first,
        "load_htmx": first and needs_htmx(context, request),
        "csp_nonce": context.get("csp_nonce"),
    }


def page_after_plain_move(board: Board, host_page: str) -> str:
    """Where a player without JavaScript sees their game of a board in another page."""
    if frames.is_frame(host_page):
        return host_page
    if board.is_authors:
        return f"{host_page}#wg-{board.key}"
    query = {"from": host_page, "pass": passes.pass_for(board.address)}
    query |= {"copy": str(board.copy)} if board.copy else {}
    return f"{reverse('grouping:board', args=[board.address])}?{urlencode(query)}"


def _find(puzzle: str | Puzzle, preview: bool) -> Board:
    if isinstance(puzzle, Puzzle):
        return Board(f"{'preview' if preview else 'p'}/{sealed_links.seal(puzzle)}", puzzle)
    if puzzle == "daily":
        if not has_front_page():
            raise NotOutError(messages.next_due(None))
        return todays_board()
    address = str(puzzle).strip("/")
    is_address = address == "classic" or address.startswith(_PUBLIC_SOURCES)
    try:
        return find_board(address if is_address else f"puzzles/{puzzle}")
    except Http404:
        if is_address:  # an article may be written ahead of its puzzle, or outlive it
            raise NotOutError(_("This puzzle is not out.")) from None
        raise TemplateSyntaxError(
            f"grouping_board: {puzzle!r} is not 'classic', 'daily', an address, a Puzzle, "
            "or the name of a puzzle in GROUPING['PUZZLES'] or GROUPING['PUZZLE_DIR']."
        ) from None
