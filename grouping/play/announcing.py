"""Tells the site, by signals, of a guess and of a game's end."""

from typing import Any

from django.http import HttpRequest

from grouping.catalog.boards import Board
from grouping.play.turn import PlayedMove
from grouping.signals import game_finished, guess_made


def announce(request: HttpRequest, turn: PlayedMove, replay: bool) -> None:
    """Call it once the response is ready, so that nothing a receiver does can lose the move."""
    game, earlier, board = turn.game, turn.saved.earlier, turn.board
    total = earlier.plus(game)
    guesses = tuple(
        tuple(board.puzzle.tiles[tile] for tile in sorted(guess)) for guess in game.state.guesses
    )
    facts: dict[str, Any] = {
        "sender": Board,
        "request": request,
        "address": board.address,
        "puzzle": board.puzzle,
        "mistakes": game.mistakes,
        "total_mistakes": total.mistakes,
        "hints": sum(game.state.hints),
        "total_hints": total.hints,
        "restarted": any(earlier),
        "replay": replay,
    }
    correct = len(game.solved) > len(turn.before.solved)
    guess_made.send_robust(words=guesses[-1], correct=correct, **facts)
    if game.over:
        game_finished.send_robust(won=game.won, score=game.score, guesses=guesses, **facts)
