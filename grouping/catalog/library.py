"""The site's named puzzles: those from the PUZZLES setting, then the files in PUZZLE_DIR."""

import os
from collections.abc import Callable, Mapping
from functools import lru_cache
from pathlib import Path

from django.utils.module_loading import import_string

from grouping.conf import get_config
from grouping.engine import Puzzle
from grouping.engine.bounded_read import read_bounded

SUFFIXES = (".txt", ".csv", ".json", ".tsv", ".xlsx", ".md", ".jsonl")
_SPELLINGS = (*SUFFIXES, *map(str.upper, SUFFIXES), *map(str.title, SUFFIXES))
Source = Mapping[str, Puzzle] | Callable[[str], Puzzle | None]


def supplied() -> Source:
    source = get_config()["PUZZLES"] or {}
    found: Source = import_string(source) if isinstance(source, str) else source
    return found


def find(name: str) -> Puzzle | None:
    """Never lists the folder, so its size costs nothing. Raises InputError for a broken file.

    The second puzzle in a file of several is `name~2`.
    """
    source = supplied()
    puzzle = source.get(name) if isinstance(source, Mapping) else source(name)
    if puzzle is not None:
        return puzzle
    if puzzles := _in_file(name):
        return puzzles[0]
    stem, _, number = name.rpartition("~")
    if not (number.isdecimal() and len(number) < 7):
        return None
    puzzles = _in_file(stem)
    return puzzles[int(number) - 1] if 0 < int(number) <= len(puzzles) else None


def names() -> list[str]:
    source = supplied()
    listed = set(source) if isinstance(source, Mapping) else set()
    return sorted(listed | {path.stem for path in files()}, key=str.lower)


def files() -> list[Path]:
    folder = get_config()["PUZZLE_DIR"]
    if not folder or not os.path.isdir(folder):
        return []
    return sorted(
        path
        for path in Path(folder).iterdir()
        if path.suffix in _SPELLINGS and _is_plain(path.stem) and path.stem.upper() != "README"
    )


def _is_plain(name: str) -> bool:
    """Neither a path, a hidden file, nor the lock file of an open spreadsheet."""
    return bool(name) and not name.startswith((".", "~$")) and not set(name) & set("/\\:\0")


def _in_file(stem: str) -> tuple[Puzzle, ...]:
    folder = get_config()["PUZZLE_DIR"]
    if not folder or not _is_plain(stem):
        return ()
    for suffix in _SPELLINGS:
        path = os.path.join(folder, stem + suffix)
        try:
            status = os.stat(path)
            return _read(path, status.st_mtime_ns, status.st_size)
        except OSError:
            continue
    return ()


@lru_cache(maxsize=256)
def _read(path: str, *version: int) -> tuple[Puzzle, ...]:
    from grouping.engine.formats import MAX_FILE_BYTES, read_puzzles

    return tuple(read_puzzles(read_bounded(path, MAX_FILE_BYTES)).puzzles)
