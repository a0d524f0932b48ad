"""A board is a puzzle at an address: classic, daily/<date>, puzzles/<name> or p/<token>."""

import hashlib
from dataclasses import dataclass
from datetime import date
from functools import cached_property, lru_cache

from django.http import Http404, HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from grouping.catalog import clock, library
from grouping.engine import Puzzle, daily
from grouping.engine.classic import CLASSIC
from grouping.engine.words import word_key
from grouping.storage import sealed_links

_ROUTES = {"classic": "classic", "daily": "daily", "puzzles": "named", "p": "shared"}


@dataclass(frozen=True)
class Board:
    address: str
    puzzle: Puzzle
    copy: int = 0  # tells apart two boards of one puzzle on a host's page

    @cached_property
    def source(self) -> str:
        return self.address.partition("/")[0]

    @cached_property
    def day(self) -> date | None:
        return (
            date.fromisoformat(self.address.partition("/")[2]) if self.source == "daily" else None
        )

    @cached_property
    def key(self) -> str:
        """Names the cookie and the HTML ids, from nothing that the page does not show."""
        # A token changes with the secret key, and its game should outlive that.
        shared = self.source == "p"
        identity = (self.puzzle.rules, *self.puzzle.tiles) if shared else (self.address,)
        return _digest(*identity, str(self.copy))[:8]

    @cached_property
    def fingerprint(self) -> str:
        """Salts the cookie's signature, so that it fits no other puzzle. Never sent."""
        answers = sorted(str(sorted(answer)) for answer in self.puzzle.answers)
        return _digest(self.key, self.puzzle.rules, *map(word_key, self.puzzle.tiles), *answers)

    @property
    def url(self) -> str:
        name = self.address.partition("/")[2]
        return reverse(f"grouping:{_ROUTES[self.source]}", args=[name] if name else [])

    @property
    def title(self) -> str:
        if self.day:
            return _("Daily No. %(number)d") % {"number": daily.number_of(self.day)}
        if self.source == "classic":
            return _("The classic")
        if self.source == "puzzles":
            return self.puzzle.title or self.address.partition("/")[2]
        return self.puzzle.title or _("A shared puzzle")


def find_board(address: str, request: HttpRequest | None = None, copy: int = 0) -> Board:
    """Raises Http404 for an unknown address, and InputError for a damaged link or file."""
    source, _slash, name = address.partition("/")
    puzzle = None
    if address == "classic":
        puzzle = CLASSIC
    elif source == "daily":
        puzzle = _daily(name, request)
    elif source == "puzzles" and name and "/" not in name:
        puzzle = library.find(name)
    elif source == "p":
        puzzle = sealed_links.unseal(name)
    if puzzle is None:
        raise Http404("No such puzzle.")
    return _board(address, puzzle, copy)


def todays_board(request: HttpRequest | None = None, copy: int = 0) -> Board:
    """The classic stands in on a clock set before the first daily."""
    day = clock.today(request)
    return find_board(f"daily/{day}" if day >= daily.FIRST_DAY else "classic", request, copy)


def _daily(name: str, request: HttpRequest | None) -> Puzzle | None:
    try:
        day = date.fromisoformat(name)
    except ValueError:
        return None
    # The site's day counts too: it is the one that the template tag shows.
    published = (
        str(day) == name
        and day >= daily.FIRST_DAY
        and (day <= clock.today() or day <= clock.today(request))
    )
    return daily.puzzle_on(day) if published else None


_board = lru_cache(maxsize=256)(Board)  # keeps a board's digests between moves


def _digest(*parts: str) -> str:
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()
