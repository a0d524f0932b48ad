"""The player's cookies: each game, each series' record, progress through sets, and the time zone.

Browsers drop a cookie over 4,096 bytes and proxies refuse headers near 8 KB, so together they
stay under BUDGET. The others have fixed ceilings, and the games share what is left.
"""

import hashlib
import time
from collections.abc import Callable
from contextlib import suppress
from functools import reduce
from typing import TypeVar

from django.core.signing import BadSignature, Signer
from django.http import HttpRequest, HttpResponseBase

from grouping.engine.record import Record
from grouping.storage import cookie_jar, packing
from grouping.storage.cookie_jar import GAME_PREFIX as GAME_PREFIX
from grouping.storage.packing import Progress, SavedGame

BUDGET = 3500
GAMES_BUDGET = 1650
RECORD = f"{cookie_jar.PREFIX}record"
PROGRESS = f"{cookie_jar.PREFIX}done"
ZONE = f"{cookie_jar.PREFIX}zone"
KEPT_PROGRESS = 150  # puzzles
_ROOM_FOR_AN_ENDING = 160  # a first record or progress may be written by the same response

T = TypeVar("T")


class UnreadableError(Exception):
    """A cookie or code that is forged, cut, from another version, or for another puzzle."""


def read_game(request: HttpRequest, key: str, fingerprint: str) -> SavedGame:
    return find_game(request, key, fingerprint) or SavedGame()


def find_game(request: HttpRequest, key: str, fingerprint: str) -> SavedGame | None:
    """None if there is no such cookie. Raises UnreadableError."""
    held = cookie_jar.values(request, GAME_PREFIX + key)
    if not held:
        return None
    newest = held[0] if len(held) == 1 else max(held, key=packing.saved_at)
    return _open(newest, f"game.{fingerprint}", packing.unpack_game)


def write_game(
    request: HttpRequest,
    response: HttpResponseBase,
    key: str,
    fingerprint: str,
    saved: SavedGame,
    keep: Callable[[], str],
) -> None:
    """Saves a game. The oldest others make room, but never the one whose key `keep` gives."""
    name = GAME_PREFIX + key
    packed = packing.pack_game(saved, time.time_ns() // 1_000_000)
    value = _signer(f"game.{fingerprint}").sign(packed)
    cookie_jar.write(request, response, name, value)
    if len(value) <= len(request.COOKIES.get(name, "")):
        return  # most moves add no bytes
    held = cookie_jar.ours(request) | {name: value}
    games = {n: v for n, v in held.items() if n.startswith(GAME_PREFIX)}
    room = min(GAMES_BUDGET, BUDGET - _ROOM_FOR_AN_ENDING - (_size(held) - _size(games)))
    if _size(games) <= room:
        return
    spare = games.keys() - {name, GAME_PREFIX + keep()}
    for oldest in sorted(spare, key=lambda other: packing.saved_at(games[other])):
        del games[oldest]
        cookie_jar.delete(request, response, oldest)
        if _size(games) <= room:
            break


def read_record(request: HttpRequest, series: str = "") -> Record | None:
    """The record of the series with this name. None if there is one that cannot be read."""
    codes = cookie_jar.values(request, record_cookie(series))
    try:
        records = [record_from_code(code, series) for code in codes]
    except UnreadableError:
        return None
    return reduce(Record.merged, records) if records else Record()


def write_record(
    request: HttpRequest, response: HttpResponseBase, record: Record, series: str = ""
) -> None:
    cookie_jar.write(request, response, record_cookie(series), record_code(record, series))


def record_cookie(series: str) -> str:
    return f"{RECORD}_{hashlib.sha256(series.encode()).hexdigest()[:8]}" if series else RECORD


def record_code(record: Record, series: str = "") -> str:
    """The record as signed text: the cookie's value, and the code that moves it."""
    return _signer(_record_purpose(series)).sign(packing.pack_record(record))


def record_from_code(code: str, series: str = "") -> Record:
    return _open(code, _record_purpose(series), packing.unpack_record)


def _record_purpose(series: str) -> str:
    return f"record.{series}" if series else "record"


def read_progress(request: HttpRequest) -> Progress:
    progress: Progress = {}
    for value in cookie_jar.values(request, PROGRESS):
        with suppress(UnreadableError):
            progress |= _open(value, "progress", packing.unpack_progress)
    return progress


def write_progress(request: HttpRequest, response: HttpResponseBase, progress: Progress) -> None:
    newest = dict(list(progress.items())[-KEPT_PROGRESS:])
    value = _signer("progress").sign(packing.pack_progress(newest))
    cookie_jar.write(request, response, PROGRESS, value)


def _size(cookies: dict[str, str]) -> int:
    return sum(map(len, cookies)) + sum(map(len, cookies.values())) + len("=; ") * len(cookies)


def _signer(purpose: str) -> Signer:
    return Signer(salt=f"grouping.{purpose}", sep=".")


def _open(value: str, purpose: str, unpack: Callable[[str], T]) -> T:
    try:
        return unpack(_signer(purpose).unsign(value))
    except (BadSignature, ValueError) as error:
        raise UnreadableError from error
