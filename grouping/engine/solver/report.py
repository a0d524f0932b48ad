"""Puts the groups of one posterior into words."""

from collections.abc import Callable, Sequence
from functools import cache

import numpy as np

from grouping.engine.feedback import Feedback
from grouping.engine.solver.advice import TORN, Candidate, Herring, Partition
from grouping.engine.solver.evidence import TileGuess
from grouping.engine.solver.inference import Posterior
from grouping.engine.solver.reasons import Explanation
from grouping.engine.solver.scored_board import ScoredBoard

_RUNNERS_UP = 3


class Report:
    def __init__(
        self, board: Callable[[], ScoredBoard], posterior: Posterior, guesses: Sequence[TileGuess]
    ) -> None:
        """Fetches the board when it needs it, so that advice which is kept does not keep that."""
        self._board, self._posterior, self._lattice = board, posterior, posterior.board
        self._texts = [tile.text for tile in board().tiles]
        self._explained: dict[int, Explanation] = {}
        self._confirmed = {
            self._lattice.index(g.tiles) for g in guesses if g.feedback == Feedback.CORRECT
        }

    def words(self, group: int) -> tuple[str, ...]:
        return tuple(self._texts[tile] for tile in self._lattice.members[group].tolist())

    def partition(self, groups: list[int]) -> Partition:
        chance = self._chance(groups)
        return Partition(tuple(self._candidates(groups, chance).values()), chance)

    def runners_up(self, best: list[int]) -> tuple[Partition, ...]:
        likeliest = self._posterior.likeliest(1 + _RUNNERS_UP).tolist()
        others = [each for each in likeliest if each != best]
        return tuple(map(self.partition, others[:_RUNNERS_UP]))

    def affinity(self, places: list[int]) -> tuple[tuple[float, ...], ...]:
        inside = self._lattice.inside[places]
        chances = np.minimum(inside * self._posterior.chances_through(0) @ inside.T, 1)
        return tuple(map(tuple, chances.tolist()))

    def herrings(self, best: list[int]) -> tuple[Herring, ...]:
        """Of each group, the word likeliest to leave it for another, if that is likely enough."""
        masks, chances = self._lattice.masks, self._posterior.chances
        homes = self._candidates(best, self._chance(best))
        herrings = []
        for home, candidate in homes.items():
            leaving = masks & masks[home]
            odds = chances * (np.bitwise_count(leaving) == 1)
            if odds[rival := int(odds.argmax())] >= TORN:
                nearest = max(
                    homes, key=lambda group: np.bitwise_count(masks[group] & masks[rival])
                )
                other = self._candidate(rival, homes[nearest].level, self._explain_one)
                word = self._texts[int(leaving[rival]).bit_length() - 1]
                herrings.append(Herring(word, (candidate, other)))
        return tuple(sorted(herrings, key=lambda herring: -herring.groups[1].probability))

    def _chance(self, partition: list[int]) -> float:
        return min(1.0, float(self._posterior.chance_of(np.array(partition))))

    def _explain(self, groups: list[int]) -> list[Explanation]:
        if new := [group for group in groups if group not in self._explained]:
            self._explained.update(zip(new, self._board().explainer.explain(new), strict=True))
        return [self._explained[group] for group in groups]

    def _explain_one(self, group: int) -> Explanation:
        return self._explain([group])[0]

    def _candidates(self, partition: list[int], least: float) -> dict[int, Candidate]:
        """By group, easiest first."""
        groups = self._board().easiest_first(partition)

        @cache
        def together() -> Sequence[Explanation]:
            return self._board().explainer.together(groups, self._explain(groups))

        def explain(group: int) -> Explanation:
            return together()[groups.index(group)]

        return {g: self._candidate(g, level, explain, least) for level, g in enumerate(groups)}

    def _candidate(
        self, group: int, level: int, explain: Callable[[int], Explanation], least: float = 0
    ) -> Candidate:
        """`least` is a known floor to its chance, which matters where that is negligible."""
        confirmed = group in self._confirmed
        chance = min(1.0, max(least, float(self._posterior.chances[group])))
        return Candidate(
            words=self.words(group),
            probability=1.0 if confirmed else chance,
            reason=lambda: explain(group).text,
            kind=lambda: explain(group).reason.kind,
            level=level,
            confirmed=confirmed,
            strays=lambda: explain(group).strays,
            link_probability=lambda: explain(group).probability,
            clue=lambda: explain(group).reason.clue,
        )
