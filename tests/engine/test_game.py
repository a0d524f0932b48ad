from dataclasses import replace
from itertools import combinations, islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grouping.engine import InputError
from grouping.engine.classic import CLASSIC
from grouping.engine.game import Game, Hint, Move, Outcome, State, play, select
from tests.samples import (
    ANSWERS,
    CLASSIC_ANSWERS,
    CLASSIC_WRONG,
    GARDEN,
    HAND,
    ONE_AWAY,
    SUN,
    TREES,
    WRONG,
)

UNLIMITED = replace(GARDEN, rules="unlimited")


class Player:
    def __init__(self, puzzle):
        self.game = Game(puzzle)

    def do(self, action, value=None):
        state, outcome = play(self.game, Move(action, value))
        self.game = Game(self.game.puzzle, state)
        return outcome

    def tap(self, *words):
        return [self.do("toggle", self.game.puzzle.tiles.index(word)) for word in words][-1]

    def guess(self, words):
        self.do("clear")
        self.tap(*words)
        return self.do("submit")

    @property
    def selected(self):
        return {self.game.puzzle.tiles[tile] for tile in self.game.state.selected}


def test_a_tap_selects_another_deselects_and_a_fifth_is_refused():
    player = Player(CLASSIC)
    player.tap("CIVIC", "CIVIC", *SUN)
    assert player.tap("LEVEL") is Outcome.FULL
    assert player.selected == set(SUN)


def test_too_few_is_no_mistake():
    player = Player(CLASSIC)
    assert player.guess(SUN[:3]) is Outcome.TOO_FEW
    assert player.game.mistakes == 0


def test_strict_groups_score_lock_and_stay():
    player = Player(CLASSIC)
    scores = []
    for group in CLASSIC_ANSWERS[:3]:
        assert player.guess(group) is Outcome.CORRECT
        scores.append(player.game.score)
    assert player.tap("SUNDEW") is Outcome.LOCKED
    assert player.selected == set()
    assert player.guess(CLASSIC_ANSWERS[3]) is Outcome.WON
    assert [*scores, player.game.score] == [250, 500, 750, 1000]
    assert player.game.order == tuple(range(16))


def test_strict_second_different_miss_deadlocks_and_hides_the_answers():
    player = Player(CLASSIC)
    near = (*SUN[:3], "CIVIC")
    assert player.guess(near) is Outcome.WRONG
    assert player.selected == set(near)
    assert player.guess(near[::-1]) is Outcome.REPEATED
    assert player.game.mistakes == 1
    assert player.guess(CLASSIC_WRONG[0]) is Outcome.LOST
    assert player.game.revealed == []
    assert not player.game.answers_shown


def test_standard_fourth_mistake_ends_it_even_if_one_away():
    player = Player(GARDEN)
    player.guess(ANSWERS[2])
    for word in ("OAK", "ELM", "BIRCH"):
        assert player.guess((word, "NAIL", "RAIN", "OX")) is Outcome.WRONG
    assert player.guess(ONE_AWAY) is Outcome.LOST
    assert player.game.revealed == [0, 1, 3]
    assert player.game.order == ()


def test_standard_tiles_close_up_in_order():
    player = Player(GARDEN)
    assert player.guess(ONE_AWAY) is Outcome.ONE_AWAY
    player.guess(TREES)
    left = [GARDEN.tiles[tile] for tile in player.game.order]
    assert left == [word for word in GARDEN.tiles if word not in TREES]


def test_unlimited_counts_every_mistake_in_bounded_state():
    player = Player(UNLIMITED)
    player.guess(TREES)
    for guess in islice(combinations(GARDEN.words[4:], 4), 1, 101):
        player.guess(guess)
    assert (player.game.mistakes, player.game.score, player.game.over) == (100, 250, False)
    assert len(player.game.state.guesses) == 41


def test_the_cursor_stops_at_the_edges():
    player = Player(CLASSIC)
    visited = []
    for direction in ["up", "left", *["right"] * 4, *["down"] * 4, "left", "up"]:
        player.do(direction)
        visited.append(player.game.state.cursor)
    assert visited == [0, 0, 1, 2, 3, 3, 7, 11, 15, 15, 14, 10]


