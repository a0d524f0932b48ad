import pytest

from grouping.signals import guess_made
from tests.player import Player
from tests.samples import ANSWERS, TREES, WRONG

pytestmark = pytest.mark.usefixtures("samples")
PATH = "/puzzles/garden/"


@pytest.fixture
def guesses():
    heard = []

    def listen(**arguments):
        heard.append(arguments)

    guess_made.connect(listen)
    yield heard
    guess_made.disconnect(listen)


def test_each_counted_guess_is_announced_once(guesses):
    player = Player(PATH)
    player.guess(WRONG[0], WRONG[0], TREES[:2], WRONG[0], *ANSWERS, [])
    assert [set(heard["words"]) for heard in guesses] == list(map(set, [WRONG[0], *ANSWERS]))
    assert [heard["correct"] for heard in guesses] == [False, True, True, True, True]
    assert {(heard["mistakes"], heard["replay"]) for heard in guesses} == {(1, False)}


def test_hints_before_a_restart_are_reported(guesses, finished_games):
    player = Player(PATH)
    player.press("Hint")
    player.press("Hint")
    player.restart()
    player.press("Hint")
    player.guess(*ANSWERS)
    for heard in (guesses[0], *finished_games):
        assert (heard["hints"], heard["total_hints"], heard["restarted"]) == (1, 3, True)


def test_a_failing_receiver_does_not_cost_a_guess():
    def fail(**kwargs):
        raise RuntimeError

    guess_made.connect(fail)
    player = Player(PATH)
    player.guess(TREES)
    guess_made.disconnect(fail)
    assert "Score: 250" in player.text
