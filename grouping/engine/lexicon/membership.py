"""Says how well a word fits a group, and which words of a board could change places.

A fit of KNOWN comes from a list or a rule. Anything less is an estimate. See docs/fairness.md.
"""

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import combinations, product
from pathlib import Path

from grouping.engine.lexicon.links import heading
from grouping.engine.lexicon.membership_clues import Clues, facts_of
from grouping.engine.lexicon.stated_rules import StatedRule, stated_rules
from grouping.engine.lexicon.word_classes import WordClass, classes_named
from grouping.engine.puzzle import Group

WEIGHTS_FILE = Path(__file__).with_name("membership_weights.json")
KNOWN = 1.0
LIKELY = 0.5  # a swap this strong is worth showing to an author
POSSIBLE = 0.2  # and one this strong rules out saying that a puzzle has one solution

_MOST_ESTIMATED = 0.95
_CONFIRMING = 2  # members that must fit a sense of the label for it to be the author's sense
# The weights are fitted with a member hidden from its list. Real lists lack fewer than that.
_ODDS_OF_OMISSION = 0.4


@dataclass(frozen=True)
class Swap:
    """Two words, each of which fits the other's group."""

    words: tuple[str, str]
    groups: tuple[int, int]  # where each word is now
    fits: tuple[float, float]  # how well each fits the other's group

    @property
    def strength(self) -> float:
        return math.sqrt(self.fits[0] * self.fits[1])

    @property
    def known(self) -> bool:
        return min(self.fits) == KNOWN


class GroupSense:
    """What a label means, given the group's members. Make one for many calls to `fit`."""

    def __init__(self, label: str, members: Sequence[str] = ()) -> None:
        self.label, self.members = label, tuple(members)
        self._rules = [rule for rule in stated_rules(label) if self._obeyed(rule)]
        needed = min(_CONFIRMING, len(members))
        held = [(sum(map(sense.holds, members)), sense) for sense in classes_named(label)]
        most = max((count for count, _ in held), default=0)
        # A rule that decides leaves nothing for a list to add.
        decided = any(rule.decides for rule in self._rules)
        enough = max(needed, most - 1)
        self._classes = [sense for count, sense in held if count >= enough and not decided]
        self._fits: dict[str, float] = {}

    def _obeyed(self, rule: StatedRule) -> bool:
        passing = sum(rule.fit(member) > 0 for member in self.members)
        return passing >= min(_CONFIRMING, len(self.members))

    @property
    def link(self) -> WordClass | StatedRule | None:
        """The class or rule that the label names, if the members bear that out."""
        senses: list[WordClass | StatedRule] = [*self._classes, *self._rules]
        return max(senses, key=self._held_by, default=None)

    def _held_by(self, sense: WordClass | StatedRule) -> int:
        if isinstance(sense, WordClass):
            return sum(map(sense.holds, self.members))
        return sum(sense.fit(member) == KNOWN for member in self.members)

    @property
    def name(self) -> str:
        """The label of `link`, ready to show, or "" if there is none."""
        return heading(self.link.label) if self.link else ""

    @property
    def is_decided(self) -> bool:
        """Whether a rule settles every word, so that one which does not fit is surely wrong."""
        return any(rule.decides for rule in self._rules)

    def holds(self, word: str) -> bool:
        """Whether a list or a rule says that the word fits. It estimates nothing."""
        listed = any(sense.holds(word) for sense in self._classes)
        return listed or any(rule.fit(word) == KNOWN for rule in self._rules)

    def fit(self, word: str) -> float:
        """From 0 to KNOWN."""
        if word not in self._fits:
            self._fits[word] = KNOWN if self.holds(word) else self._estimate(word)
        return self._fits[word]

    def _estimate(self, word: str) -> float:
        if self._rules:
            return float(max(rule.fit(word) for rule in self._rules))
        if facts_of(word).is_blank:
            return 0
        weights = _weights()["named" if self._classes else "unnamed"]
        log_odds = weights["bias"] + sum(weights[k] * v for k, v in self._clues.of(word).items())
        odds = math.exp(log_odds) * (_ODDS_OF_OMISSION if self._classes else 1)
        return min(odds / (1 + odds), _MOST_ESTIMATED)

    @cached_property
    def _clues(self) -> Clues:
        return Clues(self.label, self.members, next(iter(self._classes), None))


def fit(word: str, label: str, members: Sequence[str] = ()) -> float:
    """How well a word fits a label and the other members of its group, from 0 to KNOWN."""
    return GroupSense(label, members).fit(word)


def likely_swaps(groups: Sequence[Group], least: float = LIKELY) -> list[Swap]:
    """The swaps on a board whose strength is at least `least`, the strongest first."""
    return swaps_among([GroupSense(group.label, group.words) for group in groups], least)


def swaps_among(senses: Sequence[GroupSense], least: float = LIKELY) -> list[Swap]:
    swaps = (
        Swap((one, other), (a, b), (senses[b].fit(one), senses[a].fit(other)))
        for a, b in combinations(range(len(senses)), 2)
        for one, other in product(senses[a].members, senses[b].members)
    )
    strong = (swap for swap in swaps if swap.strength >= least)
    return sorted(strong, key=lambda swap: -swap.strength)


@cache
def _weights() -> dict[str, dict[str, float]]:
    weights: dict[str, dict[str, float]] = json.loads(WEIGHTS_FILE.read_text("utf-8"))
    return weights
