"""Counts the ways to split a board into groups, and shows why a puzzle has only one.

A link is a label and the tiles that fit it. A partition splits the tiles into fours, each of
which fits one link. Two links that pick out the same four give one partition, not two.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from typing import Literal

from grouping.engine.puzzle import GROUP_SIZE, Decoy, Group, Puzzle

TilesByLabel = Mapping[str, Collection[str]]
Split = tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Step:
    """One group, forced by the steps before it. The reason is one of:

    only_four: the `anchors` fit no other link that could still make a different four, and
        exactly four free tiles fit this one.
    no_other_home: more than four free tiles fit the link, but the four `anchors` fit no other,
        so the `spares` belong elsewhere.
    last: these are the four tiles left.
    """

    group: Group
    reason: Literal["only_four", "no_other_home", "last"]
    anchors: tuple[str, ...] = ()
    spares: tuple[str, ...] = ()  # free tiles that fit this link but go in a later group
    taken: tuple[str, ...] = ()  # tiles that fit this link but went in an earlier group
    ruled_out: tuple[Decoy, ...] = ()  # false groups that this step leaves short of four tiles


def count_partitions(tiles: Sequence[str], links: TilesByLabel) -> int:
    """The exact-cover count. It lists nothing, so it is quick even where there are millions."""
    choices = _choices(tiles, links)

    @cache
    def count(free: int) -> int:
        return sum(count(free ^ four) for four in choices(free)) if free else 1

    return count((1 << len(tiles)) - 1)


def partitions(tiles: Sequence[str], links: TilesByLabel) -> Iterator[Split]:
    """Each partition in turn, with words in the order of `tiles`. Take only what you need."""
    choices = _choices(tiles, links)
    dead_ends: set[int] = set()

    def covers(free: int) -> Iterator[Split]:
        if not free:
            yield ()
        elif free not in dead_ends:
            found = False
            for four in choices(free):
                words = tuple(tile for place, tile in enumerate(tiles) if four >> place & 1)
                for rest in covers(free ^ four):
                    found = True
                    yield (words, *rest)
            if not found:
                dead_ends.add(free)

    return covers((1 << len(tiles)) - 1)


def _choices(tiles: Sequence[str], links: TilesByLabel) -> Callable[[int], Iterable[int]]:
    """Given the free tiles as bits, the linked fours among them that hold the first one."""
    by_first: dict[int, set[int]] = {}
    for words in {frozenset(words) for words in links.values()}:
        bits = [1 << place for place, tile in enumerate(tiles) if tile in words]
        for four in combinations(bits, GROUP_SIZE):
            by_first.setdefault(four[0], set()).add(sum(four))
    ordered = {first: sorted(fours) for first, fours in by_first.items()}
    return lambda free: (four for four in ordered.get(free & -free, ()) if four & free == four)


def links_of(puzzle: Puzzle) -> dict[str, tuple[str, ...]]:
    """The links that a puzzle records: its groups, widened and joined by its decoys."""
    links: dict[str, tuple[str, ...]] = {}
    recorded: tuple[Group | Decoy, ...] = (*puzzle.groups, *puzzle.decoys)
    for link in recorded:
        links[link.label] = tuple(dict.fromkeys(links.get(link.label, ()) + link.words))
    return links


def explain(puzzle: Puzzle) -> tuple[Step, ...]:
    """Four steps that force the solution from the puzzle's groups and decoys.

    Empty if there are none: the links allow another solution, or only a search can show that
    they do not.
    """
    links = links_of(puzzle)
    left, steps = list(puzzle.groups), []
    while left:
        free = {word for group in left for word in group.words}
        step = next(filter(None, (_forced(group, free, links, puzzle) for group in left)), None)
        if step is None:
            return ()
        steps.append(step)
        left.remove(step.group)
    return tuple(steps)


def _forced(group: Group, free: set[str], links: TilesByLabel, puzzle: Puzzle) -> Step | None:
    taken = tuple(word for word in links[group.label] if word not in free)
    if len(free) == GROUP_SIZE:
        return Step(group, "last", taken=taken)
    own = set(group.words)
    still_fit = {label: free.intersection(words) for label, words in links.items()}
    live = {label: fit for label, fit in still_fit.items() if len(fit) >= GROUP_SIZE}
    rivals = [fit for label, fit in live.items() if label != group.label and fit != own]
    anchors = tuple(word for word in group.words if not any(word in fit for fit in rivals))
    spares = tuple(word for word in links[group.label] if word in free - own)
    # With four spares the link could make two groups, and the anchors need not share one.
    if len(anchors) < (GROUP_SIZE if spares else 1) or len(spares) >= GROUP_SIZE:
        return None
    true_fours = [set(other.words) for other in puzzle.groups]
    true_labels = {other.label for other in puzzle.groups}
    ruled_out = tuple(
        decoy
        for decoy in puzzle.decoys
        if decoy.label in live
        and decoy.label not in true_labels
        and set(decoy.words) not in true_fours
        and len(live[decoy.label] - own) < GROUP_SIZE
    )
    reason: Literal["only_four", "no_other_home"] = "no_other_home" if spares else "only_four"
    return Step(group, reason, anchors, spares, taken, ruled_out)
