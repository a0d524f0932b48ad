"""Builds one meaning board: first its trap, then its other themes, then the rest of its words."""

import re
from dataclasses import dataclass, field
from functools import cache
from itertools import permutations

from grouping.engine.generator import craft
from grouping.engine.generator.dice import Dice
from grouping.engine.generator.proving import Avoid
from grouping.engine.generator.themes import Theme, plain_themes, share_a_root, themes_of
from grouping.engine.lexicon.vocabulary import are_akin, everyday_set, gives_away
from grouping.engine.shape import STANDARD, Shape

MAX_PHRASES = 6
FEWEST_PHRASES = 2  # on a board that is meant to have them
_TRIES_FOR_A_THEME = 60
_WORDS_TRIED = 8  # of a theme, for an overlap


@dataclass(frozen=True)
class Recipe:
    """What the boards of one difficulty are like."""

    slots: tuple[tuple[int, ...], ...]  # the difficulties allowed for each group
    wordplay: int  # percent of boards
    false_group: int  # percent of boards
    blank: int  # percent of boards that may have a fill-in-the-blank group
    overlaps: int  # words that fit two groups, on a board without a false group
    devices: dict[str, int] = field(default_factory=dict)  # how often each wordplay is dealt
    phrases: int = 0  # percent of boards
    worldwide: bool = False  # needs no knowledge that only one country has


@dataclass(frozen=True)
class MeaningPlan:
    """What a board must contain. It is kept over many attempts, so hard plans are dealt too."""

    level: Recipe
    first: tuple[Theme, ...]  # the themes that a draft may start from
    false_group: bool
    blank: bool
    phrases: bool = False
    shape: Shape = STANDARD

    @property
    def slots(self) -> tuple[tuple[int, ...], ...]:
        """A board of three groups lacks the third slot, and one of five has it twice."""
        *easier, third, last = self.level.slots
        return (*easier, *[third] * (self.shape.groups - len(easier) - 1), last)


