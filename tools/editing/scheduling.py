"""Arranges a pool of boards over the days, by swapping two at a time while that does no harm."""

import math
import random
from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import date
from itertools import combinations

import numpy as np

from grouping.engine import InputError, Puzzle
from grouping.engine.generator.calendars import RHYTHM
from tools.editing import variety
from tools.editing.boards import Board

FAULT = 30.0  # the cost of breaking a rule, where missing a preference costs about 1
TILE_REST = 7  # days that a tile would rather stay away
SHORT_WINDOW = 14  # days over which traits would rather be even, so that no fortnight has a formula
_LEFT_OUT = -10_000  # the day of a board that is not used


class _Arrangement:
    """Boards in slots. The first slots are the days, and the boards in the others are left out."""

    def __init__(self, pool: Sequence[Board], days: Sequence[date], earlier: Mapping[date, Puzzle]):
        self.pool, self.days = pool, days
        self.board_in = list(range(len(pool)))
        offsets = [(day - days[0]).days for day in days]
        self.slot_day = offsets + [_LEFT_OUT] * (len(pool) - len(days))
        # The earlier puzzles follow the pool's in this list, and never move.
        self.day_of = self.slot_day + [(day - days[0]).days for day in earlier]
        self.rests = _rests([*(board.puzzle for board in pool), *earlier.values()])
        self.wordings = [variety.wordings(board.puzzle) for board in pool]
        self.users: defaultdict[str, list[int]] = defaultdict(list)
        for board, wordings in enumerate(self.wordings):
            for wording in wordings:
                self.users[wording].append(board)
        self.traits = np.array([variety.traits(board) for board in pool], dtype=float)
        long, short = (_windows(offsets, len(pool), n) for n in (variety.WINDOW, SHORT_WINDOW))
        self.windows = np.hstack([long, short])
        bands = np.array(list(variety.BANDS.values())).T[:, :, None] / 100
        even = self.traits.mean(axis=0)[:, None] * short.sum(axis=0)
        self.least = np.hstack([np.ceil(bands[0] * long.sum(axis=0)), even - 1])
        self.most = np.hstack([np.floor(bands[1] * long.sum(axis=0)), even + 1])
        self.weights = np.repeat([FAULT / 10, 0.1], [long.shape[1], short.shape[1]])
        self.counts = self.traits.T @ self.windows

    def cost_of(self, slot: int) -> float:
        """What the slot's board costs where it is, but for the bands."""
        index, day = self.board_in[slot], self.slot_day[slot]
        board = self.pool[index]
        if day == _LEFT_OUT:
            # The pool lists its best boards first.
            return FAULT * bool(board.when) + 6 * (1 - index / len(self.pool))
        weekday = self.days[slot].weekday()
        cost = 2.0 * abs(board.level - RHYTHM[weekday])
        cost += FAULT * (board.level not in variety.LEVELS_BY_WEEKDAY[weekday])
        cost += 5 * FAULT * (bool(board.when) and not board.suits(self.days[slot]))
        for other, rest, price in self.rests[index]:
            if (gap := abs(day - self.day_of[other])) <= rest:
                cost += price * (2 - gap / rest)
        most, span = variety.MOST_OF_A_WORDING, variety.WORDING_WINDOW
        for wording in self.wordings[index]:
            if len(users := self.users[wording]) > most:
                near = sorted(d for user in users if abs((d := self.day_of[user]) - day) < span)
                cost += FAULT * sum(b - a < span for a, b in zip(near, near[most:], strict=False))
        return cost

    def swap(self, one: int, other: int) -> None:
        self.board_in[one], self.board_in[other] = self.board_in[other], self.board_in[one]
        for slot in (one, other):
            self.day_of[self.board_in[slot]] = self.slot_day[slot]

    def try_swap(self, one: int, other: int, allowance: float) -> None:
        """Swaps two slots' boards, unless that adds more than `allowance` to the cost."""
        allowance += self.cost_of(one) + self.cost_of(other)
        self.swap(one, other)
        allowance -= self.cost_of(one) + self.cost_of(other)
        if allowance > -FAULT / 3:
            change = self.traits[self.board_in[one]] - self.traits[self.board_in[other]]
            counts = self.counts + np.outer(change, self.windows[one] - self.windows[other])
            if self._band_cost(counts) - self._band_cost(self.counts) <= allowance:
                self.counts = counts
                return
        self.swap(one, other)

    def _band_cost(self, counts: np.ndarray) -> float:
        outside = np.maximum(np.maximum(self.least - counts, counts - self.most), 0)
        return float((outside @ self.weights).sum())


def _windows(offsets: Sequence[int], slots: int, length: int) -> np.ndarray:
    """For each slot and each window of that many days, 1 if the window holds the slot."""
    starts = np.arange(max(offsets[-1] - length + 1, 0) + 1)
    since = np.array(offsets)[:, None] - starts
    held = np.zeros((slots, len(starts)))
    held[: len(offsets)] = (since >= 0) & (since < length)
    return held


def _rests(puzzles: Sequence[Puzzle]) -> list[list[tuple[int, int, float]]]:
    """For each puzzle, the others to keep away from: which, by how many days, and at what price."""
    holders = defaultdict(list)
    for index, puzzle in enumerate(puzzles):
        for word in puzzle.words:
            holders[word].append(index)
    pairs = {p: (TILE_REST, 0.7) for held in holders.values() for p in combinations(held, 2)}
    pairs |= dict.fromkeys(variety.shared_ideas(puzzles), (variety.IDEA_REST, FAULT))
    rests: list[list[tuple[int, int, float]]] = [[] for _ in puzzles]
    for (one, other), rest in pairs.items():
        rests[one].append((other, *rest))
        rests[other].append((one, *rest))
    return rests


def schedule(
    pool: Sequence[Board], days: Sequence[date], earlier: Mapping[date, Puzzle], swaps: int
) -> dict[date, Board]:
    """The best arrangement found in that many tries. `variety.faults` says if it is good enough."""
    if len(pool) < len(days):
        raise InputError(f"There are {len(pool)} boards for {len(days)} days.")
    arrangement, dice = _Arrangement(pool, days, earlier), random.Random(0)
    troubled: list[int] = []
    for attempt in range(swaps):
        if attempt % len(pool) == 0:
            troubled = [slot for slot in range(len(pool)) if arrangement.cost_of(slot) >= FAULT]
        one = dice.choice(troubled) if troubled and attempt % 2 else dice.randrange(len(pool))
        other = dice.randrange(len(pool))
        # Early on a swap may do some harm, which lets the search out of a dead end.
        heat = FAULT / 4 * 0.02 ** (attempt / swaps)
        arrangement.try_swap(one, other, -heat * math.log(1 - dice.random()))
    return {day: pool[board] for day, board in zip(days, arrangement.board_in, strict=False)}
