"""What cookies hold, as compact text that is ready to sign. docs/formats.md has the formats."""

import struct
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import zip_longest
from typing import Any, NamedTuple

from grouping.engine.game import MARK_COUNT, Game, Outcome, State, Tiles
from grouping.engine.record import RESULTS, Record
from grouping.engine.shape import LARGEST, STANDARD

VERSION = "1"  # of the record, and of any game that it can hold
WIDE_VERSION = "2"  # of a game with more tiles or groups, or with more to remember
_TIME = struct.Struct(">Q")
_GAME = struct.Struct(">QIIB?BBHBHH4H4B")
_WIDE_GAME = struct.Struct(">QIIB?BBIBHH4I5BB?B")
_RECORD = struct.Struct(f">II3H{len(RESULTS)}HH")
_BYTE = 255

# Whether each finished puzzle was won, oldest first, by 23 bits of its board's key.
Progress = dict[int, bool]


class Earlier(NamedTuple):
    """What outlives Restart, so that a second try does not pass for a first."""

    finished: bool = False
    mistakes: int = 0
    hints: int = 0
    solved: int = 0

    def plus(self, game: Game) -> "Earlier":
        return Earlier(
            self.finished or game.over,
            min(self.mistakes + game.mistakes, _BYTE),
            min(self.hints + sum(game.state.hints), _BYTE),
            min(self.solved + len(game.solved), _BYTE),
        )


FIRST_TRY = Earlier()


@dataclass(frozen=True)
class SavedGame:
    state: State = field(default_factory=State)
    outcome: Outcome = Outcome.NONE  # of the last move, for the page that follows a plain form
    earlier: Earlier = FIRST_TRY
    page: int = 0  # the open page that made the last move
    escape_at: int = 0  # that page's clock at a first Escape, in milliseconds
    recalled: bool = False  # made up from the record, so only its mistakes and its end are true
    first: "SavedGame | None" = None  # a daily's first finished game, once it has been restarted


def pack_game(saved: SavedGame, now_ms: int) -> str:
    """In version 1, the shorter, unless the game needs version 2."""
    if _fits_version_1(saved):
        guesses = b"".join(_mask(guess).to_bytes(2) for guess in saved.state.guesses)
        return _text(_GAME.pack(*_common_fields(saved, now_ms)) + guesses)
    return _text(_pack_wide(saved, now_ms), WIDE_VERSION)


def _fits_version_1(saved: SavedGame) -> bool:
    state = saved.state
    widest = max(map(_mask, (state.selected, *state.marks, *state.guesses)))
    narrow = widest < 1 << STANDARD.tiles and len(state.hints) == STANDARD.groups
    return narrow and not (saved.earlier.solved or saved.recalled or saved.first)


def _common_fields(saved: SavedGame, now_ms: int) -> tuple[int, ...]:
    state, earlier = saved.state, saved.earlier
    return (
        *(now_ms, saved.page, saved.escape_at, saved.outcome),
        *(earlier.finished, earlier.mistakes, earlier.hints),
        *(_mask(state.selected), state.cursor, state.shuffles, state.forgotten_misses),
        *map(_mask, state.marks),
        *state.hints[: STANDARD.groups],
    )


def _pack_wide(saved: SavedGame, now_ms: int) -> bytes:
    state = saved.state
    fifth_hints = sum(state.hints[STANDARD.groups :])
    added = (fifth_hints, saved.earlier.solved, saved.recalled, len(state.guesses))
    return (
        _WIDE_GAME.pack(*_common_fields(saved, now_ms), *added)
        + b"".join(_mask(guess).to_bytes(4) for guess in state.guesses)
        + (_pack_wide(saved.first, 0) if saved.first else b"")
    )


def unpack_game(text: str) -> SavedGame:
    """Raises ValueError for another version."""
    if text.startswith(WIDE_VERSION):
        return _unpack_wide(_data(text, WIDE_VERSION))
    data = _data(text)
    masks = [mask for (mask,) in struct.iter_unpack(">H", data[_GAME.size :])]
    return _from_common_fields(_GAME.unpack_from(data), masks)


def _from_common_fields(fields: Sequence[Any], guesses: Sequence[int]) -> SavedGame:
    _, page, escape_at, outcome, finished, mistakes, hints, *rest = fields
    selected, cursor, shuffles, forgotten, *rest = rest
    state = State(
        guesses=tuple(map(_tiles, guesses)),
        selected=_tiles(selected),
        cursor=cursor,
        shuffles=shuffles,
        marks=tuple(map(_tiles, rest[:MARK_COUNT])),
        hints=tuple(rest[MARK_COUNT:]),
        forgotten_misses=forgotten,
    )
    return SavedGame(state, Outcome(outcome), Earlier(finished, mistakes, hints), page, escape_at)


def _unpack_wide(data: bytes) -> SavedGame:
    *common, fifth_hints, solved, recalled, count = _WIDE_GAME.unpack_from(data)
    guesses = struct.unpack_from(f">{count}I", data, _WIDE_GAME.size)
    saved = _from_common_fields([*common, fifth_hints] if fifth_hints else common, guesses)
    first = data[_WIDE_GAME.size + 4 * count :]
    return replace(
        saved,
        earlier=saved.earlier._replace(solved=solved),
        recalled=recalled,
        first=_unpack_wide(first) if first else None,
    )


def saved_at(text: str) -> int:
    """When a packed game was saved, read without its signature; 0 if it cannot be told."""
    try:
        return int(_TIME.unpack_from(_data(text[:13], text[:1]))[0])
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


def pack_progress(progress: Progress) -> str:
    return _text(b"".join((mark << 1 | won).to_bytes(3) for mark, won in progress.items()))


def unpack_progress(text: str) -> Progress:
    """Raises ValueError for another version."""
    entries = (int.from_bytes(entry) for (entry,) in struct.iter_unpack("3s", _data(text)))
    return {entry >> 1: bool(entry & 1) for entry in entries}


@lru_cache(maxsize=4096)
def _mask(tiles: Tiles) -> int:
    return sum(1 << tile for tile in tiles)


@lru_cache(maxsize=4096)
def _tiles(mask: int) -> Tiles:
    return frozenset(tile for tile in range(LARGEST.tiles) if mask >> tile & 1)


def _text(data: bytes, version: str = VERSION) -> str:
    return version + urlsafe_b64encode(data).rstrip(b"=").decode()


def _data(text: str, version: str = VERSION) -> bytes:
    if not text.startswith(version):
        raise ValueError("unknown format version")
    return urlsafe_b64decode(text.removeprefix(version) + "==")
