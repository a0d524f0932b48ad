"""An editor changes a puzzle while people are playing it."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grouping.engine import Group, mending
from grouping.storage import sealed_links
from tests.player import Player, soup_of
from tests.samples import ANSWERS, GARDEN, HAND, MONEY, TREES, WRONG

PATH = "/puzzles/garden/"


def respelled(puzzle, **words):
    """With each group in alphabetical order, so that a mended word moves within it too."""
    groups = [
        replace(group, words=sorted(words.get(word, word) for word in group.words))
        for group in puzzle.groups
    ]
    return replace(puzzle, groups=groups)


@pytest.fixture
def publish(settings):
    def serve(puzzle):
        settings.GROUPING = {"PUZZLES": {"garden": puzzle}}

    serve(GARDEN)
    return serve


def test_mending_tiles_keeps_groups_mistakes_hints_and_marks(publish):
    player = Player(PATH)
    player.guess(TREES, (*HAND[:3], "YEN"))
    player.press("Pencil mark: circle", ["YEN", "OX"])
    player.press("Hint", ["EURO"])
    publish(respelled(GARDEN, OAK="YEW", YEN="ZLOTY"))
    player.open(PATH)
    assert player.selected == {"EURO"}
    assert {t["aria-label"] for t in player.form.select(".wg-mark-0 input")} == {"ZLOTY", "OX"}
    for shown in ("Score: 250", "Mistakes: 1 of 4", "YEW", "One away", "easiest group left"):
        assert shown in player.text


def test_a_finished_grid_outlives_a_mend(publish):
    player = Player(PATH)
    player.guess(WRONG[0], *ANSWERS[::-1])
    publish(respelled(GARDEN, ELM="YEW"))
    player.open(PATH)
    assert "4 of 4 groups · 1 mistake" in player.text


@pytest.mark.parametrize(
    "groups",
    [
        (Group("Fish", ("COD", "EEL", "RAY", "BASS")), *GARDEN.groups[1:]),
        (Group("a", (*TREES[:3], HAND[0])), Group("b", (*HAND[1:], TREES[3])), *GARDEN.groups[2:]),
        GARDEN.groups[:3],
    ],
    ids=["a new group", "regrouped", "smaller"],
)
def test_a_replaced_puzzle_says_so_and_plays(publish, groups):
    player = Player(PATH)
    player.guess(TREES)
    publish(replace(GARDEN, groups=groups))
    player.open(PATH)
    assert "has been replaced" in player.status
    player.guess(MONEY)
    assert "Score: 250" in player.text


@pytest.mark.parametrize("begun", [False, True])
def test_a_page_from_before_the_mend_makes_no_move_on_other_words(publish, begun):
    player = Player(PATH)
    if begun:
        player.guess(MONEY)
    publish(respelled(GARDEN, OAK="YEW"))
    update = soup_of(player.toggle("ELM"))
    assert ("YEW" in update.text, update.select("[checked]")) == (True, [])
    player.guess(HAND)
    assert "out of date" in player.status
    assert "Mistakes: 0 of 4" in player.text


def test_a_game_follows_a_link_through_an_edit(client):
    Player(f"/p/{sealed_links.seal(GARDEN)}/", client).guess(TREES)
    mended = respelled(GARDEN, OAK="YEW")
    assert "Score: 250" in Player(f"/p/{sealed_links.seal(mended)}/", client).text
    another = replace(mended, title="Week 2")
    assert "Score: 0" in Player(f"/p/{sealed_links.seal(another)}/", client).text


@given(st.lists(st.sampled_from(GARDEN.words), min_size=1, max_size=2, unique=True))
def test_each_tile_is_found_again(typos):
    mended = respelled(GARDEN, **{word: f"{word}S" for word in typos})
    places = mending.new_places(mending.imprint_of(GARDEN, GARDEN.answers), GARDEN.answers, mended)
    for old, new in places.items():
        assert mended.tiles[new].startswith(GARDEN.tiles[old])


def test_an_imprint_tells_nothing_of_the_groups():
    laid_out = replace(GARDEN, layout=GARDEN.words)
    across = [Group(str(n), words) for n, words in enumerate(zip(*ANSWERS, strict=True))]
    regrouped = replace(laid_out, groups=across)
    assert mending.imprint_of(laid_out, ()) == mending.imprint_of(regrouped, ())
