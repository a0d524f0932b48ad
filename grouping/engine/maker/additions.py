"""Tells whether adding a word to a half-made puzzle would give it a second solution."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from grouping.engine.errors import InputError
from grouping.engine.lexicon.membership_clues import facts_of
from grouping.engine.maker.known import Known
from grouping.engine.maker.readings import readings_of
from grouping.engine.puzzle import Group, Puzzle

_MOST_SEARCHES = 24  # of a whole board, which is slow. Words that need more are not offered.
_EVEN_ODDS = 0.5  # leaving out a suggestion costs little, so here a guess is reason enough


class Additions:
    """Judges words for the group `number`.

    `presumed` has, for each group, the words of the link that its words so far suggest.
    """

    def __init__(
        self, groups: Sequence[Group], number: int, presumed: Sequence[Collection[str]]
    ) -> None:
        self._groups, self._number, self._presumed = groups, number, presumed
        self._readings = readings_of(groups)
        self._searches_left = _MOST_SEARCHES

    def _other_homes(self, word: str) -> set[int]:
        """The other groups that have a claim to the word."""
        others = (to for to in range(len(self._groups)) if to != self._number)
        return {to for to in others if self._claims(to, word, self._number)}

    def is_safe(self, word: str, also_fits: Collection[int] = ()) -> bool:
        """False if the word could leave for another group while some word takes its place."""
        homes = self._other_homes(word).union(also_fits)
        if homes & self._can_send_a_word_back:
            return False
        if not homes and not self._joins_a_false_group(word):
            return True
        puzzles = list(self._completed_with(word))
        if len(puzzles) > self._searches_left:
            return False
        self._searches_left -= len(puzzles)
        return not any(Known(puzzle).rival for puzzle in puzzles)

    def _claims(self, to: int, word: str, home: int) -> bool:
        reading = self._readings[to]
        is_presumed = not reading.link and word.lower() in self._presumed[to]
        return is_presumed or reading.fit(word, self._readings[home]) > 0

    @cached_property
    def _can_send_a_word_back(self) -> set[int]:
        """The groups from which a chain of moves, a word from each group, ends in ours."""
        reached, waiting = {self._number}, [self._number]
        while waiting:
            to = waiting.pop()
            for home, reading in enumerate(self._readings):
                if home not in reached and any(
                    self._claims(to, word, home) or self._readings[to].sense.fit(word) >= _EVEN_ODDS
                    for word in reading.members
                ):
                    reached.add(home)
                    waiting.append(home)
        return reached

    def _joins_a_false_group(self, word: str) -> bool:
        """Whether some category holds it and enough words of the board, not all from its group."""
        own = set(self._groups[self._number].words)
        board = [(tile, facts_of(tile).homes) for r in self._readings for tile in r.members]
        held = ({t for t, homes in board if label in homes} for label in facts_of(word).homes)
        size = len(self._groups[self._number].words)
        return any(len(tiles) >= size - 1 and not tiles <= own for tiles in held)

    def _completed_with(self, word: str) -> Iterator[Puzzle]:
        """The whole puzzles that taking the word could make: none while other places are empty."""
        groups = [replace(g, label=g.label or str(n)) for n, g in enumerate(self._groups)]
        group = groups[self._number]
        free = [place for place, held in enumerate(group.words) if not held]
        for place in free or range(len(group.words)):
            words = (*group.words[:place], word, *group.words[place + 1 :])
            groups[self._number] = replace(group, words=words)
            with suppress(InputError):
                yield Puzzle(tuple(groups))
