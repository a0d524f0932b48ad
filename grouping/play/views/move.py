"""The one view that every board posts its moves to, with htmx or as a plain form."""

from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from grouping.catalog import dailies
from grouping.catalog.boards import find_board
from grouping.engine import InputError
from grouping.engine.game import Outcome
from grouping.play import invitations, passes, redraw
from grouping.play.announcing import announce
from grouping.play.display import Display, new_page_id
from grouping.play.embedding import page_after_plain_move
from grouping.play.forms import MoveForm, read_move
from grouping.play.turn import PlayedMove, take_turn
from grouping.player import Player
from grouping.web.guards import guarded, login_exempt, problem, see_other
from grouping.web.htmx import is_htmx


@login_exempt
@guarded
@require_POST
def move(request: HttpRequest) -> HttpResponse:
    player, with_htmx = Player.of(request), is_htmx(request)
    try:
        form = read_move(request)
        if not passes.may_move(request, form):
            return problem(request, 403, _("Refused"), _("Sign in to play this puzzle."))
        board = find_board(form.address, form.copy)
        turn = take_turn(board, player.game(board), form, with_htmx=with_htmx)
    except InputError as error:
        return problem(request, 400, _("That move was not understood"), str(error))

    is_news = turn.is_guess and not board.is_authors
    replay = is_news and player.has_finished(board)
    code = _note_friends(player, form, with_htmx)
    if not form.only_looks:
        player.save(board, turn.after, has_just_ended=turn.ends_game)
    response = _swaps(player, turn, code) if with_htmx else see_other(_page_after(player, turn))
    player.write(response)
    if is_news:
        announce(request, turn, replay)
    return response


def _note_friends(player: Player, form: MoveForm, with_htmx: bool) -> str:
    """Keeps a typed name, and a result in the address of a host's page, whose code it gives."""
    request = player.request
    # In a plain form, Enter in the name's field presses Submit.
    if form.name is not None and (form.move.action == "name" or not with_htmx):
        player.friends.rename(form.name)
    if form.host_page and (form.move.action == "arrive" or not with_htmx):
        return invitations.accept(player, invitations.address_of_hosts_page(request))
    return ""


def _swaps(player: Player, turn: PlayedMove, result_code: str) -> HttpResponse:
    """The parts of the board that have changed."""
    form, after = turn.form, turn.after
    display = Display.of(
        player.request,
        turn.board,
        after,
        game=turn.game,
        outcome=after.outcome if turn.stale else turn.outcome,
        # A host's page may come from a cache, with a page id that other tabs have too.
        page=new_page_id() if form.move.action == "arrive" else form.page,
        host_page=form.host_page,
        animate=bool(turn.outcome),
        result_code=result_code,
    )
    if form.move.action == "name":
        return HttpResponse(render_to_string("grouping/ending/renamed.html", {"display": display}))
    was_asking, is_asking = (s.outcome is Outcome.ASKED_TO_RESTART for s in (turn.saved, after))
    plan = redraw.plan(
        display,
        turn.before,
        form,
        stale=turn.stale,
        cover=turn.cover,
        blocked=form.move.action == "confirm" and player.jar.came_empty,
        question=was_asking != is_asking or turn.outcome is Outcome.ASKED_TO_RESTART,
    )
    response = HttpResponse(redraw.render(plan))
    if form.move.action == "arrive" and any(display.invitation):
        response.write(render_to_string("grouping/ending/arrived.html", {"display": display}))
    if player.jar.came_empty and not form.only_looks:
        response["HX-Trigger"] = "wg-confirm"  # the board then asks if the cookie was kept
    return response


def _page_after(player: Player, turn: PlayedMove) -> str:
    """Where a plain form goes next: by way of `resume` if its cookie is yet to be seen."""
    board = turn.board
    if turn.form.host_page:
        page = page_after_plain_move(board, turn.form.host_page)
    elif board.day and board.day == dailies.current_day(player.request):
        page = reverse("grouping:today")
    else:
        page = board.url
    if player.jar.came_empty:
        return f"{reverse('grouping:resume')}?{urlencode({'next': page})}"
    return page
