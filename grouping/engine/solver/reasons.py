"""Chooses the link to give as a group's reason, and says how likely it is to be the setter's."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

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
_DOUBT = "perhaps "
_ALIKE = Reason("related", "the words seem close in meaning")
_ALIKE_ENOUGH = 0.25  # mean cosine
_WORTH_SAYING = 0.25  # a link that is less likely to be the setter's would mostly mislead
_CONSIDERED = 3  # of each table, the links with the best odds
_FEWEST_HOLDERS = 2
_WHOLE = 20  # in that ranking, the factor for a link that all four words are known to have
# "Words to do with X" tells a player less than a category that is nearly as likely to be right.
_USEFULNESS = {"thesaurus/topic": 0.6, "dictionary/concept": 0.85}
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
        tables = {table: survey.links(table) for table in survey.fits}
        self._held = {t: links.strengths >= links.convincing for t, links in tables.items()}

    def explain(self, group: int) -> Explanation:
        options = (option for option in self.options(group) if option.table in self._judges)
        judged = [(self._probability(option), option) for option in options]
        judged.sort(key=lambda pair: -pair[0] * _USEFULNESS.get(pair[1].table, 1))
        for probability, option in judged:
            reason = self.worded(option) if probability >= _WORTH_SAYING else None
            if reason and (found := self._explanation(group, option, reason, probability)):
                return found
        likeness = self._survey.features[self._survey.names.index("vectors/kin/mean pair"), group]
        return Explanation(_ALIKE if likeness >= _ALIKE_ENOUGH else LEFT_OVER)

    def _probability(self, option: Option) -> float:
        return float(1 / (1 + np.exp(-self._judges[option.table] @ option.evidence)))

    def options(self, group: int) -> Iterator[Option]:
        """The best few links of each table, since tables that see the same link share its odds."""
        tiles = self._board.members[group]
        fits = {table: each[:, tiles] for table, each in self._survey.fits.items()}
        odds = {table: np.exp(each.sum(axis=1)) for table, each in fits.items()}
        totals = np.array([each.sum() for each in odds.values()]) + NO_LINK
        of_tables = np.log(totals / NO_LINK) / 10
        for (table, own), total in zip(odds.items(), totals, strict=True):
            held = self._held[table][:, tiles]
            counts = held.sum(axis=1)
            best = np.argsort(-own * np.where(counts == GROUP_SIZE, _WHOLE, 1), kind="stable")
            for rank, row in enumerate(best[counts[best] >= _FEWEST_HOLDERS][:_CONSIDERED]):
                cues = self._survey.cues[table].values[:, row, tiles]
                general = (
                    np.log1p(own[row] / NO_LINK) / 5,
                    own[row] / total,
                    own[row] / totals.sum(),
                    rank == 0,
                    fits[table][row].min() / 2,
                    counts[row] == GROUP_SIZE,
                    counts[row] == _FEWEST_HOLDERS,
                    counts[row] == GROUP_SIZE == self._held[table][row].sum(),
                )
                parts = [general, of_tables, cues.sum(axis=1) / GROUP_SIZE, cues.min(axis=1)]
                yield Option(table, int(row), tiles[held[row]].tolist(), np.concatenate(parts))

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
            reason = replace(reason, text=_DOUBT + reason.text)
        holders = int(self._held[option.table][option.row] @ (1 << np.arange(self._board.size)))
        return Explanation(reason.but_for(strays), holders * (option.table in _EXACT), probability)


def taken_together(answer: Sequence[Explanation]) -> Sequence[Explanation]:
    """Spelling rules that sort a whole board are no accident, so each is as sure as the surest."""
    surest = max(each.probability for each in answer)
    if surest < SURE_LINK or any(e.reason.kind != "spelling" or e.reason.strays for e in answer):
        return answer
    reasons = (replace(each.reason, text=each.reason.text.removeprefix(_DOUBT)) for each in answer)
    return [
        Explanation(reason, each.holders, surest)
        for reason, each in zip(reasons, answer, strict=True)
    ]
