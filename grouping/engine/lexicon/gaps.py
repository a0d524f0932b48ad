"""Finds the words that fit a spelling with one letter left open, such as "ca?e", by its hash."""

from collections.abc import Sequence

import numpy as np

from grouping.engine.lexicon.filing import (
    MULTIPLIERS,
    Filing,
    Hashes,
    Ints,
    Numbers,
    arranged,
    hashes,
)

GAP = "?"
_LONGEST = 11  # letters in a word that can be found this way
# The top bits of a hash choose a slot. An entry there has the next bits, and then the word's place.
_SLOT_BITS, _PLACE_BITS, _CHECK_BITS = 18, 24, 32


def filed_by_gaps(words: Sequence[str]) -> tuple[Numbers, Numbers]:
    """The arguments of a Filing for `fitting`."""
    places = [at for at, word in enumerate(words) if len(word) <= _LONGEST and word.isascii()]
    short = [words[at] for at in places]
    letters = np.array(short, f"S{_LONGEST}")[:, None].view(np.uint8).astype(np.uint64)
    gapped = hashes(short)[:, None] + (ord(GAP) - letters) * MULTIPLIERS[:_LONGEST]
    slots, checks = _split(gapped[letters > 0])
    owners = np.array(places, np.intp)[np.nonzero(letters)[0]]
    return arranged(slots, checks << _PLACE_BITS | owners, 1 << _SLOT_BITS)


def fitting(filing: Filing, gapped: Hashes) -> tuple[Ints, Ints]:
    """For each word that fits one of these: which one it fits, and the word's place."""
    slots, checks = _split(gapped)
    asked, entries = filing.table(slots)
    fits = entries >> _PLACE_BITS == checks[asked]
    return asked[fits], entries[fits] & (1 << _PLACE_BITS) - 1


def _split(gapped: Hashes) -> tuple[Ints, Ints]:
    top = (gapped >> 64 - _SLOT_BITS - _CHECK_BITS).astype(np.intp)
    return top >> _CHECK_BITS, top & (1 << _CHECK_BITS) - 1
