"""The one view that every board posts its moves to, with htmx or as a plain form."""

from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from grouping.catalog import dailies
from grouping.catalog.boards import find_board
from grouping.engine import InputError
from grouping.engine.game import Outcome
from grouping.engine.record import Record
from grouping.play import passes, redraw, saves
from grouping.play.display import Display, new_page_id
from grouping.play.forms import read_command
from grouping.play.turn import PlayedMove, take_turn
from grouping.storage import cookie_jar
from grouping.storage.packing import SavedGame
from grouping.web.guards import guarded, login_exempt, problem, see_other
from grouping.web.htmx import is_htmx


@login_exempt
@guarded
@require_POST
def move(request: HttpRequest) -> HttpResponse:
    with_htmx = is_htmx(request)
    try:
        form = read_command(request.POST)
        if not passes.may_move(request, form):
            return problem(request, 403, _("Refused"), _("Sign in to play this puzzle."))
        board = find_board(form.address, request, form.copy)
        turn = take_turn(board, saves.load(request, board), form, with_htmx=with_htmx)
    except InputError as error:
        return problem(request, 400, _("That move was not understood"), str(error))

    after = turn.to_save(form.page if with_htmx else 0)
    response = HttpResponse() if with_htmx else see_other(_page_after(request, turn))
    record = _save(request, response, turn, after)
    if with_htmx:
        response.content = _changed_parts(request, turn, after, record)
        if not request.COOKIES and not form.only_looks:
            response["HX-Trigger"] = "wg-confirm"  # the board then asks if the cookie was kept
    return response


def _save(
    request: HttpRequest, response: HttpResponse, turn: PlayedMove, after: SavedGame
) -> Record | None:
    """Gives the player's new record if the turn ended the game."""
    if not turn.form.only_looks:
        saves.save(request, response, turn.board, after)
    elif saves.is_unreadable(turn.saved):
        saves.discard(request, response, turn.board)
    if turn.ends_game:
        return saves.finish(request, response, turn.board, turn.game, after.earlier)
    return None


def _changed_parts(
    request: HttpRequest, turn: PlayedMove, after: SavedGame, record: Record | None
) -> str:
    form = turn.form
    display = Display.of(
        request,
        turn.board,
        after,
        game=turn.game,
        outcome=after.outcome if turn.stale else turn.outcome,
        # A host's page may come from a cache, with a page id that other tabs have too.
        page=new_page_id() if form.move.action == "arrive" else form.page,
        host_page=form.host_page,
        animate=bool(turn.outcome),
        record=record,
    )
    was_asking, is_asking = (s.outcome is Outcome.ASKED_TO_RESTART for s in (turn.saved, after))
    plan = redraw.plan(
        display,
        turn.before,
        form,
        stale=turn.stale,
        cover=turn.cover,
        blocked=form.move.action == "confirm" and not cookie_jar.ours(request),
        question=was_asking != is_asking or turn.outcome is Outcome.ASKED_TO_RESTART,
    )
    return redraw.render(plan)


def _page_after(request: HttpRequest, turn: PlayedMove) -> str:
    """Where a plain form goes next: by way of `resume` if its cookie is yet to be seen."""
    board, host_page = turn.board, turn.form.host_page
    on_front_page = board.day and board.day == dailies.current_day(request)
    page = reverse("grouping:today") if on_front_page else board.url
    # Once the next daily is out, the host's page shows that one.
    if host_page and (not board.day or board.day == dailies.current_day()):
        query = {"next": host_page, "board": board.key, "saved": 1}
    elif not cookie_jar.ours(request):
        query = {"next": page, "saved": 1}
    else:
        return page
    return f"{reverse('grouping:resume')}?{urlencode(query)}"
