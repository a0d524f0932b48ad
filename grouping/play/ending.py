"""What a finished game shows: its result to share, its red herrings and its proof."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from grouping.catalog.boards import Board
from grouping.conf import get_config
from grouping.engine import Decoy, proof
from grouping.engine.feedback import Feedback, feedback_on
from grouping.engine.game import Game, Tiles
from grouping.play.share_links import ShareLink, share_links
from grouping.storage.saved_games import Earlier
from grouping.web.levels import LEVELS, Level


class Placed(NamedTuple):
    word: str
    level: Level
    label: str


class Judged(NamedTuple):
    words: list[Placed]
    verdict: Feedback
    odd_one: Placed | None
    herring: str  # the label of the red herring that all its words fit
    confidence: int | None


class ShownHerring(NamedTuple):
    label: str
    is_group: bool  # it holds a true group, and `words` are the other tiles that fit it
    words: list[Placed]


@dataclass
class Ending:
    board: Board
    game: Game
    earlier: Earlier
    address: str = ""  # the full address of the page to send others to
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
        game, hints = self.game, self.hint_count
        if self.recalled and not game.won:
            return _("Not solved")
        parts = [
            _("%(count)d of %(all)d groups")
            % {"count": len(game.solved), "all": game.shape.groups},
            ngettext("%(count)d mistake", "%(count)d mistakes", self.mistake_count)
            % {"count": self.mistake_count},
        ]
        if hints:
            counted = ngettext("%(count)d hint", "%(count)d hints", hints) % {"count": hints}
            parts.append(_("with hints") if self.recalled else counted)
        if any(self.earlier):
            parts.append(_("after a restart"))
        return " · ".join(parts)

    @property
    def share_text(self) -> str:
        """Two spaces end each line, which is how Markdown keeps a line break."""
        return "  \n".join(filter(None, [*self._share_lines, self.address]))

    @property
    def share_links(self) -> list[ShareLink]:
        return share_links(self._share_lines, self.address) if self.address else []

    @cached_property
    def _share_lines(self) -> list[str]:
        guesses = () if self.recalled else self.game.state.guesses
        rows = ["".join(placed.level.square for placed in self.guess(tiles)) for tiles in guesses]
        feats = [f"★ {' · '.join(self.feats)}"] if self.feats else []
        return [f"{get_config()['NAME']}: {self.board.title}", *rows, *feats, self.summary]

    def guess(self, tiles: Tiles) -> list[Placed]:
        return self.placed(self.game.puzzle.tiles[tile] for tile in sorted(tiles))

    def judged(self, tiles: Tiles, confidence: int | None = None) -> Judged:
        puzzle, words = self.game.puzzle, self.guess(tiles)
        strays = min((tiles - answer for answer in puzzle.answers), key=len)
        guessed = {puzzle.tiles[tile] for tile in tiles}
        fitting = (decoy.label for decoy in puzzle.decoys if strays and guessed <= set(decoy.words))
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
        return [herring for herring in map(self._herring, self.game.puzzle.decoys) if herring.words]

    def _herring(self, decoy: Decoy) -> ShownHerring:
        """A true group inside a decoy is no red herring, whatever the decoy calls it."""
        held = [
            group
            for group in self.game.puzzle.groups
            if group.label == decoy.label or set(group.words) <= set(decoy.words)
        ]
        strays = [word for word in decoy.words if not any(word in group.words for group in held)]
        return ShownHerring(decoy.label, bool(held), self.placed(strays))

    @cached_property
    def steps(self) -> tuple[proof.Step, ...]:
        return proof.explain(self.game.puzzle) if self.game.puzzle.proved else ()
