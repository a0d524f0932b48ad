"""What the lexicon says of a puzzle, without the solver. docs/fairness.md gives the rules."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import permutations

from grouping.engine.lexicon.base import BLANK_KINDS, WRITTEN_KINDS
from grouping.engine.lexicon.labels import is_bare_plural, names, terms
from grouping.engine.lexicon.links import MAX_DECOYS, Link, decoys_among, links_among
from grouping.engine.lexicon.membership import (
    LIKELY,
    POSSIBLE,
    GroupSense,
    Swap,
    is_familiar,
    swaps_among,
)
from grouping.engine.lexicon.word_classes import PLAIN_KINDS, classes_named
from grouping.engine.maker.rivals import defensible_rival
from grouping.engine.proof import partitions
from grouping.engine.puzzle import Decoy, Group, Puzzle
from grouping.engine.words import word_key

_MOST_UNFAMILIAR = 0.25  # of the tiles; past this, the rest may only look like English
_MOST_ODD_LABELS = 0.5
_EXEMPLARS = 4
_FITS_BACK = 0.03  # lower than POSSIBLE, since the two groups are known to overlap
_ABOUT_SPELLING = terms("letters spelling spelled starts ends contains vowels consonants anagrams")


@dataclass(frozen=True)
class Known:
    puzzle: Puzzle

    @property
    def stops_share(self) -> bool:
        """Whether to show the author `rival` before the puzzle is shared or previewed."""
        return bool(self.rival)

    @cached_property
    def rival(self) -> tuple[Group, ...]:
        """A second solution that a player could defend as no worse than the author's, or ()."""
        widened = [
            wide if self.is_defensible(number) else Decoy(group.label, group.words)
            for number, (group, wide) in enumerate(
                zip(self.puzzle.groups, self._widened, strict=True)
            )
        ]
        plain = decoys_among(filter(self._is_plain, self._tempting), self._widened)
        strays = [Decoy(link.label, link.tiles) for link in plain]
        return defensible_rival(self.puzzle, widened, strays)

    @cached_property
    def loose_rival(self) -> tuple[Group, ...]:
        """A second solution under any known links, however broad, obscure or often used, or ()."""
        links = self._widened + [Decoy(link.label, link.tiles) for link in self.strays]
        own = {frozenset(group.words) for group in self.puzzle.groups}
        by_number = {str(number): link.words for number, link in enumerate(links)}
        labelled: list[Group | Decoy] = [*self.puzzle.groups, *links]
        for partition in partitions(self.puzzle.words, by_number, self.puzzle.shape.size):
            if set(map(frozenset, partition)) != own:
                return tuple(
                    Group(next(k.label for k in labelled if set(words) <= set(k.words)), words)
                    for words in partition
                )
        return ()

    @cached_property
    def likely_swaps(self) -> list[Swap]:
        """The pairs of words that could change places, known or estimated, the strongest first."""
        return [swap for swap in self._possible_swaps if swap.strength >= LIKELY]

    @property
    def proved(self) -> bool:
        """Each label names a link that holds its words, no known links allow a second solution,
        and the estimate suspects no swap.
        """
        return (
            self.is_english
            and all(sense.link for sense in self.senses)
            and not any(self.unlisted)
            and not (self._possible_swaps or self._has_half_a_swap or self.loose_rival)
        )

    @cached_property
    def is_english(self) -> bool:
        """The lexicon has the commonest French and Spanish words, so the labels count too."""
        senses = (terms(group.label) for group in self.puzzle.groups)
        labels = [" ".join(sense) for sense in senses if sense]
        return all(
            sum(not is_familiar(text) for text in texts) <= share * len(texts)
            for texts, share in ((self.puzzle.words, _MOST_UNFAMILIAR), (labels, _MOST_ODD_LABELS))
        )

    @cached_property
    def senses(self) -> list[GroupSense]:
        return [GroupSense(group.label, group.words) for group in self.puzzle.groups]

    @cached_property
    def group_links(self) -> tuple[Link | None, ...]:
        """For each group, the link that its label names, or else the best that fits its words."""
        return tuple(
            self._named_link(sense) or self._inferred_link(group)
            for group, sense in zip(self.puzzle.groups, self.senses, strict=True)
        )

    @cached_property
    def proofs(self) -> tuple[Link | None, ...]:
        """For each group, a known link that all its words fit."""
        return tuple(
            link if link and _covers(link, group) else self._inferred_link(group)
            for group, link in zip(self.puzzle.groups, self.group_links, strict=True)
        )

    @cached_property
    def unlisted(self) -> tuple[tuple[str, ...], ...]:
        """For each group whose label names a link, its words that are not known to fit that."""
        named = map(self._named_link, self.senses)
        return tuple(
            tuple(word for word in group.words if link and word not in link.tiles)
            for group, link in zip(self.puzzle.groups, named, strict=True)
        )

    @cached_property
    def mislabelled(self) -> tuple[int, ...]:
        """The groups whose label names a plain class, such as "Planets", far from their words."""
        numbers = range(len(self.senses)) if self.is_english else ()
        return tuple(filter(self._is_mislabelled, numbers))

    @cached_property
    def strays(self) -> list[Link]:
        """The links that cut across the groups."""
        return decoys_among(self._links, self._widened)

    @cached_property
    def false_groups(self) -> list[Link]:
        """The strays that might tempt a player."""
        return decoys_among(self._tempting, self._widened)

    def annotated(self) -> Puzzle:
        """The puzzle with the kind of each link, and the proof if there is one to show."""
        # Players read a kind under the author's label, so the label must name the link.
        groups = tuple(
            replace(group, kind=link.kind, note=link.note)
            if link and sense.link and not lacking and not group.kind
            else group
            for group, sense, link, lacking in zip(
                self.puzzle.groups, self.senses, self.group_links, self.unlisted, strict=True
            )
        )
        decoys = [group for group in self._widened if len(group.words) > self.puzzle.shape.size]
        decoys += [Decoy(link.label, link.tiles) for link in self.strays]
        labels = [link.label for link in self.strays] + [group.label for group in groups]
        showable = (
            len(decoys) <= MAX_DECOYS
            and len(set(labels)) == len(labels)
            and not any(link.solver_only for link in self.strays)
        )
        proved = showable and self.proved
        return replace(
            self.puzzle, groups=groups, decoys=tuple(decoys) if proved else (), proved=proved
        )

    @cached_property
    def _tiles(self) -> list[str]:
        """The words that we can look up. The lexicon cannot tell Co from CO."""
        keys = Counter(map(word_key, self.puzzle.words))
        return [word for word in self.puzzle.words if keys[word_key(word)] == 1]

    @cached_property
    def _links(self) -> list[Link]:
        tiles = self._tiles if self.is_english else []
        return links_among(tiles, self.puzzle.shape.size, any_spelling=True)

    @cached_property
    def _tempting(self) -> list[Link]:
        """The links that are not obscure, a parent of a true group, or chance wordplay."""
        about_spelling = any(link and link.kind == "spelling" for link in self.group_links)
        return [
            link
            for link in self._links
            if not link.solver_only and not self._is_parent(link)
            if not (link.kind in BLANK_KINDS and link.strained)
            if link.kind in WRITTEN_KINDS or (link.kind == "spelling" and about_spelling)
        ]

    @cached_property
    def _possible_swaps(self) -> list[Swap]:
        swaps = swaps_among(self.senses, POSSIBLE) if self.is_english else []
        return [
            swap
            for swap in swaps
            if set(swap.words) <= set(self._tiles) and set(swap.groups).isdisjoint(self.mislabelled)
        ]

    @property
    def _has_half_a_swap(self) -> bool:
        """Whether a word is known to fit another group, one of whose words might fit back."""
        return any(
            any(map(there.holds, home.members)) and max(map(home.fit, there.members)) >= _FITS_BACK
            for home, there in permutations(self.senses, 2)
        )

    @cached_property
    def _widened(self) -> list[Decoy]:
        """Each group with the other tiles that fit its link, under a label that is true of them."""
        return [
            Decoy(
                link.label if link and not sense.link else sense.label,
                tuple(dict.fromkeys(sense.members + (link.tiles if link else ()))),
            )
            for sense, link in zip(self.senses, self.group_links, strict=True)
        ]

    def _named_link(self, sense: GroupSense) -> Link | None:
        if not sense.link or not (self.is_english or all(map(sense.holds, sense.members))):
            return None
        tiles = tuple(filter(sense.holds, self._tiles))
        notes = (k.note for k in self._links if k.tiles == tiles and names(sense.label, k.label))
        return Link(sense.name, sense.link.kind, tiles, next(notes, ""))

    def _inferred_link(self, group: Group) -> Link | None:
        """The narrowest link that holds the group, unless it could well do so by chance."""
        asked = terms(group.label)

        def is_credible(link: Link) -> bool:
            hinted = bool(asked) and (asked <= terms(link.label) or asked >= terms(link.label))
            if link.kind == "spelling":
                return bool(asked & _ABOUT_SPELLING) and len(link.tiles) == len(group.words)
            if link.kind not in WRITTEN_KINDS:
                return len(asked & terms(link.label)) > 1  # both the wordplay and its topic
            return hinted or not (link.solver_only or (link.kind in BLANK_KINDS and link.strained))

        def demerit(link: Link) -> tuple[int, ...]:
            shared = len(asked & terms(link.label))
            return len(link.tiles), -shared, link.solver_only, link.strained

        fitting = [link for link in self._links if _covers(link, group) and is_credible(link)]
        return min(fitting, key=demerit, default=None)

    def is_defensible(self, number: int) -> bool:
        """Whether a tile that fits this group's link has as good a claim as the author's own."""
        group, link = self.puzzle.groups[number], self.group_links[number]
        if link is None or self.senses[number].link:
            return True
        narrowed = terms(link.label) < terms(group.label)  # "trees" for "Trees with nuts"
        return not (narrowed or link.solver_only or self._is_parent(link, but=group))

    def _is_mislabelled(self, number: int) -> bool:
        group, proof = self.puzzle.groups[number], self.proofs[number]
        named = next(iter(classes_named(group.label)), None)
        if self.senses[number].link or not named or not named.is_plain:
            return False
        if proof and terms(proof.label) & terms(group.label):
            return False  # "Fish" will do for the parts of a fish
        usual = GroupSense(group.label, named.members[:_EXEMPLARS])
        words = (word for word in group.words if not any(map(str.isdigit, word)))
        misfits = sum(is_familiar(word) and usual.fit(word) < POSSIBLE for word in words)
        labels = (GroupSense(other.label) for other in self.puzzle.groups)
        belong_elsewhere = any(all(map(label.holds, group.words)) for label in labels)
        # "Famous dogs" and "Rock" can be meant in too many ways to doubt without cause.
        unambiguous = is_bare_plural(group.label) or bool(proof and proof.kind in PLAIN_KINDS)
        return belong_elsewhere or (unambiguous and misfits >= len(group.words) - 1)

    def _is_parent(self, link: Link, but: Group | None = None) -> bool:
        """Whether it holds a group, or all but one word, which its list may merely lack."""
        others = (group for group in self.puzzle.groups if group is not but)
        return any(len(set(group.words) - set(link.tiles)) <= 1 for group in others)

    def _is_plain(self, link: Link) -> bool:
        """Whether a false group is as plain as the author's own groups."""
        has_blank = any(own and own.kind in BLANK_KINDS for own in self.group_links)
        odd = link.kind == "spelling" or (link.kind in BLANK_KINDS and not has_blank)
        return not odd and not link.strained


def _covers(link: Link, group: Group) -> bool:
    return set(group.words) <= set(link.tiles)
