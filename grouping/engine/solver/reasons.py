"""Chooses the link to give as a group's reason, and says how likely it is to be the setter's."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np

from grouping.engine.lexicon.compiled import Floats
from grouping.engine.lexicon.vocabulary import is_fit
from grouping.engine.lexicon.word_forms import plain
from grouping.engine.puzzle import GROUP_SIZE
from grouping.engine.solver.advice import SURE_LINK
from grouping.engine.solver.features import NO_LINK, Survey
from grouping.engine.solver.findings import Reason
from grouping.engine.solver.inference import lattice
from grouping.engine.solver.scorer import Scorer

LEFT_OVER = Reason("", "only what was left over: no link was found")
_ALIKE = Reason("related", "the words seem close in meaning")
_ALIKE_ENOUGH = 0.25  # mean cosine
_WORTH_SAYING = 0.25  # a link that is less likely to be the setter's would mostly mislead
_CONSIDERED = 8  # links with the best odds
_FEWEST_HOLDERS = 2
# In these tables a tile plainly has a link or has not. In the others it is a matter of degree.
_EXACT = ("categories/category", "phrases/phrase", "wordplay/trick", "spelling/rule")


@dataclass(frozen=True)
class Explanation:
    reason: Reason
    holders: int = 0  # a mask of every tile that the link is known to fit
    probability: float = 0.0  # that the link is the setter's, if these four are a group


@dataclass(frozen=True)
class Option:
    """A link that could be a group's reason."""

    table: str
    row: int
    holders: list[int]  # the group's tiles that are known to have it
    evidence: Floats  # what the scorer's judge for this table reads


class Explainer:
    def __init__(self, survey: Survey, scorer: Scorer) -> None:
        self._survey, self._judges = survey, scorer.judges
        self._board = lattice(len(survey.tiles))
        self._places = [(t, row) for t, fits in survey.fits.items() for row in range(len(fits))]
        self._fits = np.vstack(list(survey.fits.values()))
        tables = map(survey.links, survey.fits)
        self._held = np.vstack([links.strengths >= links.convincing for links in tables])
        self._masks: list[int] = (self._held @ (1 << np.arange(self._board.size))).tolist()

    def explain(self, group: int) -> Explanation:
        judged = [(float(self._judges[o.table] @ o.evidence), o) for o in self.options(group)]
        for log_odds, option in sorted(judged, key=lambda pair: -pair[0]):
            probability = 1 / (1 + np.exp(-log_odds))
            reason = self.worded(option) if probability >= _WORTH_SAYING else None
            if reason and (found := self._explanation(group, option, reason, float(probability))):
                return found
        likeness = self._survey.features[self._survey.names.index("vectors/kin/mean pair"), group]
        return Explanation(_ALIKE if likeness >= _ALIKE_ENOUGH else LEFT_OVER)

    def options(self, group: int) -> Iterator[Option]:
        tiles = self._board.members[group]
        fits, held = self._fits[:, tiles], self._held[:, tiles]
        log_odds, counts = fits.sum(axis=1), held.sum(axis=1)
        shares = np.exp(log_odds) / (np.exp(log_odds).sum() + NO_LINK)
        best = np.argsort(-log_odds, kind="stable")
        for rank, at in enumerate(islice(best[counts[best] >= _FEWEST_HOLDERS], _CONSIDERED)):
            table, row = self._places[at]
            cues = self._survey.cues[table].values[:, row, tiles]
            general = (
                log_odds[at] / 5,
                max(log_odds[at] - log_odds[best[0]], -10) / 5,
                shares[at],
                rank == 0,
                fits[at].min() / 2,
                counts[at] == GROUP_SIZE,
                counts[at] == _FEWEST_HOLDERS,
            )
            evidence = np.concatenate([general, cues.mean(axis=1), cues.min(axis=1)], dtype="f4")
            yield Option(table, row, tiles[held[at]].tolist(), evidence)

    def worded(self, option: Option) -> Reason | None:
        links = self._survey.links(option.table)
        reason = links.explain and links.explain(int(links.ids[option.row]), option.holders)
        # Dictionaries and corpora hold words that we would not volunteer.
        from_base = option.table in ("categories/category", "wordplay/trick", "spelling/rule")
        return reason if reason and (from_base or is_fit(reason.text)) else None

    def _explanation(
        self, group: int, option: Option, reason: Reason, probability: float
    ) -> Explanation | None:
        """None if the reason would doubt a word that it is itself made of."""
        tiles = self._board.members[group].tolist()
        unlisted = [self._survey.tiles[at] for at in tiles if at not in option.holders]
        named = [tile for tile in unlisted if f" {tile.name} " in f" {plain(reason.text)} "]
        if named and reason.kind != "synonym":
            return None
        strays = [tile.text for tile in unlisted if tile not in named]
        if probability < SURE_LINK:
            reason = replace(reason, text=f"perhaps {reason.text}")
        holders = self._masks[self._places.index((option.table, option.row))]
        return Explanation(reason.but_for(strays), holders * (option.table in _EXACT), probability)
