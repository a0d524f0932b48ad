"""What the solver returns."""

# ruff: noqa: RUF009 (a Deferred is a descriptor, and no shared default)

from dataclasses import dataclass

from grouping.engine.feedback import Feedback
from grouping.engine.solver.deferred import Deferred, HasDeferred

SURE_LINK = 0.8  # the probability from which a reason is stated without "perhaps"
TORN = 0.05  # the probability from which another home for a word makes it a red herring


@dataclass(frozen=True)
class Candidate(HasDeferred):
    """Four words that may be a group. Its link is put into words when that is first read."""

    words: tuple[str, ...]
    probability: float  # that exactly these four are a group
    reason: Deferred[str] = Deferred()
    # One of puzzle.KINDS; "related" for a plain likeness; "" when it is only left over.
    kind: Deferred[str] = Deferred()
    level: int  # type: ignore[misc]  # 0 is likely the easiest of its partition
    confirmed: bool  # type: ignore[misc]
    strays: Deferred[tuple[str, ...]] = Deferred(())  # the words that the reason may not fit
    link_probability: Deferred[float] = Deferred(1.0)  # that it is the setter's, if this is a group
    # What to look for, where the kind alone would mislead: the name of a device of wordplay,
    # "rhyme", or one of the clues in lexicon/kinds.py.
    clue: Deferred[str] = Deferred("")

    @property
    def link_is_sure(self) -> bool:
        """Whether the reason is stated without doubt."""
        return bool(self.kind) and self.link_probability >= SURE_LINK and not self.strays


@dataclass(frozen=True)
class Partition:
    groups: tuple[Candidate, ...]
    probability: float  # that it is the whole answer


@dataclass(frozen=True)
class Herring:
    word: str
    groups: tuple[Candidate, ...]  # where the best partition has it, then where else it fits


@dataclass(frozen=True)
class Respelling:
    typed: str  # a tile that the solver does not know
    word: str  # in capitals: a word one slip away that fits the board better


@dataclass(frozen=True)
class Advice(HasDeferred):
    groups: tuple[Candidate, ...]  # the best partition of all the words, likely easiest first
    probability: float  # that this partition is the whole answer
    next_guess: tuple[str, ...]  # empty once every group is confirmed
    unknown: tuple[str, ...]
    # The rest are worked out when they are first read, since hints need few of them.
    runners_up: Deferred[tuple[Partition, ...]] = Deferred()
    herrings: Deferred[tuple[Herring, ...]] = Deferred()
    # The probability that two words share a group, in the order that the words were given.
    affinity: Deferred[tuple[tuple[float, ...], ...]] = Deferred()
    respellings: Deferred[tuple[Respelling, ...]] = Deferred(())


@dataclass(frozen=True)
class Turn:
    words: tuple[str, ...]
    feedback: Feedback
    probability: float  # as the solver saw it before guessing
