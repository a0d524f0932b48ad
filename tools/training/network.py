"""A linear term and one hidden layer, and the optimiser that trains them."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import numpy as np

from grouping.engine.lexicon.compiled import Floats

T = TypeVar("T")
_BATCH = 8


class Network:
    """Works on standardised inputs, a column for each case. `folded` takes them as they come."""

    def __init__(
        self, sample: Floats, units: int, random: np.random.Generator, start: float = 0
    ) -> None:
        self.centre = sample.mean(axis=1)
        self.scale = np.float32(1) / (sample.std(axis=1) + np.float32(0.05))
        size = len(sample)
        self.linear = np.zeros(size, np.float32)
        self.hidden = random.normal(0, 0.5 / size**0.5, (units, size)).astype(np.float32)
        self.bias = np.zeros(units, np.float32)
        self.output = random.normal(0.02, 0.1, units).astype(np.float32)
        self.offset = np.zeros(1, np.float32)
        self._start = start  # kept out of `offset`, which decays

    @property
    def weights(self) -> list[Floats]:
        return [self.linear, self.hidden, self.bias, self.output, self.offset]

    def folded(self, scale: Floats | None = None) -> tuple[Floats, Floats, Floats, float]:
        """The linear term, hidden layer, bias and constant for inputs that are not standardised."""
        scale = self.scale if scale is None else scale
        linear, hidden = self.linear * scale, self.hidden * scale
        constant = self._start + float(self.offset[0] - linear @ self.centre)
        return linear, hidden, self.bias - hidden @ self.centre, constant

    def run(
        self, inputs: Floats, scale: Floats | None = None
    ) -> tuple[Floats, Callable[[Floats, float], list[Floats]]]:
        """The outputs; and a function from their gradient to that of `weights`."""
        used = self.scale if scale is None else scale
        linear, hidden, bias, constant = self.folded(used)
        active = hidden @ inputs
        active += bias[:, None]
        np.maximum(active, 0, out=active)

        def backward(errors: Floats, negligible: float) -> list[Floats]:
            cases = np.flatnonzero(np.abs(errors) > negligible)
            errors, units = errors[cases], active[:, cases]
            seen = (inputs[:, cases].T - self.centre) * used
            back = self.output[:, None] * errors * (units > 0)
            return [
                errors @ seen,
                back @ seen,
                back.sum(axis=1),
                units @ errors,
                errors.sum()[None],
            ]

        return linear @ inputs + self.output @ active + constant, backward


def descend(
    weights: Sequence[Floats],
    gradients: Callable[[T], list[Floats]],
    cases: Sequence[T],
    random: np.random.Generator,
    *,
    epochs: int,
    rate: float,
    decay: float,
) -> None:
    """AdamW in place, with a rate that falls to zero."""
    means, squares = ([np.zeros_like(weight) for weight in weights] for _ in range(2))
    order = np.concatenate([random.permutation(len(cases)) for _ in range(epochs)])
    batches = np.array_split(order, -(-len(order) // _BATCH))
    for step, batch in enumerate(batches, 1):
        now = rate * (1 - (step - 1) / len(batches))
        found = zip(*(gradients(cases[at]) for at in batch), strict=True)
        for weight, parts, mean, square in zip(weights, found, means, squares, strict=True):
            gradient = sum(parts) / len(parts)
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            size = np.sqrt(square / (1 - 0.99**step)) + 1e-6
            weight -= now * (mean / (1 - 0.9**step) / size + decay * weight)
