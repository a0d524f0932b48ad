"""The words among which the solver looks for the roots of wordplay: the keys of its index."""

from collections.abc import Sequence

import numpy as np

from grouping.engine.lexicon.compiled import Ints, Lexicon
from grouping.engine.lexicon.filing import Lines, runs
from grouping.engine.lexicon.gaps import GAP
from grouping.engine.lexicon.index_cache import Arrays
from grouping.engine.lexicon.index_keys import COMMON, letter_sum
from grouping.engine.lexicon.wordplay import MAX_COMPLETIONS, MIN_ROOT, Stock


class WideStock(Stock):
    """Its anagrams and completions come for a whole board at once, from the methods `all_...`."""

    shortest = 2

    def __init__(self, lexicon: Lexicon, index: Arrays) -> None:
        self._lexicon, self._index = lexicon, index
        sounds = Lines(index["sounds"].tobytes())[:]
        self.sound_alike = dict(zip(sounds[::2], sounds[1::2], strict=True))

    def homophones(self, word: str) -> Sequence[str]:
        return self.sound_alike[word].split("\t") if word in self.sound_alike else ()

    def with_a_letter(self, before: str, after: str) -> Sequence[str]:
        """The gap itself, since tricks.py fills all the gaps of a board at once."""
        return [before + GAP + after]

    def is_common(self, word: str) -> bool:
        return self._lexicon.rows.get(word, COMMON) < COMMON // 2

    def all_anagrams(self, words: Sequence[str]) -> tuple[Ints, Ints]:
        """For each key with the letters of one of these words: which one, and the key's slot."""
        ordered, sums = self._index["letter_sums"], np.array(list(map(letter_sum, words)))
        starts = ordered.searchsorted(sums)
        places, entries = runs(starts, ordered.searchsorted(sums, "right") - starts)
        return places, self._index["by_letter_sum"][entries]

    def all_completions(self, words: Sequence[str]) -> tuple[Ints, Ints]:
        """The same for each word of the stock that starts with one of these."""
        ordered = self._index["stock"]
        bounds = [[word.encode() + ending for word in words] for ending in (b"", b"\xff")]
        starts, ends = ordered.searchsorted(np.array(bounds, ordered.dtype))
        most = [MAX_COMPLETIONS * (len(word) >= MIN_ROOT) for word in words]
        places, entries = runs(starts, np.minimum(ends - starts, most))
        return places, self._index["stock_slots"][entries]
