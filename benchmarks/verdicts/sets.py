"""Reads the puzzles and labels beside this file, each split into a tuning half and a kept half."""

from dataclasses import dataclass
from pathlib import Path

from grouping.engine import Group, Puzzle
from grouping.engine.puzzle import shuffled

HALVES = ("tuning", "kept")
FAIR_SETS = ("sisters", "mixed", "fair")
SWAPPED_SETS = ("planted", "swapped")
_SEED = "verdicts"


@dataclass(frozen=True)
class Case:
    puzzle: Puzzle
    planted: frozenset[str]  # the two words that can change places, if any


def cases(name: str, half: str) -> list[Case]:
    return [_case(block) for block in _half(_text(name).split("\n\n"), half)]


def labels(half: str) -> dict[str, set[str]]:
    """Each label, and the words judged right for it."""
    lines = dict(line.split(":") for line in _text("labels").splitlines())
    return {label: set(_words(lines[label])) for label in _half(list(lines), half)}


def _text(name: str) -> str:
    lines = Path(__file__).with_name(f"{name}.txt").read_text("utf-8").splitlines()
    return "\n".join(line for line in lines if not line.startswith("#")).strip()


def _half(entries: list[str], half: str) -> tuple[str, ...]:
    return shuffled(entries, _SEED)[HALVES.index(half) :: 2]


def _case(block: str) -> Case:
    lines = [line.split(":") for line in block.splitlines()]
    groups = tuple(Group(label, _words(words.replace("*", ""))) for label, words in lines)
    starred = (word for _, words in lines for word in _words(words) if word.startswith("*"))
    return Case(Puzzle(groups), frozenset(word.removeprefix("*") for word in starred))


def _words(text: str) -> tuple[str, ...]:
    return tuple(word.strip() for word in text.split(",") if word.strip())
