"""Fits the weighers, then the scorer over their features, and then the judges of reasons."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from grouping.engine.lexicon.compiled import Floats
from grouping.engine.solver.features import weighed
from grouping.engine.solver.measure import SurveyedPuzzle
from grouping.engine.solver.scorer import Scorer, fingerprint
from grouping.engine.solver.weighing import Weigher
from tools.training.examples import Example
from tools.training.judges import fit_judges
from tools.training.network import Network, descend
from tools.training.settings import Settings
from tools.training.weighers import fit_weighers, partition_errors

_NEGLIGIBLE = 2e-4  # cases with less gradient than this are left out of the backward pass


def fit(boards: Sequence[Example], extra: Sequence[Example], settings: Settings) -> Scorer:
    """`boards` are the archive's own, and `extra` those that were made up."""
    scorer = fit_scorer(boards, extra, fit_weighers([*boards, *extra], settings), settings)
    return replace(scorer, judges=fit_judges([*boards, *extra], scorer))


def fit_scorer(
    boards: Sequence[Example],
    extra: Sequence[Example],
    weighers: dict[str, Weigher],
    settings: Settings,
) -> Scorer:
    names = weighed(boards[0].seen, weighers).names
    every = [surveyed(each, weighers) for each in (*boards, *extra)]
    sample = np.hstack([each.features[:, [*each.groups, *range(0, 1820, 91)]] for each in every])
    networks = []
    for seed in range(settings.networks):
        random = np.random.default_rng(seed)
        networks.append(Network(sample, settings.units, random))
        networks[-1].scale[[name.startswith(settings.without) for name in names]] = 0
        _train(networks[-1], every, settings, random)
    linears, hiddens, biases, _ = zip(*(network.folded() for network in networks), strict=True)
    return Scorer(
        names=np.array(names),
        linear=np.mean(linears, axis=0),
        hidden=np.vstack(hiddens),
        bias=np.concatenate(biases),
        output=np.concatenate([network.output for network in networks]) / np.float32(len(networks)),
        difficulty=_fit_difficulty(every[: len(boards)], networks[0].scale),
        trained_on=np.array(sorted(fingerprint(b.puzzle.words) for b in boards), np.uint32),
        sharpness=np.zeros(len(names) + 1, np.float32),
        weighers=weighers,
    )


def surveyed(example: Example, weighers: Mapping[str, Weigher]) -> SurveyedPuzzle:
    return SurveyedPuzzle(example.puzzle, weighed(example.seen, weighers).features, example.answers)


def _train(
    network: Network,
    boards: Sequence[SurveyedPuzzle],
    settings: Settings,
    random: np.random.Generator,
) -> None:
    keep = 1 - settings.dropout

    def gradients(board: SurveyedPuzzle) -> list[Floats]:
        kept = random.random(len(network.scale)) < keep
        scores, backward = network.run(board.features, network.scale * kept / np.float32(keep))
        return backward(partition_errors(scores, board.groups), _NEGLIGIBLE)

    rates = {"rate": settings.rate, "decay": settings.decay}
    descend(network.weights, gradients, boards, random, epochs=settings.epochs, **rates)


def _fit_difficulty(boards: Sequence[SurveyedPuzzle], scale: Floats) -> Floats:
    """Ridge regression of a group's level on how it differs from the rest of its board."""
    graded = [board.features[:, board.groups].T * scale for board in boards if board.puzzle.graded]
    if not graded:
        return np.zeros_like(scale)
    inputs = np.vstack([groups - groups.mean(axis=0) for groups in graded])
    levels = np.tile(np.arange(4) - 1.5, len(graded))
    weights = np.linalg.solve(inputs.T @ inputs + 300 * np.eye(len(scale)), inputs.T @ levels)
    return np.asarray(weights * scale, np.float32)
