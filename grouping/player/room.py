"""Keeps the cookies small enough for a request's headers.

Browsers drop a cookie over 4,096 bytes and proxies refuse headers near 8 KB, so together ours stay
under BUDGET. Records and progress have ceilings, and the games share what is left.
"""

import time

from grouping.engine.game import Outcome
from grouping.engine.record import Record
from grouping.storage import cookies
from grouping.storage.cookie_jar import GAME_PREFIX, CookieJar

BUDGET = 3500
GAMES_BUDGET = 1900
RECORDS_BUDGET = 1700  # for all the series on one domain
LEAST_RECORD = 180  # bytes that a series' record may take however large the others are
ABANDONED_AFTER_MS = 30 * 24 * 3600 * 1000
_ENDS = (Outcome.WON, Outcome.LOST, Outcome.FROZEN)


def is_short(jar: CookieJar) -> bool:
    size = jar.size()
    return size > BUDGET or (size > GAMES_BUDGET and jar.size(GAME_PREFIX) > GAMES_BUDGET)


def make_room(jar: CookieJar, spared: set[str]) -> None:
    """Deletes games until the rest fit, the oldest first, and those in progress last."""
    for name in sorted(set(jar.names(GAME_PREFIX)) - spared, key=lambda name: _worth(jar, name)):
        if not is_short(jar):
            return
        jar.delete(name)


def _worth(jar: CookieJar, name: str) -> tuple[bool, int]:
    cookie = cookies.peek_at_game(jar.values(name)[-1])
    if cookie is None:
        return False, 0
    finished = cookie.saved.receipt or cookie.saved.outcome in _ENDS
    abandoned = time.time_ns() // 1_000_000 - cookie.saved_at > ABANDONED_AFTER_MS
    return not (finished or abandoned), cookie.saved_at


def fitting_code(jar: CookieJar, record: Record, series: str) -> str:
    """The record's cookie. Where other series leave too little room, early days become totals."""
    name = cookies.record_cookie(series)
    own = sum(len(f"{name}={value}; ") for value in jar.values(name)[-1:])
    room = max(RECORDS_BUDGET - (jar.size(cookies.RECORD) - own), LEAST_RECORD)
    while len(name + (code := cookies.record_code(record, series))) > room and record.days:
        record = record.keeping((max(record.days) - min(record.days)) * 7 // 8)
    return code
