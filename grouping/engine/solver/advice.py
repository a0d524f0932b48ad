"""What the solver returns."""

from dataclasses import dataclass, fields

from grouping.engine.feedback import Feedback
from grouping.engine.solver.deferred import Deferred

SURE_LINK = 0.8  # the probability from which a reason is stated without "perhaps"
TORN = 0.05  # the probability from which another home for a word makes it a red herring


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
    link_probability: float = 1.0  # that the reason is the setter's, if these four are a group
    # What to look for, where the kind alone would mislead: the name of a device of wordplay,
    # "rhyme", or one of the clues in lexicon/kinds.py.
    clue: str = ""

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
class Advice:
    groups: tuple[Candidate, ...]  # the best partition of all the words, likely easiest first
    probability: float  # that this partition is the whole answer
    next_guess: tuple[str, ...]  # empty once every group is confirmed
    unknown: tuple[str, ...]
    # The rest are worked out when they are first read, since hints need few of them.
    runners_up: Deferred[tuple[Partition, ...]] = Deferred()  # noqa: RUF009
    herrings: Deferred[tuple[Herring, ...]] = Deferred()  # noqa: RUF009
    # The probability that two words share a group, in the order that the words were given.
    affinity: Deferred[tuple[tuple[float, ...], ...]] = Deferred()  # noqa: RUF009
    respellings: Deferred[tuple[Respelling, ...]] = Deferred(())  # noqa: RUF009

    def __getstate__(self) -> dict[str, object]:
        """A pickle holds the values, not the functions that would give them."""
        return {field.name: getattr(self, field.name) for field in fields(self)}


@dataclass(frozen=True)
class Turn:
    words: tuple[str, ...]
    feedback: Feedback
    probability: float  # as the solver saw it before guessing
