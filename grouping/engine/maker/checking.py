"""Advice on a playable puzzle: what is known, and what is only estimated."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from grouping.engine import solver
from grouping.engine.feedback import Feedback
from grouping.engine.lexicon.membership import LIKELY, Swap, is_familiar
from grouping.engine.maker.known import Known
from grouping.engine.maker.rivals import swapped
from grouping.engine.puzzle import Decoy, Group, Puzzle
from grouping.engine.solver import Advice, Candidate, Turn
from grouping.engine.words import word_key

Difficulty = Literal["easy", "medium", "hard", "very hard"]
# Why the solver did not play: the size of the groups, words alike but for case, or unknown words.
Unjudged = Literal["", "shape", "case", "words"]

MAX_UNKNOWN = 3  # with a group's worth of unknown words, the solver's play says nothing
_MAX_FALSE_GROUPS = 3
_MAX_SWAPS = 3
_TEMPTING = 0.15  # the probability from which the solver's mix-up is worth an author's time
_SURE = 0.6
_WORDPLAY = ("hidden", "homophone", "anagram", "letter")


@dataclass(frozen=True)
class Overlap:
    """A word that also fits a group other than its own."""

    word: str
    group: int
    link: str  # the known link that it shares with that group; "" for an estimate


@dataclass(frozen=True)
class Report:
    proofs: tuple[str, ...]  # for each group, a known link that fits all its words, or ""
    proved: bool  # see Known.proved
    overlaps: tuple[Overlap, ...]
    false_groups: tuple[Decoy, ...]  # known links across groups
    rival: tuple[Group, ...]  # another complete solution, as good as the author's if it holds
    rival_proved: bool  # by known links; otherwise it is an estimate
    unknown: tuple[str, ...]
    difficulty: Difficulty | None  # None where the solver did not play
    turns: tuple[Turn, ...]  # the solver's game, behind the difficulty
    swaps: tuple[Swap, ...] = ()
    loose_rival: tuple[Group, ...] = ()  # a weaker second solution, where there is no `rival`
    mislabelled: tuple[int, ...] = ()  # the groups whose label names something else
    unlisted: tuple[tuple[str, ...], ...] = ()  # see Known.unlisted
    unread: tuple[int, ...] = ()  # the groups whose label names nothing that we know
    unjudged: Unjudged = ""
    is_english: bool = True

    @property
    def stops_share(self) -> bool:
        return self.rival_proved

    @property
    def mistakes(self) -> int:
        return _mistakes(self.turns)


def check(puzzle: Puzzle) -> Report:
    known = Known(puzzle)
    unknown = tuple(w for w in puzzle.words if not (solver.knows(w) or is_familiar(w)))
    unjudged = _why_unjudged(known)
    overlaps = list(_known_overlaps(known))
    swaps = _worth_showing(known)
    rival = known.rival or (swapped(puzzle.groups, *swaps[0].words) if swaps else ())
    loose_rival = () if rival else known.loose_rival
    turns: tuple[Turn, ...] = ()
    wordplay = False
    if not unjudged:
        advice, turns = solver.solve(puzzle.words), solver.play(puzzle)
        wordplay = any(group.kind in _WORDPLAY for group in advice.groups)
        overlaps += _likely_overlaps(known, advice)
        if not rival and not known.proved:
            loose_rival = _solvers_rival(puzzle, advice) or loose_rival
    once: dict[tuple[str, int], Overlap] = {}
    for overlap in overlaps:
        once.setdefault((overlap.word, overlap.group), overlap)
    false_groups = known.false_groups[:_MAX_FALSE_GROUPS]
    return Report(
        proofs=tuple(link.label if link else "" for link in known.proofs),
        proved=known.proved,
        overlaps=tuple(once.values()),
        false_groups=tuple(Decoy(link.label, link.tiles) for link in false_groups),
        rival=rival,
        rival_proved=known.stops_share,
        unknown=unknown,
        difficulty=difficulty_of(turns, sly=wordplay or bool(overlaps)) if turns else None,
        turns=turns,
        swaps=swaps,
        loose_rival=loose_rival,
        mislabelled=known.mislabelled,
        unlisted=known.unlisted,
        unread=tuple(number for number, sense in enumerate(known.senses) if not sense.link),
        unjudged=unjudged,
        is_english=known.is_english,
    )


def difficulty_of(turns: Sequence[Turn], sly: bool = False) -> Difficulty:
    """A `sly` puzzle, with wordplay or red herrings, is never easy, whatever the solver does."""
    mistakes = _mistakes(turns)
    if mistakes == 0:
        sure = min(turn.probability for turn in turns) >= _SURE
        return "easy" if sure and not sly else "medium"
    return "medium" if mistakes == 1 else "hard" if mistakes < 4 else "very hard"


def _mistakes(turns: Sequence[Turn]) -> int:
    return sum(turn.feedback != Feedback.CORRECT for turn in turns)


def _why_unjudged(known: Known) -> Unjudged:
    words = known.puzzle.words
    if not solver.can_judge(known.puzzle.shape):
        return "shape"
    if len(set(map(word_key, words))) < len(words):
        return "case"
    unknown = sum(not solver.knows(word) for word in words)
    return "words" if unknown > MAX_UNKNOWN or not known.is_english else ""


def _worth_showing(known: Known) -> tuple[Swap, ...]:
    """The strongest swaps. Beside a known one, estimates would only distract."""
    swaps = known.likely_swaps
    certain = [swap for swap in swaps if swap.known]
    return tuple((certain if known.rival else swaps)[:_MAX_SWAPS])


def _known_overlaps(known: Known) -> Iterator[Overlap]:
    for number, link in enumerate(known.group_links):
        if link and known.is_defensible(number):
            own = known.puzzle.groups[number].words
            yield from (Overlap(word, number, link.label) for word in link.tiles if word not in own)


def _likely_overlaps(known: Known, advice: Advice) -> Iterator[Overlap]:
    """A word that the solver is tempted to put with the rest of a group whose label it may fit."""
    candidates = [
        *advice.groups,
        *(group for partition in advice.runners_up for group in partition.groups),
        *(group for herring in advice.herrings for group in herring.groups),
    ]
    for candidate in candidates:
        if candidate.probability >= _TEMPTING and _has_link(candidate):
            for number, sense in enumerate(known.senses):
                strays = [word for word in candidate.words if word not in sense.members]
                if len(strays) == 1 and sense.fit(strays[0]) >= LIKELY:
                    yield Overlap(strays[0], number, "")


def _solvers_rival(puzzle: Puzzle, advice: Advice) -> tuple[Group, ...]:
    """A partition that the solver rates, with a reason for each group that is not the author's."""
    own = {frozenset(group.words): group.label for group in puzzle.groups}
    for partition in (solver.Partition(advice.groups, advice.probability), *advice.runners_up):
        new = [group for group in partition.groups if frozenset(group.words) not in own]
        if new and partition.probability >= _TEMPTING and all(map(_has_link, new)):
            return tuple(
                Group(own.get(frozenset(group.words), group.reason), group.words)
                for group in partition.groups
            )
    return ()


def _has_link(candidate: Candidate) -> bool:
    """Whether the solver gives a reason that holds for all the words."""
    return bool(candidate.kind) and not candidate.strays
