"""From words and feedback to advice."""

from collections.abc import Iterable, Sequence
from functools import partial

from grouping.engine.errors import InputError
from grouping.engine.puzzle import (
    BOARD_SIZES,
    GROUP_SIZE,
    MAX_TILE_LENGTH,
    Puzzle,
    board_size_fault,
)
from grouping.engine.shape import Shape
from grouping.engine.solver.advice import Advice, Turn
from grouping.engine.solver.evidence import History, contradiction, given, read_history
from grouping.engine.solver.report import Report
from grouping.engine.solver.respelling import respellings
from grouping.engine.solver.scored_board import scored_board
from grouping.engine.solver.strategy import choose, route
from grouping.engine.translation import gettext
from grouping.engine.words import tidy, word_key


def solve(words: Iterable[str], history: History = (), *, model: str | None = None) -> Advice:
    """Advice on 4, 8, 12, 16 or 20 words, given (four words, feedback) for each guess.

    `model` is a hub name or a folder of all-mpnet-base-v2, to embed tiles that have no entry.
    """
    given_order = list(words)
    ordered = in_order(given_order)
    guesses = read_history(history, ordered)
    fetch = partial(scored_board, tuple(ordered), model)
    board = fetch()
    posterior = given(board.lattice, board.scores, guesses)
    if not posterior.possible:
        raise contradiction(board.lattice, guesses, ordered)
    report = Report(fetch, posterior, guesses)
    first = posterior.best()
    best = report.partition(first)
    guess = choose(posterior, guesses)
    return Advice(
        groups=best.groups,
        probability=best.probability,
        next_guess=() if guess is None else report.words(guess),
        unknown=tuple(tile.text for tile in board.tiles if not tile.known),
        runners_up=lambda: report.runners_up(first),
        herrings=lambda: report.herrings(first),
        affinity=lambda: report.affinity([ordered.index(word) for word in given_order]),
        respellings=lambda: respellings(fetch(), best.groups),
    )


def play(puzzle: Puzzle, mistakes: int | None = 4) -> tuple[Turn, ...]:
    """The solver's own game, in which it sees only the words and the feedback."""
    words = words_to_play(puzzle)
    answers = [frozenset(map(words.index, group.words)) for group in puzzle.groups]
    board = scored_board(tuple(words), None)
    return tuple(
        Turn(tuple(words[tile] for tile in sorted(guess.tiles)), guess.feedback, probability)
        for guess, probability in route(board.lattice, board.scores, answers, mistakes)
    )


def can_judge(shape: Shape) -> bool:
    """Whether `play` takes puzzles of this shape. The solver knows only groups of four."""
    return shape.size == GROUP_SIZE and shape.tiles in BOARD_SIZES


def words_to_play(puzzle: Puzzle) -> list[str]:
    """The puzzle's words in the solver's order, or an InputError if it cannot play them."""
    if not can_judge(puzzle.shape):
        message = gettext("The solver plays only groups of four words, and these have %(size)d.")
        raise InputError(message % {"size": puzzle.shape.size})
    if len(set(map(word_key, puzzle.words))) < len(puzzle.words):
        raise InputError(gettext("The solver cannot tell apart words that differ only in case."))
    return in_order(puzzle.words)


def in_order(words: Sequence[str]) -> list[str]:
    """Checks a board's words and sorts them, so that the order given cannot affect the advice."""
    if len(words) not in (GROUP_SIZE, *BOARD_SIZES):
        raise InputError(board_size_fault(len(words)))
    by_key: dict[str, str] = {}
    for word in words:
        if len(tidy(word)) > MAX_TILE_LENGTH:
            raise InputError(f"“{word[:20]}…” is longer than {MAX_TILE_LENGTH} characters.")
        if not (key := word_key(word)):
            raise InputError("One of the words is empty.")
        if key in by_key:
            raise InputError(f"“{tidy(word)}” is on the board twice.")
        by_key[key] = word
    return [by_key[key] for key in sorted(by_key)]
