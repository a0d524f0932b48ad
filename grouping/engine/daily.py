"""The daily puzzles, read from a frozen calendar so that no date depends on the category base.

calendar.jsonl has a header line, then one puzzle a day in Word Grouping's own JSON format.
"""

import json
from dataclasses import replace
from datetime import date, timedelta
from functools import cache, lru_cache
from pathlib import Path

from grouping.engine.errors import InputError
from grouping.engine.formats import puzzle_from_dict
from grouping.engine.puzzle import Puzzle
from grouping.engine.translation import gettext

CALENDAR_FILE = Path(__file__).with_name("calendar.jsonl")
FIRST_DAY = date(2026, 11, 1)
HEADER = {"format": "word-grouping-calendar", "version": 1, "first_day": FIRST_DAY.isoformat()}


def number_of(day: date) -> int:
    """1 for the first day, and counting on past the end of the calendar."""
    return (day - FIRST_DAY).days + 1


def last_day(calendar: Path = CALENDAR_FILE) -> date:
    """The last day with a puzzle of its own. The calendar starts over on the next."""
    return FIRST_DAY + timedelta(days=len(_lines(calendar)) - 1)


@lru_cache(maxsize=128)
def puzzle_on(day: date, calendar: Path = CALENDAR_FILE) -> Puzzle:
    """Raises InputError before FIRST_DAY. Whether a day has come is for the caller to say."""
    if day < FIRST_DAY:
        message = gettext("The first daily puzzle is that of %(date)s.")
        raise InputError(message % {"date": FIRST_DAY.isoformat()})
    lines = _lines(calendar)
    entry = json.loads(lines[(number_of(day) - 1) % len(lines)])
    return replace(puzzle_from_dict(entry["puzzle"]), date=day.isoformat())


def read_calendar(path: Path) -> list[str]:
    """A line for each day, left unparsed until it is wanted."""
    header, *lines = path.read_text("utf-8").splitlines()
    if json.loads(header) != HEADER:
        message = gettext("%(file)s is not a calendar that this version can read.")
        raise InputError(message % {"file": path.name})
    return lines


@cache
def _lines(calendar: Path) -> list[str]:
    return read_calendar(calendar)
