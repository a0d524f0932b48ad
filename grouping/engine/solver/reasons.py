"""Says why a group scored well, and only ever what is true of its words."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from grouping.engine.lexicon.compiled import Floats
from grouping.engine.solver.features import Survey
from grouping.engine.solver.inference import lattice
from grouping.engine.solver.links import Links, Reason
from grouping.engine.solver.scorer import Scorer

LEFT_OVER = Reason("", "only what was left over: no link was found")
_ALIKE = Reason("related", "the words are close in meaning")
# Each theme's families of features, and its tables of links from the most telling to the least.
_THEMES = {
    ("vectors", "senses", "dictionary", "thesaurus", "categories"): (
        "category",
        "concepts",
        "nearly category",
        "thesaurus",
        "definers",
        "kin hub",
        "meaning hub",
    ),
    ("phrases",): ("fixed phrase", "phrase"),
    ("wordplay",): ("trick", "phrase part", "trick concept"),
    ("spelling",): ("rule", "rhyme"),
}
_CARRIES = 1.0  # a theme carried a group if the group loses this much score without it
_ALIKE_ENOUGH = 0.12  # mean cosine


@dataclass(frozen=True)
class Explanation:
    reason: Reason
    holders: frozenset[int] = frozenset()  # every tile that the link is known to fit


class Explainer:
    def __init__(self, survey: Survey, scorer: Scorer) -> None:
        self._survey, self._scorer = survey, scorer
        self._links = {n: ls for found in survey.findings.values() for n, ls in found.links.items()}
        families = [name.partition("/")[0] for name in survey.names]
        self._themes = np.array([[family in theme for theme in _THEMES] for family in families])
        self._typical = np.median(survey.features[:, ::7], axis=1)

    def explain(self, group: int) -> Explanation:
        tiles = lattice(len(self._survey.tiles)).members[group].tolist()
        losses = self._losses(self._survey.features[:, group])
        for loss, tables in sorted(zip(losses.tolist(), _THEMES.values(), strict=True))[::-1]:
            for table in tables:
                for found in _true_of(self._links[table], tiles):
                    # A rule that picks out just these four is worth naming even if it scored little.
                    if loss >= _CARRIES or (
                        table in ("rule", "category") and len(found.holders) == 4
                    ):
                        exact = table in ("category", "fixed phrase", "trick", "rule")
                        return found if exact else Explanation(found.reason)
        likeness = self._survey.features[self._survey.names.index("vectors/kin/mean pair"), group]
        return Explanation(
            _ALIKE if losses[0] >= _CARRIES and likeness >= _ALIKE_ENOUGH else LEFT_OVER
        )

    def _losses(self, features: Floats) -> Floats:
        """The score that a group loses when each theme finds it no more than typical."""
        blinded = np.where(self._themes, self._typical[:, None], features[:, None])
        return self._scorer.scores(features[:, None]) - self._scorer.scores(blinded)


def _true_of(links: Links, tiles: list[int]) -> Iterator[Explanation]:
    """The links that hold for all the tiles, best first: strong, and shared by few others."""
    holds = links.strengths >= links.convincing
    rows = np.flatnonzero(holds[:, tiles].all(axis=1))
    inside = links.strengths[rows][:, tiles]
    merit = inside.min(axis=1) + inside.mean(axis=1) - 0.05 * holds[rows].sum(axis=1)
    for row in rows[np.argsort(-merit, kind="stable")]:
        if links.explain and (reason := links.explain(int(links.ids[row]), tiles)):
            yield Explanation(reason, frozenset(np.flatnonzero(holds[row]).tolist()))
