"""Reads each label of a puzzle as its author meant it, and says which words are known to fit.

Likeness alone is no evidence: GHANA is very like NEPAL, and is still not in Asia. Every swap rests
on a word that a list, a rule or the dictionary puts under another group's label.
"""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import combinations, product

from grouping.engine.lexicon.labels import head_of, is_mixed, terms
from grouping.engine.lexicon.links import heading
from grouping.engine.lexicon.membership import KNOWN, GroupSense, Swap
from grouping.engine.lexicon.membership_clues import facts_of
from grouping.engine.lexicon.stated_rules import StatedRule
from grouping.engine.lexicon.vocabulary import everyday_set
from grouping.engine.lexicon.word_classes import (
    PLAIN_KINDS,
    WordClass,
    classes_about,
    classes_crossed,
)
from grouping.engine.puzzle import Group

# The grades of a claim, below KNOWN.
_IMPLIED = 0.9  # by the labels themselves, or by what the dictionary says that the word is
_SUSPECTED = 0.6  # counts only for the second word of a swap, when the first is at least implied
_LEAST_LIKENESS = 0.3  # below this estimate, what is said of a word is about another sense of it
_USUAL_SENSE = 0.5
_CLOSE_LIKENESS = 0.8
_MOSTLY = 0.7
_LONGEST_SYMBOL = 2
# Nouns that say nothing of their own: "Disney characters" covers "Disney princesses".
_VAGUE = terms("characters people names places features wildlife life famous")


class Reading:
    """One group's label, read beside the other groups."""

    def __init__(self, group: Group, others: Sequence[Group] = ()) -> None:
        self.label, self.members = group.label, tuple(filter(None, group.words))
        self.sense = GroupSense(self.label, self.members)
        self._others = others
        self._terms = terms(self.label) - _VAGUE

    @cached_property
    def link(self) -> WordClass | StatedRule | None:
        """The class or rule that the label stands for, if we know one."""
        if self.sense.link:
            return None if self._is_too_broad(self.sense, self._sisters) else self.sense.link
        return next(iter(self._topics), None)

    @property
    def name(self) -> str:
        return heading(self.link.label) if self.link else ""

    def holds(self, word: str) -> bool:
        """Whether a list or a rule says that the word fits."""
        if self.sense.link:
            return bool(self.link) and self.sense.holds(word)
        return any(topic.holds(word) for topic in self._topics)

    def fit(self, word: str, home: "Reading") -> float:
        """How sure we are that a word from the group `home` fits here. 0 if nothing says so."""
        if self.holds(word):
            return KNOWN
        if terms(home.label) != terms(self.label) and _is_narrower(home.label, self.label):
            return _IMPLIED
        if is_symbol(word) or self.sense.fit(word) < _LEAST_LIKENESS:
            return 0
        if self.sense.rules:  # the dictionary's parts of speech and phrases
            return _SUSPECTED if self.sense.fit(word) >= _USUAL_SENSE else 0
        if self._is_said_to_be(word):
            return _IMPLIED
        return _SUSPECTED if self._is_suspected(word, home) else 0

    @cached_property
    def is_understood(self) -> bool:
        """Whether we could tell that a word fits, were it on the board."""
        said = sum(self._is_said_to_be(word) for word in self.members if not is_symbol(word))
        return bool(self.link) or said >= _MOSTLY * len(self.members)

    @cached_property
    def _topics(self) -> list[WordClass]:
        """What belongs to a label that names no class: the African countries, for "Africa"."""
        about = classes_about(self.label) + classes_crossed(self.label) if self.members else []
        apt = [topic for topic in about if not self._is_too_broad(topic, self._others)]
        held = [(set(filter(topic.holds, self.members)), topic) for topic in apt]
        if len(set().union(*(words for words, _ in held))) < _MOSTLY * len(self.members):
            return []
        # One that holds a single member may do so by chance, if another holds most of them.
        held.sort(key=lambda pair: -len(pair[0]))
        return [topic for words, topic in held if 2 * len(words) >= len(held[0][0])]

    @property
    def _sisters(self) -> list[Group]:
        return [other for other in self._others if terms(other.label) & self._terms]

    def _is_too_broad(self, link: WordClass | GroupSense, others: Sequence[Group]) -> bool:
        """Whether the class swallows several groups that the author set against it, as "Classical
        composers" would beside Baroque and Romantic ones. The author means something narrower.
        """
        contrasted = (other for other in others if not terms(other.label) > self._terms)
        return sum(_holds_most(link, other.words) for other in contrasted) > 1

    def _is_said_to_be(self, word: str) -> bool:
        """Whether the dictionary, or a narrower category, calls it what the label says, or
        puts it in what the label names, as it puts CARDIFF in Wales.
        """
        facts = facts_of(word)
        if not self.sense.link and terms(self.label) in map(terms, facts.wholes):
            return bool(self._terms)
        plain = (label for label, home in facts.homes.items() if home.kind in PLAIN_KINDS)
        return any(_is_narrower(name, self.label) for name in (*facts.kinds, *plain))

    def _is_suspected(self, word: str, home: "Reading") -> bool:
        """Where no list is complete: the label's terms are used of it, or it is much like the
        members of a group that is no sister of its own.
        """
        if self.sense.link and isinstance(self.link, WordClass) and not self.link.is_open_ended:
            return False
        is_described = bool(self._terms) and self._terms <= _said_of(word)
        is_close = self.sense.fit(word) >= _CLOSE_LIKENESS
        if self._terms & home._terms:
            return is_described and is_close
        return is_described or (is_close and not self.link)


def readings_of(groups: Sequence[Group]) -> list[Reading]:
    return [Reading(group, [g for g in groups if g is not group]) for group in groups]


def evident_swaps(readings: Sequence[Reading]) -> list[Swap]:
    """The pairs of words that each have a claim to the other's group, the surest first."""
    swaps = [
        Swap((one, other), (a, b), (second.fit(one, first), first.fit(other, second)))
        for (a, first), (b, second) in combinations(enumerate(readings), 2)
        for one, other in product(first.members, second.members)
    ]
    evident = (swap for swap in swaps if swap.strength and max(swap.fits) >= _IMPLIED)
    return sorted(evident, key=lambda swap: -swap.strength)


def is_symbol(word: str) -> bool:
    """Whether it is like Fe or K, which mean too many things to be looked up."""
    return word.isalpha() and len(word) <= _LONGEST_SYMBOL and word.lower() not in everyday_set()


def _is_narrower(label: str, wider: str) -> bool:
    """Whether all that fits a label fits the wider one, as with Igneous rocks and Rocks."""
    asked = terms(wider) - _VAGUE
    if not asked or not asked <= terms(label) or is_mixed(label):
        return False
    return head_of(wider) in (head_of(label), *_VAGUE)


def _holds_most(link: WordClass | GroupSense, words: Sequence[str]) -> bool:
    return sum(map(link.holds, words)) >= _MOSTLY * len(words)


@lru_cache(maxsize=1024)
def _said_of(word: str) -> frozenset[str]:
    """The terms of the word's definitions, and of the categories that list it."""
    facts = facts_of(word)
    return terms(" ".join(facts.described_as)).union(*map(terms, facts.homes))
