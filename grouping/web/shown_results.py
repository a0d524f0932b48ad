"""What a page may show of a result: its grid, and its words once the reader has the answers."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from grouping.engine import Puzzle
from grouping.engine.results import GameResult, Guess
from grouping.engine.shape import Shape
from grouping.web.levels import LEVELS, Level
from grouping.web.word_lists import listed


class Placed(NamedTuple):
    word: str
    level: Level
    label: str


class ShownGuess(NamedTuple):
    words: list[Placed]
    is_right: bool


@dataclass
class ShownResult:
    result: GameResult
    answers: Puzzle | None = None  # only for a reader who has seen them

    @property
    def name(self) -> str:
        return self.result.name

    @property
    def grid(self) -> list[list[Level | None]]:
        """A row of levels for each guess. None hides one.

        The loser of a strict game knows which words they guessed, so the colours of their wrong
        guesses would tell them answers.
        """
        result = self.result
        hides_misses = not (result.saw_answers or self.answers)
        return [
            [
                None if hides_misses and not result.is_right(guess) else LEVELS[group]
                for group in result.groups_in(guess)
            ]
            for guess in result.guesses
        ]

    @property
    def guesses(self) -> list[ShownGuess]:
        if not (puzzle := self.answers):
            return []
        return [self._in_words(puzzle, guess) for guess in self.result.guesses]

    def _in_words(self, puzzle: Puzzle, guess: Guess) -> ShownGuess:
        return ShownGuess(placed(puzzle, guess), self.result.is_right(guess))

    @property
    def misses(self) -> list[str]:
        """Each wrong guess as a list of words."""
        missed = (guess.words for guess in self.guesses if not guess.is_right)
        return [listed([each.word for each in words]) for words in missed]

    @property
    def order(self) -> list[Level]:
        return [LEVELS[group] for group in self.result.solved]

    @property
    def summary(self) -> str:
        result = self.result
        counts = (result.total_mistakes, result.total_hints)
        return summary(len(result.solved), result.puzzle.shape, *counts, bool(result.restart))


def summary(found: int, shape: Shape, mistakes: int, hints: int, restarted: bool) -> str:
    parts = [
        _("%(count)d of %(all)d groups") % {"count": found, "all": shape.groups},
        ngettext("%(count)d mistake", "%(count)d mistakes", mistakes) % {"count": mistakes},
    ]
    if hints:
        parts.append(ngettext("%(count)d hint", "%(count)d hints", hints) % {"count": hints})
    if restarted:
        parts.append(_("after a restart"))
    return " · ".join(parts)


def placed(puzzle: Puzzle, places: Iterable[int]) -> list[Placed]:
    """The words at these places, each with its group."""
    at = (divmod(place, puzzle.shape.size) for place in places)
    return [
        Placed(puzzle.shown(puzzle.groups[g].words[word]), LEVELS[g], puzzle.groups[g].label)
        for g, word in at
    ]
