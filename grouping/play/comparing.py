"""A result that someone sent, beside the player's own."""

from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _

from grouping.engine.results import GameResult, Guess
from grouping.play.ending import Ending, Judged
from grouping.web.shown_results import ShownResult


class ComparedGuess(NamedTuple):
    judged: Judged
    is_right: bool
    caught_both: bool


class Side(NamedTuple):
    name: str
    shown: ShownResult
    guesses: list[ComparedGuess]  # none while the answers are hidden


@dataclass
class Comparison:
    own: GameResult | None  # None if only the record remembers the player's game
    theirs: GameResult
    ending: Ending

    @property
    def verdict(self) -> str:
        opening = {"name": self.theirs.name or _("Your friend")}
        closing = {"name": self.theirs.name or _("your friend")}
        if not self.own:
            return _("%(name)s played too") % opening
        if self.own.standing == self.theirs.standing:
            return _("You tied with %(name)s") % closing
        if self.own.standing < self.theirs.standing:
            return _("You did better than %(name)s") % closing
        return _("%(name)s did better than you") % opening

    @property
    def sides(self) -> list[Side]:
        theirs = self._side(self.theirs.name or _("Your friend"), self.theirs, self.own)
        return [self._side(_("You"), self.own, self.theirs), theirs] if self.own else [theirs]

    def _side(self, name: str, result: GameResult, other: GameResult | None) -> Side:
        if not self.ending.game.answers_shown:
            return Side(name, ShownResult(result), [])
        also_missed = [set(miss) for miss in other.misses] if other else []
        guesses = [
            ComparedGuess(self._judged(guess), result.is_right(guess), set(guess) in also_missed)
            for guess in result.guesses
        ]
        return Side(name, ShownResult(result, self.ending.game.puzzle), guesses)

    def _judged(self, guess: Guess) -> Judged:
        puzzle = self.ending.game.puzzle
        return self.ending.judged(frozenset(puzzle.tiles.index(puzzle.words[at]) for at in guess))
