"""Carries a game over to its puzzle after an editor has mended a few tiles.

A game knows its tiles by their places in the starting order, and mending one word reshuffles that
order. So a saved game keeps an *imprint* of the board, by which its tiles are found again.
"""

import zlib
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from grouping.engine.game import State, Tiles
from grouping.engine.puzzle import Puzzle

_INITIAL_BITS = 5  # of a tile's 16-bit code come from its first letter


class Imprint(NamedTuple):
    """Only what the player has seen, since they can read their own cookie."""

    rules: str
    size: int  # of a group
    codes: tuple[int, ...]  # one for each tile, in the starting order
    right: int  # a bit for each guess that was a group


def imprint_of(puzzle: Puzzle, guesses: Sequence[Tiles]) -> Imprint:
    right = sum(1 << place for place, guess in enumerate(guesses) if guess in puzzle.answers)
    return Imprint(puzzle.rules, puzzle.shape.size, _codes(puzzle.tiles), right)


def mended_tiles(old: Imprint, puzzle: Puzzle) -> int:
    """How many of the puzzle's tiles the imprint lacks."""
    return len(set(_codes(puzzle.tiles)) - set(old.codes))


def new_places(old: Imprint, guesses: Sequence[Tiles], puzzle: Puzzle) -> dict[int, int] | None:
    """Where each tile of the old board is now, or None if this is another puzzle.

    It is the same one if fewer tiles than a group's are new, and every guess keeps its verdict.
    """
    new = imprint_of(puzzle, ())
    if (old.rules, old.size, len(old.codes)) != (new.rules, new.size, len(new.codes)):
        return None
    kept, free = {}, list(range(len(new.codes)))
    for tile, code in enumerate(old.codes):
        if same := [place for place in free if new.codes[place] == code]:
            kept[tile] = same[0]
            free.remove(same[0])
    if len(free) >= new.size:
        return None
    gone = [tile for tile in range(len(old.codes)) if tile not in kept]

    def keeps_verdicts(places: dict[int, int]) -> bool:
        return imprint_of(puzzle, [_moved(guess, places) for guess in guesses]).right == old.right

    def same_initials(places: dict[int, int]) -> int:
        return sum((old.codes[t] ^ new.codes[places[t]]) % 2**_INITIAL_BITS == 0 for t in gone)

    pairings = (kept | dict(zip(gone, order, strict=True)) for order in permutations(free))
    return max(filter(keeps_verdicts, pairings), key=same_initials, default=None)


def carried_over(state: State, places: dict[int, int]) -> State:
    return replace(
        state,
        guesses=tuple(_moved(guess, places) for guess in state.guesses),
        selected=_moved(state.selected, places),
        cursor=places[state.cursor],
        marks=tuple(_moved(tiles, places) for tiles in state.marks),
    )


def _moved(tiles: Tiles, places: dict[int, int]) -> Tiles:
    return frozenset(places[tile] for tile in tiles)


@lru_cache(maxsize=256)
def _codes(words: tuple[str, ...]) -> tuple[int, ...]:
    # In small letters, since the page hides letter case, which could tell groups apart.
    return tuple(
        zlib.crc32(word.encode()) << _INITIAL_BITS & 0xFFFF | ord(word[0]) % 2**_INITIAL_BITS
        for word in map(str.lower, words)
    )
