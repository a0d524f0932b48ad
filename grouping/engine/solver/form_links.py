"""What tiles look and sound like: spelling rules, rhymes and the shape of each word."""

import math
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from grouping.engine.lexicon.base import WRITTEN_KINDS
from grouping.engine.lexicon.compiled import TRAITS, Floats
from grouping.engine.lexicon.index_categories import Listing
from grouping.engine.lexicon.spelling_rules import Rule, rules_among
from grouping.engine.puzzle import GROUP_SIZE
from grouping.engine.solver.findings import (
    Entries,
    Findings,
    Links,
    Reason,
    shortlist,
)
from grouping.engine.solver.knowledge import Knowledge
from grouping.engine.solver.tiles import TileReading

SHAPES = (
    *TRAITS,
    "length",
    "words",
    "entry",
    "ends in s",
    "ends in ing",
    "ends in ed",
    "signs",
    "homophone",
    "categories",
    "surname",
    "first name",
    "named thing",
    "synonym",
)
# About what share of words obey a rule, where that is not tiny.
_SHARES = {"doubled": 0.2, "same-ends": 0.06, "one-vowel": 0.01, "in-order": 0.01, "contains": 0.02}
_COMMON_FAMILIES = ("rhyme", "prefix", "suffix", "contains", "doubled")
_WEIGHED = 24  # rules
_RARE = 0.004
_ENDINGS = {"ING": 0.06, "ERS": 0.02, "ION": 0.02, "TION": 0.02, "TER": 0.02, "TING": 0.01}
_BY_EAR = {
    "sound": Reason("homophone", "words that sound the same"),
    "rhyme": Reason("homophone", "words that rhyme", clue="rhyme"),
}


def by_spelling(tiles: Sequence[TileReading], knowledge: Knowledge) -> Findings:
    texts = [tile.text for tile in tiles]
    obeyed = rules_among(texts)
    rules = list(obeyed)
    links = [dict.fromkeys(obeyed[rule], _surprise(rule)) for rule in rules]
    alike, rhyming = _homophones(tiles, knowledge), _rhymes(tiles, knowledge)
    rows = [[link.get(text, 0) for text in texts] for link in (*links, *alike, *rhyming)]
    table = np.array(rows, np.float32).reshape(-1, len(tiles))
    kept = shortlist(table, _WEIGHED)
    sorts = [*(rule.family for rule in rules), *["sound"] * len(alike), *["rhyme"] * len(rhyming)]

    def explain(number: int, group: list[int]) -> Reason:
        return _BY_EAR.get(sorts[number]) or Reason("spelling", rules[number].label)

    families = np.array(sorts)[kept]
    cues = {family: (families == family)[:, None] for family in _COMMON_FAMILIES}
    # On a board that is all spelling or rhyme, a rule that is often an accident is not one.
    obeying = table.any(axis=0)
    cues |= {"tiles obeying": np.array(obeying.mean()), "all obeying": np.array(obeying.all())}
    return Findings({"rule": Links(table[kept], kept, explain, cues=cues)})


def _homophones(tiles: Sequence[TileReading], knowledge: Knowledge) -> list[dict[str, float]]:
    """Each set of tiles that sound the same, if it is enough for a group."""
    texts = {tile.name: tile.text for tile in tiles}
    sets = {frozenset(texts.keys() & {name, *knowledge.stock.homophones(name)}) for name in texts}
    enough = sorted(sorted(names) for names in sets if len(names) >= GROUP_SIZE)
    return [{texts[name]: 1.0 for name in names} for names in enough]


def _rhymes(tiles: Sequence[TileReading], knowledge: Knowledge) -> list[dict[str, float]]:
    """For each ending that a group's worth of tiles share, those tiles and how rare it is."""
    known = [tile for tile in tiles if tile.row is not None]
    entries = knowledge.lexicon.relations["rhymes"].table([tile.row or 0 for tile in known])
    rhyming: defaultdict[int, dict[str, float]] = defaultdict(dict)
    for at, sound, strength in zip(*(each.tolist() for each in entries), strict=True):
        rhyming[sound][known[at].text] = strength
    return [words for words in rhyming.values() if len(words) >= GROUP_SIZE]


def _surprise(rule: Rule) -> float:
    share = _SHARES.get(rule.family, _RARE)
    if rule.family in ("prefix", "suffix", "contains"):
        share /= 4 ** (len(rule.part) - 3)
    if rule.family == "suffix":
        share = _ENDINGS.get(rule.part, share)
    return min(1, -math.log(share) / 6)


def shapes(tiles: Sequence[TileReading], homes: Entries, knowledge: Knowledge) -> Floats:
    """A row of SHAPES for each tile."""
    lexicon = knowledge.lexicon
    rarest = len(lexicon.words) - 1
    traits = lexicon.traits([rarest if tile.row is None else tile.row for tile in tiles])
    traits[[tile.row is None for tile in tiles]] = (0.2, 0, 0, 0, 0, 0.5, 0)
    seen = [
        (
            math.log1p(len(tile.letters)) / 2,
            " " in tile.name,
            tile.row is not None,
            tile.name.endswith("s") and not tile.name.endswith("ss"),
            tile.name.endswith("ing"),
            tile.name.endswith("ed"),
            not tile.text.replace(" ", "").isalpha(),
            tile.name in knowledge.stock.sound_alike,
            math.log1p(len(tile.homes)) / 4,
        )
        for tile in tiles
    ]
    owners, numbers, _ = homes
    listings, kinds = knowledge.listings[numbers], knowledge.kinds[numbers]
    sorts = (
        listings == Listing.SURNAMES.value,
        listings == Listing.FIRST_NAMES.value,
        (kinds == WRITTEN_KINDS.index("name")) & (listings == Listing.THINGS.value),
        kinds == WRITTEN_KINDS.index("synonym"),
    )
    counts = np.array([np.bincount(owners, each, len(tiles)) for each in sorts]).T
    return np.hstack([traits, seen, np.log1p(counts) / 2], dtype=np.float32)
