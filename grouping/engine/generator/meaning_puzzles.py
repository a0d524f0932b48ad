"""Deals meaning puzzles: four groups of different kinds, tied together by red herrings."""

import re
from dataclasses import dataclass, field
from functools import cache
from itertools import permutations

from grouping.engine.generator.dice import Dice
from grouping.engine.generator.proving import Avoid, Deal, proved_puzzle
from grouping.engine.generator.themes import (
    Theme,
    plain_themes,
    share_a_root,
    themes_of,
    wordplay_themes,
)
from grouping.engine.lexicon.base import BLANK_KINDS, WRITTEN_KINDS
from grouping.engine.lexicon.vocabulary import are_akin, everyday_set, gives_away
from grouping.engine.lexicon.wordplay import DEVICES
from grouping.engine.puzzle import GROUP_COUNT, GROUP_SIZE


@dataclass(frozen=True)
class Recipe:
    slots: tuple[tuple[int, ...], ...]  # the difficulties allowed for each group
    wordplay: int  # percent of boards
    false_group: int  # percent of boards
    blank: int  # percent of boards that may have a fill-in-the-blank group
    overlaps: int  # words that fit two groups, on a board without a false group
    devices: dict[str, int] = field(default_factory=dict)  # how often each wordplay is dealt


_EASIER = {"start": 9, "end": 6, "homophone": 2}
_HARDER = _EASIER | {"anagram": 6, "add-first": 3, "add-last": 1, "drop-first": 4, "drop-last": 1}


LEVELS = {
    1: Recipe(((1,), (1,), (1, 2), (2, 3)), wordplay=0, false_group=25, blank=40, overlaps=1),
    2: Recipe(
        ((1,), (1, 2), (2, 3), (3, 4)),
        wordplay=25,
        false_group=50,
        blank=55,
        overlaps=2,
        devices=_EASIER,
    ),
    3: Recipe(
        ((1, 2), (2,), (2, 3), (3, 4)),
        wordplay=65,
        false_group=60,
        blank=50,
        overlaps=3,
        devices=_HARDER,
    ),
}
# Easiest first, among groups of one difficulty.
_FAMILIES = ("kind", "synonym", "part", "name", "property", "blank", "wordplay")
MAX_PHRASES = 2
# Four words that happen to go before UP tempt nobody.
_DECOY_KINDS = tuple(kind for kind in WRITTEN_KINDS if kind not in BLANK_KINDS)


@dataclass(frozen=True)
class MeaningPlan:
    """What a board must contain. It is kept over many attempts, so hard plans are dealt too."""

    level: Recipe
    first: tuple[Theme, ...]  # the themes that a draft may start from
    false_group: bool
    blank: bool


def plan(difficulty: int, dice: Dice) -> MeaningPlan:
    level = LEVELS[difficulty]
    first = plain_themes()
    if dice.chance(level.wordplay):
        devices = [device for device in DEVICES for _ in range(level.devices.get(device.name, 0))]
        # One theme for the whole plan, or the few that are easiest to fill would keep winning.
        first = (dice.pick(wordplay_themes(dice.pick(devices)) or first),)
    return MeaningPlan(level, first, dice.chance(level.false_group), dice.chance(level.blank))


def attempt(plan: MeaningPlan, dice: Dice, avoid: Avoid) -> Deal | None:
    draft = PartialBoard(plan, dice, avoid)
    first = dice.pick(plan.first)
    if not draft.has_room_for(first):
        return None
    draft.tiles[first] = []
    if plan.false_group:
        if not draft.add_false_group(first):
            return None
    elif not all(draft.add_overlap() for _ in range(plan.level.overlaps)):
        return None
    return draft.finish() if draft.add_other_themes() and draft.fill() else None


