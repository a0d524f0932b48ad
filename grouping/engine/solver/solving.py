"""From words and feedback to advice."""

from collections.abc import Iterable, Sequence
from functools import cache

import numpy as np

from grouping.engine.errors import InputError
from grouping.engine.feedback import Feedback
from grouping.engine.puzzle import (
    BOARD_SIZES,
    GROUP_SIZE,
    MAX_TILE_LENGTH,
    Puzzle,
    board_size_fault,
)
from grouping.engine.shape import Shape
from grouping.engine.solver.advice import Advice, Candidate, Herring, Partition, Turn
from grouping.engine.solver.evidence import History, TileGuess, contradiction, given, read_history
from grouping.engine.solver.features import Survey, survey
from grouping.engine.solver.inference import Posterior, lattice
from grouping.engine.solver.reasons import Explainer, Explanation, taken_together
from grouping.engine.solver.scorer import load_scorer
from grouping.engine.solver.strategy import choose, route
from grouping.engine.translation import gettext
from grouping.engine.words import tidy, word_key

_RUNNERS_UP = 3
_MAX_HERRINGS = 4
_TEMPTING = 0.1  # the probability from which another home for a word is worth showing


def solve(words: Iterable[str], history: History = (), *, model: str | None = None) -> Advice:
    """Advice on a board of 8, 12, 16 or 20 words, given (four words, feedback) for each guess.

    `model` is a hub name or a folder of all-mpnet-base-v2, to embed tiles that have no entry.
    """
    given_order = list(words)
    ordered = in_order(given_order)
    guesses = read_history(history, ordered)
    board, seen = lattice(len(ordered)), survey(ordered, model)
    posterior = given(board, load_scorer().scores(seen.features), guesses)
    if not posterior.possible:
        raise contradiction(board, guesses, ordered)
    report = _Report(seen, posterior, guesses)
    first, *others = posterior.likeliest(1 + _RUNNERS_UP).tolist()
    best = report.partition(first)
    guess = choose(posterior, guesses)
    return Advice(
        groups=best.groups,
        probability=best.probability,
        next_guess=() if guess is None else report.words(guess),
        unknown=tuple(tile.text for tile in seen.tiles if not tile.known),
        runners_up=lambda: tuple(map(report.partition, others)),
        herrings=lambda: tuple(report.herrings(first)),
        affinity=lambda: report.affinity([ordered.index(word) for word in given_order]),
    )


def play(puzzle: Puzzle, mistakes: int | None = 4) -> tuple[Turn, ...]:
    """The solver's own game, in which it sees only the words and the feedback."""
    words = words_to_play(puzzle)
    answers = [frozenset(map(words.index, group.words)) for group in puzzle.groups]
    scores = load_scorer().scores(survey(words).features)
    return tuple(
        Turn(tuple(words[tile] for tile in sorted(guess.tiles)), guess.feedback, probability)
        for guess, probability in route(lattice(len(words)), scores, answers, mistakes)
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
    if len(words) not in BOARD_SIZES:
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


class _Report:
    """Puts the groups of one posterior into words."""

    def __init__(self, seen: Survey, posterior: Posterior, guesses: Sequence[TileGuess]) -> None:
        self._seen, self._posterior, self._board = seen, posterior, posterior.board
        self._explain = cache(Explainer(seen, load_scorer()).explain)
        self._confirmed = {
            self._board.index(g.tiles) for g in guesses if g.feedback == Feedback.CORRECT
        }

    def words(self, group: int) -> tuple[str, ...]:
        return tuple(self._seen.tiles[tile].text for tile in self._board.members[group])

    def partition(self, groups: list[int]) -> Partition:
        chance = min(1.0, float(self._posterior.chance_of(np.array(groups))))
        return Partition(tuple(self._candidates(groups).values()), chance)

    def affinity(self, places: list[int]) -> tuple[tuple[float, ...], ...]:
        inside = self._board.inside[places]
        chances = np.minimum(inside * self._posterior.chances @ inside.T, 1)
        return tuple(map(tuple, chances.tolist()))

    def herrings(self, best: list[int]) -> list[Herring]:
        """Words that could join three words of another of the best groups, the most torn first."""
        masks, chances = self._board.masks, self._posterior.chances
        open_groups = {g: each for g, each in self._candidates(best).items() if not each.confirmed}
        homes = {
            tile: candidate
            for group, candidate in open_groups.items()
            for tile in self._board.members[group].tolist()
        }
        options = []
        for other, candidate in open_groups.items():
            level = candidate.level
            outsiders, holders = masks & ~masks[other], self._explain(other).holders
            tempting = (chances >= _TEMPTING) | ((outsiders & holders > 0) & (chances > 0))
            for group in np.flatnonzero(tempting & (np.bitwise_count(outsiders) == 1)).tolist():
                options.append(
                    (-chances[group], int(outsiders[group]).bit_length() - 1, group, level)
                )
        found: dict[int, Herring] = {}
        for _, tile, group, level in sorted(options):
            if tile not in found and len(found) < _MAX_HERRINGS:
                torn = (homes[tile], self._candidate(group, level, self._explain(group)))
                found[tile] = Herring(self._seen.tiles[tile].text, torn)
        return list(found.values())

    def _by_level(self, groups: list[int]) -> list[int]:
        difficulty = load_scorer().difficulty @ self._seen.features[:, groups]
        return [groups[at] for at in np.argsort(difficulty, kind="stable")]

    def _candidates(self, partition: list[int]) -> dict[int, Candidate]:
        """By group, easiest first."""
        groups = self._by_level(partition)
        found = taken_together(list(map(self._explain, groups)))
        return {g: self._candidate(g, level, found[level]) for level, g in enumerate(groups)}

    def _candidate(self, group: int, level: int, found: Explanation) -> Candidate:
        confirmed = group in self._confirmed
        probability = 1.0 if confirmed else float(self._posterior.chances[group])
        return Candidate(
            self.words(group),
            probability,
            found.reason.text,
            found.reason.kind,
            level,
            confirmed,
            found.reason.strays,
            found.probability,
            found.reason.clue,
        )
