"""A finished game in a form that can leave its player's browser, and how two of them rank.

A *place* is a word's position in `puzzle.words`, group by group. Unlike a tile's number it stays
when a typo is mended, and it tells the word's group without the puzzle at hand.
"""

import hashlib
from collections import Counter
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Generic, NamedTuple, TypeVar

from grouping.engine.game import RULES
from grouping.engine.puzzle import Puzzle
from grouping.engine.shape import Shape
from grouping.engine.words import tidy, word_key

MAX_NAME_LENGTH = 40
MARK_VALUES = 8
MOST_MENDED_WORDS = 2

Guess = tuple[int, ...]  # places
T = TypeVar("T")


class Outline(NamedTuple):
    """Just enough of a puzzle to know it again, even after a word or two has been mended."""

    source: str  # "classic", "daily", "puzzles" or "p", as in a board's address
    number: int  # tells apart the puzzles of a source that has dates or names
    shape: Shape
    rules: str
    marks: tuple[int, ...]  # a small hash of the word at each place

    def matches(self, other: "Outline") -> bool:
        if self._replace(marks=()) != other._replace(marks=()):
            return False
        ours, theirs = self.marks, other.marks
        changed = [place for place in range(len(ours)) if ours[place] != theirs[place]]
        # If two words have traded places, a guess's places would name the wrong ones.
        traded = {ours[place] for place in changed} == {theirs[place] for place in changed}
        return not changed or (len(changed) <= MOST_MENDED_WORDS and not traded)


class ByPuzzle(Generic[T]):
    """Finds what was filed under a matching outline, without comparing it with every other.

    A puzzle has more groups than it may have mended words, so a match has some group unchanged.
    """

    def __init__(self) -> None:
        self._filed: dict[tuple[int, Outline], list[tuple[Outline, T]]] = {}

    def add(self, outline: Outline, item: T) -> None:
        for key in self._keys(outline):
            self._filed.setdefault(key, []).append((outline, item))

    def find(self, outline: Outline) -> T | None:
        near = (entry for key in self._keys(outline) for entry in self._filed.get(key, ()))
        return next((item for filed, item in near if filed.matches(outline)), None)

    @staticmethod
    def _keys(outline: Outline) -> list[tuple[int, Outline]]:
        size, marks = outline.shape.size, outline.marks
        starts = range(0, len(marks), size)
        return [(at, outline._replace(marks=marks[at : at + size])) for at in starts]


@lru_cache(maxsize=256)
def outline_of(puzzle: Puzzle, source: str, number: int = 0) -> Outline:
    digests = (hashlib.sha256(word_key(word).encode()).digest() for word in puzzle.words)
    marks = tuple(digest[0] % MARK_VALUES for digest in digests)
    return Outline(source, number, puzzle.shape, puzzle.rules, marks)


class Restart(NamedTuple):
    """What came before the game was started again."""

    finished: bool
    mistakes: int
    hints: int


@dataclass(frozen=True)
class GameResult:
    puzzle: Outline
    guesses: tuple[Guess, ...]
    hints: int = 0
    forgotten_misses: int = 0  # as in a game's state
    restart: Restart | None = None
    serial: int = 0  # tells apart two players who made the same guesses
    name: str = ""

    def groups_in(self, guess: Guess) -> list[int]:
        """The group of each of its words."""
        return [place // self.puzzle.shape.size for place in guess]

    def is_right(self, guess: Guess) -> bool:
        return len(set(self.groups_in(guess))) == 1

    def strays_in(self, guess: Guess) -> tuple[int | None, list[int]]:
        """The group that a guess was aiming at, and its other words. None if no group leads."""
        (group, most), *others = Counter(self.groups_in(guess)).most_common()
        if others and others[0][1] == most:
            return None, []
        return group, [place for place in guess if place // self.puzzle.shape.size != group]

    @cached_property
    def solved(self) -> list[int]:
        return [self.groups_in(guess)[0] for guess in self.guesses if self.is_right(guess)]

    @cached_property
    def misses(self) -> list[Guess]:
        return [guess for guess in self.guesses if not self.is_right(guess)]

    @property
    def won(self) -> bool:
        return len(self.solved) == self.puzzle.shape.groups

    @property
    def saw_answers(self) -> bool:
        return self.won or RULES[self.puzzle.rules].reveal_on_loss

    @property
    def mistakes(self) -> int:
        return len(self.misses) + self.forgotten_misses

    @property
    def total_mistakes(self) -> int:
        return self.mistakes + (self.restart.mistakes if self.restart else 0)

    @property
    def total_hints(self) -> int:
        return self.hints + (self.restart.hints if self.restart else 0)

    @property
    def standing(self) -> tuple[int, ...]:
        """Sorts the better of two results first. docs/together.md gives the order in words."""
        return (
            not self.won,
            bool(self.restart and self.restart.finished),
            -len(self.solved),
            self.total_mistakes,
            self.total_hints,
            bool(self.restart),
            *(-group for group in self.solved),
        )


def places_of(puzzle: Puzzle, tiles: frozenset[int]) -> Guess:
    """A guess's places. A wrong one keeps the board's order, in which its squares are shared."""
    places = [puzzle.words.index(puzzle.tiles[tile]) for tile in sorted(tiles)]
    return tuple(sorted(places) if tiles in puzzle.answers else places)


def tidy_name(typed: str) -> str:
    return tidy(typed)[:MAX_NAME_LENGTH].rstrip()
