"""Chooses the link to give as a group's reason, and says how likely it is to be the setter's."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from grouping.engine.lexicon.compiled import Floats, Ints
from grouping.engine.lexicon.vocabulary import is_fit
from grouping.engine.lexicon.word_forms import plain
from grouping.engine.puzzle import GROUP_SIZE
from grouping.engine.solver.advice import SURE_LINK
from grouping.engine.solver.features import Survey
from grouping.engine.solver.findings import Reason
from grouping.engine.solver.inference import lattice
from grouping.engine.solver.pooling import NO_LINK
from grouping.engine.translation import gettext

_ALIKE_ENOUGH = 0.25  # mean cosine
_WORTH_SAYING = 0.25  # a link that is less likely to be the setter's would mostly mislead
_LIKELY = 0.5  # a link as likely as this is not put aside for a spelling rule
_CONSIDERED = 4  # of each table, the links with the best odds
_FEWEST_HOLDERS = 2
_WHOLE = 20  # in that ranking, the factor for a link that all four words are known to have
_OBVIOUS = 20_000  # and for an obvious one: "colors" is so broad that its odds are low
# "Words to do with X" tells a player less than a category that is nearly as likely to be right.
_USEFULNESS = {"thesaurus/topic": 0.6}
_RULES = "spelling/rule"
_FROM_THE_BASE = ("categories/category", "wordplay/trick", _RULES)


@dataclass(frozen=True)
class Explanation:
    reason: Reason
    probability: float = 0.0  # that the link is the setter's, if these four are a group
    strays: tuple[str, ...] = ()  # the words that the link is not known to fit

    @property
    def text(self) -> str:
        """The reason with its doubts, in the reader's language as far as the words are ours."""
        text = self.reason.text
        if 0 < self.probability < SURE_LINK:
            text = gettext("perhaps %(reason)s") % {"reason": text}
        if self.strays:
            doubt = gettext("%(reason)s (not sure of %(words)s)")
            text = doubt % {"reason": text, "words": ", ".join(self.strays)}
        return text


@dataclass(frozen=True)
class Options:
    """The links of one table that could be the reasons for some groups, an entry for each."""

    table: str
    groups: Ints  # its group's place among those asked about
    rows: Ints  # in the table
    evidence: Floats  # what the scorer's judge for this table reads


