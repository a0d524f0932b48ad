"""Seeded random choices that are the same in every process and on every Python."""

import hashlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import count
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """Hashes a counter with SHA-256, since `random` does not promise stable choices or shuffles."""

    def __init__(self, seed: str) -> None:
        self._seed = seed.encode("utf-8", "backslashreplace")
        self._throws = count()

    def below(self, limit: int) -> int:
        digest = hashlib.sha256(b"%b\n%d" % (self._seed, next(self._throws))).digest()
        return int.from_bytes(digest[:8]) % limit

    def chance(self, percent: int) -> bool:
        return self.below(100) < percent

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def weighted(self, weights: Mapping[T, int]) -> T:
        return self.pick([item for item, weight in weights.items() for _ in range(weight)])

    def order(self, items: Iterable[T], weight: Callable[[T], int] = lambda _: 1) -> list[T]:
        """A shuffle in which heavier items tend to come first."""
        return sorted(items, key=lambda item: self.below(1 << 32) // weight(item))
