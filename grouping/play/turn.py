"""One turn: from a saved game and a board's form to the game that follows. Nothing is written."""

import secrets
from dataclasses import dataclass

from django.utils.translation import gettext as _

from grouping.catalog.boards import Board
from grouping.conf import get_config
from grouping.engine import InputError
from grouping.engine.game import Game, Move, Outcome, Transition, play, reveal, tick
from grouping.play.boss_key import Cover, cover_change
from grouping.play.display import state_digest
from grouping.play.forms import MoveForm
from grouping.player.game_cookies import NO_PAGE
from grouping.storage.saved_games import SavedGame

CONFIRMED_RESTART = Move("restart", 1)
_VERDICTS = (Outcome.CORRECT, Outcome.WRONG, Outcome.ONE_AWAY)


@dataclass
class PlayedMove:
    board: Board
    form: MoveForm
    saved: SavedGame  # as it was before the turn
    after: SavedGame
    before: Game
    game: Game
    outcome: Outcome
    stale: bool  # the page may show something other than the saved game
    cover: Cover

    @property
    def ends_game(self) -> bool:
        return self.game.over and not self.before.over

    @property
    def is_guess(self) -> bool:
        """Whether it was a guess that counts."""
        return self.outcome in _VERDICTS or self.ends_game


def take_turn(board: Board, saved: SavedGame, form: MoveForm, *, with_htmx: bool) -> PlayedMove:
    """Raises InputError for a move that this board could not have sent."""
    before = Game(board.puzzle, saved.state)
    misled = _shows_another_game(form, board, saved)
    stale = with_htmx and (misled or _is_stale(form, saved))
    if not misled and max(form.ticked, default=0) >= before.shape.tiles:
        raise InputError(_("There is no such tile."))
    if form.is_about_the_page and (with_htmx or form.move.action == "name"):
        state, outcome = saved.state, Outcome.NONE
    elif misled:
        state, outcome = saved.state, saved.outcome if saved.page == NO_PAGE else Outcome.OVERTAKEN
    elif not with_htmx:
        state, outcome = _plain_step(board, saved, before, form)
    elif stale and form.move.action == "submit" and form.ticked != saved.state.selected:
        state, outcome = saved.state, Outcome.OVERTAKEN  # no mistake on words that were not shown
    else:
        form = _caught_up(form, before)
        state, outcome = _step(board, saved, before, form.move)
    cover = cover_change(form, saved)
    kept = _restarted(board, saved, before) if outcome is Outcome.RESTARTED else saved
    after = SavedGame(
        state=state,
        outcome=outcome or saved.outcome,
        earlier=kept.earlier,
        page=form.page if with_htmx else 0,
        escape_at=0 if cover else form.clock,
        recalled=kept.recalled,
        first=kept.first,
        receipt=kept.receipt,
        serial=saved.serial or 1 + secrets.randbelow(2**16 - 1),
    )
    game = Game(board.puzzle, state)
    return PlayedMove(board, form, saved, after, before, game, outcome, stale, cover)


def _restarted(board: Board, saved: SavedGame, game: Game) -> SavedGame:
    """What outlives a Restart."""
    first = saved.first
    if board.day and game.answers_shown and not saved.earlier.finished:
        first = SavedGame(
            game.state, earlier=saved.earlier, recalled=saved.recalled, serial=saved.serial
        )
    return SavedGame(earlier=saved.earlier.plus(game), first=first)


def _shows_another_game(form: MoveForm, board: Board, saved: SavedGame) -> bool:
    """The page numbers its tiles as they were before a mend, or shows a game that is now lost."""
    is_lost = saved.page == NO_PAGE and form.drawn != state_digest(saved.state)
    return is_lost or form.edition not in ("", board.edition)


def _is_stale(form: MoveForm, saved: SavedGame) -> bool:
    if form.failed_earlier or saved.page == NO_PAGE:
        return True
    if form.page == saved.page and form.move.action != "arrive":
        return False
    return form.drawn != state_digest(saved.state)


def _plain_step(board: Board, saved: SavedGame, game: Game, form: MoveForm) -> Transition:
    """A form without JavaScript brings the whole selection along with its button."""
    is_second_tap = saved.outcome is Outcome.HINTED and form.drawn != state_digest(saved.state)
    if form.move.action == "hint" and is_second_tap:
        return saved.state, Outcome.NONE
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
    if move == Move("submit") and saved.outcome in _VERDICTS and game.state == saved.state:
        return game.state, Outcome.NONE  # the second half of a double tap: the verdict stands
    return play(game, move)


def _restart(saved: SavedGame, game: Game, move: Move) -> Transition:
    """Asks first if there is anything to lose. Under strict rules, restarting is how one plays."""
    if not get_config()["RESTART"] or game.puzzle.classroom:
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
