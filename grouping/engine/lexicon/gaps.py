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
# The top bits of a hash choose a slot. An entry there has the next bits, then the word's number.
_SLOT_BITS, _NUMBER_BITS, _CHECK_BITS = 17, 24, 32


def filed_by_gaps(words: Sequence[str], numbers: Numbers) -> tuple[Numbers, Numbers]:
    """The arguments of a Filing for `fitting`, from some words and a number for each."""
    places = [at for at, word in enumerate(words) if len(word) <= _LONGEST and word.isascii()]
    short = [words[at] for at in places]
    letters = np.array(short, f"S{_LONGEST}")[:, None].view(np.uint8)
    owners, gaps = np.nonzero(letters)
    changes = (ord(GAP) - letters[owners, gaps].astype(np.uint64)) * MULTIPLIERS[gaps]
    slots, checks = _split(hashes(short)[owners] + changes)
    return arranged(slots, checks << _NUMBER_BITS | numbers[places][owners], 1 << _SLOT_BITS)


def fitting(filing: Filing, gapped: Hashes) -> tuple[Ints, Ints]:
    """For each word that fits one of these: which one it fits, and the word's number."""
    slots, checks = _split(gapped)
    asked, entries = filing.table(slots)
    fits = entries >> _NUMBER_BITS == checks[asked]
    return asked[fits], entries[fits] & (1 << _NUMBER_BITS) - 1


def _split(gapped: Hashes) -> tuple[Ints, Ints]:
    top = (gapped >> 64 - _SLOT_BITS - _CHECK_BITS).astype(np.intp)
    return top >> _CHECK_BITS, top & (1 << _CHECK_BITS) - 1
