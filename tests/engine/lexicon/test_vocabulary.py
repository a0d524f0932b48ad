import pytest

from grouping.engine.lexicon.vocabulary import (
    are_akin,
    everyday_words,
    gives_away,
    is_tile,
    singular,
)


@pytest.mark.parametrize(
    "pair",
    [
        "berries/berry",
        "movies/movie",
        "boxes/box",
        "bases/base",
        "leaves/leaf",
        "wolves/wolf",
        "saves/save",
        "locomotives/locomotive",
        "mice/mouse",
        "grass/grass",
        "octopus/octopus",
        "menus/menu",
        "quokkas/quokka",
        "galaxies/galaxy",
        "phylogenies/phylogeny",
    ],
)
def test_the_singular_of_a_noun(pair):
    plural, expected = pair.split("/")
    assert singular(plural) == singular(expected) == expected


@pytest.mark.parametrize(
    "pair",
    [
        "run/running",
        "bake/baker",
        "berry/berries",
        "leaf/leaves",
        "mouse/mice",
        "ice/ice cream",
        "snow/snowman",
        "legislation/legislative",
        "sun/sunrise",
        "wake/awaken",
        "importance/unimportant",
        "spotlight/lighten",
    ],
)
def test_forms_of_one_word_are_akin(pair):
    one, other = pair.split("/")
    assert are_akin(one, other)
    assert are_akin(other, one)


@pytest.mark.parametrize("pair", ["cat/cattle", "pear/pearl", "bass/base", "sunrise/sunbeam"])
def test_words_that_only_look_alike_are_not(pair):
    assert not are_akin(*pair.split("/"))


@pytest.mark.parametrize(
    ("label", "tile", "expected"),
    [
        ("berries", "blueberry", True),
        ("move quickly", "quick", True),
        ("___ ball", "ballroom", True),
        ("parts of a shoe", "shoelace", True),
        ("parts of a shoe", "tongue", False),
        ("things in the sky", "theater", False),
    ],
)
def test_gives_away(label, tile, expected):
    assert gives_away(label, tile) is expected


@pytest.mark.parametrize(
    "word", ["beer", "murders", "root beer", "r2-d2", "x", "internationalization"]
)
def test_some_words_are_never_tiles(word):
    assert not is_tile(word)


def test_every_everyday_word_can_be_a_tile():
    assert len(everyday_words()) > 5_000
    assert [word for word in everyday_words() if not is_tile(word)] == []
