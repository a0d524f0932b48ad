"""Exact sums over every way to split a board into groups of four.

A *state* is a set of tiles still to place, as a bit mask. Each step places the lowest of them
with three others, so each partition is one path from the full board to the empty one.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from grouping.engine.lexicon.compiled import Floats, Ints
from grouping.engine.puzzle import GROUP_SIZE, TILE_COUNT

Doubles = NDArray[np.float64]
_Numbers = NDArray[np.integer]
_BLOCK = 1 << 17  # steps handled at once: keeps a board of twenty within the cache
_NEGLIGIBLE = 1e-6  # the chance of a state that is not worth following


@dataclass(frozen=True)
class _Block:
    """Some states of one size, as rows, and every step out of each."""

    states: slice
    groups: _Numbers  # the group placed
    rests: _Numbers  # the state left


class Lattice:
    """The groups and states of a board of one size."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.members: Ints = np.array(list(combinations(range(size), GROUP_SIZE)))
        self.masks: Ints = (1 << self.members).sum(axis=1)
        self.inside: Floats = (self.masks >> np.arange(size)[:, None] & 1).astype(np.float32)
        self.outside: Floats = 1 - self.inside
        # Narrow numbers are slower to index with, but a board of twenty has four million steps.
        number = np.uint16 if size > TILE_COUNT else np.intp
        self._group_at: _Numbers = np.zeros(1 << size, number)
        self._group_at[self.masks] = np.arange(len(self.masks))
        self.levels: list[list[_Block]] = []
        state_at: _Numbers = np.zeros(1 << size, number)
        states = [np.array([(1 << size) - 1])]
        for left in range(size, 0, -GROUP_SIZE):
            start = sum(map(len, states[:-1]))
            following = self._states_after(len(states), left - GROUP_SIZE)
            state_at[following] = start + len(states[-1]) + np.arange(len(following))
            self.levels.append(self._blocks(states[-1], left, start, state_at))
            states.append(following)
        self.states: Ints = np.concatenate(states)

    def index(self, tiles: frozenset[int] | list[int]) -> int:
        return int(self._group_at[sum(1 << tile for tile in tiles)])

    def _states_after(self, steps: int, left: int) -> Ints:
        """Each step takes the lowest tile, so after k steps the lowest k are gone."""
        masks = np.arange(1 << (self.size - steps))
        return np.flatnonzero(np.bitwise_count(masks) == left) << steps

    def _blocks(self, states: Ints, left: int, start: int, state_at: _Numbers) -> list[_Block]:
        choices = np.array([(0, *rest) for rest in combinations(range(1, left), GROUP_SIZE - 1)])
        blocks = []
        for first in range(0, len(states), count := max(1, _BLOCK // len(choices))):
            some = states[first : first + count, None]
            bits = some & 1 << np.arange(self.size)
            bits = bits[bits > 0].reshape(len(some), left)
            placed = np.asarray(sum(bits.T.copy()[places] for places in choices.T))
            span = slice(start + first, start + first + len(some))
            groups, rests = self._group_at.take(placed.T), state_at.take(some - placed.T)
            blocks.append(_Block(span, groups, rests))
        return blocks


@cache
def lattice(size: int) -> Lattice:
    return Lattice(size)


class Posterior:
    """The chance of each partition: in proportion to exp(the sum of its groups' scores).

    Partitions that use a group or pass through a state which is not allowed have no chance.
    """

    def __init__(
        self,
        board: Lattice,
        scores: NDArray[np.floating],
        allowed_groups: NDArray[np.bool_] | bool = True,
        allowed_states: NDArray[np.bool_] | bool = True,
    ) -> None:
        self.board = board
        # The floor keeps a product of five weights from rounding to zero.
        self._weights = np.exp(np.maximum(scores - scores.max(), -120), dtype=np.float64)
        self._weights *= allowed_groups
        self._allowed = np.broadcast_to(allowed_states, len(board.states))
        self._sums = self._completions(np.vecdot)
        self.possible = bool(self._sums[0] > 0)

    def _completions(self, combine: Callable[[Doubles, Doubles], Doubles]) -> Doubles:
        """For each state, the total (or greatest) weight of the ways to finish from it."""
        values = np.ones(len(self.board.states))
        for level in reversed(self.board.levels):
            for block in level:
                steps = self._weights.take(block.groups, mode="clip")  # which spares a check
                found = combine(steps, values.take(block.rests, mode="clip"))
                values[block.states] = found * self._allowed[block.states]
        return values

    @cached_property
    def chances(self) -> Doubles:
        """The probability that each group is in the answer, to about four decimal places."""
        return self.chances_through(_NEGLIGIBLE)

    def chances_through(self, least: float) -> Doubles:
        """The same, following only the states that are likelier than `least`. 0 makes it exact."""
        chances = np.zeros(len(self._weights))
        arriving = np.zeros(len(self._sums))
        arriving[0] = 1 / self._sums[0]
        for level in self.board.levels:
            for block in level:
                reached = arriving[block.states]
                likely = np.flatnonzero(reached * self._sums[block.states] > least)
                groups, rests = block.groups.take(likely, 0), block.rests.take(likely, 0).ravel()
                flow = (reached[likely, None] * self._weights.take(groups)).ravel()
                arriving += np.bincount(rests, flow, len(arriving))
                flow *= self._sums.take(rests)
                chances += np.bincount(groups.ravel(), flow, len(chances))
        return np.minimum(chances, 1)

    def chance_of(self, partitions: Ints) -> Doubles:
        return np.asarray(self._weights[partitions].prod(axis=-1) / self._sums[0])

    def best(self) -> list[int]:
        """The groups of the likeliest partition."""
        count = len(self.board.levels)
        ranked = np.argpartition(-self.chances, min(count, len(self.chances) - 1))
        top, others = np.sort(ranked[:count]), self.chances[ranked[count : count + 1]]
        # No partition is likelier than any of its groups, which on most boards saves a search.
        covers = np.bitwise_or.reduce(self.board.masks[top]) == self.board.states[0]
        if covers and (self.chance_of(top) > others).all():
            return list(top.tolist())
        return list(self.likeliest(1)[0].tolist())

    def likeliest(self, count: int) -> Ints:
        """The `count` likeliest partitions, best first, as rows of groups."""
        best = self._completions(lambda steps, rests: (steps * rests).max(axis=1))
        paths, states, weights = np.zeros((1, 0), np.intp), np.zeros(1, np.intp), np.ones(1)
        for level in self.board.levels:
            # A partial path's best completion is known, so keeping `count` of them is exact.
            blocks, rows = np.divmod(states - level[0].states.start, len(level[0].groups))
            places = list(zip(blocks.tolist(), rows.tolist(), strict=True))
            groups = np.array([level[block].groups[at] for block, at in places], np.intp)
            rests = np.array([level[block].rests[at] for block, at in places], np.intp)
            extended = weights[:, None] * self._weights[groups]
            kept = np.unravel_index(_largest((extended * best[rests]).ravel(), count), groups.shape)
            paths = np.column_stack([paths[kept[0]], groups[kept]])
            states, weights = rests[kept], extended[kept]
        return paths


def _largest(values: Doubles, count: int) -> Ints:
    """Where the largest positive values are, in order; the earlier wins a tie."""
    floor = np.partition(values, -count)[-count] if count < len(values) else 0
    found = np.flatnonzero((values >= floor) & (values > 0))
    return found[np.argsort(-values[found], kind="stable")[:count]]
