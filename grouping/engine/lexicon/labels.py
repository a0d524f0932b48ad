"""Compares labels by their sense, so that "Types of tree" names the category "trees"."""

import re
from functools import cache, lru_cache
from sys import intern

from grouping.engine.lexicon.spelling_rules import SHAPES, Rule, rule
from grouping.engine.lexicon.vocabulary import american, singular
from grouping.engine.lexicon.word_forms import plain

_FILLER_LIST = (
    "a all an and are at be by can come comes common different do example examples famous for "
    "found from go goes has have in is it item items kind kinds might object objects of on or our "
    "some sort sorts stuff synonym synonyms term terms that the they thing things this to type "
    "types vocabulary what which with word words mean meaning means say way ways you your"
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
        "rhyme": "rhyming",
        "fly": "flying",
        "float": "floating",
        "animal": "creature creatures",
        "math": "maths mathematical mathematics",
        "lab": "laboratory",
        "movie": "film films",
        "us": "usa",
        "british": "uk britain",
        "africa": "african",
        "america": "american",
        "asia": "asian",
        "australia": "australian",
        "europe": "european",
        "canada": "canadian",
        "china": "chinese",
        "egypt": "egyptian",
        "england": "english",
        "france": "french",
        "germany": "german",
        "india": "indian",
        "italy": "italian",
        "japan": "japanese",
        "mexico": "mexican",
        "scotland": "scottish",
        "spain": "spanish",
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
_STATED_LETTERS = re.compile(
    r"(?:words? )?(?:that |which )?(\w+) (?:with |in )?(?:the )?(?:letters? )?([a-z]+)"
)
_STATED_SUFFIX = re.compile(r"-([a-z]+)(?: words)?")
_BLANK = r"(?:_+|\.{3,}|…|-{2,})"
_BLANK_FIRST, _BLANK_LAST = re.compile(rf"^\W?{_BLANK}"), re.compile(rf"{_BLANK}\W?$")
_JOINED_TO_NEXT = re.compile(r"\b(non|[23]) (?=[a-z])")  # "non-metals", "3-D shapes"
_POSSESSIVE = re.compile(r"['’]s\b")
_AFTER_THE_HEAD = re.compile(r" (of|in|by|from|with|that|for|on|named|after|before) .*")
_MIXING = re.compile(r"\b(and|or|not|no|former|fictional|fake)\b|[,&/]")
_ASKS_FOR_SYNONYMS = re.compile(r"\b(synonyms?|words? for|mean(s|ing)?|ways to say)\b")


@lru_cache(maxsize=1 << 15)
def terms(label: str) -> frozenset[str]:
    """The words that carry a label's sense, each in one spelling."""
    found = set(map(intern, term_list(label)))
    if _BLANK_FIRST.search(label):
        found.add("before")
    if _BLANK_LAST.search(label):
        found.add("after")
    return frozenset(found)


def term_list(label: str) -> list[str]:
    """The label's terms in their order, without any for a blank."""
    words = _JOINED_TO_NEXT.sub(r"\1", plain(_POSSESSIVE.sub("", label))).split()
    return [_SAME_AS.get(word) or american(singular(word)) for word in words if word not in _FILLER]


def head_of(label: str) -> str:
    """The term that says what its members are: "city" for "Big cities in France"."""
    return "".join(term_list(_AFTER_THE_HEAD.sub("", label.lower()))[-1:])


def is_mixed(label: str) -> bool:
    """Whether some term may be untrue of a member, as "track" is in "track and field events"."""
    return bool(_MIXING.search(label.lower()))


def names(label: str, link_label: str) -> bool:
    """Whether an author's label says the same as the label of a known link."""
    own, named = terms(label), named_rule(label)
    if named and named.label.lower() == link_label.lower():
        return True
    return bool(own) and own == terms(link_label)


def asks_for_synonyms(label: str) -> bool:
    return bool(_ASKS_FOR_SYNONYMS.search(label.lower()))


def is_bare_plural(label: str) -> bool:
    """Whether it is like "Stars", which has the same terms as "Things with stars"."""
    words = plain(label).split()
    return bool(words) and _FILLER.isdisjoint(words) and singular(words[-1]) != words[-1]


def named_rule(label: str) -> Rule | None:
    """The spelling rule that a label states, such as "Words ending in -ING"."""
    stated = _STATED_LETTERS.fullmatch(plain(label))
    if stated and (family := _FAMILY_OF.get(_SAME_AS.get(stated[1], stated[1]))):
        return rule(family, stated[2])
    if suffix := _STATED_SUFFIX.fullmatch(label.lower()):
        return rule("suffix", suffix[1])
    return _rules_by_terms().get(terms(label))


@cache
def _rules_by_terms() -> dict[frozenset[str], Rule]:
    labels = [(family, label) for family, (label, _) in SHAPES.items()]
    known = {terms(label): rule(family) for family, label in (*labels, *_SHAPE_NAMES.items())}
    return known | {terms("anagrams"): rule("anagram")}
