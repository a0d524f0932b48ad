"""Deals the rest of a board around an author's groups."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from grouping.engine.errors import InputError
from grouping.engine.generator import meaning_puzzles
from grouping.engine.generator.dealer import check_difficulty
from grouping.engine.generator.dice import Dice
from grouping.engine.generator.drafting import MeaningPlan
from grouping.engine.generator.proving import Avoid
from grouping.engine.generator.subject_boards import subject_shelf
from grouping.engine.generator.written import written_theme
from grouping.engine.puzzle import Group, Puzzle
from grouping.engine.shape import SHAPES, STANDARD, Shape
from grouping.engine.translation import gettext
from grouping.engine.validation import group_faults
from grouping.engine.words import word_key

_ATTEMPTS = 15  # for each plan
_LAST_RESORTS = 8


def finish(
    groups: Sequence[Group],
    shape: Shape = STANDARD,
    difficulty: int = 2,
    seed: int | str = 0,
    avoid: Iterable[Group] = (),
    subject: str = "",
    for_children: bool = False,
) -> Puzzle:
    """The author's groups as they are, and after them the dealt ones, easiest first.

    No dealt group has the label or a word of one in `avoid`. With a `subject`, they come from it.
    The puzzle is marked as proved unless the author's own groups can be regrouped.
    """
    shape, avoid = Shape(*shape), list(avoid)
    check_difficulty(difficulty)
    _check(groups, shape)
    barred = Avoid(
        sources=frozenset(group.label.lower() for group in (*groups, *avoid)),
        words=frozenset(word_key(word) for group in (*groups, *avoid) for word in group.words),
    )
    dice, written = Dice(f"finish {difficulty} {seed}"), tuple(map(written_theme, groups))
    plan = replace(meaning_puzzles.plan(difficulty, dice, shape), written=written, phrases=False)
    if subject:
        plan = MeaningPlan(
            subject_shelf(subject, for_children), shape, written=written, varied=False
        )
    # The first fair draft is kept. The best of several would be much the same at every press.
    for attempt in _plans(plan, dice):
        for found in meaning_puzzles.deals(attempt, dice, barred, _ATTEMPTS, candidates=1):
            return found.puzzle
    raise InputError(
        gettext(
            "No group could be found that fits beside yours without a second solution. "
            "Try again, or give your groups narrower labels."
        )
    )


def _plans(plan: MeaningPlan, dice: Dice) -> Iterator[MeaningPlan]:
    """Each kind of trap in turn, and then none."""
    weights = {"false group": 3, "one short": 3, "one spare": 2, "two spares": 1}
    if plan.shape.size < STANDARD.size:
        del weights["one short"]
    for name in dice.order(weights, weights.__getitem__):
        yield replace(plan, traps=(name,))
    yield replace(plan, traps=("one spare",), first=(), slots=(), blank=True)
    yield replace(plan, traps=())
    yield from [replace(plan, traps=(), first=(), blank=True)] * _LAST_RESORTS


def _check(groups: Sequence[Group], shape: Shape) -> None:
    if shape not in SHAPES:
        raise InputError(gettext("A puzzle has 3 to 5 groups of 3 to 5 words."))
    if not groups:
        raise InputError(gettext("Write one whole group first, with its label."))
    if len(groups) >= shape.groups:
        raise InputError(gettext("Every group is written already. Clear one to have it dealt."))
    if faults := group_faults(groups, Shape(len(groups), shape.size), keep_case=True):
        raise InputError(" ".join(faults))
