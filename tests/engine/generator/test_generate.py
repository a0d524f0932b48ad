"""Checks dealt puzzles against the base with code that shares nothing with the generator."""

import os
import re
import subprocess
import sys
from collections import Counter, defaultdict
from datetime import timedelta
from functools import cache
from itertools import combinations, pairwise
from string import ascii_lowercase

import pytest

from grouping.engine import InputError, daily
from grouping.engine.generator import DEALT_SHAPES, generate
from grouping.engine.generator.dealer import deal
from grouping.engine.generator.proving import Avoid
from grouping.engine.generator.reserved import spoils_a_daily
from grouping.engine.lexicon.base import load_categories
from grouping.engine.lexicon.membership import POSSIBLE, likely_swaps
from grouping.engine.lexicon.wordplay import HOMOPHONES_FILE
from grouping.engine.proof import explain, links_of
from grouping.engine.puzzle import KINDS, rows
from grouping.engine.traps import traps_of

ORDERS = [
    (kind, difficulty, seed)
    for kind in ("meaning", "spelling")
    for difficulty in (1, 2, 3)
    for seed in range(6)
]
dealt = cache(generate)


@pytest.fixture(scope="module")
def base():
    return {category.label.lower(): category for category in load_categories()}


def shape(word):
    return "".join("v" if letter in "aeiou" else "y" if letter == "y" else "c" for letter in word)


