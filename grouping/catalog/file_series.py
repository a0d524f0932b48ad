"""A series kept in one file, or in a folder of files. Edits need no restart."""

import logging
import math
import os
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import NamedTuple

from grouping.catalog.puzzle_files import Version, puzzle_files, read_file, release_days, version_of
from grouping.catalog.series import RECORDED_DAYS, Series
from grouping.engine import InputError, Puzzle

# Listing a folder again waits this many times as long as the last listing took, unless a file was
# added or removed. A small folder is always fresh, and a large one is never most of the work.
REST_BETWEEN_LISTINGS = 20


# A file that is still being written can look sound and merely short. So the days that a sound
# file has lost stay until it has been left alone for this long.
SECONDS_TO_SETTLE = 2

logger = logging.getLogger(__name__)


class _Contents(NamedTuple):
    version: Version | None
    dated: list[tuple[date, Puzzle]]
    undated: list[Puzzle]
    problems: list[str]
    kept: Sequence[tuple[date, Puzzle]] = ()  # from the reading before, and missing from this one
    kept_until: float = math.inf

    def served(self) -> list[tuple[date, Puzzle]]:
        return [*self.dated, *(self.kept if time.time() < self.kept_until else ())]


class _Index(NamedTuple):
    version: Version | None  # of the file or folder that the series was given
    fresh_until: float
    files: dict[Path, _Contents]
    by_day: dict[date, tuple[Path, Puzzle]]
    dates: list[date]


class FileSeries(Series):
    """Each puzzle gives its date, or is alone in a file named for it, such as 2027-01-08.txt."""

    def __init__(self, path: str | os.PathLike[str], name: str = "") -> None:
        self.path = Path(os.path.abspath(path))
        self._name = name or self.path.stem
        self._index = _Index(None, 0, {}, {}, [])  # replaced whole, so no thread sees half of one
        self._reloading = threading.Lock()

    @property
    def name(self) -> str:
        """Not the whole path, so that records outlive a move to another folder or server."""
        return self._name

    def puzzle_on(self, day: date) -> Puzzle | None:
        index, edited = self._index, None
        if day in index.by_day:
            path, puzzle = index.by_day[day]
            contents = index.files[path]
            if version_of(path) != contents.version:
                edited = path
            elif not contents.kept:
                return puzzle
        found = self._current(edited).by_day.get(day)
        return found[1] if found else None

    def dates(self) -> Sequence[date]:
        return self._current().dates

    def holds(self, path: Path) -> bool:
        path = path.resolve()
        return self.path.resolve() in (path, path.parent)

    def problems(self) -> Iterator[tuple[Path, str]]:
        """What could not be read, with its file."""
        for path, contents in self._current().files.items():
            yield from ((path, problem) for problem in contents.problems)

    def undated(self) -> Iterator[tuple[Path, Puzzle]]:
        for path, contents in self._current().files.items():
            yield from ((path, puzzle) for puzzle in contents.undated)

    def displaced(self) -> Iterator[tuple[Path, date]]:
        """Each puzzle that is never played, since an earlier one has its date."""
        index = self._current()
        for path, contents in index.files.items():
            yield from ((path, day) for day, p in contents.dated if index.by_day[day][1] is not p)

    def _current(self, edited: Path | None = None) -> _Index:
        # One thread reloads. The others carry on with the last reading, if there is one.
        if self._is_stale(edited) and self._reloading.acquire(blocking=not self._index.files):
            try:
                if self._is_stale(edited):
                    self._index = self._reload(self._index)
            finally:
                self._reloading.release()
        return self._index

    def _is_stale(self, edited: Path | None) -> bool:
        """`edited` is a file to look at too, since a folder's version does not show edits."""
        index = self._index
        if version_of(self.path) != index.version or time.time() >= index.fresh_until:
            return True
        contents = index.files.get(edited) if edited and index.version else None
        return bool(edited and contents and version_of(edited) != contents.version)

    def _reload(self, old: _Index) -> _Index:
        version, started = version_of(self.path), time.perf_counter()
        if version is None:
            logger.error("%s is missing. Its last good reading, if any, is served.", self.path)
            return old._replace(version=None, fresh_until=math.inf)
        is_folder = self.path.is_dir()
        paths = puzzle_files(self.path) if is_folder else [self.path]
        versions = {path: version_of(path) for path in paths}
        rest = REST_BETWEEN_LISTINGS * (time.perf_counter() - started) if is_folder else math.inf
        files = {path: self._reread(path, v, old.files.get(path)) for path, v in versions.items()}
        now = time.time()
        settling = [contents.kept_until for contents in files.values() if contents.kept_until > now]
        by_day: dict[date, tuple[Path, Puzzle]] = {}
        for path, contents in files.items():
            for day, puzzle in contents.served():
                by_day.setdefault(day, (path, puzzle))
        return _Index(version, min([now + rest, *settling]), files, by_day, sorted(by_day))

    def _reread(self, path: Path, version: Version | None, last: _Contents | None) -> _Contents:
        """A file's puzzles. If it is broken or half written, the days that it has lost stay."""
        if last and last.version == version:
            return last
        new = self._read(path, version)
        if new.problems:
            advice = "Days that it no longer gives keep their last good puzzle, if they had one."
            logger.error("The daily file %s has a fault. %s %s", path, new.problems[0], advice)
        days, groups = {day for day, _ in new.dated}, {puzzle.groups for _, puzzle in new.dated}
        lost = [
            (day, puzzle)
            for day, puzzle in (last.served() if last else ())
            if day not in days and puzzle.groups not in groups  # or it has moved to another day
        ]
        if new.problems or not lost or version is None:
            return new._replace(kept=lost)
        written = min(version.modified_ns / 1e9, time.time())
        return new._replace(kept=lost, kept_until=written + SECONDS_TO_SETTLE)

    def _read(self, path: Path, version: Version | None) -> _Contents:
        try:
            found = read_file(path)
        except InputError as error:
            return _Contents(version, [], [], [str(error)])
        except OSError as error:
            return _Contents(version, [], [], [f"{error.strerror}."])
        contents = _Contents(version, [], [], list(found.problems))
        for puzzle, text in zip(found.puzzles, release_days(path, found), strict=True):
            day = self._date(text) if text and (puzzle.date or len(found.puzzles) == 1) else None
            if day:
                contents.dated.append(
                    (day, puzzle if puzzle.date else replace(puzzle, date=str(day)))
                )
            else:
                contents.undated.append(puzzle)
        return contents

    def _date(self, text: str) -> date | None:
        with suppress(ValueError):
            day = date.fromisoformat(text)
            return day if self.record_day(day) in RECORDED_DAYS else None
        return None
