"""The line in which requests wait for the solver, the generator and the readers of files.

It is first come, first served, with one exception: a visitor who has lately had whole seconds of
work goes behind those who have not. A class shares one address, so within an address the same
holds between kinds of request. Then a loop of costly uploads cannot hold up anyone's hints.
"""

import threading
import time
from collections import Counter, defaultdict, deque
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

LONGEST_WAIT_SECONDS = 25  # so that the answer comes before a proxy gives up, often at 30
_REMEMBERED_TURNS = 200


class BusyError(Exception):
    """The line is full, or the wait was too long."""


@dataclass(eq=False)
class Ticket:
    """One request in the line. One that holds much memory takes several places."""

    visitor: Hashable
    kind: Hashable
    places: int = 1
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
        self._running: list[Ticket] = []
        self._recent: deque[tuple[Ticket, float]] = deque(maxlen=_REMEMBERED_TURNS)
        self._lock = threading.Lock()

    @contextmanager
    def turn(self, ticket: Ticket) -> Iterator[None]:
        """Waits for the ticket's turn. Raises BusyError."""
        self._join(ticket)
        self._wait(ticket)
        began = time.monotonic()
        try:
            yield
        finally:
            self._leave(ticket, time.monotonic() - began)

    def _join(self, ticket: Ticket) -> None:
        with self._lock:
            if len(self._running) < self.at_once:
                self._start(ticket)
                return
            if any(other.thread == ticket.thread for other in self._running):
                raise BusyError  # it would be waiting for itself
            self.waiting.append(ticket)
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
        ticket.called.wait(LONGEST_WAIT_SECONDS)
        with self._lock:
            if ticket in self.waiting:
                self.waiting.remove(ticket)
            if ticket not in self._running:
                raise BusyError

    def _leave(self, ticket: Ticket, seconds: float) -> None:
        with self._lock:
            self._running.remove(ticket)
            self._recent.append((ticket, seconds))
            if self.waiting:
                following = self._next()
                self.waiting.remove(following)
                self._start(following)
            elif not self._running:
                self._recent.clear()

    def _next(self) -> Ticket:
        used: defaultdict[Hashable, float] = defaultdict(float)
        for ticket, seconds in self._recent:
            for account in ticket.accounts:
                used[account] += seconds
        return min(self.waiting, key=lambda t: [int(used[a]) for a in t.accounts])

    def _start(self, ticket: Ticket) -> None:
        self._running.append(ticket)
        ticket.called.set()
