"""Loads a player's game on a board, saves it, and records its end."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponseBase
from django.utils.crypto import salted_hmac

from grouping import cookies
from grouping.boards import Board, todays_board
from grouping.engine import daily
from grouping.engine.game import Game, Outcome
from grouping.engine.record import MAX_MISTAKES, Result
from grouping.packing import SavedGame
from grouping.signals import game_finished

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


def save(
    request: HttpRequest, response: HttpResponseBase, board: Board, saved: SavedGame, game: Game
) -> None:
    cookies.write_game(
        request,
        response,
        board.key,
        board.fingerprint,
        replace(saved, finished_before=True) if game.over else saved,
        keep=lambda: todays_board(request).key,
    )


def finish(
    request: HttpRequest, response: HttpResponseBase, board: Board, game: Game, *, replay: bool
) -> None:
    hints = sum(game.state.hints)
    record = cookies.read_record(request)
    if board.day:
        result = Result(min(game.mistakes, MAX_MISTAKES), hinted=hints > 0)
        updated = record.with_daily(daily.number_of(board.day), result)
    else:
        updated = record if replay else record.with_other(game.won)
    cookies.write_record(request, response, updated)
    game_finished.send(
        sender=Board,
        request=request,
        address=board.address,
        puzzle=board.puzzle,
        won=game.won,
        score=game.score,
        mistakes=game.mistakes,
        hints=hints,
        replay=updated == record,
    )


def proof_of_cookies(request: HttpRequest) -> str:
    """Makes an address that only the holder of these cookies could have asked for."""
    held = repr(sorted(cookies.ours(request).items()))
    return salted_hmac("grouping.resume", held, algorithm="sha256").hexdigest()[:20]
