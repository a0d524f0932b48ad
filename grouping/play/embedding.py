"""Prepares a board for a host's page.

A tag cannot mark its page as private, and the page may be cached for everyone. So the board is
drawn fresh and asks for the player's game when it arrives. Without JavaScript, a move returns
to the page at an address made from the player's own cookies, and only that one shows their game.
"""

from collections import Counter
from dataclasses import replace
from typing import Any

from django.http import Http404, HttpRequest
from django.template import Context, TemplateSyntaxError
from django.utils.crypto import constant_time_compare

from grouping.catalog.boards import Board, find_board, has_front_page, todays_board
from grouping.engine import Puzzle
from grouping.play import messages, passes, saves
from grouping.play.display import Display
from grouping.play.htmx_loading import needs_htmx
from grouping.storage import sealed_links
from grouping.storage.packing import SavedGame


class NotBegunError(Exception):
    """The site's series has no puzzle out yet. The text says when one is due."""


def embed(context: Context, puzzle: str | Puzzle, preview: bool = False) -> dict[str, Any]:
    """The context of board/embedded.html."""
    request: HttpRequest | None = getattr(context, "request", None) or context.get("request")
    so_far = vars(request or context).setdefault("_grouping_boards", Counter())
    first = not so_far
    original = _find(puzzle, preview)
    board = replace(original, copy=so_far[original.key])
    so_far[original.key] += 1

    saved, resumed = SavedGame(), False
    if request is not None and _is_players_own(request):
        # The address could be passed on; this keeps it out of Django's page caches.
        vars(request)["_cache_update_cache"] = False
        saved, resumed = saves.load(request, board), True
    return {
        "display": Display.of(request, board, saved, host_page=_path(request) or board.public_url),
        "board_pass": passes.pass_for(board.address),
        "resumed": resumed,
        "load_styles": first,
        "load_htmx": first and needs_htmx(context, request),
        "csp_nonce": context.get("csp_nonce"),
    }


def _find(puzzle: str | Puzzle, preview: bool) -> Board:
    if isinstance(puzzle, Puzzle):
        return Board(f"{'preview' if preview else 'p'}/{sealed_links.seal(puzzle)}", puzzle)
    if puzzle == "daily":
        if not has_front_page():
            raise NotBegunError(messages.next_due(None))
        return todays_board()
    try:
        return find_board("classic" if puzzle == "classic" else f"puzzles/{puzzle}")
    except Http404:
        raise TemplateSyntaxError(
            f"grouping_board: {puzzle!r} is not 'classic', 'daily', a Puzzle, "
            "or the name of a puzzle in GROUPING['PUZZLES'] or GROUPING['PUZZLE_DIR']."
        ) from None


def _is_players_own(request: HttpRequest) -> bool:
    proof = request.GET.get(saves.PROOF_PARAMETER)
    return bool(proof) and constant_time_compare(str(proof), saves.proof_of_cookies(request))


def _path(request: HttpRequest | None) -> str:
    if request is None:
        return ""
    query = request.GET.copy()
    query.pop(saves.PROOF_PARAMETER, None)
    path = request.get_full_path().partition("?")[0]
    return f"{path}?{query.urlencode()}" if query else path
