"""Extra training boards, for the links that are too rare in an archive to be learned from it."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from grouping.engine.errors import InputError
from grouping.engine.generator import DIFFICULTIES, generate
from grouping.engine.puzzle import GROUP_SIZE, Group, Puzzle
from grouping.engine.solver.knowledge import load_knowledge
from grouping.engine.solver.tiles import read_tile
from grouping.engine.solver.tricks import TRICKS

_TILE_RANKS = slice(200, 30_000)
_UNLIKELY = 0.012  # a setter's trick is one that few words would fit by accident


def made_up_puzzles(real: Sequence[Puzzle]) -> list[Puzzle]:
    """Generated puzzles, and real ones with a group of wordplay in place of their last."""
    dealt = [
        generate(kind, DIFFICULTIES[number % len(DIFFICULTIES)], f"training-{number}")
        for kind, count in (("spelling", 30), ("meaning", 15))
        for number in range(count)
    ]
    dice = random.Random(0)
    spliced = []
    for puzzle, group in zip(dice.sample(real, len(real) // 6), _wordplay(dice), strict=False):
        try:
            spliced.append(replace(puzzle, groups=(*puzzle.groups[:-1], group), layout=()))
        except InputError:  # a word of the new group was on the board already
            continue
    return dealt + spliced


def _wordplay(dice: random.Random) -> Iterator[Group]:
    while True:
        for trick, categories in _disguises().items():
            disguises = dice.choice(categories)
            words = [
                dice.choice(disguises[m][:4]) for m in dice.sample(list(disguises), GROUP_SIZE)
            ]
            yield Group(trick, tuple(words))


@cache
def _disguises() -> dict[str, list[dict[str, list[str]]]]:
    """For each trick, the categories that it suits: their members, and the words that hide each."""
    knowledge = load_knowledge()
    words, listed = knowledge.lexicon.words, knowledge.homes.slots
    tiles = [read_tile(w, knowledge) for w in words[_TILE_RANKS] + [w for w in words if " " in w]]
    found = {}
    for name, trick in TRICKS.items():
        hiders = defaultdict(list)
        for tile in tiles:
            for variant in trick.variants(tile, knowledge):
                if variant in listed and not {variant, f"{variant}s"} & set(tile.forms):
                    hiders[variant].append(tile.text)
        usable = (
            {member: hiders[member] for member in category.well_known if member in hiders}
            for number, category in enumerate(knowledge.categories)
            if trick.chance(number, knowledge) < _UNLIKELY
        )
        if suited := [members for members in usable if len(members) >= GROUP_SIZE]:
            found[name] = suited
    return found
