"""The site's named puzzles: those from the PUZZLES setting, then the files in PUZZLE_DIR.

A file of several puzzles is a *set*. Its first is `name`, and its second `name~2`.
"""

import os
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from datetime import date
from functools import lru_cache
from pathlib import Path

from django.utils.module_loading import import_string

from grouping.catalog import clock, dailies
from grouping.catalog.file_series import FileSeries
from grouping.catalog.puzzle_files import (
    SPELLINGS,
    Version,
    is_addressable,
    is_plain,
    puzzle_files,
    read_file,
    release_days,
    version_of,
)
from grouping.conf import get_config
from grouping.engine import Puzzle

Source = Mapping[str, Puzzle] | Callable[[str], Puzzle | None]
_Dated = tuple[tuple[Puzzle, str | None], ...]
_MOST_DIGITS = 6  # of a place in a set


def supplied() -> Source:
    source = get_config()["PUZZLES"] or {}
    found: Source = import_string(source) if isinstance(source, str) else source
    return found


def find(name: str) -> Puzzle | None:
    """Never lists the folder, so its size costs nothing. Raises InputError for a broken file."""
    if (puzzle := _supplied_puzzle(name)) is not None:
        return puzzle
    stem, place = _place_in_file(name)
    return _puzzle_at(stem, place)


def names() -> list[str]:
    """One name for each supplied puzzle that its source lists, and one for each file."""
    source = supplied()
    listed: Iterable[str] = (
        source if isinstance(source, Mapping) else getattr(source, "names", list)()
    )
    stems = {path.stem for path in files() if is_addressable(path.stem)}
    return sorted({*listed, *stems}, key=str.lower)


def files() -> list[Path]:
    folder = get_config()["PUZZLE_DIR"]
    return puzzle_files(folder) if folder else []


def members(name: str) -> dict[str, Puzzle]:
    """The puzzles under one of `names`, each by its own name. Raises InputError."""
    if (puzzle := _supplied_puzzle(name)) is not None:
        return {name: puzzle}
    path, puzzles = _in_file(name)
    today = _held_back_after(path)
    return {
        _name_at(name, place): puzzle
        for place, (puzzle, day) in enumerate(puzzles, 1)
        if _is_out(day, today)
    }


def following(name: str) -> str:
    """The name of the next puzzle in this one's set, or nothing."""
    if _supplied_puzzle(name) is not None:
        return ""
    stem, place = _place_in_file(name)
    return _name_at(stem, place + 1) if _puzzle_at(stem, place + 1) else ""


def _supplied_puzzle(name: str) -> Puzzle | None:
    source = supplied()
    return source.get(name) if isinstance(source, Mapping) else source(name)


def _name_at(stem: str, place: int) -> str:
    return stem if place == 1 else f"{stem}~{place}"


def _place_in_file(name: str) -> tuple[str, int]:
    stem, _, number = name.rpartition("~")
    in_set = stem and number.isdecimal() and len(number) <= _MOST_DIGITS and not _in_file(name)[1]
    return (stem, int(number)) if in_set else (name, 1)


def _puzzle_at(stem: str, place: int) -> Puzzle | None:
    path, puzzles = _in_file(stem)
    if not 0 < place <= len(puzzles):
        return None
    puzzle, day = puzzles[place - 1]
    return puzzle if _is_out(day, _held_back_after(path)) else None


def _held_back_after(path: str) -> date | None:
    """Today, if the file is also the daily series', whose future puzzles no name may open."""
    series = dailies.site_series()
    return clock.today() if isinstance(series, FileSeries) and series.holds(Path(path)) else None


def _is_out(day: str | None, today: date | None) -> bool:
    return today is None or (day is not None and day <= str(today))


def _in_file(stem: str) -> tuple[str, _Dated]:
    """The path of the file with this name, and its puzzles with their days."""
    folder = get_config()["PUZZLE_DIR"]
    if folder and is_plain(stem):
        for suffix in SPELLINGS:
            path = os.path.join(folder, stem + suffix)
            if version := version_of(path):
                with suppress(OSError):
                    return path, _read(path, version)
    return "", ()


@lru_cache(maxsize=256)
def _read(path: str, version: Version) -> _Dated:
    found = read_file(path)
    return tuple(zip(found.puzzles, release_days(path, found), strict=True))
