"""What the solver returns."""

from dataclasses import dataclass

from grouping.engine.feedback import Feedback


@dataclass(frozen=True)
class Candidate:
    """Four words that may be a group."""

    words: tuple[str, ...]
    probability: float  # that exactly these four are a group
    reason: str
    kind: str  # one of puzzle.KINDS; "related" for a plain likeness; "" when only left over
    level: int  # 0 is likely the easiest of its partition
    confirmed: bool
    strays: tuple[str, ...] = ()  # its words that the reason is not known to fit


@dataclass(frozen=True)
class Partition:
    groups: tuple[Candidate, ...]
    probability: float  # that it is the whole answer


@dataclass(frozen=True)
class Herring:
    word: str
    groups: tuple[Candidate, ...]  # where the best partition has it, then where else it fits


@dataclass(frozen=True)
class Advice:
    groups: tuple[Candidate, ...]  # the best partition of all the words, likely easiest first
    probability: float  # that this partition is the whole answer
    next_guess: tuple[str, ...]  # empty once every group is confirmed
    unknown: tuple[str, ...]
    runners_up: tuple[Partition, ...]
    herrings: tuple[Herring, ...]
    # The probability that two words share a group, in the order that the words were given.
    affinity: tuple[tuple[float, ...], ...]


@dataclass(frozen=True)
class Turn:
    words: tuple[str, ...]
    feedback: Feedback
    probability: float  # as the solver saw it before guessing
