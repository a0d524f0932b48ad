"""A player's use of the solver: the guesses reported, and the hints taken a step at a time.

A consultation holds only what the player has typed or been shown, so all of it may go in a form.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

from grouping.engine.feedback import Feedback
from grouping.engine.puzzle import GROUP_SIZE
from grouping.engine.words import word_key

if TYPE_CHECKING:
    from grouping.engine.solver import Advice, Candidate

FEEDBACK = tuple(Feedback)
STEPS = {0: "kind", 1: "word", 2: "pair", GROUP_SIZE: "group"}  # by how many words are named
DOUBTFUL_BELOW = 0.5


class Guess(NamedTuple):
    words: tuple[str, ...]
    feedback: str


class SolverHint(NamedTuple):
    """All that has been told of one group."""

    kind: str
    words: tuple[str, ...] = ()

    @property
    def step(self) -> str:
        return STEPS[len(self.words)]

    @property
    def steps(self) -> list[SolverHint]:
        """This hint as it stood at each step so far."""
        return [
            SolverHint(self.kind, self.words[:count]) for count in STEPS if count <= len(self.words)
        ]


@dataclass(frozen=True)
class Consultation:
    words: tuple[str, ...]
    guesses: tuple[Guess, ...] = ()
    hints: tuple[SolverHint, ...] = ()
    suggested: tuple[str, ...] = ()  # the four words last put forward
    shows_all: bool = False

    def advice(self, model: str | None = None) -> Advice:
        # Imported here, so that a site whose visitors only play never loads NumPy.
        from grouping.engine.solver import solve

        return solve(self.words, self.guesses, model=model)

    def report(self, guess: Guess) -> Consultation:
        """A report that was made already changes nothing."""
        if any(
            _same(guess.words, words) and guess.feedback == said for words, said in self.guesses
        ):
            return self
        return replace(self, guesses=(*self.guesses, guess))

    def undo(self, place: int) -> Consultation:
        return replace(self, guesses=self.guesses[:place] + self.guesses[place + 1 :])

    def suggest(self, advice: Advice) -> Consultation:
        return replace(self, suggested=advice.next_guess)

    def to_try(self, advice: Advice) -> tuple[str, ...]:
        """The guess to put forward. Short of a full solve, only one that was asked for."""
        if self.shows_all:
            return advice.next_guess
        current = [advice.next_guess, *(g.words for g in advice.groups if not g.confirmed)]
        return self.suggested if any(_same(self.suggested, four) for four in current) else ()

    def standing(self, advice: Advice) -> dict[SolverHint, Candidate]:
        """The group of each hint, in the order taken. One that feedback overturned has none."""
        free, found = _surest_first(advice), {}
        # A hint that names no word takes its pick last.
        for hint in sorted(self.hints, key=lambda hint: not hint.words):
            if group := next((group for group in free if _fits(hint, group)), None):
                free.remove(group)
                found[hint] = group
        return {hint: found[hint] for hint in self.hints if hint in found}

    def open_hints(self, advice: Advice) -> dict[SolverHint, Candidate]:
        return {hint: group for hint, group in self.standing(advice).items() if not group.confirmed}

    def has_hint(self, advice: Advice) -> bool:
        return self._to_hint(advice) is not None

    def take_hint(self, advice: Advice) -> Consultation:
        """One more step, which becomes the last of `hints`. Overturned hints are dropped."""
        if (target := self._to_hint(advice)) is None:
            return self
        told, group = target
        others = [hint for hint in self.standing(advice) if hint != told]
        hint = SolverHint(group.kind, self._more_words(told.words, group, advice) if told else ())
        suggested = group.words if hint.step == "group" else self.suggested
        return replace(self, hints=(*others, hint), suggested=suggested)

    def affinity(self, advice: Advice, first: str, second: str) -> float:
        return advice.affinity[self.words.index(first)][self.words.index(second)]

    def _to_hint(self, advice: Advice) -> tuple[SolverHint | None, Candidate] | None:
        """The hint under way, or else the surest group that has had none."""
        begun = self.open_hints(advice)
        for hint, group in begun.items():
            if hint.step != "group":
                return hint, group
        fresh = (g for g in _surest_first(advice) if not g.confirmed and g not in begun.values())
        return next(((None, group) for group in fresh), None)

    def _more_words(
        self, named: tuple[str, ...], group: Candidate, advice: Advice
    ) -> tuple[str, ...]:
        """Names the safest words first, so that a hint is true even if the group is one off."""

        def rank(word: str) -> tuple[float, str]:
            pull = sum(self.affinity(advice, word, other) for other in named or group.words)
            return -round(pull, 2), word_key(word)

        ranked = (*named, *sorted(set(group.words) - set(named), key=rank))
        return ranked[: min(count for count in STEPS if count > len(named))]


def is_doubtful(group: Candidate) -> bool:
    return group.probability < DOUBTFUL_BELOW


def _surest_first(advice: Advice) -> list[Candidate]:
    """Among groups that are about as sure the easier comes first, and confirmed ones last."""
    return sorted(advice.groups, key=lambda g: (g.confirmed, -round(g.probability, 2), g.level))


def _fits(hint: SolverHint, group: Candidate) -> bool:
    if hint.words and (group.confirmed or hint.step == "group"):
        return set(hint.words) <= set(group.words)
    return hint.kind == group.kind and set(hint.words) <= set(group.words)


def _same(first: tuple[str, ...], second: tuple[str, ...]) -> bool:
    return set(first) == set(second)
