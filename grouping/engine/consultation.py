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
    """Four words, or three if the fourth was in a solved group that is left off the board."""

    words: tuple[str, ...]
    feedback: Feedback

    @property
    def is_possible(self) -> bool:
        is_short = len(self.words) == GROUP_SIZE - 1 and self.feedback != Feedback.CORRECT
        return is_short or len(self.words) == GROUP_SIZE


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
    guesses_before_hint: int = 0  # how many had been reported when the last hint was taken

    def advice(self, model: str | None = None) -> Advice:
        # Imported here, so that a site whose visitors only play never loads NumPy.
        from grouping.engine.solver import solve

        history = [((*words, None)[:GROUP_SIZE], said) for words, said in self.guesses]
        return solve(self.words, history, model=model)

    def report(self, guess: Guess) -> Consultation:
        """A report that was made already changes nothing."""
        if any(
            _same(guess.words, words) and guess.feedback == said for words, said in self.guesses
        ):
            return self
        return replace(self, guesses=(*self.guesses, guess))

    def undo(self, place: int) -> Consultation:
        return replace(
            self,
            guesses=self.guesses[:place] + self.guesses[place + 1 :],
            guesses_before_hint=self.guesses_before_hint - (place < self.guesses_before_hint),
        )

    def suggest(self, advice: Advice) -> Consultation:
        return replace(self, suggested=advice.next_guess)

    def to_try(self, advice: Advice) -> tuple[str, ...]:
        """The guess to show. Among hints there is one only if the player has asked for it."""
        if self.shows_all:
            return advice.next_guess
        current = [advice.next_guess, *(g.words for g in advice.groups if not g.confirmed)]
        return self.suggested if any(_same(self.suggested, four) for four in current) else ()

    def standing(self, advice: Advice) -> dict[SolverHint, Candidate]:
        """Each hint with its group, in the order taken. Overturned hints are left out."""
        free, found = _surest_first(advice), {}
        # A hint that names no word could fit several groups, so it is matched last.
        for hint in sorted(self.hints, key=lambda hint: not hint.words):
            options = free if hint.words else self._for_wordless_hint(free)
            if group := next((group for group in options if _fits(hint, group)), None):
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
        standing = self.standing(advice).items()
        others = [h for h, g in standing if h != told and (h.words or not g.confirmed)]
        hint = SolverHint(group.kind, self._more_words(told.words, group, advice) if told else ())
        suggested = group.words if hint.step == "group" else self.suggested
        return replace(
            self, hints=(*others, hint), suggested=suggested, guesses_before_hint=len(self.guesses)
        )

    def affinity(self, advice: Advice, first: str, second: str) -> float:
        return advice.affinity[self.words.index(first)][self.words.index(second)]

    def _for_wordless_hint(self, groups: list[Candidate]) -> list[Candidate]:
        """Groups found since the hint come first, so that a used hint does not pass to another."""
        since = [guess.words for guess in self.guesses[self.guesses_before_hint :]]
        found = [g for g in groups if g.confirmed and any(_same(g.words, four) for four in since)]
        return found + [group for group in groups if not group.confirmed]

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

        if len(self.words) == GROUP_SIZE:  # the words are no secret, so only the link is left
            return group.words
        ranked = (*named, *sorted(set(group.words) - set(named), key=rank))
        return ranked[: min(count for count in STEPS if count > len(named))]


def is_doubtful(group: Candidate) -> bool:
    return group.probability < DOUBTFUL_BELOW


def _surest_first(advice: Advice) -> list[Candidate]:
    """Open groups by falling probability, the easier first in a tie, then confirmed ones."""
    return sorted(advice.groups, key=lambda g: (g.confirmed, -round(g.probability, 2), g.level))


def _fits(hint: SolverHint, group: Candidate) -> bool:
    if hint.words and (group.confirmed or hint.step == "group"):
        return set(hint.words) <= set(group.words)
    return hint.kind == group.kind and set(hint.words) <= set(group.words)


def _same(first: tuple[str, ...], second: tuple[str, ...]) -> bool:
    return set(first) == set(second)
