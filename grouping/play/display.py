"""What the board's templates may see of a game: never an unsolved label or membership."""

import secrets
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from typing import Any, NamedTuple

from django.http import HttpRequest
from django.urls import reverse

from grouping.catalog import dailies
from grouping.catalog.boards import Board
from grouping.conf import get_config
from grouping.engine.game import Game, Outcome, State
from grouping.engine.results import GameResult
from grouping.engine.translation import figure
from grouping.play import frames, invitations, messages, onward
from grouping.play.comparing import Comparison
from grouping.play.countdown import countdown
from grouping.play.ending import Ending
from grouping.play.sharing import Sharing
from grouping.player import Player
from grouping.storage.game_packing import state_numbers
from grouping.storage.saved_games import FIRST_TRY, Earlier, SavedGame
from grouping.web.lettering import Lettering, lettering
from grouping.web.levels import LEVELS, Level
from grouping.web.word_lists import listed, number_words

_ALERTS = {
    *(Outcome.FULL, Outcome.TOO_FEW, Outcome.TOO_MANY, Outcome.REPEATED),
    *(Outcome.DISCARDED, Outcome.REPLACED, Outcome.OVERTAKEN),
}
_GROUP_FOUND = {Outcome.CORRECT, Outcome.WON, Outcome.REVEALED}
MISSES = {Outcome.WRONG, Outcome.ONE_AWAY, Outcome.LOST}


class BoardTile(NamedTuple):
    number: str
    text: Lettering
    selected: bool
    disabled: bool
    mark: str
    classes: str
    is_cursor: bool


class Slide(NamedTuple):
    """Where a tile of a group just found was, in rows and columns from its place in the band."""

    text: Lettering
    down: int
    across: int


class Band(NamedTuple):
    label: str
    words: list[str]
    note: str
    level: Level
    found: bool
    new: bool

    @property
    def listed(self) -> str:
        return listed(self.words)


class Miss(NamedTuple):
    words: list[str]
    one_away: bool

    @property
    def listed(self) -> str:
        return listed(self.words)


def new_page_id() -> int:
    return secrets.randbelow(2**32 - 1) + 1


def state_digest(state: State) -> str:
    return f"{zlib.crc32(repr(state_numbers(state)).encode()):x}"


