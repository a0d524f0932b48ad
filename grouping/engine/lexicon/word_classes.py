"""Finds the classes of words that a label names, among the categories and in classes.txt."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from grouping.engine.lexicon.base import BLANK_KINDS, Category, load_categories
from grouping.engine.lexicon.index import categories_of
from grouping.engine.lexicon.labels import asks_for_synonyms, is_bare_plural, term_list, terms
from grouping.engine.lexicon.vocabulary import spellings

CLASSES_FILE = Path(__file__).with_name("classes.txt")
_NO_SYNONYMS = ("things ", "kinds of ")
PLAIN_KINDS = ("kind", "name")
_TAIL = re.compile(
    r" (of|in|by|from|with|that|for|on|named|after|before) .*"
)  # what follows the head noun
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

    @property
    def is_plain(self) -> bool:
        """Whether each member is one of what the label says, as PUG is a dog and HOT is not."""
        return self.kind in PLAIN_KINDS and not self.label.startswith("kinds of ")

    @property
    def is_open_ended(self) -> bool:
        """No list of red things is complete, as one of planets can be."""
        return self.kind in ("property", "place", "synonym")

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
            is_bare_plural(label) and sense.kind not in PLAIN_KINDS,
            not sense.curated,
            sense.label.startswith("kinds of "),
        )

    senses = sorted(curated + listed, key=oddness)
    if not synonyms:
        return senses
    # "Synonyms for walk" is neither "things you can walk" nor "kinds of walk".
    senses = [s for s in senses if terms(s.label) == asked and not s.label.startswith(_NO_SYNONYMS)]
    return senses + list(map(class_of, _synonyms_of(" ".join(term_list(label)))))


def _synonyms_of(word: str) -> list[Category]:
    """The synonyms filed under another label, as "afraid" is for SCARED."""
    homes = [c for c in categories_of(word) if c.label != word]
    found = (category for category in homes if category.kind == "synonym")
    return sorted(found, key=lambda c: (c.difficulty, c.solver_only, len(c.label.split())))


def subclasses_of(label: str) -> list[WordClass]:
    """The categories of things that are what the label says: "British castles" for "Castles"."""
    asked, head = terms(label), term_list(label)[-1:]
    return [
        class_of(category)
        for own, categories in _by_terms().items()
        if asked < own
        for category in categories
        if category.kind in PLAIN_KINDS and term_list(_TAIL.sub("", category.label))[-1:] == head
    ]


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
