"""The evidence that a word belongs with a label and some members, where no list says so."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from grouping.engine.lexicon.base import BLANK_KINDS, Category
from grouping.engine.lexicon.compiled import SPACES, Floats, load_lexicon, unit
from grouping.engine.lexicon.index import categories_of
from grouping.engine.lexicon.labels import term_list, terms
from grouping.engine.lexicon.vocabulary import singular, spellings
from grouping.engine.lexicon.word_classes import WordClass
from grouping.engine.lexicon.word_forms import plain

_PLAIN_SENSE = 0.3  # the least strength of a WordNet concept that a player would think of
_WHOLE = re.compile(r"(?:parts or members of “|terms from )(.+?)”?")
_NEAREST = 3
_MOST_LISTED = 80  # this many of a class's members stand for it


@dataclass(frozen=True)
class WordFacts:
    homes: dict[str, Category]  # the categories that list it, by label
    concepts: dict[int, float]  # WordNet's, with their strengths
    kinds: frozenset[str]  # what WordNet says that it is a kind of
    wholes: frozenset[str]  # and what it says that it is a part of, or a term from
    described_as: frozenset[str]  # the terms of its concepts and definitions
    vectors: dict[str, Floats]

    @property
    def is_blank(self) -> bool:
        return not self.homes and not self.vectors["kin"].any()


@lru_cache(maxsize=256)
def facts_of(word: str) -> WordFacts:
    lexicon = load_lexicon()
    forms = sorted(spellings(word))
    homes = {c.label: c for form in forms for c in categories_of(form) if c.kind not in BLANK_KINDS}
    rows = [lexicon.rows[form] for form in (plain(word), *forms) if form in lexicon.rows][:1]
    _, found, strengths = lexicon.relations["concepts"].table(rows)
    concepts = dict(zip(found.tolist(), strengths.tolist(), strict=True))
    lines = [lexicon.concepts[n].split("|") for n in concepts if concepts[n] >= _PLAIN_SENSE]
    kinds = frozenset(label.removeprefix("kinds of ") for kind, label in lines if kind == "kind")
    wholes = frozenset(whole[1] for _, label in lines if (whole := _WHOLE.fullmatch(label)))
    definers = (
        lexicon.words[n] for row in rows for n in lexicon.relations["definers"].targets(row)
    )
    described = frozenset(map(singular, definers)).union(*(terms(label) for _, label in lines))
    pieces = rows or [lexicon.rows[part] for part in plain(word).split() if part in lexicon.rows]
    vectors = {space: unit(lexicon.vectors(space, pieces).sum(axis=0)) for space in SPACES}
    return WordFacts(homes, concepts, kinds, wholes, described, vectors)


class Clues:
    """Measures words against one group. `named` is the class that its label names, if any.

    The categories in `hidden` are passed over, so that the weights can be fitted to them.
    """

    def __init__(
        self,
        label: str,
        members: Sequence[str],
        named: WordClass | None = None,
        hidden: frozenset[str] = frozenset(),
    ) -> None:
        lexicon = load_lexicon()
        self._terms, self._named, self._hidden = terms(label), named, hidden
        facts = [facts_of(member) for member in members]
        self._size = max(len(facts), 1)
        label_facts = [facts_of(term) for term in sorted(self._terms) or [""]]
        self._members = {s: np.array([f.vectors[s] for f in facts or label_facts]) for s in SPACES}
        self._label = {s: np.array([f.vectors[s] for f in label_facts]) for s in SPACES}
        self._centres = {space: unit(self._members[space].sum(axis=0)) for space in SPACES}
        self._homes = Counter(home for f in facts for home in f.homes if home not in hidden)
        self._concepts = Counter(concept for f in facts for concept in f.concepts)
        listed = named.members[:_MOST_LISTED] if named else ()
        self._listed = lexicon.vectors(
            "kin", [lexicon.rows[m] for m in listed if m in lexicon.rows]
        )

    def of(self, word: str) -> dict[str, float]:
        facts = facts_of(word)
        homes = [home for label, home in facts.homes.items() if label not in self._hidden]
        clues = self._nearness(facts) | self._naming(facts, homes) | self._company(facts, homes)
        return clues | self._kinship(facts, homes, self._named) if self._named else clues

    def _nearness(self, facts: WordFacts) -> dict[str, float]:
        clues: dict[str, float] = {}
        for space, vector in facts.vectors.items():
            members, label = self._members[space], self._label[space]
            to_label = label @ vector
            clues |= {
                f"{space}: near the members": float(self._centres[space] @ vector),
                f"{space}: near one member": (members @ vector).max(),
                f"{space}: members near each other": (members @ self._centres[space]).mean(),
                f"{space}: near the label": to_label.mean(),
                f"{space}: further than they from a term": min(
                    0, (to_label - (label @ members.T).mean(axis=1)).min()
                ),
            }
        return {name: float(value) for name, value in clues.items()}

    def _naming(self, facts: WordFacts, homes: list[Category]) -> dict[str, float]:
        """Whether the label's terms are used of the word."""
        asked, count = self._terms, max(len(self._terms), 1)
        shared = [asked & terms(home.label) for home in homes]
        used = asked & facts.described_as | frozenset().union(*shared)
        return {
            "terms in its definitions": len(asked & facts.described_as) / count,
            "terms in its categories": max(map(len, shared), default=0) / count,
            "every term in one category": bool(asked) and asked in shared,
            "every term somewhere": bool(asked) and used == asked,
            "a kind of the label": any(terms(kind) == asked for kind in facts.kinds),
        }

    def _company(self, facts: WordFacts, homes: list[Category]) -> dict[str, float]:
        """Whether the word is found where the members are."""
        most = max(2, self._size - 1)
        theirs = {label for label, count in self._homes.items() if count >= most}
        joined = theirs.intersection(home.label for home in homes)
        concepts = {concept for concept, count in self._concepts.items() if count >= most}
        on_topic = [label for label in theirs - joined if self._terms & terms(label)]
        return {
            "members in one of its categories": max(
                (self._homes[home.label] / self._size for home in homes), default=0
            ),
            "in their categories": len(joined) / (len(theirs) + 1),
            "missing from their categories": math.log1p(len(theirs - joined)),
            "missing from one like the label": bool(on_topic),
            "shares their concept": max((facts.concepts.get(c, 0) for c in concepts), default=0),
            "lacks their concepts": math.log1p(len(concepts - facts.concepts.keys())),
        }

    def _kinship(
        self, facts: WordFacts, homes: list[Category], named: WordClass
    ) -> dict[str, float]:
        """Whether the class lists words like this one, or what it is a kind of."""
        listed = named.listed
        # Each has the word itself, which says nothing.
        overlaps = [(len(listed.intersection(h.members)), len(h.members) - 1) for h in homes]
        heads = {" ".join(term_list(home.label)[-1:]) for home in homes if home.kind == "kind"}
        nearest = np.sort(self._listed @ facts.vectors["kin"])[-_NEAREST:]
        return {
            "its category within the class": max(
                (n / (size + 2) for n, size in overlaps), default=0
            ),
            "the class within its category": max((n for n, _ in overlaps), default=0) / len(listed),
            "near some listed": float(nearest.mean()) if len(nearest) else 0,
            "a kind of something listed": not listed.isdisjoint(facts.kinds | heads),
            "length of the list": math.log(len(listed)),
            "an open-ended class": named.is_open_ended,
        }
