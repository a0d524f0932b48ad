"""A meaning board in the making, and the rules of fairness that each theme and word must pass."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import permutations
from operator import contains

from grouping.engine.generator import craft
from grouping.engine.generator.dice import Dice
from grouping.engine.generator.proving import Avoid
from grouping.engine.generator.reserved import spoils_a_daily
from grouping.engine.generator.themes import Shelf, Theme, share_a_root
from grouping.engine.lexicon.vocabulary import forms, gives_away
from grouping.engine.shape import STANDARD, Shape

MAX_PHRASES = 6  # among the dealt tiles
_LIVELY_PHRASES = 3  # on a board that favours them
_TRIES_FOR_A_THEME = 60
_LEVELS = (1, 2, 3, 4)

Slots = tuple[tuple[int, ...], ...]


@dataclass(frozen=True)
class MeaningPlan:
    """What a board must contain. It is kept over many attempts, so hard plans are dealt too."""

    shelf: Shelf
    shape: Shape = STANDARD
    slots: Slots = ()  # the difficulties allowed for each group; any, if empty
    traps: tuple[str, ...] = ()  # keys of `trapping.TRAPS`
    first: tuple[Theme, ...] = ()  # a draft starts from one of these
    written: tuple[Theme, ...] = ()  # an author's groups
    blank: bool = True  # may have a fill-in-the-blank group
    phrases: bool = False
    varied: bool = True  # its groups differ in family and in topic


class PartialBoard:
    def __init__(self, plan: MeaningPlan, dice: Dice, avoid: Avoid) -> None:
        self.plan, self.dice, self.avoid = plan, dice, avoid
        self.tiles = {theme: list(theme.fixed) for theme in plan.written}
        # Each trap's theme, and the words of other groups that tempt toward it.
        self.traps: dict[Theme, list[str]] = {}

    @property
    def words(self) -> list[str]:
        return [word for words in self.tiles.values() for word in words]

    @property
    def dealt(self) -> dict[Theme, list[str]]:
        return {theme: words for theme, words in self.tiles.items() if not theme.fixed}

    @property
    def phrase_count(self) -> int:
        return sum(" " in word for words in self.dealt.values() for word in words)

    @property
    def free_slots(self) -> int:
        return self.plan.shape.groups - len(self.tiles)

    def suitable(self, themes: Iterable[Theme]) -> list[Theme]:
        """Those that the plan allows as one more group."""
        plan, dealt = self.plan, self.dealt
        barred = {theme.family for theme in dealt if plan.varied}
        barred |= set() if plan.blank else {"blank"}
        levels = _open_levels(plan.slots, *(t.difficulty for t in dealt)) if self.free_slots else ()
        found = [t for t in themes if t.family not in barred and t.difficulty in levels]
        # One group of trivia can be left for last, but two cannot be told apart.
        has_trivia = plan.varied and any(theme.is_trivia for theme in dealt)
        return [theme for theme in found if not theme.is_trivia] if has_trivia else found

    def is_apart(self, theme: Theme, but: tuple[str, ...] = ()) -> bool:
        """Whether the theme is new to the board, and no word on it but these could fit it."""
        words, themes = self.words, (*self.tiles, *self.traps)
        return (
            not self.avoid.bars(theme.category.label, theme.label)
            and not any(other.is_near(theme) for other in themes)
            and not (self.plan.varied and any(map(theme.shares_a_topic_word, themes)))
            and not any(theme.attracts(word) for word in words if word not in but)
            and all(forms(theme.category.label).isdisjoint(forms(word)) for word in words)
        )

    def can_place(self, word: str, home: Theme, also: Theme | None = None) -> bool:
        """Whether the word can go in `home`, tempting the player toward `also` and nowhere else."""
        others = [theme for theme in (*self.tiles, *self.traps) if theme is not home]
        mates = self.tiles.get(home, [])
        return (
            len(mates) < self.plan.shape.size
            and word not in self.avoid.words
            and home.offers(word)
            and (" " not in word or self.phrase_count < MAX_PHRASES)
            and not any(share_a_root(home, word, m) or craft.look_alike(word, m) for m in mates)
            and not spoils_a_daily([*mates, word])
            and not any(theme.attracts(word) for theme in others if theme is not also)
            and all(forms(word).isdisjoint(forms(theme.category.label)) for theme in others)
            and all(forms(word).isdisjoint(forms(other)) for other in self.words)
        )

    def gives_a_word_away(self) -> bool:
        """The slow and thorough form of the test above, for a whole board."""
        labels = [theme.category.label for theme in (*self.dealt, *self.traps) if not theme.fixed]
        return any(gives_away(label, word) for label in labels for word in self.words)

    def add_theme(self, theme: Theme) -> bool:
        if fits := bool(self.suitable([theme])) and self.is_apart(theme):
            self.tiles[theme] = []
        return fits

    def add_other_themes(self) -> bool:
        for _ in range(_TRIES_FOR_A_THEME):
            if self.free_slots:
                self.add_theme(self.plan.shelf.pick(self.dice))
        return not self.free_slots

    def fill(self) -> bool:
        """Completes each group, preferring words that are better known for something else."""
        size = self.plan.shape.size
        for theme, words in self.dealt.items():
            wants_phrases = self.plan.phrases and self.phrase_count < _LIVELY_PHRASES
            richness = {w: craft.richness(w, theme, wants_phrases) for w in theme.words}
            for word in self.dice.order(theme.words, richness.__getitem__):
                if len(words) < size and self.can_place(word, theme):
                    words.append(word)
            if len(words) < size:
                return False
        return True


@cache
def _open_levels(slots: Slots, *taken: int) -> tuple[int, ...]:
    """The difficulties that one more group may have."""
    return tuple(
        level
        for level in _LEVELS
        if not slots
        or any(all(map(contains, order, (level, *taken))) for order in permutations(slots))
    )
