"""A month of the schedule, with the days on which readers would miss a puzzle."""

from calendar import Calendar
from collections import Counter
from datetime import date, timedelta
from typing import Any, NamedTuple

from django.utils import formats
from django.utils.dates import WEEKDAYS_ABBR

from grouping.catalog import clock
from grouping.desk.models import ScheduledPuzzle
from grouping.desk.series import DeskSeries

PUZZLES_THAT_SET_THE_RHYTHM = 20


class Day(NamedTuple):
    date: date
    row: ScheduledPuzzle | None
    is_gap: bool


def month_context(first: date) -> dict[str, Any]:
    """For calendar.html, given the first day of the month."""
    later = (first + timedelta(days=31)).replace(day=1)
    today, dates = clock.today(), DeskSeries().dates()
    rows = {row.day: row for row in ScheduledPuzzle.objects.filter(day__range=(first, later))}
    days_off = _weekdays_off([day for day in dates if day < later][-PUZZLES_THAT_SET_THE_RHYTHM:])
    start = dates[0] if dates else today

    def cell(day: date) -> Day | None:
        row = rows.get(day)
        is_gap = (not row or row.is_draft) and day >= start and day.weekday() not in days_off
        return Day(day, row, is_gap) if day.month == first.month else None

    # Django numbers weekdays from Sunday here, and Python from Monday.
    calendar = Calendar((int(formats.get_format("FIRST_DAY_OF_WEEK")) - 1) % 7)
    weeks = [list(map(cell, week)) for week in calendar.monthdatescalendar(first.year, first.month)]
    return {
        "today": today,
        "month": first,
        "earlier": first - timedelta(days=1),
        "later": later,
        "weekdays": [WEEKDAYS_ABBR[weekday] for weekday in calendar.iterweekdays()],
        "weeks": weeks,
        "gaps": sum(day.is_gap for week in weeks for day in week if day),
    }


def _weekdays_off(dates: list[date]) -> set[int]:
    """Those that these dates pass over at least twice and never use, such as a school's weekend."""
    span = range((dates[-1] - dates[0]).days if dates else 0)
    passed = Counter((dates[0] + timedelta(days)).weekday() for days in span)
    return {weekday for weekday in passed if passed[weekday] > 1} - {d.weekday() for d in dates}
