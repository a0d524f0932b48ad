"""Proves an edited board against everything that the category base knows."""

from dataclasses import replace

from grouping.engine import InputError, Puzzle
from grouping.engine.lexicon.links import MAX_DECOYS, links_among
from grouping.engine.lexicon.membership import likely_swaps
from grouping.engine.lexicon.vocabulary import is_fit
from grouping.engine.proof import explain, links_of, partitions
from grouping.engine.traps import fits_every_tile
from tools.editing.variety import WORDPLAY


def proved(puzzle: Puzzle) -> Puzzle:
    """Takes the editor's word for their own links, and counts with all of the base's beside them.

    Raises InputError, showing the rival, unless that leaves one solution and no likely swap.
    """
    words = puzzle.words
    if unfit := [t for t in (*words, *links_of(puzzle)) if not is_fit(t.lower())]:
        raise InputError(f"Unfit for a classroom: {', '.join(unfit)}")
    known = links_among(words)
    if any(fits_every_tile(decoy, puzzle) for decoy in puzzle.decoys):
        # The base may know the stunt, or most of it. That tells no group apart.
        known = [link for link in known if len(link.tiles) <= len(words) / 2]
    links = [*links_of(puzzle).items(), *((link.label, link.tiles) for link in known)]
    own = {frozenset(group.words) for group in puzzle.groups}
    for split in partitions(words, {str(n): tiles for n, (_, tiles) in enumerate(links)}):
        if moved := [four for four in split if frozenset(four) not in own]:
            names = (next(name for name, tiles in links if set(m) <= set(tiles)) for m in moved)
            rival = (f"{name}: {', '.join(four)}" for name, four in zip(names, moved, strict=True))
            raise InputError(f"A second solution. {'; '.join(rival)}")
    # The estimate judges by meaning, which says nothing of who may join a group of wordplay.
    if swaps := likely_swaps([group for group in puzzle.groups if group.kind not in WORDPLAY]):
        raise InputError(f"A likely swap: {' and '.join(swaps[0].words)}")
    if len(puzzle.decoys) > MAX_DECOYS or not explain(puzzle):
        raise InputError("It has too many red herrings for a player to follow the proof.")
    return replace(puzzle, proved=True)
