"""Fits the weighers of links to the true groups, and then the scorer to the true partitions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from grouping.engine.lexicon.compiled import Floats
from grouping.engine.puzzle import GROUP_SIZE, TILE_COUNT
from grouping.engine.solver.features import PAIRS, weighed
from grouping.engine.solver.inference import Posterior, lattice
from grouping.engine.solver.measure import SurveyedPuzzle
from grouping.engine.solver.pooling import NO_LINK
from grouping.engine.solver.scorer import Scorer, fingerprint
from grouping.engine.solver.weighing import FIT_RANGE, Weigher, pair_places
from tools.training.examples import Example
from tools.training.judges import fit_judges
from tools.training.network import Network, descend

_NEGLIGIBLE = 2e-4  # cases with less gradient than this are left out of the backward pass
_SAMPLED = 200  # boards from which cues are standardised
_FIRST_FIT = -3.5
# What holding a link adds to a tile's fit at first. From zero, a table can settle on scoring the
# tiles that lack its links.
_FIRST_HELD = 2.5
_NO_LINK_APART = 2e-3  # the odds that any four tiles are a group


@dataclass(frozen=True)
class Settings:
    networks: int = 3  # trained apart, then averaged
    units: int = 24
    epochs: int = 4
    rate: float = 6e-3
    decay: float = 0.3
    dropout: float = 0.1  # of features, board by board
    link_units: int = 24
    link_epochs: int = 5
    link_rate: float = 5e-3
    link_decay: float = 0.1
    # Before those epochs each table learns alone. Otherwise one that starts behind another which
    # sees the same links gets no share of the odds, and so no gradient, and never recovers.
    epochs_apart: int = 1
    without: tuple[str, ...] = ()  # prefixes of the features to leave out


def fit(boards: Sequence[Example], extra: Sequence[Example], settings: Settings) -> Scorer:
    """`boards` are the archive's own, and `extra` those that were made up or made harder."""
    scorer = fit_scorer(boards, extra, fit_weighers([*boards, *extra], settings), settings)
    return replace(scorer, judges=fit_judges([*boards, *extra], scorer))


def fit_weighers(examples: Sequence[Example], settings: Settings) -> dict[str, Weigher]:
    """Logistic regression of every group of four on the odds of all the links together."""
    random, board = np.random.default_rng(0), lattice(TILE_COUNT)
    pairs, places = pair_places(board)
    holds = (pairs[:, :, None] == np.arange(TILE_COUNT)).any(axis=0).astype(np.float32)
    sampled = [examples[at] for at in random.permutation(len(examples))[:_SAMPLED]]
    networks = {}
    for table in examples[0].seen.cues:
        sample = np.hstack([_flat(each, table) for each in sampled])
        start = FIT_RANGE[0] if table.startswith(settings.without) else _FIRST_FIT
        networks[table] = Network(sample, settings.link_units, random, start)
        if start == _FIRST_FIT:
            held = examples[0].seen.cues[table].names.index("held")
            networks[table].linear[held] = _FIRST_HELD / networks[table].scale[held]

    def errors(fits: Floats, groups: list[int], no_link: float) -> Floats:
        weights = np.exp(np.clip(fits.reshape(-1, TILE_COUNT), *FIT_RANGE))
        paired = weights[:, pairs[0]] * weights[:, pairs[1]]
        odds = (paired.T @ paired).take(places) + no_link
        by_group = 1 / (1 + odds)
        by_group[groups] -= 1 / odds[groups]
        by_pairs = np.zeros((len(holds), len(holds)), np.float32)
        by_pairs.put(places, by_group)
        return np.asarray((paired @ (by_pairs + by_pairs.T) * paired) @ holds).ravel()

    def gradients(example: Example, apart: bool) -> list[Floats]:
        runs = [network.run(_flat(example, table)) for table, network in networks.items()]
        fits = [outputs for outputs, _ in runs]
        if apart:
            parts = [errors(each, example.groups, _NO_LINK_APART) for each in fits]
        else:
            joint = errors(np.concatenate(fits), example.groups, NO_LINK)
            parts = np.split(joint, np.cumsum(list(map(len, fits)))[:-1])
        backwards = (backward for _, backward in runs)
        return [g for back, part in zip(backwards, parts, strict=True) for g in back(part, 2e-5)]

    for apart, epochs in ((True, settings.epochs_apart), (False, settings.link_epochs)):
        descend(
            [weight for network in networks.values() for weight in network.weights],
            partial(gradients, apart=apart),
            examples,
            random,
            epochs=epochs,
            rate=settings.link_rate,
            decay=settings.link_decay,
        )
    cues = examples[0].seen.cues
    weighers = {table: _weigher(network, cues[table].names) for table, network in networks.items()}
    return weighers | {PAIRS: _fit_pairs(examples, settings)}


def _fit_pairs(examples: Sequence[Example], settings: Settings) -> Weigher:
    """Logistic regression of whether two tiles share a group."""
    random, (first, second) = np.random.default_rng(0), pair_places(lattice(TILE_COUNT))[0]
    cases = []
    for each in examples:
        homes = np.argsort([tile for answer in each.answers for tile in answer]) // GROUP_SIZE
        cases.append((each.seen.pairs.values[:, first, second], homes[first] == homes[second]))
    sample = np.hstack([cues for cues, _ in cases[:: -(-len(cases) // _SAMPLED)]])
    network = Network(sample, settings.link_units, random)

    def gradients(case: tuple[Floats, Floats]) -> list[Floats]:
        log_odds, backward = network.run(case[0])
        return backward(1 / (1 + np.exp(-log_odds)) - case[1], 0)

    rates = {"rate": settings.link_rate, "decay": settings.link_decay}
    descend(network.weights, gradients, cases, random, epochs=settings.link_epochs, **rates)
    return _weigher(network, examples[0].seen.pairs.names)


def _weigher(network: Network, names: list[str]) -> Weigher:
    linear, hidden, bias, constant = network.folded()
    linear[names.index("always")] += constant
    return Weigher(np.array(names), linear, hidden, bias, network.output)


def _flat(example: Example, table: str) -> Floats:
    cues = example.seen.cues[table].values
    return cues.reshape(len(cues), -1)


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
        """Of the true partition's negative log likelihood."""
        kept = random.random(len(network.scale)) < keep
        scores, backward = network.run(board.features, network.scale * kept / np.float32(keep))
        # For each score, the gradient is the group's probability less its truth.
        errors = Posterior(lattice(TILE_COUNT), scores).chances.astype(np.float32)
        errors[board.groups] -= 1
        return backward(errors, _NEGLIGIBLE)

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