SPELLINGS = [
    lambda w: any(a == b for a, b in pairwise(w)),
    lambda w: sum(a == b for a, b in pairwise(w)) > 1,
    lambda w: len(w) > 2 and w == w[::-1],
    lambda w: len(w) > 2 and w[0] == w[-1],
    lambda w: len(w) > 3 and w[:2] == w[-2:],
    lambda w: len(w) > 3 and w == w[: len(w) // 2] * 2,
    lambda w: len(w) > 3 and all(a <= b for a, b in pairwise(w)),
    lambda w: len(w) > 3 and all(a >= b for a, b in pairwise(w)),
    lambda w: len(w) > 2 and "v" not in shape(w),
    lambda w: all(vowel in w for vowel in "aeiou"),
    lambda w: "vvv" in shape(w),
    lambda w: "ccccc" in shape(w),
    lambda w: any(w[at : at + 3] in ascii_lowercase for at in range(len(w) - 2)),
    lambda w: any(w.count(letter) == 4 for letter in w),
    lambda w: len(w) > 3 and not w.strip("qwertyuiop"),
    *(lambda w, v=v: w.count(v) == shape(w).count("v") > 2 for v in "aeiou"),
]


def spelling_links(tiles):
    bare = {tile: re.sub("[^a-z]", "", tile) for tile in tiles}
    for obeys in SPELLINGS:
        yield {tile for tile in tiles if obeys(bare[tile])}
    for word in bare.values():
        yield {tile for tile in tiles if len(word) > 2 and sorted(bare[tile]) == sorted(word)}
        # Any longer run, at either end or inside, picks out a subset of one of these.
        for at in range(len(word) - 2):
            yield {tile for tile in tiles if word[at : at + 3] in bare[tile]}


@cache
def knowledge():
    members = [(category.kind, set(category.members)) for category in load_categories()]
    nouns = [words for kind, words in members if kind not in ("before", "after")]
    roots = {word for words in nouns for word in words if len(word) > 2 and word.isalpha()}
    sounds = [line.split() for line in HOMOPHONES_FILE.read_text("utf-8").splitlines()[1:]]
    by_letters, homes = defaultdict(list), defaultdict(list)
    for root in roots:
        by_letters[tuple(sorted(root))].append(root)
    for number, words in enumerate(nouns):
        for root in words & roots:
            homes[root].append(number)
    return [words for _, words in members], nouns, dict(homes), by_letters, sounds


def wordplay_links(tiles):
    _, nouns, homes, by_letters, sounds = knowledge()
    for device in (
        lambda w: [w[:size] for size in range(len(w))],
        lambda w: [w[size:] for size in range(len(w))],
        lambda w: [other for alike in sounds if w in alike for other in alike],
        lambda w: by_letters[tuple(sorted(w))],
        lambda w: [letter + w for letter in ascii_lowercase if len(w) > 2],
        lambda w: [w + letter for letter in ascii_lowercase if len(w) > 2 and letter != "s"],
    ):  # A letter added is a case of the first two.
        hidden = {tile: homes.keys() & set(device(tile)) - {tile} for tile in tiles}
        every = set().union(*hidden.values())
        for number, count in Counter(number for root in every for number in homes[root]).items():
            if count >= 4:
                yield {tile for tile in tiles if hidden[tile] & nouns[number]}


def known_fours(tiles):
    listed = (words & tiles for words in knowledge()[0])
    links = (*listed, *wordplay_links(tiles), *spelling_links(tiles))
    return {frozenset(four) for link in links if len(link) > 3 for four in combinations(link, 4)}


def solutions(tiles, fours):
    if not tiles:
        return [set()]
    options = [four for four in fours if min(tiles) in four and four <= tiles]
    return [{four} | rest for four in options for rest in solutions(tiles - four, fours)]


def lower(words):
    return frozenset(word.lower() for word in words)


@pytest.mark.parametrize("order", ORDERS, ids=str)
def test_all_that_is_known_allows_one_solution(order):
    puzzle = dealt(*order)
    own = {lower(group.words) for group in puzzle.groups}
    recorded = {lower(four) for link in links_of(puzzle).values() for four in combinations(link, 4)}
    assert solutions(lower(puzzle.words), known_fours(lower(puzzle.words)) | recorded) == [own]
    assert order[0] == "spelling" or likely_swaps(puzzle.groups, POSSIBLE) == []


def test_the_recount_can_find_a_second_solution():
    tiles = lower(["oak", "elm", "birch", "cherry", "mango", "kiwi", "grape", "lime"])
    assert len(solutions(tiles, known_fours(tiles))) > 1


@pytest.mark.parametrize("order", ORDERS, ids=str)
def test_a_puzzle_is_ready_to_show(order):
    puzzle = dealt(*order)
    assert puzzle.proved
    assert len(explain(puzzle)) == 4
    assert all(word.isupper() for word in puzzle.words)
    for group in puzzle.groups:
        assert group.kind in KINDS
        assert not group.label[:2].islower()
        assert bool(group.note) == (group.kind in ("hidden", "homophone", "anagram", "letter"))
        assert lower(group.words).isdisjoint(group.label.lower().split())
        assert all(len(set(row) & set(group.words)) < 3 for row in rows(puzzle.layout))


@pytest.mark.parametrize("order", [o for o in ORDERS if o[0] == "meaning"], ids=str)
def test_a_meaning_puzzle_has_four_kinds_of_well_known_words(order, base):
    puzzle = dealt(*order)
    assert len({group.kind for group in puzzle.groups}) == 4
    plain = [(group, base[group.label.lower()]) for group in puzzle.groups if not group.note]
    for group, category in plain:
        assert lower(group.words) <= set(category.well_known)
        assert not category.solver_only


def test_spelling_puzzles_use_ten_families():
    groups = [g for seed in range(30) for g in dealt("spelling", 2 + seed % 2, seed).groups]
    assert len({re.sub("[A-Z]+", "", group.label) for group in groups}) >= 10


def test_seeds_differ_and_a_number_is_its_digits():
    assert len({dealt(*order).words for order in ORDERS}) == len(ORDERS)
    assert generate("meaning", 2, "5") == dealt("meaning", 2, 5)


def test_another_process_deals_the_same():
    orders = ORDERS[::3]
    code = (
        "from grouping.engine.generator import generate;"
        f"print([generate(*order) for order in {orders}])"
    )
    unlike_ours = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    environment = os.environ | {"PYTHONHASHSEED": unlike_ours, "PYTHONUTF8": "1"}
    output = subprocess.check_output([sys.executable, "-c", code], env=environment)
    assert output.decode().strip() == f"{[generate(*order) for order in orders]}"


@pytest.mark.parametrize("kind", ["meaning", "spelling"])
def test_a_deal_avoids_what_it_is_told_to(kind):
    first = deal(kind, 2, 0)
    second = deal(kind, 2, 0, Avoid(frozenset(first.sources), lower(first.puzzle.words)))
    assert set(first.sources).isdisjoint(second.sources)
    assert set(first.puzzle.words).isdisjoint(second.puzzle.words)


@pytest.mark.parametrize(
    ("kind", "level", "cause"), [("x", 1, "kind"), ("meaning", 4, "difficulty")]
)
def test_a_bad_order_is_refused(kind, level, cause):
    with pytest.raises(InputError, match=cause):
        generate(kind, level)


def test_a_false_group_is_of_well_known_members_and_never_a_blank(base):
    strays = [
        (base[decoy.label.lower()], lower(decoy.words))
        for puzzle in (dealt("meaning", 2, seed) for seed in range(40))
        for decoy in puzzle.decoys
        if decoy.label not in {group.label for group in puzzle.groups}
    ]
    assert strays
    for category, words in strays:
        assert words <= set(category.well_known)
        assert category.kind not in ("before", "after")


def test_words_that_share_a_prefix_part_ways_right_after_it():
    for seed in range(20):
        group = dealt("spelling", 1, seed).groups[0]
        prefix = group.label.removeprefix("Starts with ")
        assert len({word[len(prefix)] for word in group.words}) == 4


@pytest.mark.parametrize("shape", DEALT_SHAPES, ids=str)
@pytest.mark.parametrize("kind", ["meaning", "spelling"])
def test_each_shape_is_dealt_and_proved(kind, shape):
    puzzle = generate(kind, 1, 0, shape)
    assert (puzzle.shape, puzzle.proved, len(explain(puzzle))) == (shape, True, shape.groups)


def test_the_kind_of_trap_varies_from_board_to_board():
    boards = [dealt("meaning", 2, seed) for seed in range(40)]
    traps = [traps_of(board) for board in boards]
    counts = Counter(kind for found in traps for kind in {trap.kind for trap in found})
    counts["none"] = sum(not found for found in traps)
    counts["two"] = sum(len(found) > 1 for found in traps)
    counts["wordplay"] = sum(any(group.note for group in board.groups) for board in boards)
    kinds = ("false_group", "spares", "too_few", "none", "two", "wordplay")
    assert all(1 <= counts[kind] <= 28 for kind in kinds), counts


def test_no_deal_has_three_words_of_a_daily_group():
    days = range((daily.last_day() - daily.FIRST_DAY).days + 1)
    groups = [g for n in days for g in daily.puzzle_on(daily.FIRST_DAY + timedelta(n)).groups]
    threes = {frozenset(three) for g in groups for three in combinations(lower(g.words), 3)}
    assert all(spoils_a_daily([*lower(group.words[:3]), "other"]) for group in groups[::50])
    for order in (*ORDERS, *(("meaning", 2, seed) for seed in range(40))):
        for group in dealt(*order).groups:
            assert threes.isdisjoint(map(frozenset, combinations(lower(group.words), 3)))
