"""The learned score of a group: a linear term and one hidden layer over its features."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from grouping.engine.lexicon.compiled import Floats
from grouping.engine.solver.weighing import Weigher
from grouping.engine.words import word_key

WEIGHTS = Path(__file__).with_name("weights.npz")
SHARPNESS_RANGE = (-1.0, 0.25)  # a board unlike any in training must not get an extreme factor


@dataclass(frozen=True)
class Scorer:
    names: NDArray[np.str_]  # the features that it was trained on, in order
    linear: Floats
    hidden: Floats
    bias: Floats
    output: Floats
    difficulty: Floats  # a second linear term, which is greater for harder groups
    trained_on: NDArray[np.uint32]  # the fingerprint of each training board
    # The log of a factor on all of a board's scores, from its "board/" features and a constant.
    sharpness: Floats
    weighers: Mapping[str, Weigher]  # by table of links
    # By table of links: the weights that say if a link is the setter's. See reasons.py.
    judges: Mapping[str, Floats] = field(default_factory=dict)

    def scores(self, features: Floats) -> Floats:
        hidden = self.hidden @ features
        # max(x + b, 0) is max(x, -b) + b, which takes one pass over the groups instead of two.
        np.maximum(hidden, -self.bias[:, None], out=hidden)
        scores = self.linear @ features + self.output @ hidden + self.output @ self.bias
        log_factor = self.sharpness[:-1] @ features[:, 0] + self.sharpness[-1]
        factor = np.exp(np.clip(log_factor, *SHARPNESS_RANGE))
        return np.asarray(scores * factor)

    def has_seen(self, words: Iterable[str]) -> bool:
        return fingerprint(words) in self.trained_on

    def save(self, path: Path) -> None:
        arrays = asdict(self)
        for table, parts in arrays.pop("weighers").items():
            arrays |= {f"weigher:{table}:{part}": values for part, values in parts.items()}
        arrays |= {f"judge:{table}": values for table, values in arrays.pop("judges").items()}
        with path.open("wb") as file:
            np.savez_compressed(file, **arrays)


def fingerprint(words: Iterable[str]) -> int:
    """Enough to know a board again, and far too little to rebuild it."""
    text = "\n".join(sorted(map(word_key, words)))
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:4])


@cache
def load_scorer(path: Path = WEIGHTS) -> Scorer:
    plain: dict[str, Any] = {}
    parts: defaultdict[str, dict[str, Any]] = defaultdict(dict)
    judges = {}
    with np.load(path) as arrays:
        for name, values in arrays.items():
            match name.split(":"):
                case ["weigher", table, part]:
                    parts[table][part] = values
                case ["judge", table]:
                    judges[table] = values
                case _:
                    plain[name] = values
    weighers = {table: Weigher(**each) for table, each in parts.items()}
    return Scorer(**plain, weighers=weighers, judges=judges)
