"""Finds a board's game among the cookies, and puts it back."""

import time
import zlib
from contextlib import suppress
from dataclasses import replace

from grouping.catalog.boards import Board
from grouping.engine import mending
from grouping.engine.game import Outcome
from grouping.engine.results import MOST_MENDED_WORDS
from grouping.storage import cookies
from grouping.storage.cookie_jar import GAME_PREFIX, CookieJar
from grouping.storage.game_packing import pack_game
from grouping.storage.saved_games import GameCookie, SavedGame
from grouping.storage.secret_keys import stamps

NO_PAGE = -1  # no open page shows the game as it now is
UNREADABLE = SavedGame(outcome=Outcome.DISCARDED, page=NO_PAGE)
REPLACED = SavedGame(outcome=Outcome.REPLACED, page=NO_PAGE)


def names_for(board: Board) -> list[str]:
    """The name to save under, then any that earlier secret keys gave.

    Links with the same words share a board key, since the answers must not show in it. So theirs
    gain a stamp of the answers, which only the holder of the secret key could test a guess on.
    """
    name = GAME_PREFIX + board.key
    if not board.is_sealed:
        return [name]
    return [name + stamp for stamp in stamps("game-name", board.fingerprint, 6)]


def find(jar: CookieJar, board: Board) -> SavedGame | None:
    for name in names_for(board):
        if jar.values(name):
            cookie = opened(jar, name, board.fingerprint)
            return (_fitted(cookie, board) or REPLACED) if cookie else UNREADABLE
    if cookie := _under_bare_key(jar, board):
        return cookie.saved
    return _from_before_an_edit(jar, board) if board.source == "p" else None


def put(jar: CookieJar, board: Board, saved: SavedGame) -> str:
    """Gives the cookie's name."""
    name, *former_names = names_for(board)
    if _under_bare_key(jar, board):
        former_names.append(GAME_PREFIX + board.key)
    for former in former_names:
        jar.delete(former)
    imprint = mending.imprint_of(board.puzzle, saved.all_guesses)
    packed = pack_game(saved, time.time_ns() // 1_000_000, imprint, _family(board))
    jar.set(name, cookies.sign_game(name, packed))
    return name


def opened(jar: CookieJar, name: str, fingerprint: str = "") -> GameCookie | None:
    """The newest game under this name whose signature is good."""
    readable = []
    for value in jar.values(name):
        with suppress(cookies.UnreadableError):
            readable.append(cookies.open_game(name, value, fingerprint))
    return max(readable, key=lambda cookie: cookie.saved_at, default=None)


def _fitted(cookie: GameCookie, board: Board) -> SavedGame | None:
    """The game on the puzzle as it now stands, or None if that is another puzzle."""
    saved, imprint = cookie.saved, cookie.imprint
    if imprint is None or imprint == mending.imprint_of(board.puzzle, saved.all_guesses):
        return saved
    places = mending.new_places(imprint, saved.all_guesses, board.puzzle)
    return replace(saved.carried_over(places), page=0) if places else None


def _under_bare_key(jar: CookieJar, board: Board) -> GameCookie | None:
    """A link's game may be stored without the stamp. Then only its signature says whose it is."""
    return opened(jar, GAME_PREFIX + board.key, board.fingerprint) if board.is_sealed else None


def _from_before_an_edit(jar: CookieJar, board: Board) -> SavedGame | None:
    """Editing a link's puzzle changes its address, so its game is looked for by its tiles."""
    for name in jar.names(GAME_PREFIX):
        cookie = opened(jar, name)
        if cookie and cookie.imprint and cookie.family == _family(board):
            edits = mending.mended_tiles(cookie.imprint, board.puzzle)
            if 0 < edits <= MOST_MENDED_WORDS and (saved := _fitted(cookie, board)):
                return saved
    return None


def _family(board: Board) -> int:
    if board.source != "p":
        return 0
    return 1 + zlib.crc32(f"{board.copy} {board.puzzle.title}".encode()) % 16_000
