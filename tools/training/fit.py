"""Fits the scorer to the likelihood of each board's true partition."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from grouping.engine.lexicon.compiled import Floats
from grouping.engine.puzzle import TILE_COUNT
from grouping.engine.solver.inference import Posterior, lattice
from grouping.engine.solver.measure import SurveyedPuzzle
from grouping.engine.solver.scorer import Scorer, fingerprint

_NEGLIGIBLE = 2e-4  # groups with less gradient than this are left out of the backward pass
_BATCH = 8


@dataclass(frozen=True)
class Settings:
    networks: int = 3  # trained apart, then averaged
    units: int = 48
    epochs: int = 6
    rate: float = 8e-3
    decay: float = 0.1
    dropout: float = 0.15  # of features, board by board
    without: tuple[str, ...] = ()  # prefixes of the features to leave out


def fit(
    boards: Sequence[SurveyedPuzzle],
    made_up: Sequence[SurveyedPuzzle],
    names: Sequence[str],
    settings: Settings,
) -> Scorer:
    sample = np.hstack(
        [board.features[:, [*board.groups, *range(0, 1820, 91)]] for board in boards]
    )
    centre = sample.mean(axis=1)
    scale = np.float32(1) / (sample.std(axis=1) + np.float32(0.02))
    scale[[name.startswith(settings.without) for name in names]] = 0
    networks = [
        _Network(centre, scale, settings, seed).trained([*boards, *made_up])
        for seed in range(settings.networks)
    ]
    hidden = np.vstack([network.hidden for network in networks]) * scale
    return Scorer(
        names=np.array(names),
        linear=np.mean([network.linear for network in networks], axis=0) * scale,
        hidden=hidden,
        bias=np.concatenate([network.bias for network in networks]) - hidden @ centre,
        output=np.concatenate([network.output for network in networks]) / np.float32(len(networks)),
        difficulty=_fit_difficulty(boards, scale),
        trained_on=np.array(sorted(fingerprint(b.puzzle.words) for b in boards), np.uint32),
    )


class _Network:
    """Works on standardised features; `fit` folds the standardising into the weights."""

    def __init__(self, centre: Floats, scale: Floats, settings: Settings, seed: int) -> None:
        self._centre, self._scale, self._settings = centre, scale, settings
        self._random = np.random.default_rng(seed)
        size, units = len(centre), settings.units
        self.linear = np.zeros(size, np.float32)
        self.hidden = self._random.normal(0, 0.5 / size**0.5, (units, size)).astype(np.float32)
        self.bias = np.zeros(units, np.float32)
        self.output = self._random.normal(0.05, 0.1, units).astype(np.float32)

    def trained(self, boards: Sequence[SurveyedPuzzle]) -> "_Network":
        """AdamW, with a rate that falls to zero."""
        weights = [self.linear, self.hidden, self.bias, self.output]
        means, squares = ([np.zeros_like(w) for w in weights] for _ in range(2))
        order = np.concatenate(
            [self._random.permutation(len(boards)) for _ in range(self._settings.epochs)]
        )
        batches = np.array_split(order, -(-len(order) // _BATCH))
        for step, batch in enumerate(batches, 1):
            rate = self._settings.rate * (1 - (step - 1) / len(batches))
            gradients = zip(*(self.gradients(boards[at]) for at in batch), strict=True)
            for weight, parts, mean, square in zip(weights, gradients, means, squares, strict=True):
                gradient = np.mean(parts, axis=0)
                mean += 0.1 * (gradient - mean)
                square += 0.01 * (gradient**2 - square)
                size = np.sqrt(square / (1 - 0.99**step)) + 1e-6
                weight -= rate * (mean / (1 - 0.9**step) / size + self._settings.decay * weight)
        return self

    def gradients(self, board: SurveyedPuzzle) -> list[Floats]:
        """Of the true partition's negative log likelihood."""
        keep = 1 - self._settings.dropout
        scale = (self._scale * (self._random.random(len(self._scale)) < keep) / keep).astype("f4")
        weights = self.hidden * scale
        active = weights @ board.features
        active += (self.bias - weights @ self._centre)[:, None]
        np.maximum(active, 0, out=active)
        scores = self.linear * scale @ board.features + self.output @ active
        # For each score, the gradient is the group's probability less its truth.
        errors = Posterior(lattice(TILE_COUNT), scores).chances.astype(np.float32)
        errors[board.groups] -= 1
        groups = np.flatnonzero(np.abs(errors) > _NEGLIGIBLE)
        errors, active = errors[groups], active[:, groups]
        inputs = (board.features[:, groups].T - self._centre) * scale
        back = self.output[:, None] * errors * (active > 0)
        return [errors @ inputs, back @ inputs, back.sum(axis=1), active @ errors]


def _fit_difficulty(boards: Sequence[SurveyedPuzzle], scale: Floats) -> Floats:
    """Ridge regression of a group's level on how it differs from the rest of its board."""
    graded = [board.features[:, board.groups].T * scale for board in boards if board.puzzle.graded]
    if not graded:
        return np.zeros_like(scale)
    inputs = np.vstack([groups - groups.mean(axis=0) for groups in graded])
    levels = np.tile(np.arange(4) - 1.5, len(graded))
    weights = np.linalg.solve(inputs.T @ inputs + 300 * np.eye(len(scale)), inputs.T @ levels)
    return np.asarray(weights * scale, np.float32)
