"""What the lexicon says of a puzzle, without the solver. docs/fairness.md gives the rules."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice, permutations

from grouping.engine.lexicon.base import BLANK_KINDS, WRITTEN_KINDS
from grouping.engine.lexicon.labels import names, terms
from grouping.engine.lexicon.links import MAX_DECOYS, Link, decoys_among, links_among
from grouping.engine.lexicon.membership import (
    POSSIBLE,
    GroupSense,
    Swap,
    is_familiar,
    swaps_among,
)
from grouping.engine.lexicon.word_classes import classes_named
from grouping.engine.maker.readings import Reading, evident_swaps, is_symbol, readings_of
from grouping.engine.maker.rivals import defensible_rival
from grouping.engine.proof import partitions
from grouping.engine.puzzle import Decoy, Group, Puzzle
from grouping.engine.words import base_language, word_key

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
        return self._rival_among(filter(self._is_plain, self._tempting))

    @cached_property
    def loose_rival(self) -> tuple[Group, ...]:
        """A second solution that also draws on less familiar members and phrases, or ()."""
        return self._rival_among(link for link in self._tempting if link.kind != "spelling")

    @cached_property
    def swaps(self) -> list[Swap]:
        """The pairs of words that each have a claim to the other's group, the surest first."""
        return self._of_known_tiles(evident_swaps(self.readings)) if self.is_english else []

    @property
    def proved(self) -> bool:
        """Each label names a link that holds its words, no known links allow another partition,
        and not even the estimate suspects a swap.
        """
        return (
            self.is_english
            and all(reading.link for reading in self.readings)
            and not any(self.unlisted)
            and not (self.swaps or self._has_another_partition or self._has_half_a_swap)
            and not self._of_known_tiles(swaps_among(self._senses, POSSIBLE))
        )

    @cached_property
    def is_english(self) -> bool:
        """Whether the words can be looked up. The lexicon has the commonest French and Spanish
        words, so where the puzzle states no language its labels count too.
        """
        language = base_language(self.puzzle.language)
        if (
            language not in ("", "en")
            or len(self.unfamiliar) > _MOST_UNFAMILIAR * self.puzzle.shape.tiles
        ):
            return False
        odd = sum(not (r.link or all(map(_is_english, terms(r.label)))) for r in self.readings)
        return language == "en" or odd <= _MOST_ODD_LABELS * len(self.readings)

    @cached_property
    def unfamiliar(self) -> tuple[str, ...]:
        """The words that mean nothing to us, unless their own label's list or rule has them."""
        return tuple(
            word
            for reading in self.readings
            for word in reading.members
            if (is_symbol(word) or not is_familiar(word)) and not reading.holds(word)
        )

    @cached_property
    def beyond_us(self) -> tuple[int, ...]:
        """The groups of which we could not tell whether another word fits them."""
        return tuple(
            number
            for number, reading in enumerate(self.readings)
            if not (self.is_english and (reading.is_understood or self._is_defensible(number)))
        )

    @cached_property
    def readings(self) -> list[Reading]:
        return readings_of(self.puzzle.groups)

    @cached_property
    def named_links(self) -> tuple[Link | None, ...]:
        """For each group, the link that its label names."""
        return tuple(map(self._named_link, self.readings))

    @cached_property
    def group_links(self) -> tuple[Link | None, ...]:
        """For each group, the link that its label names, or else the best that fits its words."""
        return tuple(
            link or self._inferred_link(group)
            for group, link in zip(self.puzzle.groups, self.named_links, strict=True)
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
        return tuple(
            tuple(word for word in group.words if link and word not in link.tiles)
            for group, link in zip(self.puzzle.groups, self.named_links, strict=True)
        )

    @cached_property
    def mislabelled(self) -> tuple[int, ...]:
        """The groups whose label names one plain class, and whose words are all of another."""
        numbers = range(len(self.readings)) if self.is_english else ()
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
            replace(group, kind=link.kind, note=group.note or link.note)
            if link and not lacking and not group.kind
            else group
            for group, link, lacking in zip(
                self.puzzle.groups, self.named_links, self.unlisted, strict=True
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

    @property
    def _senses(self) -> list[GroupSense]:
        return [reading.sense for reading in self.readings]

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

    def _of_known_tiles(self, swaps: list[Swap]) -> list[Swap]:
        return [
            swap
            for swap in swaps
            if set(swap.words) <= set(self._tiles) and set(swap.groups).isdisjoint(self.mislabelled)
        ]

    def _rival_among(self, links: Iterable[Link]) -> tuple[Group, ...]:
        """From the author's links and these, each used once."""
        pairs = enumerate(zip(self.puzzle.groups, self._widened, strict=True))
        own = [w if self._is_defensible(n) else Decoy(g.label, g.words) for n, (g, w) in pairs]
        strays = [Decoy(link.label, link.tiles) for link in decoys_among(links, self._widened)]
        return defensible_rival(self.puzzle, own, strays)

    @property
    def _has_another_partition(self) -> bool:
        """Under any known links, however broad, obscure or often used. Only a proof minds that."""
        links = [*(own.words for own in self._widened), *(link.tiles for link in self.strays)]
        by_number = {str(number): words for number, words in enumerate(links)}
        return (
            len(list(islice(partitions(self.puzzle.words, by_number, self.puzzle.shape.size), 2)))
            > 1
        )

    @property
    def _has_half_a_swap(self) -> bool:
        """Whether a word is known to fit another group, one of whose words might fit back."""
        return any(
            any(map(there.holds, home.members)) and max(map(home.fit, there.members)) >= _FITS_BACK
            for home, there in permutations(self._senses, 2)
        )

    @cached_property
    def _widened(self) -> list[Decoy]:
        """Each group with the other tiles that fit its link, under a label that is true of them."""
        return [
            Decoy(
                link.label if link and not named else group.label,
                tuple(dict.fromkeys(group.words + (link.tiles if link else ()))),
            )
            for group, named, link in zip(
                self.puzzle.groups, self.named_links, self.group_links, strict=True
            )
        ]

    def _named_link(self, reading: Reading) -> Link | None:
        if not reading.link or not (self.is_english or all(map(reading.holds, reading.members))):
            return None
        tiles = tuple(filter(reading.holds, self._tiles))
        notes = (k.note for k in self._links if k.tiles == tiles and names(reading.label, k.label))
        return Link(reading.name, reading.link.kind, tiles, next(notes, ""))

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

    def _is_defensible(self, number: int) -> bool:
        """Whether a tile that fits this group's link has as good a claim as the author's own."""
        group, link = self.puzzle.groups[number], self.group_links[number]
        if link is None or self.named_links[number]:
            return link is not None
        others = [other for other in self.puzzle.groups if other is not group]
        # "Trees" leaves out what "Trees with nuts" says, and anything may tell sisters apart.
        narrowed = terms(link.label) < terms(group.label)
        has_sister = any(terms(other.label) & terms(group.label) for other in others)
        spills = any(2 * len(set(o.words) & set(link.tiles)) >= len(o.words) for o in others)
        return not (narrowed or has_sister or spills or link.solver_only)

    def _is_mislabelled(self, number: int) -> bool:
        group, proof = self.puzzle.groups[number], self.proofs[number]
        named = next(iter(classes_named(group.label)), None)
        if self._senses[number].link or not (named and named.is_plain and proof):
            return False
        if terms(proof.label) & terms(group.label) or any(map(is_symbol, group.words)):
            return False  # "Fish" will do for the parts of a fish
        labels = (GroupSense(other.label) for other in self.puzzle.groups)
        if any(all(map(label.holds, group.words)) for label in labels):
            return True
        # "Cats" may be names of cats, and "Metals" may be heavy and thrash.
        alike = proof.kind == named.kind and not (proof.strained or proof.solver_only)
        usual = GroupSense(group.label, named.members[:_EXEMPLARS])
        return alike and all(usual.fit(word) < POSSIBLE for word in group.words)

    def _is_parent(self, link: Link) -> bool:
        """Whether it ignores what tells the groups apart: it holds a whole group, or all but one
        word, or it is "Composers" on a board of Baroque and Romantic composers.
        """
        groups = self.puzzle.groups
        is_shared_part = sum(terms(link.label) <= terms(group.label) for group in groups) > 1
        return is_shared_part or any(len(set(g.words) - set(link.tiles)) <= 1 for g in groups)

    def _is_plain(self, link: Link) -> bool:
        """Whether a false group is as plain as the author's own groups."""
        has_blank = any(own and own.kind in BLANK_KINDS for own in self.group_links)
        odd = link.kind == "spelling" or (link.kind in BLANK_KINDS and not has_blank)
        return not odd and not link.strained


def _covers(link: Link, group: Group) -> bool:
    return set(group.words) <= set(link.tiles)


def _is_english(term: str) -> bool:
    return is_familiar(term) or bool(classes_named(term))
