"""The usual embedding solver, kept to measure ours against.

A group scores 0.7 × its mean cosine by all-mpnet-base-v2 + 0.3 / (1 + the standard deviation
of its words' lengths). The answer is the best cover of the board by four of the top 100 groups.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from typing import Any

import numpy as np

MODEL = "sentence-transformers/all-mpnet-base-v2"
_TOP = 100


@cache
def _model() -> Any:
    from sentence_transformers import SentenceTransformer

    return SentenceTransformer(MODEL, device="cpu")


def solve(words: Sequence[str]) -> tuple[list[frozenset[str]], frozenset[str]]:
    """The best cover (empty if the top groups hold none) and the first guess."""
    vectors = _model().encode(list(words), normalize_embeddings=True, show_progress_bar=False)
    cosines = vectors @ vectors.T
    scores = {}
    for group in combinations(range(len(words)), 4):
        cosine = np.mean([cosines[pair] for pair in combinations(group, 2)])
        spread = np.std([len(words[at]) for at in group])
        scores[frozenset(words[at] for at in group)] = 0.7 * cosine + 0.3 / (1 + spread)
    top = sorted(scores, key=scores.__getitem__, reverse=True)[:_TOP]
    covers = (
        cover for cover in combinations(top, 4) if len(frozenset().union(*cover)) == len(words)
    )
    best = list(max(covers, key=lambda cover: sum(map(scores.__getitem__, cover)), default=()))
    return best, (best or top)[0]
