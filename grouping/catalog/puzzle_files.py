"""Which files of a folder hold puzzles, and whether one has changed."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from grouping.engine import formats
from grouping.engine.bounded_read import read_bounded
from grouping.engine.formats import SUFFIXES

SPELLINGS = (*SUFFIXES, *map(str.upper, SUFFIXES), *map(str.title, SUFFIXES))
_DAY = re.compile(r"\d{4}-\d\d-\d\d")


class Version(NamedTuple):
    modified_ns: int
    size: int


def version_of(path: str | Path) -> Version | None:
    try:
        status = os.stat(path)
    except (OSError, ValueError):  # the latter for a name that the system cannot encode
        return None
    return Version(status.st_mtime_ns, status.st_size)


def puzzle_files(folder: str | os.PathLike[str]) -> list[Path]:
    try:
        names = os.listdir(folder)
    except OSError:
        return []
    split = (os.path.splitext(name) for name in sorted(names))
    return [
        Path(folder, stem + suffix)
        for stem, suffix in split
        if suffix in SPELLINGS and is_plain(stem) and stem.upper() != "README"
    ]


def is_plain(name: str) -> bool:
    """Neither a path, a hidden file, nor the lock file of an open spreadsheet."""
    return bool(name) and not name.startswith((".", "~$")) and not set(name) & set("/\\:\0")


def is_addressable(name: str) -> bool:
    """False for a file's name that is not UTF-8, which no address can hold."""
    return not any("\ud800" <= character <= "\udfff" for character in name)


def read_file(path: str | Path) -> "formats.Found":
    """Raises InputError or OSError."""
    return formats.read_puzzles(read_bounded(path, formats.MAX_FILE_BYTES))


def release_days(path: str | Path, found: "formats.Found") -> list[str | None]:
    """For each puzzle of a series' file, the first day on which it may be played.

    That is its date, or the one that starts the file's name, or "" if it has neither. It is None
    if the puzzle is meant to have a date and that cannot be told: such a puzzle is held back.
    """
    named = Path(path).stem[:10]
    named = named if named[:1].isdigit() else ""
    if len(found.puzzles) == 1:
        could_be = found.unread_dates.get(0)
        is_told = could_be is None or (_DAY.fullmatch(named) and named in (could_be or [named]))
        return [found.puzzles[0].date or (named if is_told else None)]
    is_dated = bool(found.unread_dates) or any(puzzle.date for puzzle in found.puzzles)
    return [puzzle.date or (None if is_dated else named) for puzzle in found.puzzles]


def shown_name(path: Path) -> str:
    """A file's name that can be printed, even if it is not UTF-8."""
    return path.name.encode(errors="backslashreplace").decode()
