"""Advice on a playable puzzle: what is known, and what is only estimated."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from grouping.engine import solver
from grouping.engine.feedback import Feedback
from grouping.engine.lexicon.membership import Swap
from grouping.engine.maker.known import Known
from grouping.engine.maker.rivals import swapped
from grouping.engine.puzzle import Decoy, Group, Puzzle
from grouping.engine.solver import Turn
from grouping.engine.words import word_key

# In order of precedence. docs/fairness.md says when each is given.
Verdict = Literal["unfair", "doubtful", "mislabelled", "proved", "unjudged", "fair"]
Difficulty = Literal["easy", "medium", "hard", "very hard"]
# Why the solver did not play: the size of the groups, words alike but for case, or unknown words.
Unjudged = Literal["", "shape", "case", "words"]

MAX_UNKNOWN = 3  # with a group's worth of unknown words, the solver's play says nothing
_MAX_FALSE_GROUPS = 3
_MAX_SWAPS = 3
_SURE = 0.6
_WORDPLAY = ("hidden", "homophone", "anagram", "letter")


@dataclass(frozen=True)
class Overlap:
    """A word that also fits a group other than its own."""

    word: str
    group: int
    link: str  # the known link that it shares with that group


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
    beyond_us: tuple[int, ...] = ()  # see Known.beyond_us

    @property
    def verdict(self) -> Verdict:
        if self.rival:
            return "unfair" if self.rival_proved else "doubtful"
        if self.mislabelled:
            return "mislabelled"
        if self.proved:
            return "proved"
        return "unjudged" if 2 * len(self.beyond_us) >= len(self.proofs) else "fair"

    @property
    def stops_share(self) -> bool:
        return self.rival_proved

    @property
    def mistakes(self) -> int:
        return _mistakes(self.turns)


def check(puzzle: Puzzle) -> Report:
    known = Known(puzzle)
    unjudged = _why_unjudged(known)
    turns = () if unjudged else solver.play(puzzle)
    overlaps = tuple(_overlaps(known))
    has_wordplay = any(link and link.kind in _WORDPLAY for link in known.group_links)
    swaps = _worth_showing(known)
    rival = known.rival or (swapped(puzzle.groups, *swaps[0].words) if swaps else ())
    false_groups = known.false_groups[:_MAX_FALSE_GROUPS]
    return Report(
        proofs=tuple(link.label if link else "" for link in known.proofs),
        proved=known.proved,
        overlaps=overlaps,
        false_groups=tuple(Decoy(link.label, link.tiles) for link in false_groups),
        rival=rival,
        rival_proved=known.stops_share,
        unknown=known.unfamiliar,
        difficulty=difficulty_of(turns, sly=has_wordplay or bool(overlaps)) if turns else None,
        turns=turns,
        swaps=swaps,
        loose_rival=() if rival else known.loose_rival,
        mislabelled=known.mislabelled,
        unlisted=known.unlisted,
        unread=tuple(number for number, link in enumerate(known.named_links) if not link),
        unjudged=unjudged,
        is_english=known.is_english,
        beyond_us=known.beyond_us,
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
    unknown = sum(not (solver.knows(word) and any(map(str.isalpha, word))) for word in words)
    return "words" if unknown > MAX_UNKNOWN or not known.is_english else ""


def _worth_showing(known: Known) -> tuple[Swap, ...]:
    """The strongest swaps. Beside a known one, estimates would only distract."""
    swaps = known.swaps
    certain = [swap for swap in swaps if swap.known]
    return tuple((certain if known.rival else swaps)[:_MAX_SWAPS])


def _overlaps(known: Known) -> Iterator[Overlap]:
    for number, link in enumerate(known.named_links):
        if link:
            own = known.puzzle.groups[number].words
            yield from (Overlap(word, number, link.label) for word in link.tiles if word not in own)
