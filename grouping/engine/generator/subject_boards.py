"""Deals runs of boards from the categories of one subject, which subjects.txt lists."""

from collections import defaultdict
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

from grouping.engine.errors import InputError
from grouping.engine.generator import meaning_puzzles
from grouping.engine.generator.dice import Dice
from grouping.engine.generator.drafting import MeaningPlan
from grouping.engine.generator.proving import Avoid, Deal
from grouping.engine.generator.themes import Shelf, Theme, tiles_among
from grouping.engine.lexicon.base import load_categories
from grouping.engine.puzzle import GROUP_SIZE, Puzzle
from grouping.engine.subjects import SUBJECTS
from grouping.engine.translation import gettext

SUBJECTS_FILE = Path(__file__).with_name("subjects.txt")
RUN = 20  # boards in a row that repeat no group
_TRIES = ((("one spare",), 8), ((), 60))  # the traps of each plan, and how many drafts it gets
_CHILDREN_KNOW = 12  # of a category's members, which are listed from the best known


def deal_subject(subject: str, for_children: bool, seed: int | str, number: int = 0) -> Puzzle:
    """Numbers 0 to 19 of one seed repeat no group, nor do 20 to 39, and so on."""
    run, place = divmod(number, RUN)
    return _run(subject, bool(for_children), f"{seed} {run}", place + 1)[-1].puzzle


@lru_cache(maxsize=4 * RUN)
def _run(subject: str, for_children: bool, seed: str, length: int) -> tuple[Deal, ...]:
    """A label returns only when fresh ones make no board, and then with two new words at least."""
    earlier = _run(subject, for_children, seed, length - 1) if length > 1 else ()
    dice = Dice(f"{subject} {for_children} {seed} {length}")
    groups = [group for found in earlier for group in found.puzzle.groups]
    uses = defaultdict(list)
    for group in groups:
        uses[group.label.lower()].append(group.words)
    shelf = subject_shelf(subject, for_children)
    themes = {_rested(t, uses[t.label.lower()]): len(uses[t.label.lower()]) for t in shelf.themes}
    dealt = {frozenset(group.words) for group in groups}
    for most in range(RUN):
        left = [t for t in themes if themes[t] <= most and len(t.words) >= GROUP_SIZE]
        if len(left) < 2 * GROUP_SIZE:
            continue
        plan = MeaningPlan(Shelf(left), first=tuple(left), varied=False)
        for traps, attempts in _TRIES:
            for found in meaning_puzzles.deals(
                replace(plan, traps=traps), dice, Avoid(), attempts, 1
            ):
                if all(len(old & set(g.words)) < 3 for g in found.puzzle.groups for old in dealt):
                    return (*earlier, found)
    raise InputError(gettext("This subject has no more boards. Start it again for others."))


def _rested(theme: Theme, own: list[tuple[str, ...]]) -> Theme:
    """Without the words of its earlier groups, or without half of them if it has too few."""
    for count in (GROUP_SIZE, GROUP_SIZE // 2) if own else ():
        spent = {word.lower() for words in own for word in words[:count]}
        left = tuple(word for word in theme.words if word not in spent)
        if len(left) >= GROUP_SIZE or count < GROUP_SIZE:
            return replace(theme, words=left)
    return theme


@cache
def subject_shelf(subject: str, for_children: bool) -> Shelf:
    if subject not in SUBJECTS:
        raise InputError(gettext("Choose a subject from the list."))
    audiences = ("children",) if for_children else ("children", "older")
    labels = {label for audience in audiences for label in listed_labels()[subject, audience]}
    most = _CHILDREN_KNOW if for_children else None
    themes = (
        Theme(category, tiles_among(category.well_known[:most], category.label))
        for category in load_categories()
        if category.label in labels
    )
    return Shelf(theme for theme in themes if len(theme.words) >= GROUP_SIZE)


@cache
def listed_labels() -> dict[tuple[str, str], list[str]]:
    """The labels under each heading of subjects.txt, by its subject and audience."""
    listed: dict[tuple[str, str], list[str]] = {}
    for line in SUBJECTS_FILE.read_text("utf-8").splitlines():
        if line.startswith("["):
            subject, audience = line.strip("[]").split()
            labels = listed[subject, audience] = []
        elif line and not line.startswith("#"):
            labels += filter(None, map(str.strip, line.split(";")))
    return listed
