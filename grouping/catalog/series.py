"""A series: the dated puzzles behind the front page, the archive and the streak."""

from abc import ABC, abstractmethod
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from datetime import date, timedelta
from pathlib import Path
from typing import Any

from grouping.engine import Puzzle, daily

# A record numbers its days in 16 bits, from the day after this one.
EPOCH = date(1969, 12, 31)
RECORDED_DAYS = range(1, 2**16)


class Series(ABC):
    """Subclass it to serve puzzles from anywhere, such as a database.

    The app never shows a puzzle before its day, so a series may hold future ones. A move calls
    `puzzle_on`, and at times `latest`; pages and the last move of a game call the rest.
    """

    epoch = EPOCH

    @property
    def name(self) -> str:
        """Players have a record for each name. Set one, so that renaming the class loses none."""
        return type(self).__name__

    @abstractmethod
    def puzzle_on(self, day: date) -> Puzzle | None:
        """The puzzle with exactly this date."""

    @abstractmethod
    def dates(self) -> Sequence[date]:
        """The date of every puzzle, past and future, in order."""

    def latest(self, day: date) -> date | None:
        """The date of the last puzzle on or before this day."""
        dates = self.dates()
        place = bisect_right(dates, day)
        return dates[place - 1] if place else None

    def following(self, day: date) -> date | None:
        """The date of the first puzzle after this day."""
        dates = self.dates()
        place = bisect_right(dates, day)
        return dates[place] if place < len(dates) else None

    def number_of(self, day: date) -> int:
        """1 for the first puzzle."""
        return bisect_left(self.dates(), day) + 1

    def between(self, first: date, last: date) -> list[date]:
        """The dates of the puzzles from one day to another, both included."""
        dates = self.dates()
        return [dates[n] for n in range(bisect_left(dates, first), bisect_right(dates, last))]

    def record_day(self, day: date) -> int:
        """The date as a record holds it. Unlike a number, it stays when a puzzle is added."""
        return (day - self.epoch).days

    def schedule(self) -> Callable[[int], int]:
        """For a record's streaks: from a day to the last before it that has a puzzle."""
        dates = self.dates()

        def day_before(day: int) -> int:
            place = bisect_left(dates, self.epoch + timedelta(days=day))
            return self.record_day(dates[place - 1]) if place else 0

        return day_before


class BundledSeries(Series):
    """The app's own calendar: a puzzle every day, starting over when it runs out.

    `served` is the start of an earlier release's calendar. Its days take the place of ours, so
    that an upgrade changes no puzzle that a site has published.
    """

    name = ""
    epoch = daily.FIRST_DAY - timedelta(days=1)

    def __init__(self, served: Path | None = None) -> None:
        self.served = served

    def puzzle_on(self, day: date) -> Puzzle | None:
        if day < daily.FIRST_DAY:
            return None
        if self.served and day <= daily.last_day(self.served):
            return daily.puzzle_on(day, self.served)
        return daily.puzzle_on(day)

    def dates(self) -> Sequence[date]:
        return _EveryDay()

    def schedule(self) -> Callable[[int], int]:
        return lambda day: day - 1


class _EveryDay(Sequence[date]):
    _ORDINALS = range(daily.FIRST_DAY.toordinal(), date.max.toordinal() + 1)

    def __len__(self) -> int:
        return len(self._ORDINALS)

    def __getitem__(self, place: Any) -> Any:
        found = self._ORDINALS[place]
        return (
            date.fromordinal(found)
            if isinstance(found, int)
            else list(map(date.fromordinal, found))
        )


BUNDLED = BundledSeries()
