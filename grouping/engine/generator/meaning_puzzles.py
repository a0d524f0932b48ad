"""Deals meaning puzzles: groups of different kinds, most often built around a trap."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import islice

from grouping.engine.generator import craft
from grouping.engine.generator.dice import Dice
from grouping.engine.generator.drafting import MeaningPlan, PartialBoard, Slots
from grouping.engine.generator.proving import Avoid, Deal, may_swap, proved_puzzle
from grouping.engine.generator.stock import plain_themes, wordplay_themes
from grouping.engine.generator.themes import Shelf, Theme
from grouping.engine.generator.trapping import set_trap
from grouping.engine.lexicon.base import BLANK_KINDS, WRITTEN_KINDS
from grouping.engine.lexicon.links import Link, heading
from grouping.engine.lexicon.wordplay import ALL_DEVICES
from grouping.engine.puzzle import GROUP_SIZE
from grouping.engine.shape import STANDARD, Shape


@dataclass(frozen=True)
class Recipe:
    """What the boards of one difficulty are like."""

    slots: Slots  # the difficulties allowed for each group
    wordplay: int  # percent of boards
    traps: dict[tuple[str, ...], int]  # how often each set of traps is planned
    devices: dict[str, int]  # how often each wordplay is dealt
    worldwide: bool = False  # needs no knowledge that only one country has


def _traps(none: int, single: int, double: int) -> dict[tuple[str, ...], int]:
    """Two traps are planned far more often than they are dealt, since most such plans fail."""
    return {
        (): none,
        ("false group",): 5 * single,
        ("one short",): single,
        ("one spare",): single,
        ("two spares",): single,
        ("false group", "one spare"): double,
        ("one spare", "one short"): double,
        ("one short", "one short"): double,
        ("two spares", "one short"): double,
    }


_GENTLE = {"first-word": 5, "last-word": 5, "homophone": 1, "start": 5, "end": 2}
_REGULAR = _GENTLE | {"start": 7, "end": 4, "homophone": 2, "add-first": 1, "drop-first": 3}
_TOUGH = {device.name: 1 for device in ALL_DEVICES} | _REGULAR | {"anagram": 5, "inside": 3}
LEVELS = {
    1: Recipe(((1,), (1, 2), (1, 2), (2, 3, 4)), 35, _traps(10, 10, 8), _GENTLE, worldwide=True),
    2: Recipe(((1, 2), (1, 2), (2, 3), (3, 4)), 55, _traps(8, 9, 22), _REGULAR),
    3: Recipe(((1, 2), (2, 3), (2, 3, 4), (3, 4)), 65, _traps(5, 7, 20), _TOUGH),
}
_WITH_A_BLANK = 35  # percent of boards that may have one
_WITH_PHRASES = 35
# Four words that happen to go before UP tempt nobody.
_DECOY_KINDS = tuple(kind for kind in WRITTEN_KINDS if kind not in BLANK_KINDS)
_PLENTY = 16
_THEMES_A_PLAN = 2  # few, or those that are easiest to fill would keep winning


def plan(difficulty: int, dice: Dice, shape: Shape = STANDARD) -> MeaningPlan:
    level = LEVELS[difficulty]
    shelf = _shelf(level.worldwide)
    first = [dice.pick(_stars(shelf)) for _ in range(_THEMES_A_PLAN)]
    if dice.chance(level.wordplay):
        themes = dice.pick(_plays(difficulty))
        first = [dice.pick(themes) for _ in range(_THEMES_A_PLAN)]
    traps = dice.weighted(level.traps)
    if shape.size < STANDARD.size:  # two words are no trap
        traps = tuple(name for name in traps if name != "one short")
    # A board of three groups lacks the third slot, and one of five has it twice.
    *easier, third, last = level.slots
    slots = (*easier, *[third] * (shape.groups - len(easier) - 1), last)
    blank, phrases = dice.chance(_WITH_A_BLANK), dice.chance(_WITH_PHRASES)
    return MeaningPlan(shelf, shape, slots, traps, tuple(first), blank=blank, phrases=phrases)


@cache
def _shelf(worldwide: bool) -> Shelf:
    return Shelf(theme for theme in plain_themes() if not (worldwide and theme.is_local))


@cache
def _plays(difficulty: int) -> list[list[Theme]]:
    """The themes of each device, as many times over as it is to be dealt.

    A device with few themes is dealt less, and so is a theme with few words, or they would recur.
    """
    level, plays = LEVELS[difficulty], []
    for device in ALL_DEVICES:
        themes = [t for t in wordplay_themes(device) if not (level.worldwide and t.is_local)]
        weighted = [t for t in themes for _ in range(min(len(t.words), _PLENTY) - GROUP_SIZE + 1)]
        plays += [weighted] * level.devices.get(device.name, 0) * min(len(themes), _PLENTY)
    return plays


@cache
def _stars(shelf: Shelf) -> list[Theme]:
    return [t for t in shelf.by_appeal if t.appeal >= craft.STAR and t.difficulty > 1]


def deals(
    plan: MeaningPlan, dice: Dice, avoid: Avoid, attempts: int = 16, candidates: int = 4
) -> Iterator[Deal]:
    """The fair boards among a few drafts to the plan, the best first."""
    drafts = filter(None, (_draft(plan, dice, avoid) for _ in range(attempts)))
    while batch := list(islice(drafts, candidates)):
        batch.sort(key=lambda draft: -craft.craft_score(draft.dealt, list(draft.traps.values())))
        yield from filter(None, map(_proved, batch))


def _draft(plan: MeaningPlan, dice: Dice, avoid: Avoid) -> PartialBoard | None:
    draft = PartialBoard(plan, dice, avoid)
    # Traps come first on an author's board, so that they cross the author's words.
    is_whole = (
        (plan.written or draft.add_theme(dice.pick(plan.first)))
        and all(set_trap(draft, name) for name in plan.traps)
        and (not (plan.written and plan.first) or _add_first(draft))
        and draft.add_other_themes()
        and draft.fill()
    )
    return draft if is_whole else None


def _add_first(draft: PartialBoard) -> bool:
    return not draft.free_slots or draft.add_theme(draft.dice.pick(draft.plan.first))


def _proved(draft: PartialBoard) -> Deal | None:
    if draft.gives_a_word_away():
        return None
    lured = {word for words in draft.traps.values() for word in words}
    dealt, written = draft.dealt, draft.plan.written
    order = [*written, *sorted(dealt, key=lambda t: craft.hardness(t, dealt[t], lured))]
    groups = [theme.group(draft.tiles[theme]) for theme in order]
    spelled = [
        pair
        for theme, group in zip(order, groups, strict=True)
        for pair in zip(theme.fixed or sorted(dealt[theme]), group.words, strict=True)
    ]

    def link(theme: Theme, label: str, kind: str) -> Link:
        own = (*draft.tiles.get(theme, ()), *draft.traps.get(theme, ()))
        fitting = (word for key, word in spelled if key in own or theme.disguises(key))
        return Link(label, kind, tuple(fitting))

    stated = [link(t, g.label, g.kind) for t, g in zip(order, groups, strict=True)]
    false = [theme for theme in draft.traps if theme not in draft.tiles]
    stated += [link(theme, heading(theme.label), theme.category.kind) for theme in false]
    puzzle = proved_puzzle(groups, _DECOY_KINDS, stated, written=len(written))
    if not puzzle or may_swap(groups, len(written)):
        return None
    return Deal(puzzle, tuple(theme.category.label for theme in (*dealt, *false)))
