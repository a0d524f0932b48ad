"""Advice on a playable puzzle: what is proved, and what the solver only estimates."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from grouping.engine import solver
from grouping.engine.maker.known import Known
from grouping.engine.puzzle import Decoy, Group, Puzzle
from grouping.engine.solver import Advice, Candidate, Turn

Difficulty = Literal["easy", "medium", "hard", "very hard"]

MAX_UNKNOWN = 3  # with a group's worth of unknown words, the solver's play says nothing
_MAX_FALSE_GROUPS = 3
_TEMPTING = 0.15  # the probability from which the solver's mix-up is worth an author's time
_SURE = 0.6
_WORDPLAY = ("hidden", "homophone", "anagram", "letter")


@dataclass(frozen=True)
class Overlap:
    """A word that also fits a group other than its own."""

    word: str
    group: int
    link: str  # the known link that it shares with that group; "" where the solver only thinks so


@dataclass(frozen=True)
class Report:
    proofs: tuple[str, ...]  # for each group, a known link that fits all four words, or ""
    proved: bool  # every group has one, and the known links allow no other solution
    overlaps: tuple[Overlap, ...]
    false_groups: tuple[Decoy, ...]  # known links across groups
    rival: tuple[Group, ...]  # another complete solution, if one was found
    rival_proved: bool  # by known links; otherwise it is the solver's
    unknown: tuple[str, ...]
    difficulty: Difficulty | None  # None where too many words are unknown
    turns: tuple[Turn, ...]  # the solver's game, behind the difficulty

    @property
    def mistakes(self) -> int:
        return _mistakes(self.turns)


def check(puzzle: Puzzle) -> Report:
    known = Known(puzzle)
    unknown = tuple(word for word in puzzle.words if not solver.knows(word))
    overlaps = list(_known_overlaps(known))
    rival = known.rival
    turns: tuple[Turn, ...] = ()
    wordplay = False
    if len(unknown) <= MAX_UNKNOWN:
        advice, turns = solver.solve(puzzle.words), solver.play(puzzle)
        wordplay = any(group.kind in _WORDPLAY for group in advice.groups)
        overlaps += [o for o in _likely_overlaps(puzzle, advice) if o.word not in unknown]
        if not rival and not known.proved:
            rival = _likely_rival(puzzle, advice)
    once: dict[tuple[str, int], Overlap] = {}
    for overlap in overlaps:
        once.setdefault((overlap.word, overlap.group), overlap)
    return Report(
        proofs=tuple(link.label if link else "" for link in known.proofs),
        proved=known.proved,
        overlaps=tuple(once.values()),
        false_groups=tuple(_false_groups(known))[:_MAX_FALSE_GROUPS],
        rival=rival,
        rival_proved=bool(known.rival),
        unknown=unknown,
        difficulty=difficulty_of(turns, sly=wordplay or bool(overlaps)) if turns else None,
        turns=turns,
    )


def difficulty_of(turns: Sequence[Turn], sly: bool = False) -> Difficulty:
    """The solver sees through wordplay and red herrings at once, so a sly puzzle is never easy."""
    mistakes = _mistakes(turns)
    if mistakes == 0:
        sure = min(turn.probability for turn in turns) >= _SURE
        return "easy" if sure and not sly else "medium"
    return "medium" if mistakes == 1 else "hard" if mistakes < 4 else "very hard"


def _mistakes(turns: Sequence[Turn]) -> int:
    return sum(turn.feedback != "correct" for turn in turns)


def _false_groups(known: Known) -> Iterator[Decoy]:
    """Four words with double letters tempt nobody, unless the puzzle is about spelling."""
    about_spelling = any(link and link.kind == "spelling" for link in known.group_links)
    for link in known.strays:
        if not link.solver_only and (about_spelling or link.kind != "spelling"):
            yield Decoy(link.label, link.tiles)


def _known_overlaps(known: Known) -> Iterator[Overlap]:
    for number, link in enumerate(known.group_links):
        if link:
            own = known.puzzle.groups[number].words
            yield from (Overlap(word, number, link.label) for word in link.tiles if word not in own)


def _likely_overlaps(puzzle: Puzzle, advice: Advice) -> Iterator[Overlap]:
    """A word that the solver is tempted to put with three of another group."""
    candidates = [
        *advice.groups,
        *(group for partition in advice.runners_up for group in partition.groups),
        *(group for herring in advice.herrings for group in herring.groups),
    ]
    for candidate in candidates:
        for number, group in enumerate(puzzle.groups):
            strays = [word for word in candidate.words if word not in group.words]
            if len(strays) == 1 and candidate.probability >= _TEMPTING and _has_link(candidate):
                yield Overlap(strays[0], number, "")


def _likely_rival(puzzle: Puzzle, advice: Advice) -> tuple[Group, ...]:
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
    """Whether the solver gives a reason that holds for all four words."""
    return bool(candidate.kind) and not candidate.strays
