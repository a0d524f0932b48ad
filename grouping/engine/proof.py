"""Counts the ways to split a board into groups, and shows why a puzzle has only one.

A link is a label and the tiles that fit it. A partition splits the tiles into groups of one
size, each of which fits a link. Two links that pick out the same group give one partition, not two.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from math import comb, factorial, prod
from typing import Literal

from grouping.engine.puzzle import GROUP_SIZE, Decoy, Group, Puzzle
from grouping.engine.traps import fits_every_tile

TilesByLabel = Mapping[str, Collection[str]]
Split = tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Step:
    """One group, forced by the steps before it. Whatever its size, the reason is one of:

    only_four: the `anchors` fit no other link that could still make a different group, and
        no free tile outside the group fits this one.
    no_other_home: more free tiles fit the link, but none of the group's words fits another, so
        the `spares` belong elsewhere.
    last: these are the only tiles left.
    """

    group: Group
    reason: Literal["only_four", "no_other_home", "last"]
    anchors: tuple[str, ...] = ()
    spares: tuple[str, ...] = ()  # free tiles that fit this link but go in a later group
    taken: tuple[str, ...] = ()  # tiles that fit this link but went in an earlier group
    ruled_out: tuple[Decoy, ...] = ()  # false groups that this step leaves short of tiles


def count_partitions(tiles: Sequence[str], links: TilesByLabel, size: int = GROUP_SIZE) -> int:
    """The number of partitions. It lists none, so it is quick even where there are millions.

    Tiles that fit just the same links are interchangeable, so it tracks only how many of each
    such sort are left.
    """
    sets = _distinct(links)
    sorts = Counter(tuple(tile in words for words in sets) for tile in tiles)
    stock = tuple(sorts.values())
    picks: defaultdict[int, set[tuple[int, ...]]] = defaultdict(set)
    for link in range(len(sets)):
        fitting = [n for n, fits in enumerate(sorts) if fits[link] for _ in range(stock[n])]
        for pick in combinations(fitting, size):
            picks[pick[0]].add(pick)

    @cache
    def count(left: tuple[int, ...]) -> int:
        first = next((sort for sort, number in enumerate(left) if number), None)
        if first is None:
            return 1
        total = 0
        for pick in picks[first]:
            # One tile of the first sort is set aside for this group, so no order is counted twice.
            rest, orders = list(left), 1
            rest[first] -= 1
            for sort in pick[1:]:
                orders *= rest[sort]
                rest[sort] -= 1
            if orders:
                repeats = prod(map(factorial, Counter(pick[1:]).values()))
                total += orders // repeats * count(tuple(rest))
        return total

    return count(stock)


def partitions(
    tiles: Sequence[str], links: TilesByLabel, size: int = GROUP_SIZE
) -> Iterator[Split]:
    """Each partition in turn, with words in the order of `tiles`. Take only what you need."""
    sets = _distinct(links)
    # Placing first the tiles with the fewest choices finds a dead end early.
    order = sorted(tiles, key=lambda t: sum(comb(len(s) - 1, size - 1) for s in sets if t in s))
    bit_of = {tile: 1 << place for place, tile in enumerate(order)}
    masks = sorted({sum(bit_of.get(word, 0) for word in words) for words in sets})
    dead_ends: set[int] = set()

    def choices(free: int) -> Iterator[int]:
        """The linked groups among the free tiles that hold the first of them."""
        first = free & -free
        usable = [mask & free for mask in masks if mask & first]
        for number, mask in enumerate(usable):
            others = [bit for bit in bit_of.values() if bit & mask and bit != first]
            groups = (first + sum(rest) for rest in combinations(others, size - 1))
            yield from (g for g in groups if all(g & earlier != g for earlier in usable[:number]))

    def covers(free: int) -> Iterator[Split]:
        if not free:
            yield ()
        elif free not in dead_ends:
            found = False
            for group in choices(free):
                for rest in covers(free ^ group):
                    found = True
                    yield (tuple(tile for tile in tiles if bit_of[tile] & group), *rest)
            if not found:
                dead_ends.add(free)

    for split in covers((1 << len(tiles)) - 1):
        yield tuple(sorted(split, key=lambda words: tiles.index(words[0])))


def _distinct(links: TilesByLabel) -> list[frozenset[str]]:
    return list(dict.fromkeys(map(frozenset, links.values())))


def links_of(puzzle: Puzzle) -> dict[str, tuple[str, ...]]:
    """The links that a puzzle records: its groups, widened and joined by its decoys.

    A stunt that every tile shares is left out, since it tells no group apart.
    """
    links: dict[str, tuple[str, ...]] = {}
    decoys = (decoy for decoy in puzzle.decoys if not fits_every_tile(decoy, puzzle))
    recorded: tuple[Group | Decoy, ...] = (*puzzle.groups, *decoys)
    for link in recorded:
        links[link.label] = tuple(dict.fromkeys(links.get(link.label, ()) + link.words))
    return links


def explain(puzzle: Puzzle) -> tuple[Step, ...]:
    """A step for each group, which together force the solution from the recorded links.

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
    size = puzzle.shape.size
    taken = tuple(word for word in links[group.label] if word not in free)
    if len(free) == size:
        return Step(group, "last", taken=taken)
    own = set(group.words)
    still_fit = {label: free.intersection(words) for label, words in links.items()}
    live = {label: fit for label, fit in still_fit.items() if len(fit) >= size}
    rivals = [fit for label, fit in live.items() if label != group.label and fit != own]
    anchors = tuple(word for word in group.words if not any(word in fit for fit in rivals))
    spares = tuple(word for word in links[group.label] if word in free - own)
    # With enough spares the link could make two groups, and the anchors need not share one.
    if len(anchors) < (size if spares else 1) or len(spares) >= size:
        return None
    true_groups = [set(other.words) for other in puzzle.groups]
    true_labels = {other.label for other in puzzle.groups}
    ruled_out = tuple(
        decoy
        for decoy in puzzle.decoys
        if decoy.label in live
        and decoy.label not in true_labels
        and set(decoy.words) not in true_groups
        and len(live[decoy.label] - own) < size
    )
    reason: Literal["only_four", "no_other_home"] = "no_other_home" if spares else "only_four"
    return Step(group, reason, anchors, spares, taken, ruled_out)
