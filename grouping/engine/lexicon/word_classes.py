"""Finds the classes of words that a label names, among the categories and in classes.txt."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import product
from pathlib import Path

from grouping.engine.lexicon.base import BLANK_KINDS, Category, load_categories
from grouping.engine.lexicon.index import categories_of
from grouping.engine.lexicon.labels import (
    asks_for_synonyms,
    head_of,
    is_bare_plural,
    is_mixed,
    term_list,
    terms,
)
from grouping.engine.lexicon.vocabulary import spellings

CLASSES_FILE = Path(__file__).with_name("classes.txt")
_NO_SYNONYMS = ("things ", "kinds of ")
PLAIN_KINDS = ("kind", "name")
_MOST_CROSSED_TERMS = 3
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
    head = "".join(term_list(label)[-1:])
    plain = (category for category in _saying_more(label) if category.kind in PLAIN_KINDS)
    return [class_of(category) for category in plain if head_of(category.label) == head]


def classes_about(label: str) -> list[WordClass]:
    """The categories that belong to a label: "African countries" and "African rivers" to Africa."""
    about = (c for c in _saying_more(label) if c.kind not in BLANK_KINDS and not is_mixed(c.label))
    return list(map(class_of, about))


def classes_crossed(label: str) -> list[WordClass]:
    """What two classes have in common, where the label joins their names: "Red fruits"."""
    words = term_list(label)
    crossed = []
    for cut in range(1, len(words)) if len(words) <= _MOST_CROSSED_TERMS else ():
        halves = (classes_named(" ".join(half)) for half in (words[:cut], words[cut:]))
        for one, other in product(*halves):
            if {one.kind, other.kind} in ({"kind", "property"}, {"kind", "place"}):
                members = tuple(filter(other.holds, one.members))
                crossed.append(WordClass(label, "property", members))
    return [] if is_mixed(label) else crossed


def _saying_more(label: str) -> list[Category]:
    """The categories whose labels have all of this one's terms, and others."""
    asked = terms(label)
    longer = (own for own in _having_term().get(min(asked, default=""), ()) if asked < own)
    return [category for own in longer for category in _by_terms()[own]]


@cache
def _having_term() -> dict[str, list[frozenset[str]]]:
    having = defaultdict(list)
    for own in _by_terms():
        for term in own:
            having[term].append(own)
    return dict(having)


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
