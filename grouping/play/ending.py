"""What a finished game shows: its result to share, its red herrings and its proof."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from grouping.catalog.boards import Board
from grouping.engine import Decoy, proof
from grouping.engine.game import Game, Tiles
from grouping.engine.words import capitals
from grouping.storage.packing import Earlier
from grouping.web.levels import LEVELS, Level


class Placed(NamedTuple):
    word: str
    level: Level
    label: str


class Judged(NamedTuple):
    words: list[Placed]
    verdict: str  # "correct", "one_away" or "wrong"
    odd_one: Placed | None
    herring: str  # the label of the red herring that all four fit
    confidence: int | None


class ShownHerring(NamedTuple):
    label: str
    is_group: bool  # if so, `words` are the other tiles that fit that group
    words: list[Placed]


@dataclass
class Ending:
    board: Board
    game: Game
    earlier: Earlier

    @property
    def hint_count(self) -> int:
        return sum(self.game.state.hints)

    @property
    def heading(self) -> str:
        game = self.game
        if not game.won:
            return _("Not this time")
        if not game.mistakes and not self.hint_count and not any(self.earlier):
            return _("Perfect!")
        return _("Just in time!") if game.mistakes + 1 == game.rules.mistakes else _("Well solved!")

    @property
    def summary(self) -> str:
        mistakes, hints = self.game.mistakes, self.hint_count
        parts = [
            _("%(count)d of 4 groups") % {"count": len(self.game.solved)},
            ngettext("%(count)d mistake", "%(count)d mistakes", mistakes) % {"count": mistakes},
        ]
        if hints:
            parts.append(ngettext("%(count)d hint", "%(count)d hints", hints) % {"count": hints})
        if any(self.earlier):
            parts.append(_("after a restart"))
        return " · ".join(parts)

    @property
    def share_text(self) -> str:
        """Two spaces end each line, which is how Markdown keeps a line break."""
        rows = [
            "".join(placed.level.square for placed in self.guess(tiles))
            for tiles in self.game.state.guesses
        ]
        return "  \n".join([f"Word Grouping: {self.board.title}", *rows, self.summary])

    def guess(self, tiles: Tiles) -> list[Placed]:
        return self.placed(self.game.puzzle.tiles[tile] for tile in sorted(tiles))

    def judged(self, tiles: Tiles, confidence: int | None = None) -> Judged:
        puzzle, words = self.game.puzzle, self.guess(tiles)
        strays = min((tiles - answer for answer in puzzle.answers), key=len)
        verdict = {0: "correct", 1: "one_away"}.get(len(strays), "wrong")
        guessed = {puzzle.tiles[tile] for tile in tiles}
        fitting = (decoy.label for decoy in puzzle.decoys if strays and guessed <= set(decoy.words))
        odd_one = self.guess(strays)[0] if len(strays) == 1 else None
        return Judged(words, verdict, odd_one, next(fitting, ""), confidence)

    def placed(self, words: Iterable[str]) -> list[Placed]:
        homes = {
            word: Placed(capitals(word), level, group.label)
            for group, level in zip(self.game.puzzle.groups, LEVELS, strict=False)
            for word in group.words
        }
        return [homes[word] for word in words if word in homes]

    @cached_property
    def herrings(self) -> list[ShownHerring]:
        return [herring for herring in map(self._herring, self.game.puzzle.decoys) if herring.words]

    def _herring(self, decoy: Decoy) -> ShownHerring:
        placed = self.placed(decoy.words)
        is_group = any(group.label == decoy.label for group in self.game.puzzle.groups)
        # Another name for one true group misleads nobody.
        misleading = len({word.label for word in placed}) > 1
        strays = [word for word in placed if misleading and word.label != decoy.label]
        return ShownHerring(decoy.label, is_group, strays)

    @cached_property
    def steps(self) -> tuple[proof.Step, ...]:
        return proof.explain(self.game.puzzle) if self.game.puzzle.proved else ()
