"""Says what kind of trap each of a puzzle's decoys is, from its words alone."""

from dataclasses import dataclass, replace
from typing import Literal

from grouping.engine.puzzle import Decoy, Puzzle

TrapKind = Literal["whole_board", "top_row", "spares", "too_few", "false_group"]


@dataclass(frozen=True)
class Trap:
    """A decoy as a player meets it. The kinds are:

    whole_board: a stunt that every tile shares, and which therefore tells no group apart.
    top_row: a stunt in which the starting row reads as a phrase.
    spares: a true group has more candidates than places, and `words` are those left out.
    too_few: the link has too few tiles to make a group.
    false_group: the link has enough tiles for a group, but is not one.
    """

    kind: TrapKind
    label: str
    words: tuple[str, ...]
    candidates: int  # how many tiles fit the link
    crossings: tuple[
        tuple[str, str], ...
    ] = ()  # each word that an earlier trap uses, and its label

    @property
    def is_stunt(self) -> bool:
        return self.kind in ("whole_board", "top_row")


def fits_every_tile(decoy: Decoy, puzzle: Puzzle) -> bool:
    return set(decoy.words) >= set(puzzle.words)


def traps_of(puzzle: Puzzle) -> list[Trap]:
    """In the order of the decoys. One that adds no tile to a true group is no trap."""
    traps: list[Trap] = []
    for trap in (_trap(decoy, puzzle) for decoy in puzzle.decoys):
        if trap.words:
            traps.append(replace(trap, crossings=_crossings(trap, traps)))
    return traps


def _trap(decoy: Decoy, puzzle: Puzzle) -> Trap:
    words, size = tuple(word for word in decoy.words if word in puzzle.words), puzzle.shape.size
    # A true group inside a decoy is no red herring, whatever the decoy calls it.
    held = {
        word
        for group in puzzle.groups
        if group.label == decoy.label or set(group.words) <= set(words)
        for word in group.words
    }
    kind: TrapKind
    if fits_every_tile(decoy, puzzle):
        kind = "whole_board"
    elif held:
        spares = tuple(word for word in words if word not in held)
        return Trap("spares", decoy.label, spares, len(held) + len(spares))
    elif words == puzzle.layout[:size]:
        kind = "top_row"
    else:
        kind = "too_few" if len(words) < size else "false_group"
    return Trap(kind, decoy.label, words, len(words))


def _crossings(trap: Trap, earlier: list[Trap]) -> tuple[tuple[str, str], ...]:
    others = [] if trap.is_stunt else [other for other in earlier if not other.is_stunt]
    return tuple((word, o.label) for o in others for word in trap.words if word in o.words)
