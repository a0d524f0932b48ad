"""The words among which the solver looks for the roots of wordplay: every key of its index."""

from bisect import bisect_left
from collections.abc import Sequence

from grouping.engine.lexicon.compiled import Lexicon
from grouping.engine.lexicon.filing import Lines
from grouping.engine.lexicon.gaps import GAP
from grouping.engine.lexicon.index_cache import Arrays
from grouping.engine.lexicon.index_keys import COMMON, letter_sum
from grouping.engine.lexicon.wordplay import Stock


class WideStock(Stock):
    shortest = 2

    def __init__(self, lexicon: Lexicon, keys: Lines, index: Arrays) -> None:
        self._lexicon, self._keys = lexicon, keys
        self._in_order, sounds = (
            Lines(index["stock"].tobytes()),
            Lines(index["sounds"].tobytes())[:],
        )
        self.sound_alike = dict(zip(sounds[::2], sounds[1::2], strict=True))
        self._letter_sums = index["letter_sums"].data
        self._by_letter_sum = index["by_letter_sum"].data

    def homophones(self, word: str) -> Sequence[str]:
        return self.sound_alike[word].split("\t") if word in self.sound_alike else ()

    def anagrams(self, letters: str) -> Sequence[str]:
        total = letter_sum(letters)
        start = end = bisect_left(self._letter_sums, total)
        while end < len(self._letter_sums) and self._letter_sums[end] == total:
            end += 1
        alike = map(self._keys.__getitem__, self._by_letter_sum[start:end])
        return [key for key in alike if key != letters and sorted(key) == sorted(letters)]

    def with_a_letter(self, before: str, after: str) -> Sequence[str]:
        """The gap itself, since tricks.py fills all the gaps of a board at once."""
        return [before + GAP + after]

    def in_order(self) -> Sequence[str]:
        return self._in_order

    def is_common(self, word: str) -> bool:
        return self._lexicon.rows.get(word, COMMON) < COMMON // 2
