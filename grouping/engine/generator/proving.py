"""Turns four drafted groups into a puzzle, if they are fair and have only one solution."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations, count

from grouping.engine.lexicon.links import MAX_DECOYS, Link, decoys_among, links_among
from grouping.engine.lexicon.vocabulary import are_akin
from grouping.engine.proof import count_partitions, explain
from grouping.engine.puzzle import GROUP_SIZE, Decoy, Group, Puzzle, rows, shuffled


@dataclass(frozen=True)
class Deal:
    puzzle: Puzzle
    sources: tuple[str, ...]  # the labels of the categories or rules that it was built from


@dataclass(frozen=True)
class Avoid:
    """What a deal must leave out, such as all that a calendar has used lately."""

    sources: frozenset[str] = frozenset()
    words: frozenset[str] = frozenset()  # in lower case


def proved_puzzle(groups: Sequence[Group], decoy_kinds: Sequence[str]) -> Puzzle | None:
    """The puzzle with its decoys, or None unless it has one solution that `explain` can derive.

    It is also None if a false group has an obscure member or a kind outside `decoy_kinds`. Such
    a group tempts nobody, yet the proof would have to mention it.
    """
    words = [word for group in groups for word in group.words]
    if any(are_akin(one.lower(), other.lower()) for one, other in combinations(words, 2)):
        return None
    links = links_among(words)
    if count_partitions(words, {str(n): link.tiles for n, link in enumerate(links)}) != 1:
        return None
    labels = {group.label for group in groups}
    herrings = decoys_among(links, groups)
    strays = [link for link in herrings if link.label not in labels]
    if len(herrings) > MAX_DECOYS or any(
        not _is_fit_to_show(link, decoy_kinds) or _echoes_group(link, groups) for link in strays
    ):
        return None
    decoys = tuple(Decoy(link.label, link.tiles) for link in herrings)
    puzzle = Puzzle(tuple(groups), decoys=decoys, proved=True)
    return replace(puzzle, layout=_layout(groups)) if explain(puzzle) else None


def _is_fit_to_show(link: Link, decoy_kinds: Sequence[str]) -> bool:
    return link.kind in decoy_kinds and not link.solver_only and not link.strained


def _echoes_group(link: Link, groups: Sequence[Group]) -> bool:
    """Whether a category holds all but one word of a group, so that its others may fit it too."""
    most = max(len(set(link.tiles) & set(group.words)) for group in groups)
    return link.kind != "spelling" and most >= GROUP_SIZE - 1


def _layout(groups: Sequence[Group]) -> tuple[str, ...]:
    """No row holds more than two words of a group."""
    words = sorted(word for group in groups for word in group.words)
    orders = (shuffled(words, f"{words} {attempt}") for attempt in count())
    return next(
        order
        for order in orders
        if all(len(set(row) & set(group.words)) <= 2 for row in rows(order) for group in groups)
    )
