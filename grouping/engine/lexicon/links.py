"""Finds the categories, wordplay and spelling rules that link some of a board's words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from grouping.engine.lexicon.base import BLANK_KINDS, Category
from grouping.engine.lexicon.index import categories_of
from grouping.engine.lexicon.spelling_rules import rules_among
from grouping.engine.lexicon.vocabulary import spellings
from grouping.engine.lexicon.wordplay import wordplay_among
from grouping.engine.puzzle import Decoy, Group
from grouping.engine.words import capitals, word_key

MAX_DECOYS = 4  # a proof with more is too long for a player to follow


@dataclass(frozen=True)
class Link:
    label: str  # ready to show
    kind: str  # one of puzzle.KINDS
    tiles: tuple[str, ...]  # every word that fits, spelled and ordered as given
    note: str = ""  # spells out wordplay
    solver_only: bool = False  # from a category too niche, or unfit, to be dealt
    strained: bool = False  # some tile is not a well-known member of its category


def heading(label: str) -> str:
    """A label as a player reads it: "Trees", "___ BALL", "iPhone models"."""
    if "___" in label:
        return capitals(label)
    return label if label[1:2].isupper() else label[:1].upper() + label[1:]


def links_among(words: Iterable[str], minimum: int = 4, any_spelling: bool = False) -> list[Link]:
    """Every category, then every wordplay and spelling rule, that fits `minimum` of the words.

    With `any_spelling`, a category that lists "liter" also takes LITRES.
    """
    tiles: dict[str, str] = {}
    for word in words:
        tiles.setdefault(word_key(word), word)
    listed: dict[str, tuple[Category, list[str]]] = {}
    for key, tile in tiles.items():
        homes = {c.label: c for c in categories_of(key)}
        for form in sorted(spellings(tile)) if any_spelling else ():
            homes |= {c.label: c for c in categories_of(form) if c.kind not in BLANK_KINDS}
        for category in homes.values():
            listed.setdefault(category.label, (category, []))[1].append(tile)
    links = [_listed_link(*entry) for entry in listed.values() if len(entry[1]) >= minimum]
    for play in wordplay_among(tiles, minimum):
        played = tuple(tiles[key] for key in play.words)
        hidden = play.category.solver_only
        links.append(Link(heading(play.label), play.device.kind, played, play.note, hidden))
    rules = rules_among(tiles.values(), minimum)
    return links + [Link(heading(rule.label), "spelling", fit) for rule, fit in rules.items()]


def decoys_among(links: Iterable[Link], groups: Sequence[Group | Decoy]) -> list[Link]:
    """The links that a proof must mention: those not contained in a group or in an earlier link.

    Links under a group's own label come first, and then the widest.
    """
    labels = {group.label for group in groups}
    covered = [set(group.words) for group in groups]
    decoys = []
    for link in sorted(links, key=lambda k: (k.label not in labels, -len(k.tiles), k.solver_only)):
        if not any(tiles.issuperset(link.tiles) for tiles in covered):
            decoys.append(link)
            covered.append(set(link.tiles))
    return decoys


def _listed_link(category: Category, tiles: list[str]) -> Link:
    strained = any(word_key(tile) not in category.well_known for tile in tiles)
    label = heading(category.label)
    return Link(label, category.kind, tuple(tiles), "", category.solver_only, strained)
