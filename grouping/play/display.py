"""What the board's templates may see of a game: never an unsolved label or membership."""

import secrets
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from django.urls import reverse

from grouping.catalog.boards import Board
from grouping.engine.game import Game, Outcome, State
from grouping.engine.words import capitals
from grouping.play import messages
from grouping.play.ending import Ending
from grouping.storage import packing
from grouping.web.lettering import Lettering, lettering
from grouping.web.levels import LEVELS, Level

_ALERTS = {Outcome.FULL, Outcome.TOO_FEW, Outcome.REPEATED, Outcome.DISCARDED, Outcome.OVERTAKEN}
MISSES = {Outcome.WRONG, Outcome.ONE_AWAY, Outcome.LOST}


class BoardTile(NamedTuple):
    number: str
    text: Lettering
    selected: bool
    disabled: bool
    mark: str
    classes: str
    is_cursor: bool


class Band(NamedTuple):
    label: str
    words: list[str]
    note: str
    level: Level
    found: bool
    new: bool


class Miss(NamedTuple):
    words: list[str]
    one_away: bool


def new_page_id() -> int:
    return secrets.randbelow(2**32 - 1) + 1


def state_digest(state: State) -> str:
    return f"{zlib.crc32(packing.pack_game(packing.SavedGame(state), 0).encode()):x}"


@dataclass
class Display:
    board: Board
    game: Game
    outcome: Outcome = Outcome.NONE
    earlier: packing.Earlier = packing.FIRST_TRY
    page: int = field(default_factory=new_page_id)
    host_page: str = ""  # the path of the page that embeds the board, if it is not one of ours
    animate: bool = False  # the outcome has just happened

    def __post_init__(self) -> None:
        self.id = f"wg-{self.board.key}"

    @property
    def move_url(self) -> str:
        return reverse("grouping:move")

    @property
    def seen(self) -> str:
        """Lets the next move tell whether the page still shows the saved game."""
        return f"{self.page}.{state_digest(self.game.state)}"

    @property
    def status(self) -> str:
        return messages.status(self.game, self.outcome)

    @property
    def tone(self) -> str:
        if self.game.won or self.outcome is Outcome.CORRECT:
            return "good"
        return "alert" if self.game.lost or self.outcome in _ALERTS | MISSES else "plain"

    @property
    def tiles(self) -> list[BoardTile]:
        return self.some_tiles(self.game.order)

    def some_tiles(self, numbers: Iterable[int]) -> list[BoardTile]:
        return [self._tile(number) for number in numbers]

    def _tile(self, number: int) -> BoardTile:
        game = self.game
        text = lettering(game.puzzle.tiles[number])
        selected, locked = number in game.state.selected, number in game.locked
        mark = game.mark_of(number)
        classes = f"wg-face wg-fit-{text.fit}"
        if locked:
            classes += " wg-locked"
        if mark is not None:
            classes += f" wg-mark-{mark}"
        if selected and self.animate and self.outcome in MISSES:
            classes += " wg-miss"
        return BoardTile(
            number=str(number),
            text=text,
            selected=selected,
            disabled=locked or game.over,
            mark="" if mark is None else str(mark),
            classes=classes,
            is_cursor=number == game.state.cursor,
        )

    @property
    def tile_numbers(self) -> list[str]:
        return [str(number) for number in range(len(self.game.puzzle.tiles))]

    @property
    def mark_names(self) -> tuple[object, ...]:
        return messages.MARK_NAMES

    @property
    def spare_rows(self) -> range:
        return range(15, 51)

    @property
    def score(self) -> str:
        return f"{self.game.score:,}"

    @property
    def chances(self) -> list[bool]:
        """For each mistake that the rules allow, whether it has been made."""
        return [n < self.game.mistakes for n in range(self.game.rules.mistakes or 0)]

    @cached_property
    def bands(self) -> list[Band]:
        game = self.game
        new = game.solved[-1:] if self.outcome in (Outcome.CORRECT, Outcome.WON) else game.revealed
        return [
            Band(
                label=(group := game.puzzle.groups[index]).label,
                words=[capitals(word) for word in group.words],
                note=group.note,
                level=LEVELS[index],
                found=index in game.solved,
                new=self.animate and index in new,
            )
            for index in game.solved + game.revealed
        ]

    @cached_property
    def misses(self) -> list[Miss]:
        words = self.game.puzzle.tiles
        return [
            Miss([capitals(words[tile]) for tile in sorted(guess)], self.game.is_one_away(guess))
            for guess in self.game.misses
        ]

    @cached_property
    def hints(self) -> list[str]:
        game = self.game
        open_hints = [hint for hint in game.hints if hint.group not in game.solved]
        return [] if game.over else [messages.hint(game, hint) for hint in open_hints]

    @cached_property
    def ending(self) -> Ending | None:
        return Ending(self.board, self.game, self.earlier) if self.game.answers_shown else None
