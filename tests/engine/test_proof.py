from itertools import combinations, islice
from math import factorial
from string import ascii_lowercase

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grouping.engine.proof import count_partitions, explain, links_of, partitions
from grouping.engine.puzzle import Decoy, Group, Puzzle, rows
from grouping.engine.shape import SHAPES

TILES = "abcdefghijklmnop"
GROUPS = {"A": "abcd", "E": "efgh", "I": "ijkl", "M": "mnop"}


def puzzle(**decoys):
    return Puzzle(
        tuple(Group(label, tuple(words)) for label, words in GROUPS.items()),
        decoys=tuple(Decoy(label, tuple(words)) for label, words in decoys.items()),
    )


def brute_count(tiles, links):
    if not tiles:
        return 1
    linked = [set(words) for words in links.values() if tiles[0] in words]
    fours = ({tiles[0], *three} for three in combinations(tiles[1:], 3))
    return sum(
        brute_count([tile for tile in tiles if tile not in four], links)
        for four in fours
        if any(four <= words for words in linked)
    )


def test_four_separate_groups_make_one_partition():
    assert list(partitions(TILES, GROUPS)) == [tuple(map(tuple, GROUPS.values()))]


def test_two_labels_for_the_same_four_are_one_partition():
    assert count_partitions(TILES, GROUPS | {"again": "dcba"}) == 1


def test_two_words_that_can_swap_make_two():
    assert count_partitions(TILES, GROUPS | {"A": "abcde", "E": "defgh"}) == 2


def test_a_word_that_fits_nothing_makes_none():
    assert count_partitions(TILES, GROUPS | {"M": "mno"}) == 0
    assert list(partitions(TILES, {})) == []


def test_a_link_that_fits_everything_is_counted_without_listing():
    assert count_partitions(TILES, {"all": TILES}) == 2_627_625  # 16! / 4!^5
    assert len(list(islice(partitions(TILES, {"all": TILES}), 3))) == 3


def test_the_largest_board_is_counted_and_searched_under_a_link_that_fits_most_of_it():
    tiles = ascii_lowercase[:25]
    assert count_partitions(tiles, {"all": tiles}, 5) == factorial(25) // factorial(5) ** 6
    assert list(partitions(tiles, {"nearly all": tiles[:-1]}, 5)) == []


@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_every_shape_is_counted_and_explained(shape):
    tiles = ascii_lowercase[: shape.tiles]
    groups = [Group(words.upper(), tuple(words)) for words in rows(tiles, shape.size)]
    first, second = groups[:2]
    one_way = [Decoy(first.label, (second.words[0],))]
    both_ways = [*one_way, Decoy(second.label, (first.words[0],))]
    for decoys, solutions, steps in ((one_way, 1, shape.groups), (both_ways, 2, 0)):
        board = Puzzle(groups, decoys=decoys)
        assert count_partitions(tiles, links_of(board), shape.size) == solutions
        assert len(list(partitions(tiles, links_of(board), shape.size))) == solutions
        assert len(explain(board)) == steps


def test_a_spare_word_is_explained():
    steps = explain(puzzle(A="abcde"))
    assert [step.reason for step in steps] == ["no_other_home", "only_four", "only_four", "last"]
    assert (steps[0].anchors, steps[0].spares) == (tuple("abcd"), ("e",))


def test_a_word_already_placed_is_named():
    steps = explain(puzzle(E="aefgh"))
    assert (steps[0].group.label, steps[0].anchors) == ("A", tuple("bcd"))
    assert (steps[1].group.label, steps[1].reason, steps[1].taken) == ("E", "only_four", ("a",))


def test_a_false_group_is_ruled_out_once():
    steps = explain(puzzle(false="aeim"))
    assert [step.ruled_out for step in steps] == [(Decoy("false", tuple("aeim")),), (), (), ()]


def test_a_puzzle_with_two_solutions_has_no_explanation():
    assert explain(puzzle(A="abcde", E="defgh")) == ()
    assert explain(puzzle(A="abcdefgh")) == ()


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.dictionaries(st.sampled_from("AEIM"), st.sets(st.sampled_from(TILES), max_size=4)),
    st.dictionaries(
        st.sampled_from("XYZ"), st.sets(st.sampled_from(TILES), min_size=4, max_size=7)
    ),
)
def test_counts_match_brute_force_and_only_one_solution_is_ever_explained(spares, false):
    board = puzzle(**{label: sorted(words) for label, words in (spares | false).items()})
    links = links_of(board)
    expected = brute_count(TILES, links)
    assert count_partitions(TILES, links) == len(set(partitions(TILES, links))) == expected
    assert expected == 1 or explain(board) == ()
