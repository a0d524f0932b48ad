"""Boards like those that people write first, which no archive has and the generator avoids.

From published boards alone the solver would learn that the obvious link is never the setter's, and
would call RED, BLUE, GREEN and YELLOW racing flags.
"""

import random
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from itertools import islice

from grouping.engine.errors import InputError
from grouping.engine.lexicon.base import Category, load_categories
from grouping.engine.lexicon.compiled import load_lexicon
from grouping.engine.lexicon.index_categories import is_obvious
from grouping.engine.lexicon.spelling_rules import SHAPES, Rule, rule
from grouping.engine.lexicon.vocabulary import everyday_set
from grouping.engine.lexicon.wordplay import halves
from grouping.engine.puzzle import GROUP_SIZE, Group, Puzzle

_GROUPS = 4
_FIRST_TO_MIND = 6  # a category lists its most typical members first
_COMMON = 10_000
_WORD_RANKS = slice(1000, 60_000)


@cache
def first_puzzles() -> list[Puzzle]:
    dice = random.Random(0)
    counts = ((_plain, 70), (_spelt, 110), (_rhyming, 70), (_any_of_those, 40))
    return [board for make, count in counts for board in islice(_boards(make, dice), count)]


def _boards(make: Callable[[random.Random], Group], dice: random.Random) -> Iterator[Puzzle]:
    while True:
        with suppress(InputError):  # two groups share a word or a label
            yield Puzzle(tuple(make(dice) for _ in range(_GROUPS)))


def _plain(dice: random.Random) -> Group:
    category = dice.choice(_obvious())
    typical = category.well_known[:_FIRST_TO_MIND]
    return Group(category.label, tuple(dice.sample(typical, GROUP_SIZE)))


def _spelt(dice: random.Random) -> Group:
    obeying = dice.choice(_spelling_rules())
    chosen = dice.choice(list(obeying))
    return Group(chosen.label, tuple(dice.sample(obeying[chosen], GROUP_SIZE)))


def _rhyming(dice: random.Random) -> Group:
    words = dice.sample(dice.choice(_rhymes()), GROUP_SIZE)
    return Group(f"words that rhyme with {words[0]}", tuple(words))


def _any_of_those(dice: random.Random) -> Group:
    return dice.choice((_plain, _plain, _spelt, _rhyming))(dice)


@cache
def _rhymes() -> list[list[str]]:
    """Sets of short everyday words that rhyme."""
    lexicon, by_sound = load_lexicon(), defaultdict(list)
    for row, word in enumerate(lexicon.words[:_COMMON]):
        if 3 <= len(word) <= 4 and word in everyday_set():
            for sound in lexicon.relations["rhymes"].targets(row):
                by_sound[sound].append(word)
    return [words for words in by_sound.values() if len(words) >= 2 * GROUP_SIZE]


@cache
def _obvious() -> list[Category]:
    return [c for c in load_categories() if is_obvious(c) and len(c.well_known) >= GROUP_SIZE]


@cache
def _spelling_rules() -> list[dict[Rule, list[str]]]:
    """Rules with the words that obey them: the halves of compounds, and then the shapes."""
    words = [word for word in load_lexicon().words[_WORD_RANKS] if word.isalpha() and len(word) > 3]
    by_half = defaultdict(list)
    for word in words:
        for first, last in halves(word):
            by_half[rule("prefix", first)].append(word)
            by_half[rule("suffix", last)].append(word)
    shapes = {rule(family): list(filter(rule(family).matches, words)) for family in SHAPES}
    return [
        {each: found for each, found in rules.items() if len(found) >= 2 * GROUP_SIZE}
        for rules in (by_half, shapes)
    ]