class PartialBoard:
    """A board in the making: its themes so far, and the words given to each."""

    def __init__(self, plan: MeaningPlan, dice: Dice, avoid: Avoid) -> None:
        self.plan, self.dice, self.avoid = plan, dice, avoid
        self.tiles: dict[Theme, list[str]] = {}
        self.lures: list[Theme] = []  # the false group's theme, if there is one

    @property
    def words(self) -> list[str]:
        return [word for words in self.tiles.values() for word in words]

    def has_room_for(self, theme: Theme) -> bool:
        """Whether the theme suits the plan, and no word already placed could also fit it."""
        return (
            theme.category.label not in self.avoid.sources
            and (self.plan.blank or theme.family != "blank")
            and all(theme.family != other.family for other in self.tiles)
            and _fits_slots(self.plan.level.slots, *(t.difficulty for t in (theme, *self.tiles)))
            and not any(theme.is_near(other) for other in (*self.tiles, *self.lures))
            and not any(theme.attracts(word) for word in self.words)
            and not any(gives_away(theme.category.label, word) for word in self.words)
        )

    def can_place(self, word: str, home: Theme, also: Theme | None = None) -> bool:
        """Whether the word can go in `home`, tempting the player toward `also` and nowhere else."""
        others = [theme for theme in (*self.tiles, *self.lures) if theme is not home]
        mates = self.tiles.get(home, [])
        return (
            word not in self.avoid.words
            and home.offers(word)
            and (word.isalpha() or sum(not w.isalpha() for w in self.words) < MAX_PHRASES)
            and not any(share_a_root(home, word, mate) for mate in mates)
            and not any(theme.attracts(word) for theme in others if theme is not also)
            and not any(gives_away(theme.category.label, word) for theme in others)
            and not any(are_akin(word, other) for other in self.words)
        )

    def add_false_group(self, first: Theme) -> bool:
        """Places four well-known members of a fifth category, one in each group."""
        word = self.dice.pick(first.words)
        lures = [
            theme
            for theme in themes_of(word)
            if _is_tempting(theme)
            if theme.category.label not in self.avoid.sources and not theme.is_near(first)
        ]
        if not lures:
            return False
        lure = self.dice.pick(lures)
        self.lures.append(lure)
        if not self.can_place(word, first, also=lure):
            return False
        self.tiles[first].append(word)
        for other in self.dice.order(lure.words):
            if len(self.tiles) < GROUP_COUNT and other != word:
                self._add_home(other, also=lure)
        return len(self.tiles) == GROUP_COUNT

    def add_overlap(self) -> bool:
        """Adds a theme, and a word that is well known both in it and in an earlier theme."""
        for old in self.dice.order(self.tiles):
            for word in self.dice.order(old.words)[:8]:
                outward = old.device or old.family == "blank" or self.dice.chance(30)
                if self._add_rival(word, old) if outward else self._add_home(word, also=old):
                    return True
        return False

    def _add_home(self, word: str, also: Theme) -> bool:
        for theme in self.dice.order(themes_of(word)):
            fair = (
                _share_one(theme, also) if also in self.lures else _may_overlap(word, theme, also)
            )
            if fair and self.has_room_for(theme) and self.can_place(word, theme, also):
                self.tiles[theme] = [word]
                return True
        return False

    def _add_rival(self, word: str, home: Theme) -> bool:
        if not self.can_place(word, home):
            return False
        for theme in self.dice.order(themes_of(word)):
            fair = _may_overlap(word, home, theme) and not gives_away(theme.label, word)
            if fair and self.has_room_for(theme):
                self.tiles[home].append(word)
                self.tiles[theme] = []
                return True
        return False

    def add_other_themes(self) -> bool:
        for _ in range(60):
            if len(self.tiles) < GROUP_COUNT:
                theme = self.dice.pick(plain_themes())
                if self.has_room_for(theme):
                    self.tiles[theme] = []
        return len(self.tiles) == GROUP_COUNT

    def fill(self) -> bool:
        """Completes each group. Words with several meanings are preferred, as they disguise it."""
        for theme, words in self.tiles.items():
            for word in self.dice.order(theme.words, _richness):
                if len(words) < GROUP_SIZE and self.can_place(word, theme):
                    words.append(word)
            if len(words) != GROUP_SIZE:
                return False
        return True

    def finish(self) -> Deal | None:
        themes = sorted(self.tiles, key=lambda t: (t.difficulty, _FAMILIES.index(t.family)))
        puzzle = proved_puzzle([theme.group(self.tiles[theme]) for theme in themes], _DECOY_KINDS)
        sources = tuple(theme.category.label for theme in (*themes, *self.lures))
        return Deal(puzzle, sources) if puzzle else None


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


def _richness(word: str) -> int:
    return (2 + min(len(themes_of(word)), 4)) * (3 if word.isalpha() else 1)
