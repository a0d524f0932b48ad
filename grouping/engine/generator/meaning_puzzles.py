"""Deals meaning puzzles: groups of different kinds, built around a trap."""

from functools import cache

from grouping.engine.generator import craft
from grouping.engine.generator.dice import Dice
from grouping.engine.generator.disguises import wordplay_themes
from grouping.engine.generator.drafting import MeaningPlan, PartialBoard, Recipe
from grouping.engine.generator.proving import Avoid, Deal, proved_puzzle
from grouping.engine.generator.themes import Theme, plain_themes
from grouping.engine.lexicon.base import BLANK_KINDS, WRITTEN_KINDS
from grouping.engine.lexicon.links import Link
from grouping.engine.lexicon.wordplay import ALL_DEVICES, Device
from grouping.engine.shape import STANDARD, Shape

_GENTLE = {"first-word": 2, "last-word": 2, "homophone": 2, "start": 4, "end": 2}
_REGULAR = _GENTLE | {"start": 6, "end": 5, "homophone": 4, "add-first": 2, "drop-first": 2}
_TOUGH = {device.name: 1 for device in ALL_DEVICES} | _REGULAR | {"anagram": 4, "inside": 3}
LEVELS = {
    1: Recipe(
        ((1,), (1,), (1, 2), (2, 3, 4)),
        wordplay=35,
        false_group=75,
        blank=35,
        overlaps=1,
        devices=_GENTLE,
        phrases=35,
        worldwide=True,
    ),
    2: Recipe(
        ((1,), (1, 2), (2, 3), (2, 3, 4)),
        wordplay=65,
        false_group=85,
        blank=40,
        overlaps=2,
        devices=_REGULAR,
        phrases=40,
    ),
    3: Recipe(
        ((1, 2), (2, 3), (2, 3), (3, 4)),
        wordplay=85,
        false_group=90,
        blank=40,
        overlaps=3,
        devices=_TOUGH,
        phrases=40,
    ),
}
# Four words that happen to go before UP tempt nobody.
_DECOY_KINDS = tuple(kind for kind in WRITTEN_KINDS if kind not in BLANK_KINDS)
_THEMES_A_PLAN = 4  # few, or those that are easiest to fill would keep winning


def plan(difficulty: int, dice: Dice, shape: Shape = STANDARD) -> MeaningPlan:
    level = LEVELS[difficulty]
    first = plain_themes()
    if dice.chance(level.wordplay):
        themes = wordplay_themes(dice.pick(_weighted_devices(difficulty)))
        first = tuple(dice.pick(themes) for _ in range(_THEMES_A_PLAN)) if themes else first
    false_group, blank = dice.chance(level.false_group), dice.chance(level.blank)
    return MeaningPlan(level, first, false_group, blank, dice.chance(level.phrases), shape)


@cache
def _weighted_devices(difficulty: int) -> tuple[Device, ...]:
    weights = LEVELS[difficulty].devices
    return tuple(device for device in ALL_DEVICES for _ in range(weights.get(device.name, 0)))


def attempt(plan: MeaningPlan, dice: Dice, avoid: Avoid) -> Deal | None:
    draft = PartialBoard(plan, dice, avoid)
    first = dice.pick(plan.first)
    if not draft.has_room_for(first):
        return None
    draft.tiles[first] = []
    if plan.false_group:
        if not draft.add_false_group(first):
            return None
    elif not all(
        draft.add_overlap() for _ in range(min(plan.level.overlaps, plan.shape.groups - 1))
    ):
        return None
    return _finished(draft) if draft.add_other_themes() and draft.fill() else None


def _finished(draft: PartialBoard) -> Deal | None:
    lured = set(draft.lured)
    order = sorted(draft.tiles, key=lambda theme: craft.hardness(theme, draft.tiles[theme], lured))
    board = {theme: draft.tiles[theme] for theme in order}
    groups = [theme.group(words) for theme, words in board.items()]
    plays = [
        Link(group.label, group.kind, _fitting(theme, draft.words))
        for theme, group in zip(board, groups, strict=True)
        if theme.device
    ]
    puzzle = proved_puzzle(groups, _DECOY_KINDS, plays)
    if not (puzzle and puzzle.decoys):
        return None
    trap = draft.lured if draft.lures else []
    score = craft.craft_score(board, trap)
    sources = tuple(theme.category.label for theme in (*board, *draft.lures))
    return Deal(puzzle, sources, score)


def _fitting(theme: Theme, words: list[str]) -> tuple[str, ...]:
    return tuple(word.upper() for word in words if theme.disguises(word))
