"""Takes the result out of a link that a player opened, and keeps it before them as they play."""

from dataclasses import replace
from datetime import date
from typing import NamedTuple

from django.http import HttpRequest
from django.urls import reverse

from grouping.catalog import dailies
from grouping.catalog.boards import Board
from grouping.catalog.outlines import outline_for
from grouping.conf import is_on
from grouping.engine.results import GameResult
from grouping.player import Player
from grouping.storage import result_codes
from grouping.web.shared_addresses import code_in, to_share
from grouping.web.shown_results import ShownResult

_MOST_SENDERS_SHOWN = 3  # before the end, since each pushes the board down


class Invitation(NamedTuple):
    senders: list[ShownResult]
    other_day: str = ""  # the link's own daily, if this page has moved on to a later one
    is_unusable: bool = False  # the link's code is damaged, or for another puzzle


def accept(player: Player, address: str) -> str:
    """Keeps the result that this address carries, and gives its code."""
    code = code_in(address) if is_on("results") else ""
    if code:
        player.friends.receive(code)
    return code


def address_of_hosts_page(request: HttpRequest) -> str:
    """As the browser has it. The page itself may come from a cache, so it cannot say."""
    return request.headers.get("HX-Current-URL") or request.headers.get("Referer", "")


def received_for(board: Board, player: Player, own: GameResult | None) -> list[GameResult]:
    """Newest first, and without the player's own, whose link they may well open."""
    if not is_on("results") or board.is_authors:
        return []
    return [
        result
        for result in player.friends.received
        if result.puzzle.matches(outline_for(board))
        and not (own and replace(result, name=own.name, puzzle=own.puzzle) == own)
    ]


def invitation(board: Board, senders: list[GameResult], code: str, is_alone: bool) -> Invitation:
    """`is_alone` is False in a host's page, where the code may be for another of its boards."""
    shown = [ShownResult(result) for result in senders[:_MOST_SENDERS_SHOWN]]
    if not code:
        return Invitation(shown)
    result = result_codes.unseal(code)
    if result and result.puzzle.matches(outline_for(board)):
        return Invitation(shown)
    day = _other_day(board, result) if result else None
    page = to_share(reverse("grouping:daily", args=[day]), code) if day else ""
    return Invitation(shown, page, is_unusable=is_alone)


def _other_day(board: Board, result: GameResult) -> date | None:
    if not (board.day and result.puzzle.source == "daily" and is_on("archive")):
        return None
    day = date.fromordinal(result.puzzle.number)
    is_out = dailies.has_come(day) and dailies.site_series().puzzle_on(day)
    return day if is_out and day != board.day else None
