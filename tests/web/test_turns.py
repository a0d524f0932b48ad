import threading
import time

import pytest

from grouping.web import turns
from grouping.web.turns import BusyError, Line, Ticket


class Crowd:
    """Lines requests up behind one that has the turn, on a clock that only their work moves."""

    def __init__(self, monkeypatch, places=100):
        self.line, self.now = Line(1, places), 0
        self.moves_seconds, self.rests = 0, []
        self.served, self.refused, self.threads = [], [], []
        monkeypatch.setattr(turns, "time", self)
        monkeypatch.setattr(turns, "LONG_TURN_SECONDS", 60)
        monkeypatch.setattr(turns, "_LOOK_SECONDS", 0.01)
        self.first = self.line.turn(Ticket("first", "solve"))
        self.first.__enter__()

    def monotonic(self):
        return self.now

    def thread_time(self):
        return 0

    def process_time(self):
        return self.moves_seconds

    def sleep(self, seconds):
        self.rests.append(seconds)

    def ask(self, name, visitor="school", kind="solve", seconds=0.05, places=1, moves=0):
        def request():
            try:
                with self.line.turn(Ticket(visitor, kind, places)):
                    self.served.append(name)
                    self.now += seconds
                    self.moves_seconds += moves
            except BusyError:
                self.refused.append(name)

        self.threads.append(threading.Thread(target=request, daemon=True))
        self.threads[-1].start()
        while len(self.line.waiting) + len(self.refused) < len(self.threads):
            time.sleep(0.001)

    def serve(self):
        self.first.__exit__(None, None, None)
        for thread in self.threads:
            thread.join()
        return self.served


def test_a_class_behind_one_address_is_served_in_order(monkeypatch):
    crowd = Crowd(monkeypatch)
    for pupil in range(30):
        crowd.ask(pupil, kind=("practice", "solve", "check")[pupil % 7 % 3])
    assert crowd.serve() == list(range(30))


@pytest.mark.parametrize(
    "looper", [{"visitor": "elsewhere"}, {"kind": "upload"}], ids=["elsewhere", "in the class"]
)
def test_costly_requests_hold_a_class_up_only_once(monkeypatch, looper):
    crowd = Crowd(monkeypatch)
    for _ in range(5):
        crowd.ask("costly", seconds=3, **looper)
    for pupil in range(30):
        crowd.ask(pupil)
    assert crowd.serve() == ["costly", *range(30), *["costly"] * 4]


@pytest.mark.parametrize("looper", [{"visitor": "elsewhere"}, {"kind": "upload"}])
def test_whoever_fills_the_line_is_the_one_turned_away(monkeypatch, looper):
    crowd = Crowd(monkeypatch, places=4)
    for number in range(5):
        crowd.ask(number, **looper)
    crowd.ask("pupil")
    assert (crowd.serve(), crowd.refused) == ([0, 1, 2, "pupil"], [4, 3])


def test_other_kinds_pass_a_long_turn_and_its_own_kind_does_not(monkeypatch):
    monkeypatch.setattr(turns, "LONGEST_WAIT_SECONDS", 1000)
    crowd = Crowd(monkeypatch)
    crowd.ask("the same kind")
    for pupil in range(3):
        crowd.ask(pupil, kind="practice")
    crowd.now += 60
    crowd.threads[-1].join(20)
    assert crowd.served == [0, 1, 2]
    assert crowd.serve() == [0, 1, 2, "the same kind"]


@pytest.mark.parametrize(("moves", "rest"), [(0.125, 0.125), (0, 0)], ids=["moves", "a quiet site"])
def test_a_flood_rests_for_as_long_as_the_moves_need(monkeypatch, moves, rest):
    crowd = Crowd(monkeypatch)
    for number in range(5):
        crowd.ask(number, seconds=1, moves=moves)
    crowd.serve()
    assert crowd.rests[1:] == [0, 0, 0, rest, rest]


def test_a_large_upload_takes_several_places(monkeypatch):
    crowd = Crowd(monkeypatch, places=10)
    for number in range(3):
        crowd.ask(number, places=5)
    assert (crowd.serve(), crowd.refused) == ([0, 1], [2])


def test_a_wait_that_is_too_long_ends_and_frees_its_place(monkeypatch):
    monkeypatch.setattr(turns, "LONGEST_WAIT_SECONDS", 0)
    crowd = Crowd(monkeypatch)
    crowd.ask("late")
    crowd.threads[0].join()
    assert (crowd.line.waiting, crowd.serve(), crowd.refused) == ([], [], ["late"])


def test_a_failure_gives_the_turn_back():
    line = Line(1, 0)
    for _ in range(2):
        with pytest.raises(KeyError), line.turn(Ticket("school", "solve")):
            raise KeyError
