"""Loads a player's game on a board, saves it, and records its end."""

from contextlib import suppress

from django.http import Http404, HttpRequest, HttpResponseBase
from django.utils.crypto import salted_hmac

from grouping.catalog import dailies, records
from grouping.catalog.boards import Board, todays_board
from grouping.engine.game import Game, Outcome, State
from grouping.engine.record import MAX_MISTAKES, Record, Result
from grouping.play import set_progress
from grouping.signals import game_finished
from grouping.storage import cookie_jar, cookies
from grouping.storage.packing import Earlier, SavedGame
from grouping.storage.secret_keys import stamps

PROOF_PARAMETER = "wg"
_UNREADABLE = SavedGame(outcome=Outcome.DISCARDED, page=-1)


def load(request: HttpRequest, board: Board) -> SavedGame:
    try:
        return _find(request, board)[1] or _recall(request, board) or SavedGame()
    except cookies.UnreadableError:
        return _UNREADABLE


def _cookie_keys(board: Board) -> list[str]:
    """The key to save under, then any others that the game may have been saved under.

    Links with the same words share a board key, since the answers must not show in it. So theirs
    gain a stamp of the answers, which only the holder of the secret key could test a guess on.
    """
    if not board.is_sealed:
        return [board.key]
    return [board.key + stamp for stamp in stamps("game-name", board.fingerprint, 6)]


def _find(request: HttpRequest, board: Board) -> tuple[str, SavedGame | None]:
    """A saved game and the key that it is under. Raises UnreadableError."""
    for key in _cookie_keys(board):
        if saved := cookies.find_game(request, key, board.fingerprint):
            return key, saved
    if board.is_sealed:
        # Version 1.0 saved a link's game under the bare key, where it may be another link's.
        with suppress(cookies.UnreadableError):
            return board.key, cookies.find_game(request, board.key, board.fingerprint)
    return "", None


def _recall(request: HttpRequest, board: Board) -> SavedGame | None:
    """A finished daily whose own cookie has gone, as far as the record remembers it."""
    result = recorded_result(request, board)
    if result is None:
        return None
    guesses = board.puzzle.answers if result.won else ()
    state = State(guesses, hints=(int(result.hinted), 0, 0, 0), forgotten_misses=result.mistakes)
    recalled = SavedGame(state, recalled=True)
    return recalled if Game(board.puzzle, state).over else None  # the rules may have changed since


def recorded_result(request: HttpRequest, board: Board) -> Result | None:
    record = board.day and records.read(request)
    return (
        record.days.get(dailies.site_series().record_day(board.day))
        if record and board.day
        else None
    )


def is_unreadable(saved: SavedGame) -> bool:
    return saved is _UNREADABLE


def discard(request: HttpRequest, response: HttpResponseBase, board: Board) -> None:
    _delete(request, response, _cookie_keys(board))


def save(request: HttpRequest, response: HttpResponseBase, board: Board, saved: SavedGame) -> None:
    key, *former_keys = _cookie_keys(board)
    if board.is_sealed and cookies.GAME_PREFIX + key not in request.COOKIES:
        with suppress(cookies.UnreadableError):
            found_under, found = _find(request, board)
            former_keys += [found_under] if found else []
    _delete(request, response, former_keys)
    cookies.write_game(request, response, key, board.fingerprint, saved, lambda: _kept(request))


def _delete(request: HttpRequest, response: HttpResponseBase, keys: list[str]) -> None:
    for key in keys:
        if cookies.GAME_PREFIX + key in request.COOKIES:
            cookie_jar.delete(request, response, cookies.GAME_PREFIX + key)


def _kept(request: HttpRequest) -> str:
    """The key of the one game that never makes room for others."""
    try:
        return todays_board(request).key
    except Http404:  # a series lists a day that it has no puzzle for
        return ""


def finish(
    request: HttpRequest, response: HttpResponseBase, board: Board, game: Game, earlier: Earlier
) -> Record | None:
    """Records a game's end and tells the site. Gives the record, unless it cannot be read."""
    record, replay, total = records.read(request), earlier.finished, earlier.plus(game)
    if board.is_authors:
        return record
    # An unreadable record is left alone: the site may only have mislaid an old key.
    if record is not None:
        if board.day:
            day = dailies.site_series().record_day(board.day)
            mistakes = min(total.mistakes, MAX_MISTAKES - 1) if game.won else MAX_MISTAKES
            replay = day in record.days
            record = records.on_schedule(record).with_daily(day, Result(mistakes, total.hints > 0))
        elif not replay:
            record = record.with_other(game.won)
        records.write(request, response, record)
    if board.source == "puzzles":
        set_progress.note(request, response, board.name, game.won)
    words = board.puzzle.tiles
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
        total_mistakes=earlier.mistakes + game.mistakes,
        restarted=any(earlier),
        guesses=tuple(tuple(words[tile] for tile in sorted(g)) for g in game.state.guesses),
    )
    return record


def proof_of_cookies(request: HttpRequest) -> str:
    """Makes an address that only the holder of these cookies could have asked for."""
    held = repr(sorted(cookie_jar.ours(request).items()))
    return salted_hmac("grouping.resume", held, algorithm="sha256").hexdigest()[:20]
