"""The player's cookies: one for each game, one for the record and one for the time zone.

Browsers drop a cookie over 4,096 bytes and proxies refuse headers near 8 KB, so together they
stay under BUDGET. The record and the zone have fixed ceilings; the games share the rest.
"""

import time
from collections.abc import Callable
from typing import TypeVar

from django.core.signing import BadSignature, Signer
from django.http import HttpRequest, HttpResponseBase
from django.http.request import split_domain_port

from grouping.conf import get_config
from grouping.engine.record import Record
from grouping.storage import packing
from grouping.storage.packing import SavedGame

BUDGET = 3500
GAMES_BUDGET = 1650
PREFIX = "wg_"
GAME_PREFIX = f"{PREFIX}g"
RECORD = f"{PREFIX}record"
ZONE = f"{PREFIX}zone"
MAX_AGE = 400 * 24 * 3600  # the longest that browsers allow

T = TypeVar("T")


class UnreadableError(Exception):
    """A cookie or code that is forged, cut, from another version, or for another puzzle."""


def read_game(request: HttpRequest, key: str, fingerprint: str) -> SavedGame:
    value = request.COOKIES.get(GAME_PREFIX + key)
    return _open(value, f"game.{fingerprint}", packing.unpack_game) if value else SavedGame()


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
    write(request, response, name, value)
    if len(value) <= len(request.COOKIES.get(name, "")):
        return  # most moves add no bytes
    games = {n: v for n, v in request.COOKIES.items() if n.startswith(GAME_PREFIX)} | {name: value}
    if _size(games) <= GAMES_BUDGET:
        return
    spare = games.keys() - {name, GAME_PREFIX + keep()}
    for oldest in sorted(spare, key=lambda other: packing.saved_at(games[other])):
        del games[oldest]
        delete(request, response, oldest)
        if _size(games) <= GAMES_BUDGET:
            break


def read_record(request: HttpRequest) -> Record | None:
    """None if there is one that cannot be read."""
    held = request.COOKIES.get(RECORD)
    try:
        return record_from_code(held) if held else Record()
    except UnreadableError:
        return None


def write_record(request: HttpRequest, response: HttpResponseBase, record: Record) -> None:
    write(request, response, RECORD, record_code(record))


def record_code(record: Record) -> str:
    """The record as signed text: the cookie's value, and the code that moves it."""
    return _signer("record").sign(packing.pack_record(record))


def record_from_code(code: str) -> Record:
    return _open(code, "record", packing.unpack_record)


def ours(request: HttpRequest) -> dict[str, str]:
    return {name: value for name, value in request.COOKIES.items() if name.startswith(PREFIX)}


def write(
    request: HttpRequest, response: HttpResponseBase, name: str, value: str, max_age: int = MAX_AGE
) -> None:
    response.cookies[name] = value
    cookie = response.cookies[name]
    cookie.update({"max-age": str(max_age), "path": "/", "httponly": "1", "samesite": "Lax"})
    if request.is_secure():
        cookie["secure"] = True
    if get_config()["FRAME_ANCESTORS"] and (request.is_secure() or _is_loopback(request)):
        # Only this survives in a cross-site frame. Python before 3.14 has no flag for it.
        cookie["samesite"] = "None; Partitioned"
        cookie["secure"] = True


def delete(request: HttpRequest, response: HttpResponseBase, name: str) -> None:
    # The name comes from the request, which may hold ones that no response can.
    if name.isascii() and name.isidentifier():
        write(request, response, name, "", max_age=0)


def _is_loopback(request: HttpRequest) -> bool:
    """Browsers accept Secure cookies from these hosts over plain HTTP."""
    host = split_domain_port(request.get_host())[0]
    return host in ("localhost", "127.0.0.1", "[::1]") or host.endswith(".localhost")


def _size(cookies: dict[str, str]) -> int:
    return sum(map(len, cookies)) + sum(map(len, cookies.values())) + len("=; ") * len(cookies)


def _signer(purpose: str) -> Signer:
    return Signer(salt=f"grouping.{purpose}", sep=".")


def _open(value: str, purpose: str, unpack: Callable[[str], T]) -> T:
    try:
        return unpack(_signer(purpose).unsign(value))
    except (BadSignature, ValueError) as error:
        raise UnreadableError from error
