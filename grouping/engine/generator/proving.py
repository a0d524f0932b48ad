"""Turns drafted groups into a puzzle, if they are fair and have only one solution."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations, count

from grouping.engine.lexicon.links import MAX_DECOYS, Link, decoys_among, links_among
from grouping.engine.lexicon.membership import POSSIBLE, GroupSense, swaps_among
from grouping.engine.lexicon.vocabulary import are_akin
from grouping.engine.proof import count_partitions, explain
from grouping.engine.puzzle import Decoy, Group, Puzzle, rows, shuffled


@dataclass(frozen=True)
class Deal:
    puzzle: Puzzle
    sources: tuple[str, ...]  # the labels of the categories or rules that it was built from


@dataclass(frozen=True)
class Avoid:
    """What a deal must leave out, such as all that a calendar has used lately."""

    sources: frozenset[str] = frozenset()
    words: frozenset[str] = frozenset()  # in lower case

    def bars(self, *labels: str) -> bool:
        return any(label in self.sources or label.lower() in self.sources for label in labels)


def proved_puzzle(
    groups: Sequence[Group],
    decoy_kinds: Sequence[str],
    stated: Sequence[Link] = (),
    written: int = 0,
) -> Puzzle | None:
    """The puzzle with its decoys, or None unless it has one solution that `explain` can derive.

    The count is over every known link and those `stated`. A false group with an obscure member, or
    of a kind outside `decoy_kinds`, tempts nobody, so it is counted but not recorded.

    The first `written` groups are an author's. Links among their words alone refuse no board,
    since no deal could mend them, but a second solution among them leaves it unproved.
    """
    words = [word for group in groups for word in group.words]
    size, labels = len(groups[0].words), {group.label for group in groups}
    own = set(words[: written * size])
    pairs = (pair for pair in combinations(words, 2) if not own.issuperset(pair))
    if any(are_akin(one.lower(), other.lower()) for one, other in pairs):
        return None
    known = links_among(words, size, any_spelling=bool(written))
    links = [*stated, *(link for link in known if not own.issuperset(link.tiles))]
    if not _has_one_solution(words, links, size):
        return None
    strays = [link for link in decoys_among(links, groups) if link.label not in labels]
    if any(_echoes_group(link, groups) and link not in stated for link in strays):
        return None
    shown = (
        k for k in links if k.label in labels or k in stated or _is_fit_to_show(k, decoy_kinds)
    )
    herrings = decoys_among(shown, groups)
    if len(herrings) > MAX_DECOYS:
        return None
    puzzle = Puzzle(
        tuple(groups),
        decoys=tuple(Decoy(link.label, link.tiles) for link in herrings),
        proved=not written or _has_one_solution(words, [*stated, *known], size),
        keep_case=len(set(map(str.lower, words))) < len(words),
    )
    return replace(puzzle, layout=starting_layout(groups)) if explain(puzzle) else None


def may_swap(groups: Sequence[Group], written: int = 0) -> bool:
    """Whether the maker's estimate suspects a swap that involves a dealt group."""
    senses = [GroupSense(group.label, group.words) for group in groups]
    # A swap needs both its words to fit. Most pairs fail one way, which halves the estimates.
    return any(
        max(map(later.fit, earlier.members)) >= POSSIBLE and swaps_among([earlier, later], POSSIBLE)
        for number, later in enumerate(senses[written:], written)
        for earlier in senses[:number]
    )


def _has_one_solution(words: Sequence[str], links: Sequence[Link], size: int) -> bool:
    return count_partitions(words, {str(n): link.tiles for n, link in enumerate(links)}, size) == 1


def _is_fit_to_show(link: Link, decoy_kinds: Sequence[str]) -> bool:
    return link.kind in decoy_kinds and not link.solver_only and not link.strained


def _echoes_group(link: Link, groups: Sequence[Group]) -> bool:
    """Whether a category holds all but one word of a group, so that its others may fit it too."""
    most = max(len(set(link.tiles) & set(group.words)) for group in groups)
    return link.kind != "spelling" and most >= max(len(groups[0].words) - 1, 3)


def starting_layout(groups: Sequence[Group]) -> tuple[str, ...]:
    """No row holds more than two words of a group."""
    words = sorted(word for group in groups for word in group.words)
    size = len(groups[0].words)
    orders = (shuffled(words, f"{words} {attempt}") for attempt in count())
    return next(
        order
        for order in orders
        if all(
            len(set(row) & set(group.words)) <= 2 for row in rows(order, size) for group in groups
        )
    )
