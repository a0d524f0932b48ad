"""What a meaning puzzle's groups are dealt from: categories, and wordplay on them."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache

from grouping.engine.lexicon import index
from grouping.engine.lexicon.base import Category, load_categories
from grouping.engine.lexicon.links import heading
from grouping.engine.lexicon.vocabulary import (
    are_akin,
    everyday_set,
    everyday_words,
    forms,
    gives_away,
    is_fit,
    is_tile,
)
from grouping.engine.lexicon.wordplay import Device, Wordplay
from grouping.engine.puzzle import GROUP_SIZE, Group

WORDPLAY_DIFFICULTY = 4
MAX_HIDDEN_HOST = 10
_FAMILY_OF = {"before": "blank", "after": "blank", "place": "property"}
# Label words that say nothing of the topic.
_FILLER = forms(
    "things thing that you can with on kinds parts types words ways slang are is have has be "
    "famous names terms found used it up out from by someone something might seen people do"
)
_AFFIX_LIST = (
    "a s d y r n e t er or ed en ly al ic ing ish ist ive ion ful ous ess let ette ery age ant "
    "ern th ade ee le ual ent ment ness less able un re de in im be en dis mis pre sub non"
)
_AFFIXES = frozenset(_AFFIX_LIST.split())
# Nobody would name these from CARD and LINE, or from KEY and LANE.
_TOO_LOOSE = ("short message", "parts of a basketball court")
# Almost any short word is a letter or a shuffle away from somebody's name.
_FIRST_NAMES = ("boys' names", "girls' names", "nicknames")


@dataclass(frozen=True, eq=False)
class Theme:
    category: Category
    words: tuple[str, ...]  # those that may be dealt, in lower case
    device: Device | None = None
    roots: dict[str, str] = field(default_factory=dict)  # the member that each word disguises

    @property
    def label(self) -> str:
        return self.device.label(self.category) if self.device else self.category.label

    @property
    def difficulty(self) -> int:
        return WORDPLAY_DIFFICULTY if self.device else self.category.difficulty

    @property
    def family(self) -> str:
        """Kinds that feel alike in play are one family, and a board takes one group from each."""
        return "wordplay" if self.device else _FAMILY_OF.get(self.category.kind, self.category.kind)

    def offers(self, word: str) -> bool:
        return word in self.words and not gives_away(self.category.label, word)

    def attracts(self, word: str) -> bool:
        """Whether the word fits, or might be thought to."""
        if not self.device:
            return index.may_belong(word, self.category)
        return not {word, *self.device.roots(word)}.isdisjoint(self.category.members)

    def is_near(self, other: "Theme") -> bool:
        """Whether the two share a topic, so that unlisted words of each may fit the other."""
        mine, theirs = self.category.label, other.category.label
        return bool(forms(mine) & forms(theirs) - _FILLER) or theirs in index.neighbors(mine)

    def group(self, words: list[str]) -> Group:
        words = sorted(words)
        tiles = tuple(word.upper() for word in words)
        if not self.device:
            return Group(heading(self.label), tiles, self.category.kind)
        play = Wordplay(self.device, self.category, tuple((w, self.roots[w]) for w in words))
        return Group(heading(self.label), tiles, self.device.kind, play.note)


@cache
def plain_themes() -> tuple[Theme, ...]:
    themes = (
        Theme(category, tuple(filter(is_tile, category.well_known)))
        for category in load_categories()
        if not category.solver_only and is_fit(category.label)
    )
    return tuple(theme for theme in themes if len(theme.words) >= GROUP_SIZE)


@cache
def _by_word() -> dict[str, list[Theme]]:
    by_word = defaultdict(list)
    for theme in plain_themes():
        for word in theme.words:
            by_word[word].append(theme)
    return dict(by_word)


def themes_of(word: str) -> list[Theme]:
    """The plain themes of which the word is a well-known member."""
    return _by_word().get(word, [])


@cache
def wordplay_themes(device: Device) -> tuple[Theme, ...]:
    sources = [theme for theme in plain_themes() if _suits(device, theme.category)]
    known_roots = {word for theme in sources for word in theme.words if len(word) > 2}
    hosts = defaultdict(list)
    for word in everyday_words():
        for root in device.roots(word):
            if root in known_roots and _is_disguise(word, root, device):
                hosts[root].append(word)
    return tuple(_played(sources, hosts, device))


def _played(sources: list[Theme], hosts: dict[str, list[str]], device: Device) -> Iterator[Theme]:
    for source in sources:
        category = source.category
        hidden = [root for root in source.words if root in hosts and source.offers(root)]
        roots = {w: root for root in hidden for w in hosts[root] if w not in category.members}
        if len(set(roots.values())) >= GROUP_SIZE:
            yield Theme(category, tuple(roots), device, roots)


def _suits(device: Device, category: Category) -> bool:
    """Whether the category is familiar enough to be recognized under this wordplay."""
    audible_or_visible = device.kind in ("hidden", "homophone")
    if category.label in _TOO_LOOSE or (category.label in _FIRST_NAMES and not audible_or_visible):
        return False
    if category.kind == "synonym":
        return audible_or_visible and category.difficulty == 1 and len(category.label.split()) <= 2
    plain = category.kind in ("kind", "part", "name") and not category.label.startswith("kinds of")
    # Nearly every long word starts with one of these, and means it.
    if device.kind == "hidden" and category.label in ("prefixes", "suffixes", "prepositions"):
        return False
    return plain and category.difficulty <= 1 + audible_or_visible


def _is_disguise(word: str, root: str, device: Device) -> bool:
    """Whether the word really hides its root, as TANGENT does tan but REDDISH does not red."""
    if device.kind in ("homophone", "anagram"):
        return device.kind == "homophone" or len(word) > 3
    if device.kind == "letter":
        return root not in forms(word) and word not in forms(root)
    rest = word.removeprefix(root) if device.name == "start" else word.removesuffix(root)
    if device.name == "start":
        rest = rest.removeprefix(root[-1]) if rest[1:] in _AFFIXES else rest
    halves = (root, rest) if device.name == "start" else (rest, root)
    compound = index.listed_as_phrase(*halves) or (len(rest) > 3 and rest in everyday_set())
    plain = compound or rest in _AFFIXES or len(rest) < 2
    return not plain and len(word) <= MAX_HIDDEN_HOST and root not in forms(word)


def share_a_root(theme: Theme, one: str, other: str) -> bool:
    return bool(theme.device) and are_akin(theme.roots[one], theme.roots[other])
