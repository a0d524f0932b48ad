"""Searches for a second solution in which no link is used twice."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product

from grouping.engine.puzzle import Decoy, Group, Puzzle


def defensible_rival(
    puzzle: Puzzle, widened: Sequence[Decoy], strays: Sequence[Decoy]
) -> tuple[Group, ...]:
    """Another solution from these links, or (). A plain swap of two words is preferred.

    `widened` has each of the puzzle's groups in order, with the other tiles that fit it.
    """
    own = {frozenset(group.words): group.label for group in puzzle.groups}
    searched = _solutions(puzzle.words, [*widened, *strays], puzzle.shape.size, set())
    for solutions in (_swaps(puzzle, widened), searched):
        for groups in solutions:
            if any(frozenset(group.words) not in own for group in groups):
                return tuple(Group(own.get(frozenset(g.words), g.label), g.words) for g in groups)
    return ()


def swapped(groups: Sequence[Group], one: str, other: str) -> tuple[Group, ...]:
    change = {one: other, other: one}
    return tuple(Group(g.label, tuple(change.get(w, w) for w in g.words)) for g in groups)


def _swaps(puzzle: Puzzle, widened: Sequence[Decoy]) -> Iterator[tuple[Group, ...]]:
    groups = [Group(link.label, g.words) for link, g in zip(widened, puzzle.groups, strict=True)]
    for a, b in combinations(range(len(groups)), 2):
        for one, other in product(groups[a].words, groups[b].words):
            if one in widened[b].words and other in widened[a].words:
                yield swapped(groups, one, other)


def _solutions(
    free: Sequence[str], links: Sequence[Decoy], size: int, dead_ends: set[object]
) -> Iterator[tuple[Group, ...]]:
    if not free:
        yield ()
        return
    state = (tuple(free), tuple(links))
    if state in dead_ends:
        return
    fitting = [(link, [word for word in free if word in link.words]) for link in links]
    usable = [(link, words) for link, words in fitting if len(words) >= size]
    hardest = min(free, key=lambda tile: sum(len(words) for _, words in usable if tile in words))
    found = False
    for link, words in usable:
        if hardest in words:
            unused = [other for other, _ in usable if other is not link]
            for mates in combinations([word for word in words if word != hardest], size - 1):
                group = tuple(word for word in words if word == hardest or word in mates)
                rest = [word for word in free if word not in group]
                for others in _solutions(rest, unused, size, dead_ends):
                    found = True
                    yield (Group(link.label, group), *others)
    if not found:
        dead_ends.add(state)
