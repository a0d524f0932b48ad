"""From a board to the outline that its results carry, and back."""

import hashlib
from collections.abc import Iterable
from datetime import date

from grouping.catalog import library
from grouping.catalog.boards import Board
from grouping.engine.results import Outline, outline_of
from grouping.storage.result_codes import PUZZLE_NUMBERS


def outline_for(board: Board) -> Outline:
    if board.is_sealed:
        return outline_of(board.puzzle, "p")
    if board.day:
        return outline_of(board.puzzle, "daily", board.day.toordinal())
    number = _number_of(board.name) if board.source == "puzzles" else 0
    return outline_of(board.puzzle, board.source, number)


def addresses_of(outlines: set[Outline], other_names: Iterable[str] = ()) -> list[str]:
    """Where these puzzles may be, but for those in links.

    A name is known only by its hash, so it must be among `other_names` or the library's own.
    """
    days = {outline.number for outline in outlines if outline.source == "daily"}
    numbers = {outline.number for outline in outlines if outline.source == "puzzles"}
    names = {*library.names(), *other_names} if numbers else set()
    return [
        *{"classic" for outline in outlines if outline.source == "classic"},
        *(f"daily/{date.fromordinal(day)}" for day in days),
        *(f"puzzles/{name}" for name in names if _number_of(name) in numbers),
    ]


def _number_of(name: str) -> int:
    return int.from_bytes(hashlib.sha256(name.encode()).digest()) % PUZZLE_NUMBERS
