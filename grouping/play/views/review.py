"""A finished game's guesses beside the solver's own."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from django.http import Http404, HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.views.decorators.http import require_safe

from grouping.catalog.boards import find_board
from grouping.engine.game import Game
from grouping.engine.puzzle import Puzzle
from grouping.play.ending import Ending
from grouping.play.onward import can_review
from grouping.player import Player
from grouping.web.guards import guarded, heavy_work, see_other

if TYPE_CHECKING:
    from grouping.engine.solver import Turn

_REMEMBERED_PUZZLES = 256


@guarded
@require_safe
def review(request: HttpRequest, address: str) -> HttpResponse:
    copy = request.GET.get("copy", "0")
    try:
        board = find_board(address, int(copy))
    except ValueError:
        raise Http404("No such puzzle.") from None
    saved = Player.of(request).game(board)
    saved = saved.first or saved
    game = Game(board.puzzle, saved.state)
    if not game.answers_shown or saved.recalled or not can_review(board):
        return see_other(board.public_url)

    route = _solvers_game(board.puzzle)
    ending = Ending(board, game, saved.earlier)
    theirs = [frozenset(map(board.puzzle.tiles.index, turn.words)) for turn in route]
    context = {
        "board": board,
        "ending": ending,
        "guesses": [ending.judged(guess) for guess in game.state.guesses],
        "route": [
            ending.judged(guess, min(round(100 * turn.probability), 99))
            for guess, turn in zip(theirs, route, strict=True)
        ],
        "solver_groups": sum(guess in board.puzzle.answers for guess in theirs),
        "solver_mistakes": sum(guess not in board.puzzle.answers for guess in theirs),
    }
    return TemplateResponse(request, "grouping/review.html", context)


def _solvers_game(puzzle: Puzzle) -> tuple[Turn, ...]:
    """It is the same for every reviewer, so only the first waits for it. Raises BusyError."""
    played = _games_played(puzzle)
    if not played:
        with heavy_work():
            from grouping.engine.solver import play

            if not played:  # someone ahead in the line may have asked for the same
                played.append(play(puzzle))
    return played[0]


@lru_cache(_REMEMBERED_PUZZLES)
def _games_played(puzzle: Puzzle) -> list[tuple[Turn, ...]]:
    """Where the solver's game of this puzzle is kept. It is empty until that has been played."""
    return []
