"""Says why a group scored well, and only ever what is true of its words."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from grouping.engine.lexicon.compiled import Floats
from grouping.engine.lexicon.vocabulary import is_fit
from grouping.engine.puzzle import GROUP_SIZE
from grouping.engine.solver.features import Survey
from grouping.engine.solver.findings import Reason
from grouping.engine.solver.inference import lattice
from grouping.engine.solver.scorer import Scorer

LEFT_OVER = Reason("", "only what was left over: no link was found")
_ALIKE = Reason("related", "the words are close in meaning")
# Each theme's families of features; then its tables of links, most telling first, each with how
# many of the four tiles the link must hold.
_THEMES = {
    ("vectors", "senses", "dictionary", "thesaurus", "categories"): (
        ("category", 4),
        ("concepts", 4),
        ("category", 3),
        ("thesaurus", 4),
        ("definers", 4),
        ("nearly category", 4),
    ),
    ("phrases",): (("fixed phrase", 4), ("phrase", 4), ("fixed phrase", 3)),
    ("wordplay",): (("trick", 4), ("phrase part", 4), ("trick", 3)),
    ("spelling",): (("rule", 4), ("rhyme", 4)),
}
_EXACT = ("category", "fixed phrase", "trick", "rule")  # a tile has such a link or it has not
_CARRIES = 1.0  # a theme carried a group if the group loses this much score without it
_ALIKE_ENOUGH = 0.12  # mean cosine


@dataclass(frozen=True)
class Explanation:
    reason: Reason
    holders: int = 0  # a mask of every tile that the link is known to fit


@cache
def _by_theme(names: tuple[str, ...]) -> NDArray[np.bool_]:
    """Which features each theme has, after a first column with none."""
    families = [name.partition("/")[0] for name in names]
    return np.array([[family in theme for theme in ((), *_THEMES)] for family in families])


class Explainer:
    def __init__(self, survey: Survey, scorer: Scorer) -> None:
        self._survey, self._scorer = survey, scorer
        self._board = lattice(len(survey.tiles))
        self._links = {n: ls for found in survey.findings.values() for n, ls in found.links.items()}
        bits = 1 << np.arange(self._board.size)
        self._holders: dict[str, list[int]] = {
            table: ((links.strengths >= links.convincing) @ bits).tolist()
            for table, links in self._links.items()
            if links.explain
        }
        self._hidden = _by_theme(tuple(survey.names))
        self._typical = survey.features.mean(axis=1, keepdims=True)

    def explain(self, group: int) -> Explanation:
        features = self._survey.features[:, group]
        losses = self._losses(features)
        for loss, tables in sorted(zip(losses, _THEMES.values(), strict=True), reverse=True):
            for table, needed in tables if loss >= _CARRIES else ():
                if found := self._best(table, group, needed):
                    return found
        # A link of just these four is worth naming, even where it scored little.
        for table in ("rule", "category"):
            found = self._best(table, group, GROUP_SIZE)
            if found and found.holders == self._board.masks[group]:
                return found
        likeness = features[self._survey.names.index("vectors/kin/mean pair")]
        return Explanation(
            _ALIKE if losses[0] >= _CARRIES and likeness >= _ALIKE_ENOUGH else LEFT_OVER
        )

    def _losses(self, features: Floats) -> list[float]:
        """The score that a group loses when each theme finds it no more than typical."""
        scores = self._scorer.scores(np.where(self._hidden, self._typical, features[:, None]))
        return [float(scores[0] - score) for score in scores[1:]]

    def _best(self, table: str, group: int, needed: int) -> Explanation | None:
        """Of the links that hold for enough tiles, a strong one that few other tiles share."""
        links, holders = self._links[table], self._holders[table]
        mask, tiles = int(self._board.masks[group]), self._board.members[group].tolist()
        rows = [row for row, held in enumerate(holders) if (held & mask).bit_count() == needed]

        def merit(row: int) -> float:
            inside: list[float] = links.strengths[row, tiles].tolist()
            plainness = links.plainness(int(links.ids[row])) if links.plainness else 0
            strength = min(inside) + sum(inside) / GROUP_SIZE
            return strength + plainness - 0.05 * holders[row].bit_count()

        for row in sorted(rows, key=merit, reverse=True):
            fitting = [tile for tile in tiles if holders[row] >> tile & 1]
            if links.explain and (reason := links.explain(int(links.ids[row]), fitting)):
                if table not in _EXACT and not is_fit(reason.text):
                    continue  # dictionaries and corpora hold words that we would not volunteer
                strays = [self._survey.tiles[tile].text for tile in tiles if tile not in fitting]
                return Explanation(reason.but_for(strays), holders[row] if table in _EXACT else 0)
        return None
