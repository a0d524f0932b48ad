"""Proves the classic puzzle with predicates and a search that share no code with the engine."""

from itertools import combinations, pairwise

from grouping.engine.classic import CLASSIC

RULES = {
    "starts with SUN": lambda word: word[:3] == "SUN",
    "ends with LIGHT": lambda word: word[-5:] == "LIGHT",
    "two identical letters side by side": lambda word: any(a == b for a, b in pairwise(word)),
    "reads the same reversed": lambda word: word == word[::-1],
}


def count_covers(words):
    if not words:
        return 1
    first, *rest = words
    return sum(
        count_covers([word for word in rest if word not in others])
        for others in combinations(rest, 3)
        if any(all(map(rule, (first, *others))) for rule in RULES.values())
    )


def test_the_sixteen_words_differ():
    assert len(set(CLASSIC.tiles)) == len(CLASSIC.tiles) == 16


def test_each_word_matches_exactly_one_rule():
    assert {sum(rule(word) for rule in RULES.values()) for word in CLASSIC.tiles} == {1}


def test_each_rule_matches_exactly_its_four_words():
    matched = {label: set(filter(rule, CLASSIC.tiles)) for label, rule in RULES.items()}
    assert matched == {group.label: set(group.words) for group in CLASSIC.groups}


def test_there_is_exactly_one_partition():
    assert count_covers(CLASSIC.tiles) == 1


def test_the_counter_sees_rival_partitions():
    swapped = {"SUNDEW": "SUNLIGHT", "SKYLIGHT": "SUNNYLIGHT"}
    assert count_covers([swapped.get(word, word) for word in CLASSIC.tiles]) == 2


def test_each_group_is_spread_over_the_rows():
    for group in CLASSIC.groups:
        assert {CLASSIC.tiles.index(word) // 4 for word in group.words} == {0, 1, 2, 3}
