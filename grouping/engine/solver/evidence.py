"""Reads the feedback on earlier guesses, and rules out the partitions that disagree with it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from grouping.engine.errors import InputError
from grouping.engine.feedback import Feedback
from grouping.engine.puzzle import GROUP_SIZE
from grouping.engine.solver.inference import Lattice, Posterior
from grouping.engine.translation import gettext
from grouping.engine.words import tidy, word_key

MAX_GUESSES = 60
# How many of a guess's tiles a true group may hold.
_OVERLAPS = {Feedback.CORRECT: (0, 4), Feedback.ONE_AWAY: (0, 1, 3), Feedback.WRONG: (0, 1, 2)}

# In a guess that was not correct, one word may be None: a solved word that is left off the board.
History = Iterable[tuple[Iterable[str | None], str]]


@dataclass(frozen=True)
class TileGuess:
    tiles: frozenset[int]
    feedback: Feedback


def read_history(history: History, words: Sequence[str]) -> list[TileGuess]:
    history = list(islice(history, MAX_GUESSES + 1))
    places = {word_key(word): place for place, word in enumerate(words if history else ())}
    guesses = []
    for number, (guessed, feedback) in enumerate(history, 1):
        if number > MAX_GUESSES:
            message = gettext("There are more than %(limit)d guesses, which is the limit.")
            raise InputError(message % {"limit": MAX_GUESSES})
        if feedback not in _OVERLAPS:
            raise InputError(
                f"The feedback on guess {number} is “{feedback}”; "
                f"it must be one of {', '.join(_OVERLAPS)}."
            )
        four = list(guessed)
        named = [word for word in four if word is not None]
        for word in named:
            if word_key(word) not in places:
                raise InputError(f"“{tidy(word)}” in guess {number} is not on the board.")
        tiles = frozenset(places[word_key(word)] for word in named)
        fewest = GROUP_SIZE if feedback == Feedback.CORRECT else GROUP_SIZE - 1
        if not fewest <= len(tiles) == len(named) or len(four) != GROUP_SIZE:
            raise InputError(f"Guess {number} must be {GROUP_SIZE} different words.")
        guesses.append(TileGuess(tiles, Feedback(feedback)))
    return guesses


def given(board: Lattice, scores: NDArray[np.floating], guesses: Iterable[TileGuess]) -> Posterior:
    groups = np.ones(len(board.masks), np.bool_)
    states = np.ones(len(board.states), np.bool_)
    for guess in guesses:
        mask = sum(1 << tile for tile in guess.tiles)
        groups &= np.isin(np.bitwise_count(board.masks & mask), _OVERLAPS[guess.feedback])
        if guess.feedback == Feedback.ONE_AWAY:
            # The overlaps still allow one tile in each of four groups. Only that split passes
            # through a state with two of the tiles left.
            states &= np.bitwise_count(board.states & mask) != 2
    return Posterior(board, scores, groups, states)


def contradiction(board: Lattice, guesses: Sequence[TileGuess], words: Sequence[str]) -> InputError:
    """Names guesses that cannot all be true, none of which can be left out."""
    at_odds = dict(enumerate(guesses, 1))
    scores = np.zeros(len(board.masks))
    for number in reversed(list(at_odds)):
        others = {n: guess for n, guess in at_odds.items() if n != number}
        if not given(board, scores, others.values()).possible:
            at_odds = others
    said = {
        Feedback.CORRECT: gettext("guess %(number)d (%(words)s: correct)"),
        Feedback.ONE_AWAY: gettext("guess %(number)d (%(words)s: one away)"),
        Feedback.WRONG: gettext("guess %(number)d (%(words)s: wrong)"),
    }
    named = [
        said[guess.feedback]
        % {"number": number, "words": ", ".join(words[tile] for tile in sorted(guess.tiles))}
        for number, guess in at_odds.items()
    ]
    message = gettext("No answer fits this feedback. These are at odds: %(guesses)s.")
    return InputError(message % {"guesses": "; ".join(named)})
