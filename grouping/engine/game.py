"""A game as (state, move) -> (state, outcome).

A *tile* is a word's position in `puzzle.tiles`, and stays with the word when the board is
shuffled. A *group* is a position in `puzzle.groups`, which is also its level of difficulty.
`State` holds only what the player did; `Game` derives everything else from it.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from grouping.engine.errors import InputError
from grouping.engine.feedback import Feedback, feedback_on
from grouping.engine.puzzle import GROUP_COUNT, Puzzle, shuffled
from grouping.engine.translation import gettext

Tiles = frozenset[int]

POINTS_PER_GROUP = 250
MARK_COUNT = 4
REMEMBERED_MISSES = 40  # under unlimited rules, older wrong guesses are only counted
COUNTER_LIMIT = 2**16
DIRECTIONS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


@dataclass(frozen=True)
class Rules:
    mistakes: int | None  # the mistake that ends the game
    one_away: bool = True
    shuffle: bool = True
    pencil: bool = True
    hints: bool = True
    close_up: bool = True  # solved tiles leave the board
    reveal_on_loss: bool = True


RULES = {
    "standard": Rules(mistakes=4),
    "unlimited": Rules(mistakes=None),
    "strict": Rules(
        mistakes=2,
        one_away=False,
        shuffle=False,
        pencil=False,
        hints=False,
        close_up=False,
        reveal_on_loss=False,
    ),
}


class Outcome(IntEnum):
    """What a move did. Cookies store these numbers, so they never change."""

    NONE = 0
    SELECTION = 1
    FULL = 2
    LOCKED = 3
    CLEARED = 4
    TOO_FEW = 5
    CORRECT = 6
    WRONG = 7
    ONE_AWAY = 8
    REPEATED = 9
    WON = 10
    LOST = 11
    FROZEN = 12
    SHUFFLED = 13
    MARKED = 14
    UNMARKED = 15
    NOTHING_TO_MARK = 16
    HINTED = 17
    NO_MORE_HINTS = 18
    RESTARTED = 19
    DISCARDED = 20  # the saved game could not be read
    OVERTAKEN = 21  # the move came from a page that showed an older state
    MANY_MARKED = 22
    TOO_MANY = 23  # a plain form came with more words ticked than a group has
    ASKED_TO_RESTART = 24  # and the game stands until the player confirms
    KEPT_PLAYING = 25
    REVEALED = 26  # by a presenter
    REPLACED = 27  # the saved game was of another puzzle at this address


class Move(NamedTuple):
    """`toggle` and `point` take a tile, `mark` a pencil mark; the other actions take nothing."""

    action: str
    value: int | None = None


@dataclass(frozen=True)
class State:
    guesses: tuple[Tiles, ...] = ()
    selected: Tiles = frozenset()
    cursor: int = 0
    shuffles: int = 0
    marks: tuple[Tiles, ...] = (frozenset(),) * MARK_COUNT
    # How many were taken with 0, 1, ... groups solved. A fifth count is added when it is needed.
    hints: tuple[int, ...] = (0,) * GROUP_COUNT
    forgotten_misses: int = 0


class Hint(NamedTuple):
    group: int
    step: str  # "kind", "word", "pair" or "label"


@dataclass
class Game:
    puzzle: Puzzle
    state: State = field(default_factory=State)

    def __post_init__(self) -> None:
        answers, guesses = self.puzzle.answers, self.state.guesses
        self.shape = self.puzzle.shape
        self.rules = RULES[self.puzzle.rules]
        self.solved = [answers.index(guess) for guess in guesses if guess in answers]
        self.misses = [guess for guess in guesses if guess not in answers]
        self.mistakes = len(self.misses) + self.state.forgotten_misses
        self.won = len(self.solved) == self.shape.groups
        self.lost = self.rules.mistakes is not None and self.mistakes >= self.rules.mistakes
        self.over = self.won or self.lost
        self.locked: Tiles = frozenset().union(*(answers[group] for group in self.solved))

    @property
    def score(self) -> int:
        return POINTS_PER_GROUP * len(self.solved)

    @property
    def has_progress(self) -> bool:
        """Whether a Restart would lose more than a selection."""
        return bool(self.state.guesses or any(self.state.marks) or any(self.state.hints))

    @property
    def revealed(self) -> list[int]:
        """The groups that the player did not find, once the rules let them be shown."""
        if not (self.lost and self.rules.reveal_on_loss):
            return []
        return [group for group in range(self.shape.groups) if group not in self.solved]

    @property
    def answers_shown(self) -> bool:
        return self.won or bool(self.revealed)

    @property
    def order(self) -> tuple[int, ...]:
        """The tiles on the board, row by row."""
        order = _arrangement(self.state.shuffles, self.shape.tiles)
        if self.revealed:
            return ()
        if self.rules.close_up and self.locked:
            return tuple(tile for tile in order if tile not in self.locked)
        return order

    @property
    def offers_hints(self) -> bool:
        return self.rules.hints and self.puzzle.hints

    @property
    def hints(self) -> list[Hint]:
        """Each hint taken. It is about the easiest group that was unsolved at the time."""
        taken: list[Hint] = []
        for solved_count, count in enumerate(self.state.hints):
            if count:
                taken += self.hints_left(taken, self.solved[:solved_count])[:count]
        return taken

    def hints_left(self, taken: list[Hint], solved: list[int]) -> list[Hint]:
        group = min(set(range(self.shape.groups)) - set(solved))
        steps = ["kind"] * bool(self.puzzle.groups[group].kind) + ["word", "pair", "label"]
        return [Hint(group, step) for step in steps if Hint(group, step) not in taken]

    def is_one_away(self, guess: Tiles) -> bool:
        return self.rules.one_away and feedback_on(guess, self.puzzle.answers) is Feedback.ONE_AWAY

    def mark_of(self, tile: int) -> int | None:
        return next((mark for mark, tiles in enumerate(self.state.marks) if tile in tiles), None)


Transition = tuple[State, Outcome]


def play(game: Game, move: Move) -> Transition:
    """Raises InputError for a move that no board under these rules could send."""
    _check(game, move)
    if move.action == "restart":
        return State(), Outcome.RESTARTED
    if game.over:
        return game.state, Outcome.FROZEN
    if move.action in DIRECTIONS:
        return _step_cursor(game, *DIRECTIONS[move.action])
    if move.action in _WITH_VALUE:
        value = game.state.cursor if move.value is None else move.value
        return _WITH_VALUE[move.action](game, value)
    return _WITHOUT_VALUE[move.action](game)


def select(game: Game, tiles: Iterable[int]) -> Transition:
    """Takes a whole selection at once, as a plain form sends it."""
    wanted = frozenset(tiles)
    if not all(0 <= tile < game.shape.tiles for tile in wanted):
        raise InputError(gettext("There is no such tile."))
    if game.over:
        return game.state, Outcome.FROZEN
    earlier_first = sorted(wanted - game.locked, key=lambda t: (t not in game.state.selected, t))
    outcome = Outcome.FULL if len(earlier_first) > game.shape.size else Outcome.SELECTION
    return replace(game.state, selected=frozenset(earlier_first[: game.shape.size])), outcome


def tick(game: Game, tiles: Iterable[int]) -> Transition:
    """As `select`, but too many tiles all stay selected: only the player knows which to drop."""
    wanted = frozenset(tiles)
    state, outcome = select(game, wanted)
    if outcome is Outcome.FULL:
        return replace(state, selected=wanted - game.locked), Outcome.TOO_MANY
    return state, outcome


def reveal(game: Game, group: int | None) -> Transition:
    """Puts a group on the board unguessed, as a presenter does. Raises InputError."""
    if group is None or group not in range(game.shape.groups):
        raise InputError(gettext("There is no such move."))
    if game.over or group in game.solved:
        return game.state, Outcome.NONE
    state, outcome = _solve(game, game.puzzle.answers[group])
    return state, Outcome.REVEALED if outcome is Outcome.CORRECT else outcome


def _check(game: Game, move: Move) -> None:
    action, value = move
    if action in _WITH_VALUE:
        limit = MARK_COUNT if action == "mark" else game.shape.tiles
        well_formed = action == "toggle" if value is None else 0 <= value < limit
    else:
        known = action in _WITHOUT_VALUE or action in DIRECTIONS or action == "restart"
        well_formed = known and value is None
    if not well_formed:
        raise InputError(gettext("There is no such move."))
    allowed = {"shuffle": game.rules.shuffle, "mark": game.rules.pencil, "hint": game.offers_hints}
    if not allowed.get(action, True):
        raise InputError(gettext("This puzzle’s rules do not allow that move."))


def _toggle(game: Game, tile: int) -> Transition:
    cursor = tile if tile in game.order else game.state.cursor
    selected = game.state.selected ^ {tile}
    if tile in game.locked:
        return replace(game.state, cursor=cursor), Outcome.LOCKED
    if tile in selected and len(selected) > game.shape.size:
        return replace(game.state, cursor=cursor), Outcome.FULL
    return replace(game.state, cursor=cursor, selected=selected), Outcome.SELECTION


def _point(game: Game, tile: int) -> Transition:
    return replace(game.state, cursor=tile) if tile in game.order else game.state, Outcome.NONE


def _step_cursor(game: Game, down: int, right: int) -> Transition:
    order, columns = game.order, game.shape.size
    row, column = divmod(order.index(game.state.cursor), columns)
    row = min(max(row + down, 0), len(order) // columns - 1)
    column = min(max(column + right, 0), columns - 1)
    return _point(game, order[row * columns + column])


def _clear(game: Game) -> Transition:
    return replace(game.state, selected=frozenset()), Outcome.CLEARED


def _submit(game: Game) -> Transition:
    guess = game.state.selected
    if len(guess) < game.shape.size:
        return game.state, Outcome.TOO_FEW
    if len(guess) > game.shape.size:
        return game.state, Outcome.TOO_MANY
    if guess in game.misses:
        return game.state, Outcome.REPEATED
    return _solve(game, guess) if guess in game.puzzle.answers else _miss(game, guess)


def _solve(game: Game, guess: Tiles) -> Transition:
    marks = tuple(tiles - guess for tiles in game.state.marks)
    guesses = (*game.state.guesses, guess)
    state = replace(game.state, guesses=guesses, selected=frozenset(), marks=marks)
    after = Game(game.puzzle, state)
    if after.won:
        return state, Outcome.WON
    if state.cursor not in after.order:
        place = game.order.index(state.cursor)
        place -= game.shape.size * (place >= len(after.order))
        state = replace(state, cursor=after.order[place])
    return state, Outcome.CORRECT


def _miss(game: Game, guess: Tiles) -> Transition:
    state = replace(game.state, guesses=(*game.state.guesses, guess))
    if len(game.misses) >= REMEMBERED_MISSES:
        state = replace(
            state,
            guesses=tuple(kept for kept in state.guesses if kept != game.misses[0]),
            forgotten_misses=min(state.forgotten_misses + 1, COUNTER_LIMIT - 1),
        )
    if Game(game.puzzle, state).lost:
        return state, Outcome.LOST
    return state, Outcome.ONE_AWAY if game.is_one_away(guess) else Outcome.WRONG


def _shuffle(game: Game) -> Transition:
    after = game
    while after.order == game.order:
        shuffles = (after.state.shuffles + 1) % COUNTER_LIMIT
        after = Game(game.puzzle, replace(game.state, shuffles=shuffles))
    return after.state, Outcome.SHUFFLED


def _mark(game: Game, mark: int) -> Transition:
    """Marks the selection, or unmarks it; with nothing selected, selects what bears the mark."""
    selected, marked = game.state.selected, game.state.marks[mark]
    # A wrong guess stays selected, but the player has moved on to this mark's words.
    if marked and (not selected or (selected in game.misses and not selected <= marked)):
        state, outcome = select(game, marked)
        return state, Outcome.MANY_MARKED if outcome is Outcome.FULL else outcome
    if not selected:
        return game.state, Outcome.NOTHING_TO_MARK
    marks = [tiles - selected for tiles in game.state.marks]
    erasing = selected <= marked
    if not erasing:
        marks[mark] |= selected
    state = replace(game.state, marks=tuple(marks), selected=frozenset())
    return state, Outcome.UNMARKED if erasing else Outcome.MARKED


def _hint(game: Game) -> Transition:
    if not game.hints_left(game.hints, game.solved):
        return game.state, Outcome.NO_MORE_HINTS
    counts = list(game.state.hints)
    counts += [0] * (len(game.solved) + 1 - len(counts))
    counts[len(game.solved)] += 1
    return replace(game.state, hints=tuple(counts)), Outcome.HINTED


@lru_cache(maxsize=256)
def _arrangement(shuffles: int, tile_count: int) -> tuple[int, ...]:
    if not shuffles:
        return tuple(range(tile_count))
    return tuple(map(int, shuffled(map(str, range(tile_count)), f"shuffle {shuffles}")))


_WITH_VALUE: dict[str, Callable[[Game, int], Transition]] = {
    "toggle": _toggle,
    "point": _point,
    "mark": _mark,
}
_WITHOUT_VALUE: dict[str, Callable[[Game], Transition]] = {
    "clear": _clear,
    "submit": _submit,
    "shuffle": _shuffle,
    "hint": _hint,
}
