"""The pages that show one board."""

from datetime import timedelta
from typing import Any
from urllib.parse import urlencode

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from grouping.catalog import clock, dailies
from grouping.catalog.boards import (
    Board,
    day_before,
    find_board,
    find_public_board,
    has_front_page,
    todays_board,
)
from grouping.engine import InputError
from grouping.engine.game import Game
from grouping.play import frames, invitations, messages, passes
from grouping.play.display import Display
from grouping.play.forms import is_local_path
from grouping.player import Player
from grouping.web.guards import guarded, login_exempt, problem
from grouping.web.shared_addresses import code_in, to_share


@guarded
@require_safe
def today(request: HttpRequest) -> HttpResponse:
    if not has_front_page(request):
        context = {"section": "today", "next_due": messages.next_due(request)}
        return TemplateResponse(request, "grouping/not_begun.html", context)
    board = todays_board(request)
    unfinished = _unfinished_before(request, board)
    yesterday = dailies.today(request) - timedelta(days=1)
    return _page(
        request,
        board,
        section="today",
        unfinished=unfinished,
        was_yesterday=unfinished and unfinished.day == yesterday,
    )


@guarded
@require_safe
def classic(request: HttpRequest) -> HttpResponse:
    return _page(request, find_board("classic"))


@guarded
@require_safe
def by_date(request: HttpRequest, day: str) -> HttpResponse:
    return _page(request, find_public_board(f"daily/{day}", request), section="archive")


@guarded
@require_safe
def named(request: HttpRequest, name: str) -> HttpResponse:
    try:
        return _page(request, find_board(f"puzzles/{name}"), section="puzzles")
    except InputError as error:
        return problem(request, 404, _("This puzzle’s file has a fault"), str(error))


@guarded
@require_safe
def shared(request: HttpRequest, token: str) -> HttpResponse:
    return _sealed_page(request, f"p/{token}", "play")


@guarded
@require_safe
def present(request: HttpRequest, token: str) -> HttpResponse:
    """For a projector. It takes the edit token, since it can reveal the groups."""
    return _sealed_page(request, f"present/{token}", "present", own_layout=True)


@guarded
@require_safe
def shared_with_debris(request: HttpRequest, token: str) -> HttpResponse:
    """A link that lost its slash, or picked up the punctuation around it."""
    page = reverse("grouping:shared", args=[token or "0"])
    return redirect(to_share(page, code_in(request.get_full_path())))


@login_exempt
@guarded
@require_safe
def from_host_page(request: HttpRequest, address: str) -> HttpResponse:
    """A board of a host's page, for a player without JavaScript. See `embedding`."""
    host_page, board_pass = request.GET.get("from", ""), request.GET.get("pass", "")
    if not (passes.is_pass(board_pass, address) and is_local_path(host_page)):
        raise Http404("No such puzzle.")
    try:
        board = find_board(address, int(request.GET.get("copy", "0")))
    except ValueError:
        raise Http404("No such puzzle.") from None
    return _page(request, board, "from_host", host_page=host_page, board_pass=board_pass)


@guarded
@require_safe
def framed(request: HttpRequest, address: str) -> HttpResponse:
    """The board alone, for another site's frame."""
    try:
        board = find_public_board(address, request)
    except (Http404, InputError) as error:  # our own 404, since the site's may refuse to be framed
        reason = str(error) if isinstance(error, InputError) else _("This puzzle is not out.")
        context = {"own_layout": True, "reason": reason}
        return TemplateResponse(request, "grouping/frame.html", context, status=404)
    own_path = frames.frame_path(board, to_share(frames.framing_page(request)))
    return _page(request, board, "frame", own_layout=True, host_page=own_path)


def _sealed_page(request: HttpRequest, address: str, template: str, **context: Any) -> HttpResponse:
    try:
        board = find_board(address)
    except InputError as error:
        advice = _("Ask whoever sent it for the whole link.")
        return problem(request, 404, _("This puzzle link is damaged"), f"{error} {advice}")
    return _page(request, board, template, **context)


def _page(
    request: HttpRequest, board: Board, template: str = "play", **context: Any
) -> HttpResponse:
    player = Player.of(request)
    saved = player.game(board)
    host_page = context.get("host_page", "")
    code = invitations.accept(player, request.get_full_path())
    if host_page and not code:
        code = invitations.accept(player, invitations.address_of_hosts_page(request))
    context["display"] = Display.of(request, board, saved, host_page=host_page, result_code=code)
    context["preview_picture"] = request.build_absolute_uri(static("grouping/preview.png"))
    query = urlencode({"url": request.build_absolute_uri(board.public_url)})
    context["oembed_url"] = request.build_absolute_uri(f"{reverse('grouping:oembed')}?{query}")
    if board.day:
        context["unreadable_record"] = player.record is None
        context["recorded"] = not saved.first and player.result_of(board)
        context["offers_zone"] = dailies.follows_players_zone() and not clock.chosen_zone(request)
    response = TemplateResponse(request, f"grouping/{template}.html", context)
    if code or host_page or board.is_sealed:  # a player's name, a copy, or someone's own link
        response["X-Robots-Tag"] = "noindex"
    player.write(response)
    return response


def _unfinished_before(request: HttpRequest, board: Board) -> Board | None:
    """The daily before this one, if this one came out in the middle of its game."""
    if not (day := day_before(board.day)):
        return None
    earlier = find_board(f"daily/{day}")
    saved = Player.of(request).game(earlier)
    game = Game(earlier.puzzle, saved.state)
    begun = game.has_progress or game.state.selected
    return earlier if begun and not (game.over or saved.earlier.finished) else None