@dataclass
class Display:
    board: Board
    game: Game
    outcome: Outcome = Outcome.NONE
    earlier: Earlier = FIRST_TRY
    page: int = field(default_factory=new_page_id)
    host_page: str = ""  # the path of the page that embeds the board, if it is not one of ours
    animate: bool = False  # the outcome has just happened
    request: HttpRequest | None = None
    recalled: bool = False  # these three are as in SavedGame
    first: SavedGame | None = None
    serial: int = 0
    result_code: str = ""  # in the address that the player has just opened

    def __post_init__(self) -> None:
        self.id = f"wg-{self.board.key}"

    @classmethod
    def of(
        cls, request: HttpRequest | None, board: Board, saved: SavedGame, **fields: Any
    ) -> "Display":
        game = fields.pop("game", None) or Game(board.puzzle, saved.state)
        fields = {
            "outcome": saved.outcome,
            "first": saved.first,
            "recalled": saved.recalled,
            "serial": saved.serial,
        } | fields
        return cls(board, game, earlier=saved.earlier, request=request, **fields)

    @property
    def config(self) -> dict[str, Any]:
        return get_config()

    @property
    def move_url(self) -> str:
        return reverse("grouping:move")

    @property
    def seen(self) -> str:
        """Lets the next move tell whether the page still shows the saved game."""
        return f"{self.page}.{state_digest(self.game.state)}.{self.board.edition}"

    @property
    def status(self) -> str:
        if self.game.won and self.board.source == "present":
            return messages.presented()
        return messages.recalled() if self.recalled else messages.status(self.game, self.outcome)

    @property
    def status_detail(self) -> str:
        """What the eye gets from the board after a guess, for a screen reader to say."""
        if self.recalled or not self.game.state.guesses:
            return ""
        if self.outcome in _GROUP_FOUND:
            band = self.bands[len(self.game.solved) - 1]
            return messages.group_detail(self.game, band.label, band.words, str(band.level.name))
        if self.outcome is Outcome.ONE_AWAY:
            return messages.one_away_detail(self.misses[-1].words)
        return ""

    @property
    def tone(self) -> str:
        if self.recalled:
            return "plain"
        if self.game.won or self.outcome is Outcome.CORRECT:
            return "good"
        return "alert" if self.game.lost or self.outcome in _ALERTS | MISSES else "plain"

    @property
    def number_words(self) -> dict[str, str]:
        return number_words(self.game.shape)

    @property
    def restart_question(self) -> str:
        asked = self.outcome is Outcome.ASKED_TO_RESTART
        return messages.restart_question(self.game, daily=bool(self.board.day)) if asked else ""

    @property
    def tiles(self) -> list[BoardTile]:
        return self.some_tiles(self.game.order)

    def some_tiles(self, numbers: Iterable[int]) -> list[BoardTile]:
        return [self._tile(number) for number in numbers]

    def _lettering(self, number: int) -> Lettering:
        puzzle = self.game.puzzle
        word = puzzle.shown(puzzle.tiles[number])
        return lettering(word, True, self.game.shape.size, self.board.language)

    def _tile(self, number: int) -> BoardTile:
        game = self.game
        text = self._lettering(number)
        selected, locked = number in game.state.selected, number in game.locked
        mark = game.mark_of(number)
        classes = f"wg-face wg-fit-{text.fit}"
        if text.broken_fit:
            classes += f" wg-broken-{text.broken_fit}"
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
        return [str(number) for number in range(self.game.shape.tiles)]

    @property
    def levels(self) -> tuple[Level, ...]:
        return LEVELS[: self.game.shape.groups]

    @property
    def mark_names(self) -> tuple[object, ...]:
        return messages.MARK_NAMES

    @property
    def spare_rows(self) -> range:
        return range(15, 51)

    @property
    def score(self) -> str:
        return figure(self.game.score)

    @property
    def chances(self) -> list[bool]:
        """For each mistake that the rules allow, whether it has been made."""
        return [n < self.game.mistakes for n in range(self.game.rules.mistakes or 0)]

    @cached_property
    def bands(self) -> list[Band]:
        game = self.game
        new = game.solved[-1:] if self.outcome in _GROUP_FOUND else game.revealed
        return [
            Band(
                label=(group := game.puzzle.groups[index]).label,
                words=[game.puzzle.shown(word) for word in group.words],
                note=group.note,
                level=LEVELS[index],
                found=index in game.solved or self.recalled,
                new=self.animate and index in new,
            )
            for index in game.solved + game.revealed
        ]

    @property
    def slides(self) -> list[Slide]:
        """The band of a group just found takes the top row, and its tiles slide into that."""
        game = self.game
        if not (self.animate and self.outcome in _GROUP_FOUND and game.rules.close_up):
            return []
        before = Game(game.puzzle, replace(game.state, guesses=game.state.guesses[:-1]))
        found = game.state.guesses[-1]
        places = [
            (*divmod(place, game.shape.size), tile)
            for place, tile in enumerate(before.order)
            if tile in found
        ]
        places.sort(key=lambda place: place[1])  # by column, so that no two cross
        return [
            Slide(self._lettering(tile), row, column - slot)
            for slot, (row, column, tile) in enumerate(places)
        ]

    @cached_property
    def misses(self) -> list[Miss]:
        words = list(map(self.game.puzzle.shown, self.game.puzzle.tiles))
        return [
            Miss([words[tile] for tile in sorted(guess)], self.game.is_one_away(guess))
            for guess in self.game.misses
        ]

    @cached_property
    def hints(self) -> list[str]:
        game = self.game
        open_hints = [hint for hint in game.hints if hint.group not in game.solved]
        return [] if game.over else [messages.hint(game, hint) for hint in open_hints]

    @cached_property
    def ending(self) -> Ending | None:
        if not self.game.answers_shown:
            return None
        return Ending(self.board, self.game, self.earlier, self.recalled)

    @cached_property
    def sharing(self) -> Sharing | None:
        """Of the finished game that counts, which for a restarted daily is the first."""
        if not (self.game.over or self.first) or self.board.is_authors:  # it may not be out yet
            return None
        counted = self.first or SavedGame(
            self.game.state, earlier=self.earlier, recalled=self.recalled, serial=self.serial
        )
        name = Player.of(self.request).friends.own_name if self.request else ""
        return Sharing(self.board, counted, self.share_address, name)

    @cached_property
    def _received(self) -> list[GameResult]:
        own = self.sharing.result if self.sharing else None
        player = self.request and Player.of(self.request)
        return invitations.received_for(self.board, player, own) if player else []

    @property
    def invitation(self) -> invitations.Invitation:
        senders = [] if self.sharing else self._received
        return invitations.invitation(self.board, senders, self.result_code, not self.host_page)

    @cached_property
    def comparisons(self) -> list[Comparison]:
        if not (sharing := self.sharing):
            return []
        return [Comparison(sharing.result, theirs, sharing.ending) for theirs in self._received]

    @property
    def share_address(self) -> str:
        path = frames.page_to_share(self.host_page)
        return (
            self.request.build_absolute_uri(path or self.board.public_url) if self.request else ""
        )

    @property
    def in_frame(self) -> bool:
        """A frame holds one board, so it has no links to other pages."""
        return frames.is_frame(self.host_page)

    @property
    def can_review(self) -> bool:
        counted = self.sharing.ending if self.sharing else None
        has_guesses = counted and counted.game.answers_shown and not counted.recalled
        return bool(has_guesses) and not self.in_frame and onward.can_review(self.board)

    @property
    def next_puzzle(self) -> onward.Way | None:
        if self.in_frame or not self.request:
            return None
        return onward.next_puzzle(self.board, Player.of(self.request))

    @property
    def can_restart(self) -> bool:
        return bool(get_config()["RESTART"]) and not self.board.puzzle.classroom

    @property
    def can_look_busy(self) -> bool:
        return bool(get_config()["LOOK_BUSY"]) and not self.board.puzzle.classroom

    @property
    def streak(self) -> int:
        return Player.of(self.request).streak if self.request else 0

    @property
    def next_due(self) -> str:
        return messages.next_due(self.request)

    @property
    def countdown(self) -> str:
        return countdown(self.request)

    @property
    def today(self) -> date:
        return dailies.today(self.request)
