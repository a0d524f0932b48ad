"""A game as its cookie holds it. `game_packing` turns one into text."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from grouping.engine.game import Game, Outcome, State, Tiles
from grouping.engine.mending import Imprint, carried_over
from grouping.engine.record import Result


class Earlier(NamedTuple):
    """What outlives Restart, so that a second try does not pass for a first."""

    finished: bool = False
    mistakes: int = 0
    hints: int = 0
    solved: int = 0

    def plus(self, game: Game) -> "Earlier":
        return Earlier(
            self.finished or game.over,
            self.mistakes + game.mistakes,
            self.hints + sum(game.state.hints),
            self.solved + len(game.solved),
        )


FIRST_TRY = Earlier()


class Receipt(NamedTuple):
    """What a finished game adds to the record.

    It stays in the game's own cookie too. If two tabs finish at once, one's record overwrites the
    other's, and the receipt puts back the result that was lost.
    """

    series: int  # a checksum of the name of the series whose record it is for
    kind: int  # DAILY, NAMED or LINKED
    number: int  # a daily's day in the record, or another puzzle's mark in the progress
    result: Result
    replay: bool = False


DAILY, NAMED, LINKED = range(3)


@dataclass(frozen=True)
class SavedGame:
    state: State = field(default_factory=State)
    outcome: Outcome = Outcome.NONE  # of the last move, for the page that follows a plain form
    earlier: Earlier = FIRST_TRY
    page: int = 0  # the open page that made the last move
    escape_at: int = 0  # that page's clock at a first Escape, in milliseconds
    recalled: bool = False  # made up from the record, so only its mistakes and its end are true
    first: "SavedGame | None" = None  # a daily's first finished game, once it has been restarted
    receipt: Receipt | None = None
    serial: int = 0  # drawn at the first move, to tell apart two players' equal games

    @property
    def all_guesses(self) -> tuple[Tiles, ...]:
        return self.state.guesses + (self.first.state.guesses if self.first else ())

    def carried_over(self, places: dict[int, int]) -> "SavedGame":
        first = self.first and self.first.carried_over(places)
        return replace(self, state=carried_over(self.state, places), first=first)


class GameCookie(NamedTuple):
    saved: SavedGame
    saved_at: int  # in milliseconds since 1970
    imprint: Imprint | None = None  # versions 1 and 2 have none
    family: int = 0  # equal for links that may be one puzzle before and after an edit
