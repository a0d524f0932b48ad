"""Loads a player's game on a board, saves it, and records its end."""

from django.http import HttpRequest, HttpResponseBase
from django.utils.crypto import salted_hmac

from grouping.catalog.boards import Board, todays_board
from grouping.engine import daily
from grouping.engine.game import Game, Outcome
from grouping.engine.record import MAX_MISTAKES, Result
from grouping.signals import game_finished
from grouping.storage import cookies
from grouping.storage.packing import Earlier, SavedGame

PROOF_PARAMETER = "wg"
_UNREADABLE = SavedGame(outcome=Outcome.DISCARDED, page=-1)


def load(request: HttpRequest, board: Board) -> SavedGame:
    try:
        return cookies.read_game(request, board.key, board.fingerprint)
    except cookies.UnreadableError:
        return _UNREADABLE


def is_unreadable(saved: SavedGame) -> bool:
    return saved is _UNREADABLE


def discard(request: HttpRequest, response: HttpResponseBase, board: Board) -> None:
    cookies.delete(request, response, cookies.GAME_PREFIX + board.key)


def save(request: HttpRequest, response: HttpResponseBase, board: Board, saved: SavedGame) -> None:
    cookies.write_game(
        request, response, board.key, board.fingerprint, saved, lambda: todays_board(request).key
    )


def finish(
    request: HttpRequest, response: HttpResponseBase, board: Board, game: Game, earlier: Earlier
) -> None:
    record, replay = cookies.read_record(request), earlier.finished
    # An unreadable record is left alone: the site may only have mislaid an old key.
    if record is not None:
        if board.day:
            day, total = daily.number_of(board.day), earlier.plus(game)
            mistakes = min(total.mistakes, MAX_MISTAKES - 1) if game.won else MAX_MISTAKES
            replay = day in record.days
            record = record.with_daily(day, Result(mistakes, hinted=total.hints > 0))
        elif not replay:
            record = record.with_other(game.won)
        cookies.write_record(request, response, record)
    # Robust, since a receiver's fault must not cost the player the last move.
    game_finished.send_robust(
        sender=Board,
        request=request,
        address=board.address,
        puzzle=board.puzzle,
        won=game.won,
        score=game.score,
        mistakes=game.mistakes,
        hints=sum(game.state.hints),
        replay=replay,
    )


def proof_of_cookies(request: HttpRequest) -> str:
    """Makes an address that only the holder of these cookies could have asked for."""
    held = repr(sorted(cookies.ours(request).items()))
    return salted_hmac("grouping.resume", held, algorithm="sha256").hexdigest()[:20]
