"""Extra training boards, for the links that are too rare in an archive to be learned from it."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import compress

import numpy as np

from grouping.engine.errors import InputError
from grouping.engine.generator import DIFFICULTIES, generate
from grouping.engine.lexicon.base import solvers_categories
from grouping.engine.lexicon.index_building import with_rows
from grouping.engine.puzzle import GROUP_SIZE, MAX_LABEL_LENGTH, Group, Puzzle
from grouping.engine.solver.knowledge import load_knowledge
from grouping.engine.solver.tiles import read_tiles
from grouping.engine.solver.tricks import TRICKS, roots_of
from tools.training.first_puzzles import first_puzzles

_TILE_RANKS = slice(200, 20_000)
_PHRASES = 15_000
_UNLIKELY = 0.012  # a setter's trick is one that few words would fit by accident


def made_up_puzzles(real: Sequence[Puzzle]) -> list[Puzzle]:
    """Generated and simple puzzles, and real ones with wordplay in place of their last group."""
    dice = random.Random(0)
    spliced = []
    for puzzle, group in zip(dice.sample(real, len(real) // 6), _wordplay(dice), strict=False):
        try:
            spliced.append(replace(puzzle, groups=(*puzzle.groups[:-1], group), layout=()))
        except InputError:  # a word of the new group was on the board already
            continue
    return [*_dealt(), *first_puzzles(), *spliced]


@cache
def _dealt() -> list[Puzzle]:
    return [
        generate(kind, DIFFICULTIES[number % len(DIFFICULTIES)], f"training-{number}")
        for kind, count in (("spelling", 50), ("meaning", 15))
        for number in range(count)
    ]


def _wordplay(dice: random.Random) -> Iterator[Group]:
    while True:
        for categories in _disguises().values():
            label, disguises = dice.choice(categories)
            words = [
                dice.choice(disguises[m][:4]) for m in dice.sample(list(disguises), GROUP_SIZE)
            ]
            yield Group(label[:MAX_LABEL_LENGTH], tuple(words))


@cache
def _disguises() -> dict[str, list[tuple[str, dict[str, list[str]]]]]:
    """For each trick, the categories that it suits: a label, and the words hiding each member."""
    knowledge = load_knowledge()
    words = knowledge.lexicon.words
    categories = [category for written in solvers_categories() for category in with_rows(written)]
    phrases = [word for word in words if " " in word][:_PHRASES]
    tiles = read_tiles([*words[_TILE_RANKS], *phrases], knowledge)
    roots, found = roots_of(tiles, knowledge), {}
    for number, (name, trick) in enumerate(TRICKS.items()):
        hiders = defaultdict(list)
        # A setter adds or changes a letter in a word, and seldom in a phrase.
        tried = len(tiles) - len(phrases) * (trick.device.kind == "letter")
        some = (roots.tricks == number) & (roots.columns < tried)
        for slot, column in zip(roots.slots[some], roots.columns[some], strict=True):
            if f"{(root := knowledge.keys[slot])}s" not in tiles[column].forms:
                hiders[root].append(tiles[column].text)
        unlikely = trick.chance(np.arange(len(categories)), knowledge) < _UNLIKELY
        usable = (
            (trick.device.label(c), {m: hiders[m] for m in c.well_known if m in hiders})
            for c in compress(categories, unlikely)
        )
        if suited := [each for each in usable if len(each[1]) >= GROUP_SIZE]:
            found[name] = suited
    return found
