"""Deals a run of dailies that keep a weekly rhythm and do not repeat one another."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date

from grouping.engine.errors import InputError
from grouping.engine.generator.dealer import deal
from grouping.engine.generator.proving import Avoid, Deal
from grouping.engine.puzzle import Puzzle
from grouping.engine.words import word_key

RHYTHM = (1, 1, 2, 2, 2, 3, 3)  # the difficulty from Monday to Sunday
SPELLING_WEEKDAY = 2  # the first Wednesday of each month
# Puzzles that must pass before each may come back. Spelling has only a few rules to go round.
REST = {"spelling": 90, "meaning": 120}
WORD_REST = 14
MAX_TRIES = 200
_REGULAR = 2

WordSet = frozenset[str]


def order_for(day: date) -> tuple[str, int]:
    """The kind and difficulty of a day's puzzle."""
    if day.weekday() == SPELLING_WEEKDAY and day.day <= 7:
        return "spelling", 2 + day.month % 2
    return "meaning", RHYTHM[day.weekday()]


def word_sets(puzzle: Puzzle) -> set[WordSet]:
    return {frozenset(map(word_key, group.words)) for group in puzzle.groups}


def deal_unlike(
    order: tuple[str, int],
    seed: str,
    others: Iterable[tuple[int, Deal]],
    taken: Collection[WordSet],
) -> Deal:
    """A puzzle that repeats none of `others`, each given with its distance, nor a `taken` group."""
    (kind, difficulty), others = order, list(others)
    try:
        return _deal_unlike(kind, difficulty, seed, others, taken)
    except InputError:
        if kind == "meaning":
            raise
    # The days on both sides can use up the few spelling rules.
    return _deal_unlike("meaning", difficulty, seed, others, taken)


def _deal_unlike(
    kind: str,
    difficulty: int,
    seed: str,
    others: Sequence[tuple[int, Deal]],
    taken: Collection[WordSet],
) -> Deal:
    resting = [found for distance, found in others if distance <= REST[kind]]
    recent = (found for distance, found in others if distance <= WORD_REST)
    avoid = Avoid(
        sources=frozenset(source for found in resting for source in found.sources),
        words=frozenset(word.lower() for found in recent for word in found.puzzle.words),
    )
    # Two categories can differ in label and still be all but the same.
    familiar = [words for found in resting for words in word_sets(found.puzzle)]
    # An edited day has labels but no sources.
    labels = {group.label for found in resting for group in found.puzzle.groups}
    for attempt in range(MAX_TRIES):
        found = deal(kind, difficulty, f"{seed} {attempt}", avoid)
        new = word_sets(found.puzzle)
        if (
            new.isdisjoint(taken)
            and labels.isdisjoint(group.label for group in found.puzzle.groups)
            and all(len(words - old) > 1 for words in new for old in familiar)
            and (kind == "spelling" or not any(is_rerun(found, old) for _, old in others))
        ):
            return found
    raise InputError("Every puzzle that was dealt repeats a group.")


def is_rerun(new: Deal, old: Deal) -> bool:
    """Two boards that share two categories, or a false group, feel like one board."""
    return len(set(new.sources) & set(old.sources)) > 1 or any(
        set(one.words) == set(other.words)
        for one in new.puzzle.decoys
        for other in old.puzzle.decoys
    )


def deal_series(seed: str, days: Sequence[date], *, rhythm: bool = True) -> Iterator[Puzzle]:
    """A dated puzzle for each day. More days after the same ones leave the first as they were.

    Without `rhythm` every puzzle is of meaning and regular difficulty, as suits a weekly series.
    """
    dealt: list[Deal] = []
    taken: set[WordSet] = set()
    for day in days:
        order = order_for(day) if rhythm else ("meaning", _REGULAR)
        dealt.append(deal_unlike(order, f"series {seed} {day}", enumerate(dealt[::-1], 1), taken))
        taken |= word_sets(dealt[-1].puzzle)
        yield replace(dealt[-1].puzzle, date=day.isoformat())
