"""The scheduled puzzles as the game's series."""

from datetime import date

from grouping.catalog.series import Series
from grouping.engine import Puzzle
from newspaper.models import ScheduledPuzzle


class FridayPuzzles(Series):
    name = "campus-quartett"

    def puzzle_on(self, day: date) -> Puzzle | None:
        row = ScheduledPuzzle.objects.filter(day=day).first()
        return row.puzzle if row else None

    def dates(self) -> list[date]:
        return list(ScheduledPuzzle.objects.values_list("day", flat=True))

    def latest(self, day: date) -> date | None:
        """Optional. One indexed query keeps a move's cost the same however many there are."""
        return ScheduledPuzzle.objects.filter(day__lte=day).values_list("day", flat=True).last()
