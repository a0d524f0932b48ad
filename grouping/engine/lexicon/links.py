"""Everything known to link some of a board's words."""

from collections.abc import Iterable
from dataclasses import dataclass

from grouping.engine.lexicon.base import Category
from grouping.engine.lexicon.index import categories_of
from grouping.engine.lexicon.spelling_rules import rules_among
from grouping.engine.lexicon.wordplay import wordplay_among
from grouping.engine.words import capitals, word_key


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


def links_among(words: Iterable[str], minimum: int = 4) -> list[Link]:
    """Every category, then every wordplay and spelling rule, that fits `minimum` of the words."""
    tiles: dict[str, str] = {}
    for word in words:
        tiles.setdefault(word_key(word), word)
    listed: dict[str, tuple[Category, list[str]]] = {}
    for key, tile in tiles.items():
        for category in categories_of(key):
            listed.setdefault(category.label, (category, []))[1].append(tile)
    links = [_listed_link(*entry) for entry in listed.values() if len(entry[1]) >= minimum]
    for play in wordplay_among(tiles, minimum):
        played = tuple(tiles[key] for key in play.words)
        hidden = play.category.solver_only
        links.append(Link(heading(play.label), play.device.kind, played, play.note, hidden))
    rules = rules_among(tiles.values(), minimum)
    return links + [Link(heading(rule.label), "spelling", fit) for rule, fit in rules.items()]


def _listed_link(category: Category, tiles: list[str]) -> Link:
    strained = any(word_key(tile) not in category.well_known for tile in tiles)
    label = heading(category.label)
    return Link(label, category.kind, tuple(tiles), "", category.solver_only, strained)
