"""Which group to guess next, and a whole game played that way."""

from collections.abc import Iterator, Sequence

import numpy as np

from grouping.engine.feedback import Feedback, feedback_on
from grouping.engine.lexicon.compiled import Floats
from grouping.engine.solver.evidence import TileGuess, given
from grouping.engine.solver.inference import Lattice, Posterior


def choose(posterior: Posterior, guesses: Sequence[TileGuess]) -> int | None:
    """The likeliest group that is not yet confirmed; None when all are."""
    chances = posterior.chances.copy()
    confirmed = (guess.tiles for guess in guesses if guess.feedback == Feedback.CORRECT)
    chances[[posterior.board.index(tiles) for tiles in confirmed]] = 0
    return int(np.argmax(chances)) if chances.any() else None


def route(
    board: Lattice, scores: Floats, answers: Sequence[frozenset[int]], mistakes: int | None
) -> Iterator[tuple[TileGuess, float]]:
    """Each guess and its probability, until the game is won or the mistakes are spent."""
    guesses: list[TileGuess] = []
    while mistakes is None or sum(g.feedback != Feedback.CORRECT for g in guesses) < mistakes:
        posterior = given(board, scores, guesses)
        if (group := choose(posterior, guesses)) is None:
            return
        tiles = frozenset(board.members[group].tolist())
        guesses.append(TileGuess(tiles, feedback_on(tiles, answers)))
        yield guesses[-1], float(posterior.chances[group])
