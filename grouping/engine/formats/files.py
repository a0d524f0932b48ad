"""A file of puzzles, whatever its format."""

from dataclasses import dataclass

from grouping.engine.errors import InputError
from grouping.engine.formats.drafts import Draft
from grouping.engine.formats.json_files import read_json
from grouping.engine.puzzle import Puzzle


@dataclass(frozen=True)
class Found:
    puzzles: list[Puzzle]
    problems: list[str]  # what was skipped, each with its place and cause


def read_puzzles(data: bytes) -> Found:
    """Every playable puzzle in a file. Raises InputError if there is none."""
    found = Found([], [])
    for draft in read_drafts(data):
        try:
            found.puzzles.append(draft.puzzle())
        except InputError as error:
            found.problems.append(str(error))
        else:
            found.problems.extend(f"{draft.place}: {warning}" for warning in draft.warnings)
    if not found.puzzles:
        more = len(found.problems) - 3
        rest = f" {more:,} more could not be used either." if more > 0 else ""
        raise InputError(" ".join(found.problems[:3]) + rest)
    return found


def read_drafts(data: bytes) -> list[Draft]:
    return read_json(data.decode("utf-8-sig"))
