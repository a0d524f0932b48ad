"""What a finished game shows: its heading, its feats, its red herrings and its proof."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext as _

from grouping.catalog.boards import Board
from grouping.engine import proof
from grouping.engine.feedback import Feedback, feedback_on
from grouping.engine.game import Game, Tiles
from grouping.engine.record import MAX_MISTAKES
from grouping.engine.traps import Trap, fits_every_tile, traps_of
from grouping.storage.saved_games import Earlier
from grouping.web.levels import LEVELS
from grouping.web.shown_results import Placed, summary


class Judged(NamedTuple):
    words: list[Placed]
    verdict: Feedback
    odd_one: Placed | None
    herring: str  # the label of the red herring that all its words fit
    confidence: int | None


class ShownHerring(NamedTuple):
    trap: Trap
    words: list[Placed]


@dataclass
class Ending:
    board: Board
    game: Game
    earlier: Earlier
    recalled: bool = False  # from the record, which keeps no guesses

    @property
    def hint_count(self) -> int:
        """With those before a Restart, as in the record."""
        return self.earlier.plus(self.game).hints

    @property
    def mistake_count(self) -> int:
        return self.earlier.plus(self.game).mistakes

    @property
    def heading(self) -> str:
        game = self.game
        if self.board.source == "present":
            return _("That is every group")
        if not game.won:
            return _("Not this time")
        if not game.mistakes and not self.hint_count and not any(self.earlier):
            return _("Perfect!")
        return _("Just in time!") if game.mistakes + 1 == game.rules.mistakes else _("Well solved!")

    @property
    def feats(self) -> list[str]:
        """What players chase. A second try earns none, and a recalled game's order is unknown."""
        game, hardest = self.game, self.game.shape.groups - 1
        if not game.won or any(self.earlier):
            return []
        feats = [] if game.mistakes else [_("No mistakes")]
        if game.puzzle.graded and not self.recalled and game.solved[0] == hardest:
            in_order = game.solved == sorted(game.solved, reverse=True)
            feats.append(_("Hardest to easiest") if in_order else _("Hardest first"))
        return feats

    @property
    def summary(self) -> str:
        game = self.game
        if self.recalled and not game.won:
            return _("Not solved")
        hints = 0 if self.recalled else self.hint_count  # the record knows only whether
        line = summary(len(game.solved), game.shape, self.mistake_count, hints, any(self.earlier))
        if self.recalled and self.mistake_count == MAX_MISTAKES - 1:  # the record counts no higher
            line = _("Solved, with %(count)d or more mistakes") % {"count": self.mistake_count}
        return f"{line} · {_('with hints')}" if self.hint_count > hints else line

    def guess(self, tiles: Tiles) -> list[Placed]:
        return self.placed(self.game.puzzle.tiles[tile] for tile in sorted(tiles))

    def judged(self, tiles: Tiles, confidence: int | None = None) -> Judged:
        puzzle, words = self.game.puzzle, self.guess(tiles)
        strays = min((tiles - answer for answer in puzzle.answers), key=len)
        guessed = {puzzle.tiles[tile] for tile in tiles}
        links = (decoy for decoy in puzzle.decoys if not fits_every_tile(decoy, puzzle))
        fitting = (decoy.label for decoy in links if strays and guessed <= set(decoy.words))
        odd_one = self.guess(strays)[0] if len(strays) == 1 else None
        verdict = feedback_on(tiles, puzzle.answers)
        return Judged(words, verdict, odd_one, next(fitting, ""), confidence)

    def placed(self, words: Iterable[str]) -> list[Placed]:
        puzzle = self.game.puzzle
        homes = {
            word: Placed(puzzle.shown(word), level, group.label)
            for group, level in zip(puzzle.groups, LEVELS, strict=False)
            for word in group.words
        }
        return [homes[word] for word in words if word in homes]

    @cached_property
    def herrings(self) -> list[ShownHerring]:
        return [ShownHerring(trap, self.placed(trap.words)) for trap in traps_of(self.game.puzzle)]

    @cached_property
    def steps(self) -> tuple[proof.Step, ...]:
        return proof.explain(self.game.puzzle) if self.game.puzzle.proved else ()
