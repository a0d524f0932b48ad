"""Tells how often a series' puzzles come, as a calendar's rule of recurrence (RFC 5545)."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date, timedelta
from itertools import count, pairwise
from math import gcd
from typing import NamedTuple

_WEEKDAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
_FEWEST_DATES = 3
_LEAST_SHARE_KEPT = 0.75  # of a rule's days, so that a holiday does not hide a rhythm


class Rhythm(NamedTuple):
    rule: str
    falls_on: Callable[[date], bool]

    def first_from(self, day: date) -> date:
        return next(filter(self.falls_on, (day + timedelta(days) for days in count())))


def rhythm_of(dates: Sequence[date]) -> Rhythm | None:
    """The rule that covers these dates with the fewest days to spare. None if they are uneven."""
    if len(dates) < _FEWEST_DATES:
        return None
    span = [dates[0] + timedelta(days) for days in range((dates[-1] - dates[0]).days + 1)]
    covering = [rhythm for rhythm in _candidates(dates) if all(map(rhythm.falls_on, dates))]
    best = min(covering, key=lambda rhythm: sum(map(rhythm.falls_on, span)))
    return best if len(dates) >= _LEAST_SHARE_KEPT * sum(map(best.falls_on, span)) else None


def _candidates(dates: Sequence[date]) -> Iterator[Rhythm]:
    """Simplest first. Only weekdays that come twice are a habit, and not one week's accident."""
    first = dates[0]
    step = gcd(*((later - earlier).days for earlier, later in pairwise(dates)))
    if step % 7:
        rule = "FREQ=DAILY" if step == 1 else f"FREQ=DAILY;INTERVAL={step}"
    else:
        weeks = "" if step == 7 else f";INTERVAL={step // 7}"
        rule = f"FREQ=WEEKLY{weeks};BYDAY={_WEEKDAYS[first.weekday()]}"
    yield Rhythm(rule, lambda day: (day - first).days % step == 0)

    weekdays = sorted({day.weekday() for day in dates})
    if len(weekdays) < len(dates):
        names = ",".join(_WEEKDAYS[weekday] for weekday in weekdays)
        yield Rhythm(f"FREQ=WEEKLY;BYDAY={names}", lambda day: day.weekday() in weekdays)

    yield Rhythm(f"FREQ=MONTHLY;BYMONTHDAY={first.day}", lambda day: day.day == first.day)
    yield Rhythm(
        f"FREQ=MONTHLY;BYDAY={(first.day + 6) // 7}{_WEEKDAYS[first.weekday()]}",
        lambda day: ((day.day + 6) // 7, day.weekday()) == ((first.day + 6) // 7, first.weekday()),
    )
