"""Tells when an author's label names a known link: "Types of tree" is "trees"."""

import re
from functools import cache

from grouping.engine.lexicon.spelling_rules import SHAPES, Rule, rule
from grouping.engine.lexicon.vocabulary import singular

_FILLER_LIST = (
    "a all an and are at be by can come comes different do famous for found go goes has have in "
    "is it kind kinds might of on or s some sort sorts stuff synonym synonyms that the they thing "
    "things this to type types what which with word words mean meaning means say way ways you"
)
_FILLER = frozenset(_FILLER_LIST.split())
_SAME_AS = {
    variant: term
    for term, variants in {
        "start": "starts starting begin begins beginning",
        "end": "ends ending",
        "contain": "contains containing hide hiding hidden",
        "before": "followed precede preceding",
        "after": "follow following",
        "color": "colour colours",
        "movie": "film films",
        "africa": "african",
        "america": "american",
        "asia": "asian",
        "europe": "european",
    }.items()
    for variant in variants.split()
}
_SHAPE_NAMES = {
    "doubled": "double letters",
    "palindrome": "palindromes",
    "no-vowel": "no vowels",
    "all-vowels": "all five vowels",
}
_FAMILY_OF = {"start": "prefix", "end": "suffix", "contain": "contains"}
_BLANK = r"(?:_+|\.{3,}|…|-{2,})"
_BLANK_FIRST, _BLANK_LAST = re.compile(rf"^\W?{_BLANK}"), re.compile(rf"{_BLANK}\W?$")


def terms(label: str) -> frozenset[str]:
    """The words that carry a label's sense, each in one spelling."""
    found = set(map(singular, _words(label)))
    if _BLANK_FIRST.search(label):
        found.add("before")
    if _BLANK_LAST.search(label):
        found.add("after")
    return frozenset(found)


def names(label: str, link_label: str) -> bool:
    own, named = terms(label), named_rule(label)
    if named and named.label.lower() == link_label.lower():
        return True
    return bool(own) and own == terms(link_label)


def named_rule(label: str) -> Rule | None:
    """The spelling rule that a label states, such as "Words ending in -ING"."""
    words = [word for word in _words(label) if word != "letters"]
    if len(words) == 2 and words[0] in _FAMILY_OF:
        return rule(_FAMILY_OF[words[0]], words[1])
    return _rules_by_terms().get(terms(label))


@cache
def _rules_by_terms() -> dict[frozenset[str], Rule]:
    labels = [(family, label) for family, (label, _) in SHAPES.items()]
    known = {terms(label): rule(family) for family, label in (*labels, *_SHAPE_NAMES.items())}
    return known | {terms("anagrams"): rule("anagram")}


def _words(label: str) -> list[str]:
    words = re.findall(r"[^\W_]+", label.lower())
    return [_SAME_AS.get(word, word) for word in words if word not in _FILLER]
