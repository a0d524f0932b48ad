"""Deals meaning puzzles: four groups of different kinds, tied together by red herrings."""

from dataclasses import dataclass
from itertools import permutations

from grouping.engine.generator.board import Avoid, Deal, proved_puzzle
from grouping.engine.generator.dice import Dice
from grouping.engine.generator.themes import (
    DEVICE_WEIGHTS,
    Theme,
    plain_themes,
    share_a_root,
    themes_of,
    wordplay_themes,
)
from grouping.engine.generator.vocabulary import are_akin, gives_away
from grouping.engine.lexicon.base import WRITTEN_KINDS
from grouping.engine.puzzle import GROUP_COUNT, GROUP_SIZE


@dataclass(frozen=True)
class Level:
    slots: tuple[tuple[int, ...], ...]  # the difficulties allowed for each group
    wordplay: int  # percent of boards
    false_group: int  # percent of boards
    overlaps: int  # words that fit two groups, on a board without a false group


LEVELS = {
    1: Level(((1,), (1,), (1, 2), (2, 3)), wordplay=0, false_group=20, overlaps=1),
    2: Level(((1,), (1, 2), (2, 3), (3, 4)), wordplay=25, false_group=50, overlaps=2),
    3: Level(((1, 2), (2,), (2, 3), (3, 4)), wordplay=65, false_group=60, overlaps=3),
}
# Easiest first, among groups of one difficulty.
_FAMILIES = ("kind", "synonym", "part", "name", "property", "blank", "wordplay")
_TEMPTING_FAMILIES = ("kind", "part", "name", "synonym")
MAX_PHRASES = 2


@dataclass(frozen=True)
class Plan:
    """Drawn once for a puzzle, so that plans that are hard to fill still get their share."""

    level: Level
    first: tuple[Theme, ...]  # the themes that a draft may start from
    false_group: bool


def plan(difficulty: int, dice: Dice) -> Plan:
    level = LEVELS[difficulty]
    first = plain_themes()
    if dice.chance(level.wordplay):
        devices = [device for device, weight in DEVICE_WEIGHTS.items() for _ in range(weight)]
        first = wordplay_themes(dice.pick(devices)) or first
    return Plan(level, first, dice.chance(level.false_group))


def attempt(plan: Plan, dice: Dice, avoid: Avoid) -> Deal | None:
    draft = Draft(plan.level, dice, avoid)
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


class Draft:
    """A board in the making: its themes so far, and the words given to each."""

    def __init__(self, level: Level, dice: Dice, avoid: Avoid) -> None:
        self.level, self.dice, self.avoid = level, dice, avoid
        self.tiles: dict[Theme, list[str]] = {}
        self.lures: list[Theme] = []  # the false group's theme, if there is one

    @property
    def words(self) -> list[str]:
        return [word for words in self.tiles.values() for word in words]

    def has_room_for(self, theme: Theme, herring: str = "") -> bool:
        """Whether the theme can join, drawing no word already placed but the herring."""
        return (
            theme.category.label not in self.avoid.sources
            and all(theme.family != other.family for other in self.tiles)
            and self._fits_slots([theme.difficulty, *(other.difficulty for other in self.tiles)])
            and not any(theme.is_near(other) for other in (*self.tiles, *self.lures))
            and not any(theme.attracts(word) for word in self.words if word != herring)
            and not any(gives_away(theme.category.label, word) for word in self.words)
        )

    def _fits_slots(self, difficulties: list[int]) -> bool:
        return any(
            all(difficulty in slot for difficulty, slot in zip(difficulties, slots, strict=True))
            for slots in permutations(self.level.slots, len(difficulties))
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
        """Four well-known members of a fifth category, one in each group."""
        word = self.dice.pick(first.words)
        lures = [
            theme
            for theme in themes_of(word)
            if theme.family in _TEMPTING_FAMILIES and theme.difficulty <= 2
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
        """A new theme, and a word that is well known both in it and in a theme already here."""
        for old in self.dice.order(self.tiles):
            for word in self.dice.order(old.words)[:8]:
                outward = old.device or old.family == "blank" or self.dice.chance(30)
                if self._add_rival(word, old) if outward else self._add_home(word, also=old):
                    return True
        return False

    def _add_home(self, word: str, also: Theme) -> bool:
        for theme in self.dice.order(themes_of(word)):
            if self.has_room_for(theme) and self.can_place(word, theme, also):
                self.tiles[theme] = [word]
                return True
        return False

    def _add_rival(self, word: str, home: Theme) -> bool:
        if not self.can_place(word, home):
            return False
        for theme in self.dice.order(themes_of(word)):
            if self.has_room_for(theme) and not gives_away(theme.label, word):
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
        """Words with several meanings come first: they keep a group from being seen at a glance."""
        for theme, words in self.tiles.items():
            for word in self.dice.order(theme.words, _richness):
                if len(words) < GROUP_SIZE and self.can_place(word, theme):
                    words.append(word)
            if len(words) != GROUP_SIZE:
                return False
        return True

    def finish(self) -> Deal | None:
        themes = sorted(self.tiles, key=lambda t: (t.difficulty, _FAMILIES.index(t.family)))
        puzzle = proved_puzzle([theme.group(self.tiles[theme]) for theme in themes], WRITTEN_KINDS)
        sources = tuple(theme.category.label for theme in (*themes, *self.lures))
        return Deal(puzzle, sources) if puzzle else None


def _richness(word: str) -> int:
    return (2 + min(len(themes_of(word)), 4)) * (3 if word.isalpha() else 1)
