"""A series kept in one file, or in a folder of files. Edits need no restart."""

import os
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import NamedTuple

from grouping.catalog.puzzle_files import Version, puzzle_files, read_file, version_of
from grouping.catalog.series import RECORDED_DAYS, Series
from grouping.engine import InputError, Puzzle

# Listing a folder again waits this many times as long as the last listing took, unless a file was
# added or removed. A small folder is always fresh, and a large one is never most of the work.
REST_BETWEEN_LISTINGS = 20


class _Contents(NamedTuple):
    version: Version | None
    dated: list[tuple[date, Puzzle]]
    undated: list[Puzzle]
    problems: list[str]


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
        self._index = _Index(None, 0, {}, {}, [])

    @property
    def name(self) -> str:
        """Not the whole path, so that records outlive a move to another folder or server."""
        return self._name

    def puzzle_on(self, day: date) -> Puzzle | None:
        index = self._index
        if day in index.by_day:
            path, puzzle = index.by_day[day]
            if version_of(path) == index.files[path].version:
                return puzzle
            self._index = index._replace(fresh_until=0)
        found = self._current().by_day.get(day)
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

    def _current(self) -> _Index:
        old, version = self._index, version_of(self.path)
        is_folder = self.path.is_dir()
        if version == old.version and (not is_folder or time.monotonic() < old.fresh_until):
            return old
        started = time.monotonic()
        paths = puzzle_files(self.path) if is_folder else [self.path]
        versions = {path: version_of(path) for path in paths}
        now = time.monotonic()
        fresh_until = now + REST_BETWEEN_LISTINGS * (now - started)
        files = {
            path: kept
            if (kept := old.files.get(path)) and kept.version == v
            else self._read(path, v)
            for path, v in versions.items()
        }
        by_day: dict[date, tuple[Path, Puzzle]] = {}
        for path, contents in files.items():
            for day, puzzle in contents.dated:
                by_day.setdefault(day, (path, puzzle))
        # Replaced whole, so that another thread never sees half of one.
        self._index = index = _Index(version, fresh_until, files, by_day, sorted(by_day))
        return index

    def _read(self, path: Path, version: Version | None) -> _Contents:
        try:
            found = read_file(path)
        except InputError as error:
            return _Contents(version, [], [], [str(error)])
        except OSError as error:
            return _Contents(version, [], [], [f"{error.strerror}."])
        contents = _Contents(version, [], [], list(found.problems))
        for puzzle in found.puzzles:
            day = self._date(puzzle.date or (path.stem[:10] if len(found.puzzles) == 1 else ""))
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
