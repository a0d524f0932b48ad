"""A board with its groups scored: all the work that does not depend on a player's feedback."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

import numpy as np

from grouping.engine.lexicon.compiled import Floats
from grouping.engine.puzzle import GROUP_SIZE, TILE_COUNT
from grouping.engine.solver.features import survey
from grouping.engine.solver.inference import lattice
from grouping.engine.solver.reasons import Explainer
from grouping.engine.solver.scorer import load_scorer
from grouping.engine.words import word_key

_REMEMBERED = 2  # boards: a class asks about the same one, and so does each further hint
# A link is weighed against the rest of a board, so a last group is put among these unrelated words.
_BYSTANDERS = (
    "although", "bureaucracy", "casserole", "dutifully", "eyelash", "forgave", "glacier", "hyphen",
    "itinerary", "jovial", "kilowatt", "lumbago", "mezzanine", "nutmeg", "obeyed", "plywood",
)  # fmt: skip


class ScoredBoard:
    def __init__(self, words: Sequence[str], model: str | None) -> None:
        self.lattice = lattice(len(words))
        surveyed = list(words)
        if len(words) == GROUP_SIZE:
            taken = set(map(word_key, words))
            surveyed += [word for word in _BYSTANDERS if word not in taken]
        seen, scorer = survey(surveyed[: max(len(words), TILE_COUNT)], model), load_scorer()
        self.tiles = seen.tiles[: len(words)]
        # The first four tiles are the first group of any lattice.
        self.scores: Floats = scorer.scores(seen.features)[: len(self.lattice.masks)]
        self._seen, self._scorer = seen, scorer

    @cached_property
    def explainer(self) -> Explainer:
        return Explainer(self._seen, self._scorer.judges)

    def easiest_first(self, groups: list[int]) -> list[int]:
        difficulty = self._scorer.difficulty @ self._seen.features[:, groups]
        return [groups[at] for at in np.argsort(difficulty, kind="stable")]


@lru_cache(maxsize=_REMEMBERED)
def scored_board(words: tuple[str, ...], model: str | None) -> ScoredBoard:
    return ScoredBoard(words, model)