class Explainer:
    def __init__(self, survey: Survey, judges: Mapping[str, Floats]) -> None:
        self._survey, self._judges = survey, judges
        self._members = lattice(len(survey.tiles)).members
        tables = {table: survey.links(table) for table in survey.fits}
        self._held = {t: links.strengths >= links.convincing for t, links in tables.items()}
        each = tables.values()
        self._obvious = np.concatenate([np.broadcast_to(e.obvious, len(e.ids)) for e in each])

    def explain(self, groups: Sequence[int]) -> list[Explanation]:
        judged: list[list[tuple[float, float, str, int]]] = [[] for _ in groups]
        for options in self.options(groups):
            if (table := options.table) in self._judges:
                chances = 1 / (1 + np.exp(-(options.evidence @ self._judges[table])))
                found = zip(
                    options.groups.tolist(), options.rows.tolist(), chances.tolist(), strict=True
                )
                for at, row, chance in found:
                    if chance >= _WORTH_SAYING:
                        judged[at].append((-chance * _USEFULNESS.get(table, 1), chance, table, row))
        return list(map(self._best, groups, judged))

    def together(
        self, groups: Sequence[int], found: Sequence[Explanation]
    ) -> Sequence[Explanation]:
        """Spelling rules that sort a whole board are no accident: each is as sure as the surest."""
        surest = max(each.probability * (each.reason.kind == "spelling") for each in found)
        others = (each for each in found if each.reason.kind != "spelling" and not each.strays)
        if surest < SURE_LINK or any(each.probability >= _LIKELY for each in others):
            return found
        rules, fits = [], self._survey.fits[_RULES]
        for group in groups:
            tiles = self._members[group]
            rows = np.flatnonzero(self._held[_RULES][:, tiles].all(axis=1))
            best = rows[np.argsort(-fits[rows][:, tiles].sum(axis=1))[:1]]
            rules += [self.worded(group, _RULES, row) for row in best]
        sure = [Explanation(rule, surest) for rule in rules if rule]
        return sure if len(set(sure)) == len(groups) else found

    def options(self, groups: Sequence[int]) -> Iterator[Options]:
        """The best few links of each table, since tables that see the same link share its odds."""
        tiles, tables = self._members[groups], self._survey.fits
        # The tables are stacked, so these have a row for each link and a column for each group.
        fits = np.vstack(list(tables.values()))[:, tiles.T]
        held = np.vstack(list(self._held.values()))
        odds, weakest = np.exp(fits.sum(axis=1)), fits.min(axis=1)
        counts = held[:, tiles.T].sum(axis=1)
        sizes = list(map(len, tables.values()))
        owners, starts = np.arange(len(sizes)).repeat(sizes), np.cumsum([0, *sizes])
        totals = (owners == np.arange(len(sizes))[:, None]) @ odds + NO_LINK

        at, links = np.nonzero(counts.T >= _FEWEST_HOLDERS)
        own, count = odds[links, at], counts[links, at]
        rivals = owners[links] * len(tiles) + at  # the same for one table's links for one group
        boosts = np.where(count == GROUP_SIZE, np.where(self._obvious[links], _OBVIOUS, _WHOLE), 1)
        order = np.lexsort((-own * boosts, rivals))
        ranks = np.arange(len(order)) - rivals[order].searchsorted(rivals[order])
        kept, ranks = order[ranks < _CONSIDERED], ranks[ranks < _CONSIDERED]
        at, links, own, count = at[kept], links[kept], own[kept], count[kept]
        general = np.array(
            [
                np.log1p(own / NO_LINK) / 5,
                own / totals[owners[links], at],
                own / totals.sum(axis=0)[at],
                ranks == 0,
                (count == GROUP_SIZE) & self._obvious[links],
                weakest[links, at] / 2,
                count == GROUP_SIZE,
                count == _FEWEST_HOLDERS,
                (count == GROUP_SIZE) & (held[links].sum(axis=1) == GROUP_SIZE),
                *np.log(totals[:, at] / NO_LINK) / 10,
            ]
        )
        ends = owners[links].searchsorted(np.arange(len(sizes) + 1)).tolist()
        for number, table in enumerate(tables):
            if ends[number] < ends[number + 1]:
                span = slice(ends[number], ends[number + 1])
                rows = links[span] - starts[number]
                cues = self._survey.cues[table].values[:, rows, tiles[at[span]].T]
                parts = [general[:, span], cues.sum(axis=1) / GROUP_SIZE, cues.min(axis=1)]
                yield Options(table, at[span], rows, np.concatenate(parts).T)

    def worded(self, group: int, table: str, row: int) -> Reason | None:
        links = self._survey.links(table)
        holders = [at for at in self._members[group].tolist() if self._held[table][row, at]]
        reason = links.explain and links.explain(int(links.ids[row]), holders)
        # A word that is unfit for a classroom is said only where our own lists leave no doubt.
        is_plain = table in _FROM_THE_BASE and len(holders) == GROUP_SIZE
        return reason if reason and (is_plain or is_fit(reason.text)) else None

    def _best(self, group: int, judged: list[tuple[float, float, str, int]]) -> Explanation:
        for _, chance, table, row in sorted(judged):
            if reason := self.worded(group, table, row):
                places = (at for at in self._members[group] if not self._held[table][row, at])
                unlisted = [self._survey.tiles[at] for at in places]
                named = [t for t in unlisted if f" {t.name} " in f" {plain(reason.text)} "]
                # A reason must not doubt a word that it is itself made of.
                if not named or reason.kind == "synonym":
                    strays = tuple(tile.text for tile in unlisted if tile not in named)
                    return Explanation(reason, chance, strays)
        if self._survey.feature("vectors/kin/mean pair")[group] >= _ALIKE_ENOUGH:
            return Explanation(Reason("related", gettext("the words seem close in meaning")))
        return Explanation(Reason("", gettext("only what was left over: no link was found")))
