"""What the results page shows of each puzzle. Words and labels come only from an open one."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import NamedTuple

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from grouping.engine import Puzzle, result_tables
from grouping.engine.results import GameResult
from grouping.together.puzzles import Known
from grouping.web.levels import LEVELS, Level
from grouping.web.shown_results import Placed, ShownResult, placed

LONGEST_LIST = 8  # of wrong guesses, and of misplaced words


class Row(NamedTuple):
    rank: int
    shown: ShownResult


class GroupFound(NamedTuple):
    level: Level
    label: str
    players: int
    in_turn: list[int]  # how many found it first, second, ...
    width: str  # of its bar


class CommonMiss(NamedTuple):
    words: list[Placed]
    players: int


class MisplacedWord(NamedTuple):
    placed: Placed
    players: int
    taken_for: str
    width: str


@dataclass
class Table:
    results: list[GameResult]
    known: Known | None

    @cached_property
    def answers(self) -> Puzzle | None:
        return self.known.board.puzzle if self.known and self.known.is_open else None

    @property
    def day(self) -> date | None:
        outline = self.results[0].puzzle
        return date.fromordinal(outline.number) if outline.source == "daily" else None

    @cached_property
    def title(self) -> str:
        if self.known:
            return self.known.board.title
        return date_format(self.day) if self.day else _("A shared puzzle")

    @cached_property
    def rows(self) -> list[Row]:
        ranked = result_tables.ranked(self.results, lambda result: result.standing)
        return [Row(rank, ShownResult(result, self.answers)) for rank, result in ranked]

    @property
    def winners(self) -> int:
        return sum(result.won for result in self.results)

    @cached_property
    def groups(self) -> list[GroupFound]:
        return [
            GroupFound(
                level=LEVELS[group],
                label=self.answers.groups[group].label if self.answers else "",
                players=sum(in_turn),
                in_turn=in_turn,
                width=self._width(sum(in_turn)),
            )
            for group, in_turn in enumerate(result_tables.found_in_turn(self.results))
        ]

    @cached_property
    def misses(self) -> list[CommonMiss]:
        if not (puzzle := self.answers):
            return []
        commonest = result_tables.commonest_misses(self.results)[:LONGEST_LIST]
        return [CommonMiss(placed(puzzle, guess), players) for guess, players in commonest]

    @cached_property
    def misplaced(self) -> list[MisplacedWord]:
        if not (puzzle := self.answers):
            return []
        return [
            MisplacedWord(
                placed(puzzle, [place])[0], count, puzzle.groups[group].label, self._width(count)
            )
            for place, count, group in result_tables.most_misplaced(self.results)[:LONGEST_LIST]
        ]

    def _width(self, players: int) -> str:
        """As text, since a template would give a number the reader's decimal comma."""
        return f"{players / len(self.results):.1%}"
