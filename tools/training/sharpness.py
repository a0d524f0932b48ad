"""Learns how much to soften a board's scores, so that the odds hold on boards never seen."""

from collections.abc import Sequence

import numpy as np

from grouping.engine.lexicon.compiled import Floats
from grouping.engine.solver.inference import Posterior, lattice
from grouping.engine.solver.measure import SurveyedPuzzle
from grouping.engine.solver.scorer import SHARPNESS_RANGE, Scorer

_LOG_FACTORS = np.linspace(*SHARPNESS_RANGE, 6)
_RIDGE = 40.0
_NUDGE = 0.05
_SUREST = 1e-12  # keeps a rounded chance from giving an infinite loss
_STEPS, _RATE = 400, 0.02


def fit_sharpness(unseen: Sequence[SurveyedPuzzle], scorer: Scorer) -> Floats:
    """`Scorer.sharpness`, from boards that the scorer was not trained on."""
    of_board = np.char.startswith(scorer.names, "board/")
    features = np.array([board.features[of_board, 0] for board in unseen])
    mean, spread = features.mean(axis=0), features.std(axis=0) + 1e-3
    inputs = np.column_stack([(features - mean) / spread, np.ones(len(unseen))])
    slopes = [_slopes(board, scorer) for board in unseen]
    weights = np.zeros(inputs.shape[1])
    for _ in range(_STEPS):
        here = zip(inputs @ weights, slopes, strict=True)
        errors = np.array([np.interp(factor, _LOG_FACTORS, slope) for factor, slope in here])
        weights -= _RATE * (inputs.T @ errors + _RIDGE * weights) / (len(unseen) + _RIDGE)
    sharpness = np.zeros(len(scorer.names) + 1, np.float32)
    sharpness[:-1][of_board] = weights[:-1] / spread
    sharpness[-1] = weights[-1] - mean @ (weights[:-1] / spread)
    return sharpness


def _slopes(board: SurveyedPuzzle, scorer: Scorer) -> list[float]:
    """How the log loss of the chances that a player is shown changes at each of _LOG_FACTORS."""
    grid, scores = lattice(len(board.puzzle.words)), scorer.scores(board.features)
    shown = Posterior(grid, scores).best()  # the same under any factor
    is_true = np.isin(shown, board.groups)

    def loss(log_factor: float) -> float:
        posterior = Posterior(grid, scores * np.float32(np.exp(log_factor)))
        chances = posterior.chances_through(0)[shown]
        return float(-np.log(np.where(is_true, chances, 1 - chances).clip(_SUREST)).sum())

    return [(loss(at + _NUDGE) - loss(at - _NUDGE)) / (2 * _NUDGE) for at in _LOG_FACTORS]
