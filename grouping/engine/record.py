"""A player's record: the first finished game of each daily, and a tally of the other puzzles.

A *day* is a daily's date as a number, from 1. A streak is a run of consecutive dailies won, however
many days lie between them.
"""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

MAX_MISTAKES = 4
KEPT_DAYS = 2400  # over six years; earlier days live on in the totals alone


class Result(NamedTuple):
    mistakes: int  # MAX_MISTAKES is a loss
    hinted: bool = False

    @property
    def won(self) -> bool:
        return self.mistakes < MAX_MISTAKES

    @property
    def perfect(self) -> bool:
        return not self.mistakes and not self.hinted


RESULTS = tuple(Result(n, hinted) for hinted in (False, True) for n in range(MAX_MISTAKES + 1))


def _yesterday(day: int) -> int:
    return day - 1


@dataclass(frozen=True)
class Record:
    days: Mapping[int, Result] = field(default_factory=dict)
    others_played: int = 0
    others_won: int = 0
    # What is left of the days up to `folded_to`: a count of each of RESULTS, and their streaks.
    folded_to: int = 0
    folded: tuple[int, ...] = (0,) * len(RESULTS)
    folded_streak: int = 0
    folded_best: int = 0
    # The series' schedule, which is not stored: the last day before a given one to have a puzzle.
    day_before: Callable[[int], int] = field(default=_yesterday, compare=False, repr=False)

    def with_daily(self, day: int, result: Result) -> "Record":
        if day in self.days or day <= self.folded_to:
            return self
        return replace(self, days={**self.days, day: result}).keeping(KEPT_DAYS)

    def with_other(self, won: bool, is_new: bool = True) -> "Record":
        """A puzzle counts as played once, and as won at its first win."""
        played = self.others_played + is_new
        return replace(self, others_played=played, others_won=min(self.others_won + won, played))

    def merged(self, other: "Record") -> "Record":
        """Both records' days, this one's where both have a day. Merging twice adds nothing."""
        base = max(self, other, key=lambda record: record.folded_to)
        days = {day: r for day, r in {**other.days, **self.days}.items() if day > base.folded_to}
        played = max(self.others_played, other.others_played)
        won = max(self.others_won, other.others_won)
        return replace(
            base, days=days, others_played=played, others_won=won, day_before=self.day_before
        ).keeping(KEPT_DAYS)

    @property
    def counts(self) -> Counter[Result]:
        return Counter(self.days.values()) + Counter(dict(zip(RESULTS, self.folded, strict=True)))

    @property
    def played(self) -> int:
        return self.counts.total()

    @property
    def wins(self) -> int:
        return sum(count for result, count in self.counts.items() if result.won)

    @property
    def perfect_games(self) -> int:
        return self.counts[Result(0)]

    def with_mistakes(self, mistakes: int) -> int:
        return sum(count for result, count in self.counts.items() if result.mistakes == mistakes)

    @property
    def best_streak(self) -> int:
        return max(self.folded_best, *self._streaks().values())

    def streak(self, today: int) -> int:
        """`today` is the day of the latest puzzle, which breaks the streak only once it is lost.

        A later day may be finished already, in a time zone that was ahead.
        """
        streaks, last = self._streaks(), max(self.days, default=0)
        if last > today and today in self.days:
            return streaks[last]
        so_far = streaks.get(today if today in self.days else self._previous(today), 0)
        return max(so_far, streaks[last]) if last > today else so_far

    def _previous(self, day: int) -> int:
        """The day of the puzzle before, or `folded_to`, which stands for all that are folded."""
        return max(self.day_before(day), self.folded_to) if day > self.folded_to else day - 1

    def _streaks(self) -> dict[int, int]:
        """The length of the streak that ends on each day."""
        streaks = {self.folded_to: self.folded_streak}
        for day in sorted(self.days):
            streaks[day] = streaks.get(self._previous(day), 0) + 1 if self.days[day].won else 0
        return streaks

    def keeping(self, span: int) -> "Record":
        """With all but the last `span` days folded into the totals."""
        cutoff = max(self.days, default=0) - span
        if cutoff <= self.folded_to:
            return self
        old = replace(self, days={day: r for day, r in self.days.items() if day <= cutoff})
        return replace(
            self,
            days={day: result for day, result in self.days.items() if day > cutoff},
            folded_to=cutoff,
            folded=tuple(old.counts[result] for result in RESULTS),
            folded_streak=old._streaks().get(self._previous(cutoff + 1), 0),
            folded_best=old.best_streak,
        )
