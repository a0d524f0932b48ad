"""A player's results: the record of the site's series, and which other puzzles are finished."""

import hashlib
import zlib
from dataclasses import dataclass, replace
from functools import cache, reduce

from grouping.catalog import dailies
from grouping.catalog.boards import Board
from grouping.engine.game import Game
from grouping.engine.record import MAX_MISTAKES, Record, Result
from grouping.player import game_cookies, room
from grouping.storage import cookies
from grouping.storage.cookie_jar import GAME_PREFIX, CookieJar
from grouping.storage.packing import Progress, pack_progress
from grouping.storage.saved_games import DAILY, LINKED, NAMED, Receipt, SavedGame

# Links have a list of their own, so that practice never pushes out the site's puzzles.
_PROGRESS_COOKIES = {NAMED: cookies.PROGRESS, LINKED: cookies.LINK_PROGRESS}
_PROGRESS_KEPT = {NAMED: 150, LINKED: 30}


@dataclass(frozen=True)
class Results:
    record: Record | None  # None if it cannot be read: the site may only have mislaid a key
    progress: dict[int, Progress]  # of the NAMED puzzles, and of the LINKED ones

    @classmethod
    def read(cls, jar: CookieJar) -> "Results":
        progress: dict[int, Progress] = {kind: {} for kind in _PROGRESS_COOKIES}
        for kind, name in _PROGRESS_COOKIES.items():
            for value in jar.values(name):
                progress[kind] |= cookies.open_progress(value)
        games = filter(None, (game_cookies.opened(jar, name) for name in jar.names(GAME_PREFIX)))
        receipts = (game.saved.receipt for game in games)
        return reduce(cls.including, receipts, cls(_read_record(jar), progress))

    def write(self, jar: CookieJar) -> None:
        """Sets only the cookies that change, since another tab may be writing the others."""
        values = {
            name: pack_progress(self.progress[kind])
            for kind, name in _PROGRESS_COOKIES.items()
            if self.progress[kind]
        }
        if self.record not in (None, Record()):
            series = dailies.site_series().name
            values[cookies.record_cookie(series)] = room.fitting_code(jar, self.record, series)
        for name, value in values.items():
            if jar.values(name) != [value]:
                jar.set(name, value)

    def was_won(self, name: str) -> bool | None:
        """Of one of the site's named puzzles. None if it is not finished."""
        return self.progress[NAMED].get(_mark(name))

    def holds(self, board: Board, saved: SavedGame) -> bool:
        """Whether a game on this board has been counted."""
        kind, number = _entry_for(board)
        if kind == DAILY and self.record:
            return number in self.record.days
        return saved.earlier.finished or number in self.progress.get(kind, ())

    def receipt_for(self, board: Board, saved: SavedGame) -> Receipt:
        """For a game that has just ended."""
        game = Game(board.puzzle, saved.state)
        total = saved.earlier.plus(game)
        mistakes = min(total.mistakes, MAX_MISTAKES - 1) if game.won else MAX_MISTAKES
        result = Result(mistakes, total.hints > 0)
        return Receipt(_series_number(), *_entry_for(board), result, self.holds(board, saved))

    def including(self, receipt: Receipt | None) -> "Results":
        """Including the same receipt again changes nothing."""
        if receipt is None or receipt.series != _series_number():
            return self
        if receipt.kind == DAILY:
            record = self.record and self.record.with_daily(receipt.number, receipt.result)
            return replace(self, record=record)
        finished, won = self.progress[receipt.kind], receipt.result.won
        was_won = finished.get(receipt.number)
        if was_won or was_won == won:
            return self
        is_new = was_won is None and not receipt.replay
        newest = list((finished | {receipt.number: won}).items())[-_PROGRESS_KEPT[receipt.kind] :]
        record = self.record and self.record.with_other(won, is_new)
        return Results(record, self.progress | {receipt.kind: dict(newest)})

    def merged(self, brought: Record) -> "Results":
        return replace(self, record=(self.record or _on_schedule(Record())).merged(brought))


def _read_record(jar: CookieJar) -> Record | None:
    series = dailies.site_series().name
    codes = jar.values(cookies.record_cookie(series))
    try:
        records = [_on_schedule(cookies.record_from_code(code, series)) for code in codes]
    except cookies.UnreadableError:
        return None
    return reduce(Record.merged, records) if records else _on_schedule(Record())


def _on_schedule(record: Record) -> Record:
    """The record, knowing which days have a puzzle. The series is listed only for a streak."""
    schedule = cache(dailies.site_series().schedule)
    return replace(record, day_before=lambda day: schedule()(day))


def _series_number() -> int:
    return zlib.crc32(dailies.site_series().name.encode()) % 2**21


def _entry_for(board: Board) -> tuple[int, int]:
    """The kind and the number of its receipts."""
    if board.day:
        return DAILY, dailies.site_series().record_day(board.day)
    if board.is_sealed:
        return LINKED, _mark(game_cookies.names_for(replace(board, copy=0))[0])
    return NAMED, _mark(board.name or "/classic")  # no puzzle of the site's has a slash


def _mark(name: str) -> int:
    return int.from_bytes(hashlib.sha256(name.encode()).digest()[:3]) >> 1
