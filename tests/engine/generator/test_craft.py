import pytest

from grouping.engine.generator import craft
from grouping.engine.generator.stock import plain_themes, wordplay_themes
from grouping.engine.lexicon.wordplay import ALL_DEVICES


@pytest.fixture(scope="module")
def themes():
    played = (theme for device in ALL_DEVICES for theme in wordplay_themes(device))
    return {theme.label: theme for theme in reversed((*plain_themes(), *played))}


def test_a_word_in_its_second_meaning_is_disguised(themes):
    assert themes["trees"].disguise("palm") > themes["trees"].disguise("maple")


@pytest.mark.parametrize(
    ("one", "other", "alike"),
    [("hotel", "motel", True), ("sidewalk", "walkway", True), ("inn", "hotel", False)],
)
def test_words_that_sort_themselves(one, other, alike):
    assert craft.look_alike(one, other) is alike


def test_the_same_category_is_harder_in_other_words_or_under_a_trap(themes):
    trees, plain = themes["trees"], ["oak", "elm", "birch", "maple"]
    assert craft.hardness(trees, plain, set()) < craft.hardness(trees, plain, {"oak"})
    assert craft.hardness(trees, plain, set()) < craft.hardness(
        trees, ["palm", "ash", "pine", "fir"], set()
    )


def test_a_carrier_seems_to_belong_elsewhere(themes):
    assert themes["starting with birds"].root_of("wrench") == "wren"
    assert "catfish" not in themes["starting with animals"].words


def test_a_convincing_trap_scores_above_a_weak_one_and_a_stock_list_below_a_twist(themes):
    trees = {themes["trees"]: ["palm", "ash", "pine", "fir"]}
    fish, jumble = [["carp", "pike", "sole", "salmon"]], [["carp", "ladder", "violin", "cloud"]]
    assert craft.craft_score(trees, fish) > craft.craft_score(trees, jumble)
    parts = {themes["parts of a book"]: ["chapter", "flap", "jacket", "spine"]}
    twist = {themes["things to crack"]: ["code", "joke", "whip", "safe"]}
    assert craft.craft_score(twist, fish) > craft.craft_score(parts, fish)
