"""A finished game as its player passes it on: a text with a grid, and a link with a result code."""

from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _

from grouping.catalog.boards import Board
from grouping.catalog.outlines import outline_for
from grouping.conf import get_config, is_on
from grouping.engine.game import Game
from grouping.engine.results import MAX_NAME_LENGTH, GameResult, Restart, places_of
from grouping.play.ending import Ending
from grouping.play.share_links import ShareLink, share_links
from grouping.storage import result_codes
from grouping.storage.saved_games import SavedGame
from grouping.web.levels import Level
from grouping.web.shared_addresses import to_share
from grouping.web.shown_results import ShownResult

_HIDDEN_SQUARE = "⬛"


@dataclass
class Sharing:
    board: Board
    saved: SavedGame  # the game that counts
    page_address: str  # in full, of the page to send others to
    typed_name: str = ""

    longest_name = str(MAX_NAME_LENGTH)

    @cached_property
    def ending(self) -> Ending:
        game = Game(self.board.puzzle, self.saved.state)
        return Ending(self.board, game, self.saved.earlier, self.saved.recalled)

    @cached_property
    def result(self) -> GameResult | None:
        """None for a game from the record, which keeps no guesses."""
        if self.saved.recalled:
            return None
        state, earlier = self.saved.state, self.saved.earlier
        restart = Restart(earlier.finished, earlier.mistakes, earlier.hints)
        return GameResult(
            puzzle=outline_for(self.board),
            guesses=tuple(places_of(self.board.puzzle, guess) for guess in state.guesses),
            hints=sum(state.hints),
            forgotten_misses=state.forgotten_misses,
            restart=restart if any(earlier) else None,
            serial=self.saved.serial,
            name=self.name,
        )

    @property
    def has_code(self) -> bool:
        return is_on("results") and not self.saved.recalled

    @property
    def name(self) -> str:
        return self.typed_name if self.has_code else ""

    @cached_property
    def link(self) -> str:
        code = result_codes.seal(self.result) if self.result and self.has_code else ""
        return to_share(self.page_address, code)

    @cached_property
    def lines(self) -> list[str]:
        """All of the text but its link."""
        ending = self.ending
        rows = map(_row, ShownResult(self.result).grid) if self.result else ()
        feats = [f"★ {' · '.join(ending.feats)}"] if ending.feats else []
        summary = ending.summary
        if self.name:
            summary = _("%(name)s: %(summary)s") % {"name": self.name, "summary": summary}
        return [f"{get_config()['NAME']}: {self.board.title}", *rows, *feats, summary]

    @property
    def text_before_link(self) -> str:
        """Two spaces end each line, which is how Markdown keeps a line break."""
        if self.board.puzzle.classroom and self.has_code:  # one line, to fit any form's field
            return f"{self.name} " if self.name else ""
        return "".join(f"{line}  \n" for line in self.lines)

    @property
    def destinations(self) -> list[ShareLink]:
        return [] if self.board.puzzle.classroom else share_links(self.lines, self.link)


def _row(levels: list[Level | None]) -> str:
    """The digits repeat the squares, for a reader who cannot tell their colours apart."""
    squares = "".join(level.square if level else _HIDDEN_SQUARE for level in levels)
    digits = "".join(level.number if level else "✕" for level in levels)
    return f"{squares} {digits}"
