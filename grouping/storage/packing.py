"""A saved game and a record as compact text, ready to sign. docs/formats.md has the formats."""

import struct
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from grouping.engine.game import Game, Outcome, State, Tiles
from grouping.engine.puzzle import TILE_COUNT
from grouping.engine.record import RESULTS, Record

VERSION = "1"
_TIME = struct.Struct(">Q")
_GAME = struct.Struct(">QIIB?BBHBHH4H4B")
_RECORD = struct.Struct(f">II3H{len(RESULTS)}HH")


class Earlier(NamedTuple):
    """What outlives Restart, so that a second try does not pass for a first."""

    finished: bool = False
    mistakes: int = 0
    hints: int = 0

    def plus(self, game: Game) -> "Earlier":
        return Earlier(
            self.finished or game.over,
            min(self.mistakes + game.mistakes, 255),
            min(self.hints + sum(game.state.hints), 255),
        )


FIRST_TRY = Earlier()


@dataclass(frozen=True)
class SavedGame:
    state: State = field(default_factory=State)
    outcome: Outcome = Outcome.NONE  # of the last move, for the page that follows a plain form
    earlier: Earlier = FIRST_TRY
    page: int = 0  # the open page that made the last move
    escape_at: int = 0  # that page's clock at a first Escape, in milliseconds


def pack_game(saved: SavedGame, now_ms: int) -> str:
    state = saved.state
    head = _GAME.pack(
        now_ms,
        saved.page,
        saved.escape_at,
        saved.outcome,
        *saved.earlier,
        _mask(state.selected),
        state.cursor,
        state.shuffles,
        state.forgotten_misses,
        *map(_mask, state.marks),
        *state.hints,
    )
    return _text(head + b"".join(_mask(guess).to_bytes(2) for guess in state.guesses))


def unpack_game(text: str) -> SavedGame:
    """Raises ValueError for another version."""
    data = _data(text)
    _, page, escape_at, outcome, finished, mistakes, hints, *rest = _GAME.unpack_from(data)
    selected, cursor, shuffles, forgotten, *rest = rest
    state = State(
        guesses=tuple(_tiles(mask) for (mask,) in struct.iter_unpack(">H", data[_GAME.size :])),
        selected=_tiles(selected),
        cursor=cursor,
        shuffles=shuffles,
        marks=tuple(map(_tiles, rest[:4])),
        hints=tuple(rest[4:]),
        forgotten_misses=forgotten,
    )
    return SavedGame(state, Outcome(outcome), Earlier(finished, mistakes, hints), page, escape_at)


def saved_at(text: str) -> int:
    """When a packed game was saved, read without its signature; 0 if it cannot be told."""
    try:
        return int(_TIME.unpack_from(_data(text[:13]))[0])
    except (ValueError, struct.error):
        return 0


def pack_record(record: Record) -> str:
    first, last = min(record.days, default=1), max(record.days, default=0)
    head = _RECORD.pack(
        record.others_played,
        record.others_won,
        record.folded_to,
        record.folded_streak,
        record.folded_best,
        *record.folded,
        first,
    )
    codes = [
        RESULTS.index(record.days[day]) + 1 if day in record.days else 0
        for day in range(first, last + 1)
    ]
    pairs = zip_longest(codes[::2], codes[1::2], fillvalue=0)
    days = bytes(high << 4 | low for high, low in pairs)
    return _text(zlib.compress(head + days, wbits=-15))


def unpack_record(text: str) -> Record:
    """Raises ValueError for another version."""
    data = zlib.decompress(_data(text), wbits=-15)
    played, won, folded_to, streak, best, *folded, first = _RECORD.unpack_from(data)
    codes = (code for byte in data[_RECORD.size :] for code in divmod(byte, 16))
    days = {day: RESULTS[code - 1] for day, code in enumerate(codes, first) if code}
    return Record(days, played, won, folded_to, tuple(folded), streak, best)


@lru_cache(maxsize=4096)
def _mask(tiles: Tiles) -> int:
    return sum(1 << tile for tile in tiles)


@lru_cache(maxsize=4096)
def _tiles(mask: int) -> Tiles:
    return frozenset(tile for tile in range(TILE_COUNT) if mask >> tile & 1)


def _text(data: bytes) -> str:
    return VERSION + urlsafe_b64encode(data).rstrip(b"=").decode()


def _data(text: str) -> bytes:
    if not text.startswith(VERSION):
        raise ValueError("unknown format version")
    return urlsafe_b64decode(text.removeprefix(VERSION) + "==")
