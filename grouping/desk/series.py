"""The desk's puzzles as the site's series, at one query for a whole move."""

import threading
import time
from datetime import date
from typing import NamedTuple

from django.core.signals import request_finished, request_started
from django.db.models import Case, Q, Subquery, When
from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver

from grouping.catalog import clock
from grouping.catalog.series import Series
from grouping.desk.models import ScheduledPuzzle
from grouping.engine import Puzzle

# For this long, moves reuse the list of dates, so a busy site's do not slow as its archive grows.
SECONDS_A_LIST_LASTS = 1


class _Reading(NamedTuple):
    dates: list[date]
    rows: dict[date, ScheduledPuzzle | None]  # of the days whose puzzles were asked for


class _Request(threading.local):
    """What this thread's request has read. Outside a request nothing is kept."""

    is_open = False
    reading: _Reading | None = None


class _List(NamedTuple):
    dates: list[date]
    lasts_until: float


_request = _Request()
_last_list = _NO_LIST = _List([], 0)


class DeskSeries(Series):
    """Serves every puzzle that has a date and is not a draft."""

    name = "desk"

    def puzzle_on(self, day: date) -> Puzzle | None:
        reading = _request.reading
        if reading is None or day not in reading.rows:
            reading = _read(day, _last_list)
        row = reading.rows[day]
        return row.puzzle() if row else None

    def dates(self) -> list[date]:
        return (_request.reading or _read(clock.today(), _NO_LIST)).dates


def _read(day: date, known: _List) -> _Reading:
    """All that a move may ask for: this day's puzzle, the front page's, and every date."""
    global _last_list
    served = ScheduledPuzzle.objects.filter(is_draft=False, day__isnull=False).order_by("day")
    front_page = served.filter(day__lte=clock.today()).reverse().values("day")[:1]
    is_wanted = Q(day=day) | Q(day=Subquery(front_page))
    if time.monotonic() < known.lasts_until:
        found = list(served.filter(is_wanted).values_list("day", "title", "content"))
    else:
        columns = (Case(When(is_wanted, then=name)) for name in ("title", "content"))
        found = list(served.values_list("day", *columns))
        known = _List([row[0] for row in found], time.monotonic() + SECONDS_A_LIST_LASTS)
        _last_list = known
    reading = _Reading(known.dates, {day: None})
    for its_day, title, content in found:
        if content:
            reading.rows[its_day] = ScheduledPuzzle(day=its_day, title=title, content=content)
    if _request.is_open:
        _request.reading = reading
    return reading


@receiver([request_started, request_finished])
def _begin_afresh(signal: object, **kwargs: object) -> None:
    _request.is_open, _request.reading = signal is request_started, None


@receiver([post_save, post_delete], sender=ScheduledPuzzle)
def _forget_what_was_read(**kwargs: object) -> None:
    global _last_list
    _request.reading, _last_list = None, _NO_LIST
