"""Plays puzzles whose answers are known, and sums up how the solver did."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from grouping.engine.feedback import Feedback
from grouping.engine.lexicon.compiled import Floats
from grouping.engine.puzzle import Puzzle
from grouping.engine.solver.features import survey
from grouping.engine.solver.inference import Posterior, lattice
from grouping.engine.solver.scorer import Scorer
from grouping.engine.solver.solving import words_to_play
from grouping.engine.solver.strategy import route

MISTAKES = 4
_BINS = 10


@dataclass(frozen=True)
class SurveyedPuzzle:
    """A puzzle as the scorer sees it."""

    puzzle: Puzzle
    features: Floats
    answers: list[frozenset[int]]  # in the puzzle's order

    @property
    def groups(self) -> list[int]:
        return [lattice(len(self.puzzle.words)).index(answer) for answer in self.answers]


@dataclass(frozen=True)
class Performance:
    won: bool
    one_shot: bool  # the first partition was wholly right
    first_guess: bool
    mistakes: int
    shown: list[tuple[float, bool]]  # each group of the first partition: its probability, its truth


def prepare(puzzle: Puzzle, model: str | None = None) -> SurveyedPuzzle:
    words = words_to_play(puzzle)
    answers = [frozenset(map(words.index, group.words)) for group in puzzle.groups]
    return SurveyedPuzzle(puzzle, survey(words, model).features, answers)


def outcome(board: SurveyedPuzzle, scorer: Scorer) -> Performance:
    grid, scores = lattice(len(board.puzzle.words)), scorer.scores(board.features)
    posterior = Posterior(grid, scores)
    shown = [(float(posterior.chances[g]), g in board.groups) for g in posterior.best()]
    right = [
        guess.feedback == Feedback.CORRECT
        for guess, _ in route(grid, scores, board.answers, MISTAKES)
    ]
    return Performance(
        won=sum(right) == len(board.answers),
        one_shot=all(true for _, true in shown),
        first_guess=right[0],
        mistakes=right.count(False),
        shown=shown,
    )


def summary(outcomes: Sequence[Performance]) -> dict[str, float]:
    shown = [group for each in outcomes for group in each.shown]
    return {
        "boards": len(outcomes),
        "win_rate": float(np.mean([each.won for each in outcomes])),
        "one_shot_rate": float(np.mean([each.one_shot for each in outcomes])),
        "first_guess_rate": float(np.mean([each.first_guess for each in outcomes])),
        "mean_mistakes": float(np.mean([each.mistakes for each in outcomes])),
        "calibration_error": calibration_error(shown),
    }


def calibration_error(shown: Sequence[tuple[float, bool]]) -> float:
    """The expected gap between stated probability and truth, over ten bins of equal width."""
    stated, true = np.array(shown, np.float64).T
    bins = np.minimum(stated * _BINS, _BINS - 1).astype(np.intp)
    return float(np.abs(np.bincount(bins, stated - true)).sum() / len(shown))


def newest_quarter(puzzles: Sequence[Puzzle]) -> set[int]:
    """The places of the newest quarter of the puzzles that have a date."""
    dated = sorted((puzzle.date, at) for at, puzzle in enumerate(puzzles) if puzzle.date)
    return {at for _, at in dated[len(dated) - len(dated) // 4 :]}


def table(rows: dict[str, dict[str, float]]) -> str:
    """Summaries as lines of text."""
    width = max(map(len, rows))
    lines = [f"{'':{width}}  Boards    Wins  One shot  First guess  Mistakes  Calibration error"]
    lines += [
        f"{name:{width}}  {row['boards']:6}  {row['win_rate']:6.1%}  {row['one_shot_rate']:8.1%}  "
        f"{row['first_guess_rate']:11.1%}  {row['mean_mistakes']:8.2f}  "
        f"{row['calibration_error']:17.3f}"
        for name, row in rows.items()
    ]
    return "\n".join(lines)
