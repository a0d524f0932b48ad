"""One turn: from a saved game and a board's form to the game that follows. Nothing is written."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from grouping.catalog.boards import Board
from grouping.conf import get_config
from grouping.engine import InputError
from grouping.engine.game import Game, Move, Outcome, Transition, play, reveal, tick
from grouping.play import saves
from grouping.play.boss_key import Cover, cover_change
from grouping.play.display import state_digest
from grouping.play.forms import MoveForm
from grouping.storage.packing import SavedGame

CONFIRMED_RESTART = Move("restart", 1)


@dataclass
class PlayedMove:
    board: Board
    form: MoveForm
    saved: SavedGame  # as it was before the turn
    before: Game
    game: Game
    outcome: Outcome
    stale: bool  # the page may show something other than the saved game
    cover: Cover

    @property
    def ends_game(self) -> bool:
        return self.game.over and not self.before.over

    def to_save(self, page: int) -> SavedGame:
        """`page` is the id of the open page that made the move, or 0 for a plain form."""
        earlier, first, recalled = self.saved.earlier, self.saved.first, self.saved.recalled
        if self.outcome is Outcome.RESTARTED:
            if self.board.day and self.before.answers_shown and not earlier.finished:
                first = SavedGame(self.before.state, earlier=earlier, recalled=recalled)
            earlier, recalled = earlier.plus(self.before), False
        outcome = self.outcome or self.saved.outcome
        escape_at = 0 if self.cover else self.form.clock
        return SavedGame(self.game.state, outcome, earlier, page, escape_at, recalled, first)


def take_turn(board: Board, saved: SavedGame, form: MoveForm, *, with_htmx: bool) -> PlayedMove:
    """Raises InputError for a move that this board could not have sent."""
    before = Game(board.puzzle, saved.state)
    if max(form.ticked, default=0) >= before.shape.tiles:
        raise InputError(_("There is no such tile."))
    stale = with_htmx and _is_stale(form, saved)
    if not with_htmx:
        state, outcome = _plain_step(board, saved, before, form)
    elif form.is_about_the_page:
        state, outcome = saved.state, Outcome.NONE
    elif stale and form.move.action == "submit" and form.ticked != saved.state.selected:
        state, outcome = saved.state, Outcome.OVERTAKEN  # no mistake on words that were not shown
    else:
        form = _caught_up(form, before)
        state, outcome = _step(board, saved, before, form.move)
    if saves.is_unreadable(saved):
        state, outcome = saved.state, saved.outcome
    game = Game(board.puzzle, state)
    return PlayedMove(board, form, saved, before, game, outcome, stale, cover_change(form, saved))


def _is_stale(form: MoveForm, saved: SavedGame) -> bool:
    if form.failed_earlier or saves.is_unreadable(saved):
        return True
    if form.page == saved.page and form.move.action != "arrive":
        return False
    return form.drawn != state_digest(saved.state)


def _plain_step(board: Board, saved: SavedGame, game: Game, form: MoveForm) -> Transition:
    """A form without JavaScript brings the whole selection along with its button."""
    state, ticking = tick(game, form.ticked)
    step = _step(board, saved, Game(game.puzzle, state), form.move)
    too_many = ticking is Outcome.TOO_MANY and form.move.action == "mark"
    return (state, ticking) if too_many else step


def _step(board: Board, saved: SavedGame, game: Game, move: Move) -> Transition:
    if move.action == "restart":
        return _restart(saved, game, move)
    if move == Move("keep"):
        return game.state, Outcome.KEPT_PLAYING
    if move.action == "reveal" and board.source == "present":
        return reveal(game, move.value)
    if move == Move("submit") and saved.outcome is Outcome.CORRECT and not game.state.selected:
        return game.state, Outcome.NONE  # the second half of a double tap
    return play(game, move)


def _restart(saved: SavedGame, game: Game, move: Move) -> Transition:
    """Asks first if there is anything to lose. Under strict rules, restarting is how one plays."""
    if not get_config()["RESTART"]:
        raise InputError(_("This site does not allow a restart."))
    if move == Move("restart") and game.has_progress and game.rules.close_up and not saved.recalled:
        return game.state, Outcome.ASKED_TO_RESTART
    return play(game, Move("restart") if move == CONFIRMED_RESTART else move)


def _caught_up(form: MoveForm, game: Game) -> MoveForm:
    """Corrects a Tab that was pressed before an arrow's answer had moved the focus.

    The Tab then left a tile that the cursor had left already. It is taken as a step from the
    cursor, and the focus is put there, so that Space selects the tile that has it.
    """
    target, cursor, order = form.move.value, game.state.cursor, game.order
    if form.move.action != "point" or form.came_from in (None, cursor) or game.over:
        return form
    if target in order and form.came_from in order:
        step = order.index(target) - order.index(form.came_from)
        if abs(step) == 1:
            target = order[min(max(order.index(cursor) + step, 0), len(order) - 1)]
    return form._replace(move=Move("point", target), keeps_focus=True)
