"""The boards that training learns from: as they are, and with categories hidden."""

import random
from collections import Counter
from dataclasses import dataclass

from grouping.engine.puzzle import Puzzle
from grouping.engine.solver.features import Observation, observe
from grouping.engine.solver.inference import lattice
from grouping.engine.solver.knowledge import load_knowledge
from grouping.engine.solver.solving import words_to_play

_HIDDEN_SHARE = 0.5  # of the groups that a category lists


@dataclass(frozen=True)
class Example:
    puzzle: Puzzle
    seen: Observation
    answers: list[frozenset[int]]  # in the puzzle's order

    @property
    def groups(self) -> list[int]:
        return [lattice(len(self.seen.tiles)).index(answer) for answer in self.answers]


def example(puzzle: Puzzle, hidden: set[int] | None = None, model: str | None = None) -> Example:
    words = words_to_play(puzzle)
    answers = [frozenset(map(words.index, group.words)) for group in puzzle.groups]
    return Example(puzzle, observe(words, load_knowledge().without(hidden or ()), model), answers)


def less_known(whole: Example) -> Example | None:
    """The board as it would be if the base lacked some of its groups; None if nothing is hidden."""
    dice = random.Random(" ".join(whole.puzzle.words))
    hidden: set[int] = set()
    for answer in whole.answers:
        if dice.random() < _HIDDEN_SHARE:
            listed = Counter(number for at in answer for number in whole.seen.tiles[at].homes)
            if len(answer) in listed.values():
                hidden.update(n for n, count in listed.items() if count >= len(answer) - 1)
    return example(whole.puzzle, hidden) if hidden else None