class PartialBoard:
    """A board in the making: its themes so far, and the words given to each."""

    def __init__(self, plan: MeaningPlan, dice: Dice, avoid: Avoid) -> None:
        self.plan, self.dice, self.avoid = plan, dice, avoid
        self.tiles: dict[Theme, list[str]] = {}
        self.lures: list[Theme] = []  # the false group's theme, if there is one
        self.lured: list[str] = []  # the words that tempt toward it, or toward another group

    @property
    def words(self) -> list[str]:
        return [word for words in self.tiles.values() for word in words]

    @property
    def phrase_count(self) -> int:
        return sum(" " in word for word in self.words)

    def has_room_for(self, theme: Theme) -> bool:
        """Whether the theme suits the plan, and no word already placed could also fit it."""
        return (
            self._may_use(theme)
            and (self.plan.blank or theme.family != "blank")
            and all(theme.family != other.family for other in self.tiles)
            and _fits_slots(self.plan.slots, *(t.difficulty for t in (theme, *self.tiles)))
            and not any(theme.is_near(other) for other in (*self.tiles, *self.lures))
            and not any(theme.attracts(word) for word in self.words)
            and not any(gives_away(theme.category.label, word) for word in self.words)
        )

    def _may_use(self, theme: Theme) -> bool:
        is_local = self.plan.level.worldwide and theme.is_local
        return theme.category.label not in self.avoid.sources and not is_local

    def can_place(self, word: str, home: Theme, also: Theme | None = None) -> bool:
        """Whether the word can go in `home`, tempting the player toward `also` and nowhere else."""
        others = [theme for theme in (*self.tiles, *self.lures) if theme is not home]
        mates = self.tiles.get(home, [])
        return (
            word not in self.avoid.words
            and home.offers(word)
            and (" " not in word or self.phrase_count < MAX_PHRASES)
            and not any(share_a_root(home, word, m) or craft.look_alike(word, m) for m in mates)
            and not any(theme.attracts(word) for theme in others if theme is not also)
            and not any(gives_away(theme.category.label, word) for theme in others)
            and not any(are_akin(word, other) for other in self.words)
        )

    def add_false_group(self, first: Theme) -> bool:
        """Spreads a group's worth of a further category over the true ones, in other senses."""
        word = self.dice.pick(first.words)
        lures = [
            theme
            for theme in themes_of(word)
            if _is_tempting(theme) and self._may_use(theme) and not theme.is_near(first)
        ]
        if not lures:
            return False
        lure = self.dice.pick(lures)
        self.lures.append(lure)
        if not self.can_place(word, first, also=lure):
            return False
        self.tiles[first].append(word)
        size, candidates = self.plan.shape.size, self.dice.order(lure.words)
        # Wordplay may take a second word, which looks as little like it as the first.
        second = (w for w in candidates if w in first.roots and self.can_place(w, first, also=lure))
        if first.device and size > 3 and (other := next(second, None)):
            self.tiles[first].append(other)
        for other in candidates:
            if len(self.words) < size and len(self.tiles) < self.plan.shape.groups:
                self._add_home(other, also=lure)
        self.lured = self.words
        return len(self.words) == size

    def add_overlap(self) -> bool:
        """Adds a theme, and a word that is well known both in it and in an earlier theme."""
        for old in self.dice.order(self.tiles):
            for word in self.dice.order(old.words)[:_WORDS_TRIED]:
                outward = old.device or old.family == "blank" or self.dice.chance(30)
                if self._add_rival(word, old) if outward else self._add_home(word, also=old):
                    self.lured.append(word)
                    return True
        return False

    def _add_home(self, word: str, also: Theme) -> bool:
        for theme in self.dice.order(themes_of(word), self._appeal):
            fair = (
                _share_one(theme, also) if also in self.lures else _may_overlap(word, theme, also)
            )
            if fair and self.has_room_for(theme) and self.can_place(word, theme, also):
                self.tiles[theme] = [word]
                return True
        return False

    def _add_rival(self, word: str, home: Theme) -> bool:
        if len(self.tiles[home]) == self.plan.shape.size or not self.can_place(word, home):
            return False
        for theme in self.dice.order(themes_of(word), self._appeal):
            fair = _may_overlap(word, home, theme) and not gives_away(theme.label, word)
            if fair and self.has_room_for(theme):
                self.tiles[home].append(word)
                self.tiles[theme] = []
                return True
        return False

    def _appeal(self, theme: Theme) -> int:
        return 4 if self.plan.phrases and theme.has_phrases else 1

    def add_other_themes(self) -> bool:
        for _ in range(_TRIES_FOR_A_THEME):
            if len(self.tiles) < self.plan.shape.groups:
                lacks_phrases = self.plan.phrases and not any(t.has_phrases for t in self.tiles)
                theme = self.dice.pick(_with_phrases() if lacks_phrases else plain_themes())
                if self.has_room_for(theme):
                    self.tiles[theme] = []
        return len(self.tiles) == self.plan.shape.groups

    def fill(self) -> bool:
        """Completes each group, preferring words that are better known for something else."""
        for theme, words in self.tiles.items():
            for word in self.dice.order(theme.words, lambda w, t=theme: self._richness(w, t)):  # type: ignore[misc]
                if len(words) < self.plan.shape.size and self.can_place(word, theme):
                    words.append(word)
            if len(words) != self.plan.shape.size:
                return False
        return not self.plan.phrases or self.phrase_count >= FEWEST_PHRASES

    def _richness(self, word: str, theme: Theme) -> int:
        if " " in word:
            return 12 if self.plan.phrases and self.phrase_count < FEWEST_PHRASES else 1
        if theme.device:
            return 1 + min(len(themes_of(word)), 4)
        return 1 + round(12 * craft.disguise(word, theme) ** 2)


@cache
def _with_phrases() -> tuple[Theme, ...]:
    return tuple(theme for theme in plain_themes() if theme.has_phrases)


@cache
def _fits_slots(slots: tuple[tuple[int, ...], ...], *difficulties: int) -> bool:
    return any(
        all(difficulty in slot for difficulty, slot in zip(difficulties, order, strict=True))
        for order in permutations(slots, len(difficulties))
    )


def _may_overlap(word: str, home: Theme, rival: Theme) -> bool:
    """Whether a word of `home` may also fit `rival`, without one of the rival's fitting back.

    A word that fits back would allow a swap. That is likely if the two themes share other
    members, or if `home` is open-ended. "Things that are rough" takes GRAVEL, and so other paving
    too. VICE ___ takes PRESIDENT and also GOVERNOR, whereas ___ HEART takes only the taste SWEET.
    """
    if home.family == "blank" and not _is_one_word(word, home):
        return False
    if home.family == "property" and rival.family not in ("blank", "wordplay"):
        return False
    return _share_one(home, rival)


def _is_one_word(word: str, blank: Theme) -> bool:
    return re.sub(" ?___ ?", word, blank.label.lower()) in everyday_set()


def _share_one(one: Theme, other: Theme) -> bool:
    return len(set(one.category.members).intersection(other.category.members)) <= 1


def _is_tempting(theme: Theme) -> bool:
    """Whether the theme is obvious enough for a false group, as "kinds of bar" is not."""
    if theme.family in ("name", "synonym"):
        return theme.difficulty <= 2
    return theme.family in ("kind", "part") and theme.difficulty == 1
