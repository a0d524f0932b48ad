"""Seeded random choices that are the same in every process and on every Python."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """Built on `random()` alone, the one method whose sequence Python promises to keep."""

    def __init__(self, seed: str) -> None:
        self._throw = Random(seed.encode("utf-8", "backslashreplace")).random

    def chance(self, percent: int) -> bool:
        return self._throw() * 100 < percent

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self._throw() * len(items))]

    def weighted(self, weights: Mapping[T, int]) -> T:
        return self.pick([item for item, weight in weights.items() for _ in range(weight)])

    def order(self, items: Iterable[T], weight: Callable[[T], int] = lambda _: 1) -> list[T]:
        """A shuffle in which heavier items tend to come first."""
        return sorted(items, key=lambda item: self._throw() / weight(item))
