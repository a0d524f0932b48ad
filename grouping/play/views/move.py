"""The one view that every board posts its moves to, with htmx or as a plain form."""

from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from grouping.catalog import clock
from grouping.catalog.boards import Board, find_board
from grouping.engine import InputError
from grouping.engine.game import Game, Outcome, Transition, play, select
from grouping.play import redraw, saves
from grouping.play.display import Display, new_page_id, state_digest
from grouping.play.forms import MoveForm, read_command
from grouping.storage import cookies
from grouping.storage.packing import SavedGame
from grouping.web.guards import guarded, problem, see_other
from grouping.web.htmx import is_htmx

DOUBLE_ESCAPE_MS = 600


@guarded
@require_POST
def move(request: HttpRequest) -> HttpResponse:
    with_htmx = is_htmx(request)
    try:
        command = read_command(request.POST)
        board = find_board(command.address, request, command.copy)
        saved = saves.load(request, board)
        before = Game(board.puzzle, saved.state)
        stale = with_htmx and _is_stale(command, saved)
        state, outcome = (
            _step(before, command, stale) if with_htmx else _plain_step(before, command)
        )
    except InputError as error:
        return problem(request, 400, _("That move was not understood"), str(error))
    if saves.is_unreadable(saved):
        state, outcome = saved.state, saved.outcome

    game = Game(board.puzzle, state)
    earlier = saved.earlier.plus(before) if outcome is Outcome.RESTARTED else saved.earlier
    lasting_outcome = outcome or saved.outcome
    cover = _cover_change(command, saved)
    if with_htmx:
        # A host's page may come from a cache, with a page id that other tabs have too.
        page = new_page_id() if command.move.action == "arrive" else command.page
        shown = lasting_outcome if stale else outcome
        display = Display(
            board, game, shown, earlier, page, command.host_page, animate=bool(outcome)
        )
        blocked = command.move.action == "confirm" and not cookies.ours(request)
        parts = redraw.plan(display, before, command, stale=stale, cover=cover, blocked=blocked)
        response = HttpResponse(redraw.render(parts))
        if not request.COOKIES and not command.only_looks:
            response["HX-Trigger"] = "wg-confirm"
    else:
        response = see_other(_page_after(request, command, board))

    if not command.only_looks:
        escape_at = 0 if cover else command.clock
        writer = command.page if with_htmx else 0
        after = SavedGame(state, lasting_outcome, earlier, writer, escape_at)
        saves.save(request, response, board, after)
    elif saves.is_unreadable(saved):
        saves.discard(request, response, board)
    if game.over and not before.over:
        saves.finish(request, response, board, game, earlier)
    return response


def _is_stale(command: MoveForm, saved: SavedGame) -> bool:
    """Whether the page may show something other than the saved game."""
    if command.failed_earlier or saves.is_unreadable(saved):
        return True
    if command.page == saved.page and command.move.action != "arrive":
        return False
    return command.drawn != state_digest(saved.state)


def _cover_change(command: MoveForm, saved: SavedGame) -> str:
    """Escapes are timed by the page's clock: under latency the server's says nothing of them."""
    if command.move.action == "uncover":
        return "off"
    follows_escape = command.page == saved.page and saved.escape_at
    if follows_escape and 0 <= command.clock - saved.escape_at <= DOUBLE_ESCAPE_MS:
        return "off" if command.covered else "on"
    return ""


def _step(game: Game, command: MoveForm, stale: bool) -> Transition:
    if command.is_about_the_page:
        return game.state, Outcome.NONE
    if stale and command.move.action == "submit" and command.ticked != game.state.selected:
        return game.state, Outcome.OVERTAKEN  # never spend a mistake on words that were not shown
    return play(game, command.move)


def _plain_step(game: Game, command: MoveForm) -> Transition:
    state, outcome = select(game, command.ticked)
    step = play(Game(game.puzzle, state), command.move)
    too_many = outcome is Outcome.FULL and command.move.action in ("submit", "mark")
    return (state, outcome) if too_many else step


def _page_after(request: HttpRequest, command: MoveForm, board: Board) -> str:
    page = reverse("grouping:today") if board.day == clock.today(request) else board.url
    # Past midnight, the host's page shows another daily.
    if command.host_page and board.day in (None, clock.today()):
        query = {"next": command.host_page, "board": board.key, "saved": 1}
    elif not cookies.ours(request):
        query = {"next": page, "saved": 1}
    else:
        return page
    return f"{reverse('grouping:resume')}?{urlencode(query)}"
