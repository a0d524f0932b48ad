"""Plans what an import will do with each puzzle of a file. It never overwrites one."""

from collections import defaultdict
from collections.abc import Container, Iterator
from dataclasses import replace
from datetime import date, timedelta
from typing import NamedTuple

from django.core import signing
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from grouping.desk.models import FIRST_DAY, LAST_DAY, ScheduledPuzzle
from grouping.engine import Puzzle
from grouping.engine.formats import puzzle_from_dict, puzzle_to_dict

_SALT = "grouping.desk.import"


class Step(NamedTuple):
    row: ScheduledPuzzle
    is_new: bool
    outcome: str


def with_dates(
    puzzles: list[Puzzle], first: date, every: int, unread: Container[int] = ()
) -> Iterator[Puzzle]:
    """Dates those that have none, but not those whose date is `unread`: they could be early."""
    day = first
    for place, puzzle in enumerate(puzzles):
        if puzzle.date or place in unread or day > LAST_DAY:
            yield puzzle
        else:
            yield replace(puzzle, date=str(day))
            day += timedelta(days=every)


def plan(puzzles: list[Puzzle]) -> list[Step]:
    taken: set[date | None] = set()
    days_of: dict[object, set[date | None]] = defaultdict(set)  # of the rows with these groups

    def note(row: ScheduledPuzzle) -> None:
        taken.add(row.day)
        days_of[tuple(row.groups)].add(row.day)

    for row in ScheduledPuzzle.objects.all():
        note(row)
    steps = []
    for puzzle in puzzles:
        steps.append(step := _step(puzzle, taken, days_of[puzzle.groups]))
        note(step.row)
    return steps


def _step(puzzle: Puzzle, taken: set[date | None], days_of_twins: set[date | None]) -> Step:
    wanted = date.fromisoformat(puzzle.date) if puzzle.date else None
    is_free = wanted is not None and wanted not in taken and FIRST_DAY <= wanted <= LAST_DAY
    row = ScheduledPuzzle.from_puzzle(puzzle, wanted if is_free else None)
    if days_of_twins and not is_free:
        return Step(row, False, _("Skipped: the desk has it already."))
    if wanted is None:
        return Step(row, True, _("Kept as a draft, since it has no date."))
    if not is_free:
        message = _("Kept as a draft, since %(date)s is not free.")
        return Step(row, True, message % {"date": date_format(wanted)})
    return Step(row, True, _("Published at once.") if row.is_out else _("Scheduled."))


def packed(puzzles: list[Puzzle]) -> str:
    """For a hidden field, so that the file is not asked for twice."""
    return signing.dumps(list(map(puzzle_to_dict, puzzles)), salt=_SALT, compress=True)


def unpacked(text: str) -> list[Puzzle]:
    """Raises BadSignature."""
    return list(map(puzzle_from_dict, signing.loads(text, salt=_SALT)))
