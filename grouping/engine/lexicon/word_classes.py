"""Finds the classes of words that a label names, among the categories and in classes.txt."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from grouping.engine.lexicon.base import BLANK_KINDS, Category, load_categories
from grouping.engine.lexicon.labels import asks_for_synonyms, terms
from grouping.engine.lexicon.vocabulary import spellings

CLASSES_FILE = Path(__file__).with_name("classes.txt")
_WHOLE_NAMES = "people-"  # the files whose members a puzzle is likely to call by surname


@dataclass(frozen=True)
class WordClass:
    """A category, or several that classes.txt joins."""

    label: str
    kind: str
    members: tuple[str, ...]  # in lower case, the best known first
    surnames: tuple[str, ...] = ()
    curated: bool = False  # from classes.txt, which gives a label's plain sense

    @cached_property
    def listed(self) -> frozenset[str]:
        return frozenset(self.members + self.surnames)

    def holds(self, tile: str) -> bool:
        # BALLS is one of the "toys", but FEET does not go before BALL.
        forms = {tile.lower()} if self.kind in BLANK_KINDS else spellings(tile)
        return not self.listed.isdisjoint(forms)


def classes_named(label: str) -> list[WordClass]:
    """Each sense of a label, the plainest first: "Dogs" is breeds before it is HOT and GUIDE."""
    asked = terms(label)
    curated = _curated().get(asked, [])
    replaced = {entry.label for entry in curated}
    listed = [class_of(c) for c in _by_terms().get(asked, []) if c.label not in replaced]
    synonyms = asks_for_synonyms(label)

    def oddness(sense: WordClass) -> tuple[bool, ...]:
        return (
            (sense.kind == "synonym") != synonyms,
            sense.label.lower() != label.lower(),
            not sense.curated,
            sense.label.startswith("kinds of "),
        )

    return sorted(curated + listed, key=oddness)


def class_of(category: Category) -> WordClass:
    named = category.members if category.topic.startswith(_WHOLE_NAMES) else ()
    surnames = tuple(name.rpartition(" ")[2] for name in named)
    return WordClass(category.label, category.kind, category.members, surnames)


@cache
def _by_terms() -> dict[frozenset[str], list[Category]]:
    by_terms = defaultdict(list)
    for category in sorted(load_categories(), key=lambda c: (c.solver_only, c.difficulty)):
        by_terms[terms(category.label)].append(category)
    by_terms.pop(frozenset(), None)
    return dict(by_terms)


@cache
def _curated() -> dict[frozenset[str], list[WordClass]]:
    """The entries of classes.txt, under the terms of each of their labels."""
    known = {category.label: category for category in load_categories()}
    entries: dict[str, WordClass] = {}

    def joined(labels: list[str]) -> list[WordClass]:
        return [entries.get(label) or class_of(known[label]) for label in labels]

    by_terms = defaultdict(list)
    for line in CLASSES_FILE.read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            labels, included, excluded, more = map(_items, line.split("|"))
            parts = joined(included)
            left_out = {word for part in joined(excluded) for word in part.members}
            words = dict.fromkeys([*(word for part in parts for word in part.members), *more])
            members = tuple(word for word in words if word not in left_out)
            surnames = tuple(name for part in parts for name in part.surnames)
            kind = parts[0].kind if parts else "kind"
            entries[labels[0]] = WordClass(labels[0], kind, members, surnames, True)
            for asked in set(map(terms, labels)):
                by_terms[asked].append(entries[labels[0]])
    return dict(by_terms)


def _items(field: str) -> list[str]:
    return [item.strip() for item in field.split(",") if item.strip()]
