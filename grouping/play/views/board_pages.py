"""The pages that show one board."""

from datetime import timedelta
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from grouping.catalog import library
from grouping.catalog.boards import Board, find_board, todays_board
from grouping.engine import InputError, daily
from grouping.engine.game import Game
from grouping.play import saves
from grouping.play.display import Display
from grouping.storage import cookies
from grouping.web.guards import guarded, problem

NAMES_PER_PAGE = 100


@guarded
@require_safe
def today(request: HttpRequest) -> HttpResponse:
    board = todays_board(request)
    return _page(request, board, section="today", unfinished=_unfinished_before(request, board))


@guarded
@require_safe
def classic(request: HttpRequest) -> HttpResponse:
    return _page(request, find_board("classic"))


@guarded
@require_safe
def by_date(request: HttpRequest, day: str) -> HttpResponse:
    return _page(request, find_board(f"daily/{day}", request), section="archive")


@guarded
@require_safe
def named(request: HttpRequest, name: str) -> HttpResponse:
    try:
        return _page(request, find_board(f"puzzles/{name}"))
    except InputError as error:
        return problem(request, 404, _("This puzzle’s file has a fault"), str(error))


@guarded
@require_safe
def shared(request: HttpRequest, token: str) -> HttpResponse:
    try:
        board = find_board(f"p/{token}")
    except InputError as error:
        advice = _("Ask whoever sent it for the whole link.")
        return problem(request, 404, _("This puzzle link is damaged"), f"{error} {advice}")
    response = _page(request, board)
    response["X-Robots-Tag"] = "noindex"
    return response


@guarded
@require_safe
def shared_with_debris(request: HttpRequest, token: str) -> HttpResponse:
    """A link that lost its slash, or picked up the punctuation around it."""
    return redirect("grouping:shared", token or "0")


@guarded
@require_safe
def puzzle_list(request: HttpRequest) -> HttpResponse:
    page = Paginator(library.names(), NAMES_PER_PAGE).get_page(request.GET.get("page"))
    names = [(name, name.replace("-", " ").replace("_", " ")) for name in page]
    return TemplateResponse(request, "grouping/puzzles.html", {"page": page, "names": names})


def _page(request: HttpRequest, board: Board, **context: Any) -> HttpResponse:
    saved = saves.load(request, board)
    display = Display(board, Game(board.puzzle, saved.state), saved.outcome, saved.earlier)
    if board.day:
        record = cookies.read_record(request)
        context["unreadable_record"] = record is None
        context["recorded"] = record and daily.number_of(board.day) in record.days
    response = TemplateResponse(request, "grouping/play.html", {"display": display, **context})
    if saves.is_unreadable(saved):
        saves.discard(request, response, board)
    return response


def _unfinished_before(request: HttpRequest, board: Board) -> Board | None:
    """Yesterday's board, if midnight came in the middle of its game."""
    if not board.day or board.day == daily.FIRST_DAY:
        return None
    earlier = find_board(f"daily/{board.day - timedelta(days=1)}", request)
    game = Game(earlier.puzzle, saves.load(request, earlier).state)
    begun = game.state.guesses or game.state.selected or any(game.state.marks) or game.hints
    return earlier if begun and not game.over else None
