"""A game's cookie as compact text, and back. docs/formats.md has the formats."""

import struct
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from typing import Any

from grouping.engine.game import MARK_COUNT, Outcome, State, Tiles
from grouping.engine.mending import Imprint
from grouping.engine.puzzle import RULE_NAMES
from grouping.engine.record import RESULTS
from grouping.engine.shape import LARGEST
from grouping.storage.packing import as_bytes, as_text
from grouping.storage.saved_games import Earlier, GameCookie, Receipt, SavedGame

VERSION = "3"
_GAME_1 = struct.Struct(">QIIB?BBHBHH4H4B")
_GAME_2 = struct.Struct(">QIIB?BBIBHH4I5BB?B")


def pack_game(saved: SavedGame, saved_at: int, imprint: Imprint, family: int = 0) -> str:
    codes = struct.pack(f">B{len(imprint.codes)}H", len(imprint.codes), *imprint.codes)
    head = (saved_at, family, RULE_NAMES.index(imprint.rules), imprint.size, imprint.right)
    return as_text(codes + _as_varints([*head, *_game_numbers(saved)]), VERSION)


def state_numbers(state: State) -> list[int]:
    return [
        *(_mask(state.selected), state.cursor, state.shuffles, state.forgotten_misses),
        *map(_mask, state.marks),
        *(len(state.hints), *state.hints),
        *(len(state.guesses), *map(_mask, state.guesses)),
    ]


def _game_numbers(saved: SavedGame) -> list[int]:
    numbers = state_numbers(saved.state)
    numbers += (saved.outcome, *saved.earlier, saved.page, saved.escape_at)
    numbers += (saved.recalled, saved.serial)
    numbers += (True, *_game_numbers(saved.first)) if saved.first else (False,)
    if saved.receipt:
        series, kind, number, result, replay = saved.receipt
        return [*numbers, True, series, kind, number, RESULTS.index(result), replay]
    return [*numbers, False]


def unpack_game(text: str) -> GameCookie:
    """Of any version. Raises ValueError for what is no game."""
    try:
        return _READERS[text[:1]](as_bytes(text, text[:1]))
    except (LookupError, StopIteration, struct.error) as error:
        raise ValueError("not a game of a known version") from error


def _read_version_3(data: bytes) -> GameCookie:
    codes = struct.unpack_from(f">{data[0]}H", data, 1)
    numbers = iter(_from_varints(data[1 + 2 * len(codes) :]))
    saved_at, family, rules, size, right = islice(numbers, 5)
    imprint = Imprint(RULE_NAMES[rules], size, codes, right)
    return GameCookie(_read_game(numbers), saved_at, imprint, family)


def _read_game(numbers: Iterator[int], may_have_first: bool = True) -> SavedGame:
    selected, cursor, shuffles, forgotten = islice(numbers, 4)
    marks = tuple(map(_tiles, islice(numbers, MARK_COUNT)))
    hints = tuple(islice(numbers, next(numbers)))
    guesses = tuple(map(_tiles, islice(numbers, next(numbers))))
    state = State(guesses, _tiles(selected), cursor, shuffles, marks, hints, forgotten)
    outcome, finished, *counts, page, escape_at, recalled, serial = islice(numbers, 9)
    first = _read_game(numbers, False) if next(numbers) and may_have_first else None
    receipt = None
    if next(numbers):
        series, kind, number, result, replay = islice(numbers, 5)
        receipt = Receipt(series, kind, number, RESULTS[result], bool(replay))
    earlier = Earlier(bool(finished), *counts)
    return SavedGame(
        state, Outcome(outcome), earlier, page, escape_at, bool(recalled), first, receipt, serial
    )


def _read_version_1(data: bytes) -> GameCookie:
    masks = [mask for (mask,) in struct.iter_unpack(">H", data[_GAME_1.size :])]
    saved_at, *fields = _GAME_1.unpack_from(data)
    return _with_serial(_from_fixed_fields(fields, masks), saved_at)


def _read_version_2(data: bytes, may_have_first: bool = True) -> GameCookie:
    saved_at, *fields, fifth_hints, solved, recalled, count = _GAME_2.unpack_from(data)
    masks = struct.unpack_from(f">{count}I", data, _GAME_2.size)
    saved = _from_fixed_fields([*fields, fifth_hints] if fifth_hints else fields, masks)
    rest = data[_GAME_2.size + 4 * count :]
    first = _read_version_2(rest, False).saved if rest and may_have_first else None
    earlier = saved.earlier._replace(solved=solved)
    return _with_serial(replace(saved, earlier=earlier, recalled=recalled, first=first), saved_at)


def _with_serial(saved: SavedGame, saved_at: int) -> GameCookie:
    """Versions 1 and 2 have no serial, but the millisecond of the last move is as random."""
    serial = saved_at % 2**16
    first = saved.first and replace(saved.first, serial=serial)
    return GameCookie(replace(saved, serial=serial, first=first), saved_at)


def _from_fixed_fields(fields: Sequence[Any], masks: Sequence[int]) -> SavedGame:
    page, escape_at, outcome, finished, mistakes, hints, *rest = fields
    selected, cursor, shuffles, forgotten, *rest = rest
    guesses, marks = tuple(map(_tiles, masks)), tuple(map(_tiles, rest[:MARK_COUNT]))
    taken = tuple(rest[MARK_COUNT:])
    state = State(guesses, _tiles(selected), cursor, shuffles, marks, taken, forgotten)
    return SavedGame(state, Outcome(outcome), Earlier(finished, mistakes, hints), page, escape_at)


_READERS = {"1": _read_version_1, "2": _read_version_2, "3": _read_version_3}


def _as_varints(numbers: Iterable[int]) -> bytearray:
    """Seven bits to a byte, low ones first. A set top bit says that more follow."""
    data = bytearray()
    for number in numbers:
        while number > 0x7F:
            data.append(number & 0x7F | 0x80)
            number >>= 7
        data.append(number)
    return data


def _from_varints(data: bytes) -> list[int]:
    numbers, number, shift = [], 0, 0
    for byte in data:
        if byte > 0x7F:
            number, shift = number | (byte & 0x7F) << shift, shift + 7
        else:
            numbers.append(number | byte << shift)
            number = shift = 0
    return numbers


@lru_cache(maxsize=4096)
def _mask(tiles: Tiles) -> int:
    return sum(1 << tile for tile in tiles)


@lru_cache(maxsize=4096)
def _tiles(mask: int) -> Tiles:
    return frozenset(tile for tile in range(LARGEST.tiles) if mask >> tile & 1)
