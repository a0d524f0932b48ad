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

from grouping.engine.lexicon.labels import terms
from grouping.engine.lexicon.links import heading
from grouping.engine.lexicon.membership_clues import Clues, facts_of
from grouping.engine.lexicon.stated_rules import StatedRule, stated_rules
from grouping.engine.lexicon.word_classes import WordClass, classes_named
from grouping.engine.lexicon.word_forms import plain
from grouping.engine.puzzle import Group

WEIGHTS_FILE = Path(__file__).with_name("membership_weights.json")
KNOWN = 1.0
LIKELY = 0.4  # a swap this strong is worth showing to an author
POSSIBLE = 0.1  # and one this strong rules out saying that a puzzle has one solution

_MOST_ESTIMATED = 0.95
_CONFIRMING = 2  # members that must fit a sense of the label for it to be the author's sense
# The weights are fitted with a member hidden from its list. Real lists lack fewer than that.
_ODDS_OF_OMISSION = 0.4
# Words of sister classes, such as German cars and French cars, are alike but seldom in both.
_SISTER_DISCOUNT = 0.4
_SISTERS_SHARE = 0.15  # at most this much of the shorter list


@dataclass(frozen=True)
class Swap:
    """Two words, each of which fits the other's group."""

    words: tuple[str, str]
    groups: tuple[int, int]  # where each word is now
    fits: tuple[float, float]  # how well each fits the other's group

    @property
    def strength(self) -> float:
        return self.fits[0] * self.fits[1]

    @property
    def known(self) -> bool:
        return min(self.fits) == KNOWN


class GroupSense:
    """What a label means, given the group's members. Make one for many calls to `fit`."""

    def __init__(self, label: str, members: Sequence[str] = ()) -> None:
        self.label, self.members = label, tuple(members)
        self.rules = [rule for rule in stated_rules(label) if self._obeyed(rule)]
        needed = min(_CONFIRMING, len(members))
        held = [(sum(map(sense.holds, members)), sense) for sense in classes_named(label)]
        most = max((count for count, _ in held), default=0)
        # A rule that decides leaves nothing for a list to add.
        decided = any(rule.decides for rule in self.rules)
        enough = max(needed, most - 1)
        self._classes = [sense for count, sense in held if count >= enough and not decided]
        self._fits: dict[str, float] = {}

    def _obeyed(self, rule: StatedRule) -> bool:
        passing = sum(rule.fit(member) > 0 for member in self.members)
        return passing >= min(_CONFIRMING, len(self.members))

    @cached_property
    def link(self) -> WordClass | StatedRule | None:
        """The class or rule that the label names, if the members bear that out."""
        senses: list[WordClass | StatedRule] = [*self._classes, *self.rules]
        return max(senses, key=self._held_by, default=None)

    def _held_by(self, sense: WordClass | StatedRule) -> int:
        if isinstance(sense, WordClass):
            return sum(map(sense.holds, self.members))
        return sum(sense.fit(member) == KNOWN for member in self.members)

    @property
    def name(self) -> str:
        """The label of `link`, ready to show, or "" if there is none."""
        return heading(self.link.label) if self.link else ""

    def holds(self, word: str) -> bool:
        """Whether a list or a rule says that the word fits. It estimates nothing."""
        listed = any(sense.holds(word) for sense in self._classes)
        return listed or any(rule.fit(word) == KNOWN for rule in self.rules)

    def is_sister_of(self, other: "GroupSense") -> bool:
        """Whether the two look like separate parts of one subject."""
        mine, theirs = self.link, other.link
        if isinstance(mine, WordClass) and isinstance(theirs, WordClass):
            shorter = min(len(mine.listed), len(theirs.listed))
            apart = len(mine.listed & theirs.listed) <= _SISTERS_SHARE * shorter
            return apart and not (mine.is_open_ended or theirs.is_open_ended)
        return not (self.rules or other.rules) and bool(terms(self.label) & terms(other.label))

    def fit(self, word: str) -> float:
        """From 0 to KNOWN."""
        if word not in self._fits:
            self._fits[word] = KNOWN if self.holds(word) else self._estimate(word)
        return self._fits[word]

    def _estimate(self, word: str) -> float:
        if self.rules:
            return float(max(rule.fit(word) for rule in self.rules))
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


def is_familiar(tile: str) -> bool:
    """Whether the lexicon knows the tile, whole or word by word. A number needs no language."""
    words = [word for word in plain(tile).split() if not any(map(str.isdigit, word))]
    each_known = bool(plain(tile)) and not any(facts_of(word).is_blank for word in words)
    return each_known or bool(facts_of(tile).homes)


def likely_swaps(groups: Sequence[Group], least: float = LIKELY) -> list[Swap]:
    """The swaps on a board whose strength is at least `least`, the strongest first."""
    return swaps_among([GroupSense(group.label, group.words) for group in groups], least)


def swaps_among(senses: Sequence[GroupSense], least: float = LIKELY) -> list[Swap]:
    swaps = []
    for (a, first), (b, second) in combinations(enumerate(senses), 2):
        trust = _SISTER_DISCOUNT if first.is_sister_of(second) else 1
        for one, other in product(first.members, second.members):
            there, back = (
                f if f == KNOWN else trust * f for f in (second.fit(one), first.fit(other))
            )
            swaps.append(Swap((one, other), (a, b), (there, back)))
    strong = (swap for swap in swaps if swap.strength >= least)
    return sorted(strong, key=lambda swap: -swap.strength)


@cache
def _weights() -> dict[str, dict[str, float]]:
    weights: dict[str, dict[str, float]] = json.loads(WEIGHTS_FILE.read_text("utf-8"))
    return weights
