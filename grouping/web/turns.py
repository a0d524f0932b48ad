"""The line in which requests wait for the solver, the generator and the readers of files.

It is first come, first served, with one exception: a visitor who has lately had whole seconds of
work goes behind those who have not. A class shares one address, so within an address the same
holds between kinds of request.

A turn cannot be cut short, and a large file takes many seconds. So while only long turns are
running, requests of other kinds may pass them, one at a time.

Under a flood, each turn begins with a rest that leaves the process to the players' moves.
"""

import threading
import time
from collections import Counter, defaultdict, deque
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

LONGEST_WAIT_SECONDS = 25  # so that the answer comes before a proxy gives up, often at 30
LONG_TURN_SECONDS = 1.0
FLOOD_SECONDS = 3.0  # of recent turns, for one visitor: more than a class needs of a process
_LONGEST_REST_SECONDS = 0.25
_LOOK_SECONDS = 0.5
_REMEMBERED_TURNS = 200


class BusyError(Exception):
    """The line is full, or the wait was too long."""


@dataclass(eq=False)
class Ticket:
    """One request in the line. One that holds much memory takes several places."""

    visitor: Hashable
    kind: Hashable
    places: int = 1
    rest: float = 0  # seconds
    called: threading.Event = field(default_factory=threading.Event)
    thread: int = field(default_factory=threading.get_ident)

    @property
    def accounts(self) -> tuple[Hashable, Hashable]:
        """What its time and its places are charged to: its visitor, and their work of its kind."""
        return (self.visitor,), (self.visitor, self.kind)


class Line:
    def __init__(self, at_once: int, places: int) -> None:
        self.at_once, self.places = at_once, places
        self.waiting: list[Ticket] = []  # in order of arrival
        self._running: dict[Ticket, float] = {}  # with the time that each began
        self._recent: deque[tuple[Ticket, float]] = deque(maxlen=_REMEMBERED_TURNS)
        self._others_seconds = 0.0  # the processor time of other threads during the last turn
        self._lock = threading.Lock()

    @contextmanager
    def turn(self, ticket: Ticket) -> Iterator[None]:
        """Waits for the ticket's turn. Raises BusyError."""
        self._join(ticket)
        self._wait(ticket)
        time.sleep(ticket.rest)
        before = time.process_time() - time.thread_time()
        try:
            yield
        finally:
            self._others_seconds = time.process_time() - time.thread_time() - before
            self._leave(ticket)

    def _join(self, ticket: Ticket) -> None:
        with self._lock:
            threads = [other.thread for other in self._running]
            if len(threads) >= self.at_once and ticket.thread in threads:
                raise BusyError  # it would be waiting for itself
            self.waiting.append(ticket)
            self._call_next()
            while sum(other.places for other in self.waiting) > self.places:
                self._turn_one_away()

    def _turn_one_away(self) -> None:
        """The newest of whoever holds the most places, so that nobody can fill the line alone."""
        held: Counter[Hashable] = Counter()
        for ticket in self.waiting:
            held.update(dict.fromkeys(ticket.accounts, ticket.places))
        refused = max(reversed(self.waiting), key=lambda t: [held[a] for a in t.accounts])
        self.waiting.remove(refused)
        refused.called.set()

    def _wait(self, ticket: Ticket) -> None:
        deadline = time.monotonic() + LONGEST_WAIT_SECONDS
        while not ticket.called.wait(_LOOK_SECONDS) and time.monotonic() < deadline:
            with self._lock:
                self._call_next()  # a running turn may have become a long one
        with self._lock:
            if ticket in self.waiting:
                self.waiting.remove(ticket)
            if ticket not in self._running:
                raise BusyError

    def _leave(self, ticket: Ticket) -> None:
        with self._lock:
            self._recent.append((ticket, time.monotonic() - self._running.pop(ticket)))
            self._call_next()
            if not self._running:
                self._recent.clear()

    def _call_next(self) -> None:
        if not (ready := self._may_start()):
            return
        used: defaultdict[Hashable, float] = defaultdict(float)
        for ticket, seconds in self._recent:
            for account in ticket.accounts:
                used[account] += seconds
        chosen = min(ready, key=lambda t: [int(used[a]) for a in t.accounts])
        if used[chosen.accounts[0]] >= FLOOD_SECONDS:
            # As long as the moves had need of during the last turn, so none on a quiet site.
            chosen.rest = min(max(self._others_seconds, 0), _LONGEST_REST_SECONDS)
        self.waiting.remove(chosen)
        self._running[chosen] = time.monotonic()
        chosen.called.set()

    def _may_start(self) -> list[Ticket]:
        if len(self._running) < self.at_once:
            return self.waiting
        newest = time.monotonic() - max(self._running.values())
        if len(self._running) > self.at_once or newest < LONG_TURN_SECONDS:
            return []
        kinds = {ticket.kind for ticket in self._running}
        return [ticket for ticket in self.waiting if ticket.kind not in kinds]
