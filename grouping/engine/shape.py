"""The shape of a puzzle: how many groups it has, and how many words are in each."""

from collections.abc import Sequence
from typing import NamedTuple

SIDES = range(3, 6)  # of groups in a puzzle, and of words in a group


class Shape(NamedTuple):
    groups: int
    size: int

    @property
    def tiles(self) -> int:
        return self.groups * self.size


STANDARD = Shape(4, 4)
SHAPES = tuple(Shape(groups, size) for groups in SIDES for size in SIDES)
LARGEST = SHAPES[-1]


def likeliest_shape(sizes: Sequence[int]) -> Shape:
    """The shape that groups of these sizes were meant to have. A tie goes to four words."""
    size = max(SIDES, key=lambda side: (sizes.count(side), side == STANDARD.size))
    return Shape(len(sizes) if len(sizes) in SIDES else STANDARD.groups, size)
