"""Look-ups over the category base: where a word is listed, and where it probably belongs."""

from collections import Counter, defaultdict
from functools import cache

from grouping.engine.lexicon.base import BLANK_KINDS, Category, load_categories
from grouping.engine.lexicon.vocabulary import everyday_set, inflections


@cache
def _by_member() -> dict[str, list[Category]]:
    by_member = defaultdict(list)
    for category in load_categories():
        for member in category.members:
            by_member[member].append(category)
    return dict(by_member)


@cache
def _by_label() -> dict[str, Category]:
    return {category.label: category for category in load_categories()}


def categories_of(word: str) -> list[Category]:
    return _by_member().get(word, [])


@cache
def neighbors(label: str) -> frozenset[str]:
    """The labels of the categories that share so many members with this one as to be on its topic.

    "___ ball" has none and is nobody's, since its members share no meaning.
    """
    category = _by_label()[label]
    if category.kind in BLANK_KINDS:
        return frozenset()
    shared = Counter(
        other.label
        for member in category.members
        for other in categories_of(member)
        if other.kind not in BLANK_KINDS
    )
    size = len(category.members)
    return frozenset(
        other
        for other, count in shared.items()
        if count >= 5 or (count >= 2 and count * 7 >= min(size, len(_by_label()[other].members)))
    )


def may_belong(word: str, category: Category) -> bool:
    """Whether a player might well put the word in this category, listed there or not."""
    spellings = inflections(word)
    if not spellings.isdisjoint(category.members):
        return True
    if category.kind in BLANK_KINDS:
        shared = category.label.strip("_ ").lower()
        return _makes_phrase(*((word, shared) if category.kind == "before" else (shared, word)))
    # SALAD is one of the "kinds of bar", and BOXING one of the "gloves".
    head = category.label.removeprefix("kinds of ")
    if category.kind == "kind" and any(_makes_phrase(word, form) for form in inflections(head)):
        return True
    near = neighbors(category.label)
    return any(other.label in near for form in spellings for other in categories_of(form))


def listed_as_phrase(first: str, second: str) -> bool:
    """Whether a fill-in-the-blank category puts these two words together."""
    blanks = ((f"{first} ___", second), (f"___ {second}", first))
    return any(label in _by_label() and w in _by_label()[label].members for label, w in blanks)


def _makes_phrase(first: str, second: str) -> bool:
    phrases = (f"{first}{joint}{second}" for joint in ("", " ", "-"))
    known = any(phrase in _by_member() or phrase in everyday_set() for phrase in phrases)
    return known or listed_as_phrase(first, second)
