"""The learned score of a group: a linear term and one hidden layer over its features."""

import hashlib
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from grouping.engine.lexicon.compiled import Floats
from grouping.engine.words import word_key

WEIGHTS = Path(__file__).with_name("weights.npz")


@dataclass(frozen=True)
class Scorer:
    names: NDArray[np.str_]  # the features that it was trained on, in order
    linear: Floats
    hidden: Floats
    bias: Floats
    output: Floats
    difficulty: Floats  # a second linear term, which is greater for harder groups
    trained_on: NDArray[np.uint32]  # the fingerprint of each training board

    def scores(self, features: Floats) -> Floats:
        hidden = self.hidden @ features
        hidden += self.bias[:, None]
        np.maximum(hidden, 0, out=hidden)
        return np.asarray(self.linear @ features + self.output @ hidden)

    def has_seen(self, words: Iterable[str]) -> bool:
        return fingerprint(words) in self.trained_on

    def save(self, path: Path) -> None:
        with path.open("wb") as file:
            np.savez_compressed(file, **asdict(self))


def fingerprint(words: Iterable[str]) -> int:
    """Enough to know a board again, and far too little to rebuild it."""
    text = "\n".join(sorted(map(word_key, words)))
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:4])


@cache
def load_scorer(path: Path = WEIGHTS) -> Scorer:
    with np.load(path) as arrays:
        return Scorer(**arrays)
