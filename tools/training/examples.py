"""The boards that training learns from."""

from dataclasses import dataclass

from grouping.engine.puzzle import Puzzle
from grouping.engine.solver.features import Observation, observe
from grouping.engine.solver.inference import lattice
from grouping.engine.solver.knowledge import load_knowledge
from grouping.engine.solver.solving import words_to_play


@dataclass(frozen=True)
class Example:
    puzzle: Puzzle
    seen: Observation
    answers: list[frozenset[int]]  # in the puzzle's order

    @property
    def groups(self) -> list[int]:
        return [lattice(len(self.seen.tiles)).index(answer) for answer in self.answers]


def example(puzzle: Puzzle, model: str | None = None) -> Example:
    words = words_to_play(puzzle)
    answers = [frozenset(map(words.index, group.words)) for group in puzzle.groups]
    return Example(puzzle, observe(words, load_knowledge(), model), answers)
