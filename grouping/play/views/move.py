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
from grouping.play import passes, redraw
from grouping.play.announcing import announce
from grouping.play.display import Display, new_page_id
from grouping.play.embedding import page_after_plain_move
from grouping.play.forms import read_command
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
        form = read_command(request.POST)
        if not passes.may_move(request, form):
            return problem(request, 403, _("Refused"), _("Sign in to play this puzzle."))
        board = find_board(form.address, form.copy)
        turn = take_turn(board, player.game(board), form, with_htmx=with_htmx)
    except InputError as error:
        return problem(request, 400, _("That move was not understood"), str(error))

    is_news = turn.is_guess and not board.is_authors
    replay = is_news and player.has_finished(board)
    if not form.only_looks:
        player.save(board, turn.after, has_just_ended=turn.ends_game)
    response = _swaps(player, turn) if with_htmx else see_other(_page_after(player, turn))
    player.write(response)
    if is_news:
        announce(request, turn, replay)
    return response


def _swaps(player: Player, turn: PlayedMove) -> HttpResponse:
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
    )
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
