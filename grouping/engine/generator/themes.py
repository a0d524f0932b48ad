"""What a meaning puzzle's groups are dealt from: a category, plain or under some wordplay."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from grouping.engine.generator.dice import Dice
from grouping.engine.lexicon import index
from grouping.engine.lexicon.base import Category
from grouping.engine.lexicon.compiled import load_lexicon
from grouping.engine.lexicon.labels import terms
from grouping.engine.lexicon.links import heading
from grouping.engine.lexicon.vocabulary import (
    are_akin,
    forms,
    gives_away,
    is_tile,
)
from grouping.engine.lexicon.wordplay import Device, Stock, Wordplay
from grouping.engine.puzzle import Group

WORDPLAY_DIFFICULTY = 4
_TRIVIA_TOPICS = ("lively-brands", "lively-screen", "links-sayings")
_FAMILY_OF = {"before": "blank", "after": "blank", "place": "property"}
# Label words that say nothing of the topic.
_FILLER = forms(
    "things thing that you can with on kinds parts types words ways slang are is have has be "
    "famous names terms found used it up out from by someone something might seen people do"
)
# A category from these files, or with such a label, is common knowledge in one country only.
_LOCAL_TOPICS = (
    "lively-brands",
    "names-brands",
    "names-teams",
    "names-tv",
    "names-narrow",
    "names-people",
)
_LOCAL_LABEL = re.compile(
    r"\b(US\b|U\.S\.|UK|American?|British|states?|NFL|NBA|NHL|MLB|baseball|football|cricket|slang"
    r"|president|college|Thanksgiving|New York|London|Broadway|chains?|brands?|candy|cereals?)",
    re.IGNORECASE,
)


class _WideStock(Stock):
    """Knows every homophone in the pronouncing dictionary, names included."""

    def homophones(self, word: str) -> Sequence[str]:
        return list(dict.fromkeys((*super().homophones(word), *load_lexicon().homophones(word))))


STOCK = _WideStock()


@dataclass(eq=False, slots=True)
class Theme:
    category: Category
    words: tuple[str, ...]  # those that may be dealt, in lower case
    device: Device | None = None
    roots: tuple[str, ...] = ()  # under wordplay, the member that each word disguises
    senses: bytes = b""  # otherwise each word's `second_sense`, where that matters
    fixed: tuple[str, ...] = ()  # an author's own words
    appeal: int = 1  # how often it is dealt, against others
    difficulty: int = field(init=False)
    # Kinds that feel alike in play are one family, and a board takes one group from each.
    family: str = field(init=False)
    is_trivia: bool = field(init=False)  # a player either knows it or cannot work it out

    def __post_init__(self) -> None:
        kind = self.category.kind
        self.difficulty = WORDPLAY_DIFFICULTY if self.device else self.category.difficulty
        self.family = "wordplay" if self.device else _FAMILY_OF.get(kind, kind)
        self.is_trivia = self.family == "name" or self.category.topic in _TRIVIA_TOPICS

    @property
    def label(self) -> str:
        return self.device.label(self.category) if self.device else self.category.label

    @property
    def is_lively(self) -> bool:
        """Whether it was written to carry a board."""
        return self.category.topic.startswith("lively-")

    @property
    def is_indirect(self) -> bool:
        """Whether its words share no meaning, so that each looks like something else."""
        return self.family in ("blank", "wordplay")

    @property
    def is_tempting(self) -> bool:
        """Whether it is obvious enough for a false group, as "kinds of bar" is not."""
        if self.family in ("name", "synonym") or self.is_lively:
            return self.difficulty <= 2
        return self.family in ("kind", "part") and self.difficulty == 1

    def offers(self, word: str) -> bool:
        return word in self.words

    def disguise(self, word: str) -> float:
        """From 0 to 1: how far one of its words seems to belong elsewhere."""
        return self.senses[self.words.index(word)] / 100 if self.senses else 1

    def root_of(self, word: str) -> str:
        return self.roots[self.words.index(word)]

    def attracts(self, word: str) -> bool:
        """Whether the word fits, or might be thought to."""
        if not self.device:
            return index.may_belong(word, self.category)
        return word in self.category.members or self.disguises(word)

    def disguises(self, word: str) -> bool:
        """Whether this theme's wordplay turns the word into any member, well known or not."""
        roots = self.device.roots_in(word, STOCK) if self.device else ()
        return not (set(roots) - {word}).isdisjoint(self.category.members)

    @property
    def is_local(self) -> bool:
        category = self.category
        return category.topic.startswith(_LOCAL_TOPICS) or bool(_LOCAL_LABEL.search(category.label))

    def is_near(self, other: "Theme") -> bool:
        """Whether the two share a topic, so that unlisted words of each may fit the other."""
        if index.are_neighbors(self.category, other.category):
            return True
        mine, theirs = terms(self.category.label), terms(other.category.label)
        return bool(mine and theirs) and (mine <= theirs or theirs <= mine)

    def shares_a_topic_word(self, other: "Theme") -> bool:
        return bool(forms(self.category.label) & forms(other.category.label) - _FILLER)

    def group(self, words: list[str]) -> Group:
        words = sorted(words)
        tiles = tuple(word.upper() for word in words)
        if not self.device:
            return Group(heading(self.label), tiles, self.category.kind)
        play = Wordplay(self.device, self.category, tuple((w, self.root_of(w)) for w in words))
        return Group(heading(self.label), tiles, self.device.kind, play.note)


def tiles_among(words: Iterable[str], label: str) -> tuple[str, ...]:
    """The words that can be dealt under this label."""
    return tuple(word for word in words if is_tile(word) and not gives_away(label, word))


class Shelf:
    """The themes that a board may be dealt from."""

    def __init__(self, themes: Iterable[Theme]) -> None:
        self.themes = tuple(themes)
        self.by_appeal = [theme for theme in self.themes for _ in range(theme.appeal)]
        self._by_word: dict[str, tuple[Theme, ...]] = {}
        for theme in self.themes:
            alone = (theme,)
            for word in theme.words:
                self._by_word[word] = self._by_word.get(word, ()) + alone

    def pick(self, dice: Dice) -> Theme:
        return dice.pick(self.by_appeal)

    def holding(self, word: str) -> Sequence[Theme]:
        return self._by_word.get(word, ())


def share_a_root(theme: Theme, one: str, other: str) -> bool:
    return bool(theme.device) and are_akin(theme.root_of(one), theme.root_of(other))