def test_a_mark_is_set_recalled_replaced_and_erased():
    player = Player(GARDEN)
    assert player.do("mark", 0) is Outcome.NOTHING_TO_MARK
    player.tap(*TREES)
    assert player.do("mark", 0) is Outcome.MARKED
    assert player.selected == set()
    player.tap("PALM")
    player.do("mark", 1)
    player.do("mark", 0)
    assert player.selected == set(TREES[:3])
    assert player.do("mark", 0) is Outcome.UNMARKED
    assert [len(tiles) for tiles in player.game.state.marks] == [0, 1, 0, 0]


def test_hints_follow_the_easiest_unsolved_group():
    player = Player(GARDEN)
    player.do("hint")
    player.guess(HAND)
    assert [player.do("hint") for _ in range(4)] == [Outcome.HINTED] * 3 + [Outcome.NO_MORE_HINTS]
    player.guess(TREES)
    player.do("hint")
    steps = [Hint(0, step) for step in ("kind", "word", "pair", "label")]
    assert player.game.hints == [*steps, Hint(2, "kind")]


def test_a_plain_form_with_five_keeps_the_earlier_four():
    game = Game(GARDEN, State(selected=frozenset({5, 6, 7, 8})))
    assert select(game, {0, 5, 6, 7, 8}) == (game.state, Outcome.FULL)


@pytest.mark.parametrize(
    ("puzzle", "move"),
    [
        (GARDEN, Move("toggle", 16)),
        (GARDEN, Move("toggle", -1)),
        (GARDEN, Move("mark", 4)),
        (GARDEN, Move("mark")),
        (GARDEN, Move("submit", 1)),
        (GARDEN, Move("win")),
        (replace(GARDEN, hints=False), Move("hint")),
        (CLASSIC, Move("shuffle")),
        (CLASSIC, Move("mark", 0)),
    ],
)
def test_impossible_moves_are_refused(puzzle, move):
    with pytest.raises(InputError):
        play(Game(puzzle), move)


PLAIN = ["up", "down", "left", "right", "toggle", "clear", "submit", "shuffle", "hint"]
STEPS = st.one_of(
    st.sampled_from(PLAIN).map(Move),
    st.builds(Move, st.sampled_from(["toggle", "point"]), st.integers(0, 15)),
    st.builds(Move, st.just("mark"), st.integers(0, 3)),
    st.sampled_from(range(8)),
)


@given(st.sampled_from([CLASSIC, GARDEN, UNLIMITED]), st.lists(STEPS, min_size=5, max_size=50))
def test_any_play_keeps_the_invariants(puzzle, steps):
    player = Player(puzzle)
    guesses = [*CLASSIC_ANSWERS, *CLASSIC_WRONG] if puzzle is CLASSIC else [*ANSWERS, *WRONG]
    for step in steps:
        before = player.game
        if isinstance(step, int):
            player.guess(guesses[step])
        elif puzzle is not CLASSIC or step.action not in ("shuffle", "hint", "mark"):
            outcome = player.do(*step)
            if outcome is Outcome.SHUFFLED:
                assert player.game.order != before.order
                assert set(player.game.order) == set(before.order)
            if step.action != "submit":
                assert player.game.state.guesses == before.state.guesses
        game, state = player.game, player.game.state
        assert len(state.selected) <= 4
        assert not state.selected & game.locked
        assert len(set(state.guesses)) == len(state.guesses)
        assert 0 <= game.mistakes - before.mistakes <= 1
        assert not (game.won and game.lost)
        assert game.over or state.cursor in game.order
        assert not before.over or state == before.state
    player.do("restart")
    assert player.game.state == State()


def test_after_a_miss_another_mark_recalls_its_own_words():
    player = Player(GARDEN)
    for mark, words in enumerate([WRONG[0], WRONG[1]]):
        player.tap(*words)
        player.do("mark", mark)
    marks = player.game.state.marks
    player.guess(WRONG[0])
    player.do("mark", 1)
    assert (player.selected, player.game.state.marks) == (set(WRONG[1]), marks)
