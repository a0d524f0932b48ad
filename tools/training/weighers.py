"""Fits the weighers of links and of pairs together, to the true partitions.

For this a group's score is the log of its odds, summed over all links, plus half the fit of each of
its pairs. So each weigher learns what the others miss, and what tells a group from its near rivals.
"""

from collections.abc import Callable, Sequence

import numpy as np

from grouping.engine.lexicon.compiled import Floats
from grouping.engine.puzzle import TILE_COUNT
from grouping.engine.solver.features import PAIRS
from grouping.engine.solver.inference import Posterior, lattice
from grouping.engine.solver.pooling import NO_LINK
from grouping.engine.solver.weighing import FIT_RANGE, Weigher
from tools.training.examples import Example
from tools.training.network import Network, descend
from tools.training.settings import Settings

_SAMPLED = 200  # boards from which cues are standardised
_FIRST_FIT = -3.5
# What holding a link adds to a tile's fit at first. From zero, a table can settle on scoring the
# tiles that lack its links.
_FIRST_HELD = 2.5
_NO_LINK_APART = 2e-3  # the odds that any four tiles are a group
_NEGLIGIBLE = 2e-5  # cases with less gradient than this are left out of the backward pass

_BOARD = lattice(TILE_COUNT)
_FIRST, _SECOND = np.triu_indices(TILE_COUNT, 1)  # the tiles of each pair
_TILES_OF_PAIRS = np.eye(TILE_COUNT, dtype=np.float32)[[_FIRST, _SECOND]].sum(axis=0)
_PAIRS_OF_GROUPS = _TILES_OF_PAIRS @ _BOARD.inside == 2
# A group is its first pair and its last. This is its place in a table of pairs by pairs.
_HALVES = _PAIRS_OF_GROUPS.argmax(axis=0), len(_FIRST) - 1 - _PAIRS_OF_GROUPS[::-1].argmax(axis=0)
_PAIR_SHARES = _PAIRS_OF_GROUPS * np.float32(0.5)  # of a pair's fit, in a group's score


def fit_weighers(examples: Sequence[Example], settings: Settings) -> dict[str, Weigher]:
    random = np.random.default_rng(0)
    sampled = [examples[at] for at in random.permutation(len(examples))[:_SAMPLED]]
    names = {table: cues.names for table, cues in examples[0].seen.cues.items()}
    links = {}
    for table in names:
        sample = np.hstack([_link_cues(each, table) for each in sampled])
        start = FIT_RANGE[0] if table.startswith(settings.without) else _FIRST_FIT
        links[table] = Network(sample, settings.link_units, random, start)
        if start == _FIRST_FIT:
            held = names[table].index("held")
            links[table].linear[held] = _FIRST_HELD / links[table].scale[held]
    pairs = Network(np.hstack(list(map(_pair_cues, sampled))), settings.link_units, random)
    names[PAIRS] = examples[0].seen.pairs.names
    pairs.scale[[name.startswith(settings.without) for name in names[PAIRS]]] = 0

    def apart(example: Example) -> list[Floats]:
        """Logistic regression of every group of four on each table's own odds."""
        gradients = []
        for table, network in links.items():
            fits, backward = network.run(_link_cues(example, table))
            odds, to_fits = _odds(fits, _NO_LINK_APART)
            errors = odds / (1 + odds)
            errors[example.groups] -= 1
            gradients += backward(to_fits(errors), _NEGLIGIBLE)
        return gradients

    def together(example: Example) -> list[Floats]:
        runs = [network.run(_link_cues(example, table)) for table, network in links.items()]
        odds, to_fits = _odds(np.concatenate([fits for fits, _ in runs]), NO_LINK)
        pair_fits, to_pairs = pairs.run(_pair_cues(example))
        errors = partition_errors(np.log(odds) + pair_fits @ _PAIR_SHARES, example.groups)
        parts = np.split(to_fits(errors), np.cumsum([len(fits) for fits, _ in runs])[:-1])
        each = zip(runs, parts, strict=True)
        of_links = [g for (_, backward), part in each for g in backward(part, _NEGLIGIBLE)]
        return of_links + to_pairs(_PAIR_SHARES @ errors, 0)

    networks = links | {PAIRS: pairs}
    rates = {"rate": settings.link_rate, "decay": settings.link_decay}
    for learners, gradients, epochs in (
        (links, apart, settings.epochs_apart),
        (networks, together, settings.link_epochs),
    ):
        weights = [weight for network in learners.values() for weight in network.weights]
        descend(weights, gradients, examples, random, epochs=epochs, **rates)
    return {table: _weigher(network, names[table]) for table, network in networks.items()}


def partition_errors(scores: Floats, groups: list[int]) -> Floats:
    """The gradient of the true partition's negative log likelihood: each chance less its truth."""
    errors = Posterior(_BOARD, scores).chances.astype(np.float32)
    errors[groups] -= 1
    return errors


def _odds(fits: Floats, no_link: float) -> tuple[Floats, Callable[[Floats], Floats]]:
    """Each group's odds; and a function from the gradient of their logs to that of the fits."""
    weights = np.exp(np.clip(fits.reshape(-1, TILE_COUNT), *FIT_RANGE))
    paired = weights[:, _FIRST] * weights[:, _SECOND]
    odds = (paired.T @ paired)[_HALVES] + np.float32(no_link)

    def backward(errors: Floats) -> Floats:
        by_pairs = np.zeros((len(_FIRST), len(_FIRST)), np.float32)
        by_pairs[_HALVES] = errors / odds
        return np.asarray((paired @ (by_pairs + by_pairs.T) * paired) @ _TILES_OF_PAIRS).ravel()

    return odds, backward


def _weigher(network: Network, names: list[str]) -> Weigher:
    linear, hidden, bias, constant = network.folded()
    linear[names.index("always")] += constant
    return Weigher(np.array(names), linear, hidden, bias, network.output)


def _link_cues(example: Example, table: str) -> Floats:
    cues = example.seen.cues[table].values
    return cues.reshape(len(cues), -1)


def _pair_cues(example: Example) -> Floats:
    return example.seen.pairs.values[:, _FIRST, _SECOND]
