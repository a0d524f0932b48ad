"""Which files of a folder hold puzzles, and whether one has changed."""

import os
from pathlib import Path
from typing import NamedTuple

from grouping.engine import formats
from grouping.engine.bounded_read import read_bounded
from grouping.engine.formats import SUFFIXES

SPELLINGS = (*SUFFIXES, *map(str.upper, SUFFIXES), *map(str.title, SUFFIXES))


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


def shown_name(path: Path) -> str:
    """A file's name that can be printed, even if it is not UTF-8."""
    return path.name.encode(errors="backslashreplace").decode()
