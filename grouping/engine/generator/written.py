"""An author's group as a theme, so that a board can be drafted around it."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from grouping.engine.generator.themes import Theme
from grouping.engine.lexicon import index
from grouping.engine.lexicon.base import BLANK_KINDS, Category
from grouping.engine.lexicon.membership import KNOWN, GroupSense, is_familiar
from grouping.engine.lexicon.vocabulary import is_tile, spellings
from grouping.engine.lexicon.word_classes import WordClass
from grouping.engine.puzzle import Group
from grouping.engine.words import word_key

_MIGHT_FIT = 0.15  # on the scale of `GroupSense.fit`
_SEEMS_TO_FIT = 0.45
_MOST_KIN = 3
_BEST_KNOWN = 20  # members of the author's class that may be dealt into other groups


@dataclass(eq=False, kw_only=True)
class Written(Theme):
    """Its `words` are other members of the class that its label names, for use as red herrings."""

    given: Group
    sense: GroupSense

    def offers(self, word: str) -> bool:
        return False

    def attracts(self, word: str) -> bool:
        if any(kin.attracts(word) for kin in self._kin):
            return True
        return self.sense.fit(word) >= self._least_fit

    def is_near(self, other: Theme) -> bool:
        return any(kin.is_near(other) for kin in self._kin)

    def group(self, words: list[str]) -> Group:
        return self.given

    @cached_property
    def _least_fit(self) -> float:
        """An estimate counts for less where the label names nothing that we know, and for
        nothing where the words are strange too.
        """
        if self.sense.link:
            return _MIGHT_FIT
        is_known = any(is_tile(word) and is_familiar(word) for word in self.fixed)
        return _SEEMS_TO_FIT if is_known else KNOWN

    @cached_property
    def _kin(self) -> list[Theme]:
        """The narrowest categories that hold most of its words, whatever its label says."""
        held = Counter(
            category
            for word in self.fixed
            for category in dict.fromkeys(
                c for form in sorted(spellings(word)) for c in index.categories_of(form)
            )
        )
        most = [category for category, count in held.items() if 2 * count > len(self.fixed)]
        most.sort(key=lambda category: (-held[category], len(category.members)))
        return [Theme(category, ()) for category in most[:_MOST_KIN]]


def written_theme(group: Group) -> Written:
    sense, fixed = GroupSense(group.label, group.words), tuple(map(word_key, group.words))
    named = sense.link if isinstance(sense.link, WordClass) else None
    kind, members = (named.kind, named.members) if named else ("kind", ())
    is_exact = named and kind not in BLANK_KINDS and all(map(named.holds, group.words))
    spare = (word for word in members[:_BEST_KNOWN] if is_tile(word) and word not in fixed)
    category = Category(group.label, kind, 2, fixed, members)
    return Written(
        category, tuple(spare) if is_exact else (), fixed=fixed, given=group, sense=sense
    )
