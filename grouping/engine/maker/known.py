"""What the category base and the spelling rules prove about a puzzle. Needs no solver."""

from dataclasses import dataclass, replace
from functools import cached_property

from grouping.engine.lexicon.labels import names
from grouping.engine.lexicon.links import MAX_DECOYS, Link, decoys_among, links_among
from grouping.engine.proof import partitions
from grouping.engine.puzzle import GROUP_SIZE, Decoy, Group, Puzzle


@dataclass(frozen=True)
class Known:
    puzzle: Puzzle

    @cached_property
    def _links(self) -> list[Link]:
        # Three, so that a label is recognised even where the base lacks one of its words.
        return links_among(self.puzzle.words, minimum=GROUP_SIZE - 1)

    @cached_property
    def group_links(self) -> tuple[Link | None, ...]:
        """For each group, the link that its label names, or else the best that fits all four."""
        return tuple(map(self._link_of, self.puzzle.groups))

    def _link_of(self, group: Group) -> Link | None:
        def merit(link: Link) -> tuple[bool, ...]:
            plain = link.kind not in ("spelling", "before", "after") and not link.note
            return names(group.label, link.label), _covers(link, group), plain, not link.solver_only

        near = [link for link in self._links if len(set(group.words) & set(link.tiles)) >= 2]
        fitting = [k for k in near if _explains(k, group) or names(group.label, k.label)]
        return max(fitting, key=merit, default=None)

    @cached_property
    def proofs(self) -> tuple[Link | None, ...]:
        """For each group, a known link that all four of its words fit."""
        return tuple(
            link
            if link and _covers(link, group)
            else next((other for other in self._links if _explains(other, group)), None)
            for group, link in zip(self.puzzle.groups, self.group_links, strict=True)
        )

    @cached_property
    def _widened(self) -> list[Decoy]:
        """Each group, on its author's word, with the other tiles that fit its link."""
        return list(map(_widen, self.puzzle.groups, self.group_links))

    @cached_property
    def strays(self) -> list[Link]:
        """The links that cut across the groups."""
        full = (link for link in self._links if len(link.tiles) >= GROUP_SIZE)
        return decoys_among(full, self._widened)

    @cached_property
    def rival(self) -> tuple[Group, ...]:
        """Another complete solution, if the known links allow one."""
        links = self._widened + [Decoy(link.label, link.tiles) for link in self.strays]
        own = {frozenset(group.words) for group in self.puzzle.groups}
        by_number = {str(number): link.words for number, link in enumerate(links)}
        for partition in partitions(self.puzzle.words, by_number):
            if set(map(frozenset, partition)) != own:
                return tuple(Group(self._label(four, links), four) for four in partition)
        return ()

    def _label(self, four: tuple[str, ...], links: list[Decoy]) -> str:
        candidates: list[Group | Decoy] = [*self.puzzle.groups, *links]
        return next(link.label for link in candidates if set(four) <= set(link.words))

    @property
    def proved(self) -> bool:
        """Every group is a known link, and the known links allow no other solution."""
        return all(self.proofs) and not self.rival

    def annotated(self) -> Puzzle:
        """The puzzle with the kind of each link, and the proof if there is one to show.

        Players read these under the author's labels, so each label must name its link.
        """
        named = [
            link if link and names(group.label, link.label) else None
            for group, link in zip(self.puzzle.groups, self.proofs, strict=True)
        ]
        groups = tuple(
            replace(group, kind=link.kind, note=link.note) if link and not group.kind else group
            for group, link in zip(self.puzzle.groups, named, strict=True)
        )
        decoys = [group for group in self._widened if len(group.words) > GROUP_SIZE]
        decoys += [Decoy(link.label, link.tiles) for link in self.strays]
        labels = [link.label for link in self.strays] + [group.label for group in groups]
        showable = (
            len(decoys) <= MAX_DECOYS
            and len(set(labels)) == len(labels)
            and not any(link.solver_only for link in self.strays)
        )
        proved = all(named) and showable and self.proved
        return replace(
            self.puzzle, groups=groups, decoys=tuple(decoys) if proved else (), proved=proved
        )


def _widen(group: Group, link: Link | None) -> Decoy:
    """Under the author's label only if that is known to fit the other tiles."""
    if not link:
        return Decoy(group.label, group.words)
    label = group.label if names(group.label, link.label) else link.label
    return Decoy(label, tuple(dict.fromkeys(group.words + link.tiles)))


def _explains(link: Link, group: Group) -> bool:
    """Any four words may share a spelling rule by chance, but then other tiles tend to."""
    return _covers(link, group) and (link.kind != "spelling" or len(link.tiles) == GROUP_SIZE)


def _covers(link: Link, group: Group) -> bool:
    return set(group.words) <= set(link.tiles)
