"""A board is a puzzle at an address: classic, daily/<date>, puzzles/<name> or p/<token>.

An author has two more, whose games count for nothing: preview/<token> and present/<edit token>.
"""

import hashlib
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property, lru_cache

from django.http import Http404, HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from grouping.catalog import dailies, library
from grouping.conf import is_on
from grouping.engine import Puzzle
from grouping.engine.classic import CLASSIC
from grouping.engine.words import loose_key
from grouping.storage import sealed_links

_ROUTES = {
    "classic": "classic",
    "daily": "daily",
    "puzzles": "named",
    "p": "shared",
    "preview": "shared",
    "present": "present",
}
_AUTHORS_SOURCES = ("preview", "present")


@dataclass(frozen=True)
class Board:
    address: str
    puzzle: Puzzle
    copy: int = 0  # tells apart two boards of one puzzle on a host's page
    series: str = ""  # the name of a daily's series; the app's own has none

    @cached_property
    def source(self) -> str:
        return self.address.partition("/")[0]

    @property
    def name(self) -> str:
        """The date, name or token that follows the source."""
        return self.address.partition("/")[2]

    @cached_property
    def day(self) -> date | None:
        return date.fromisoformat(self.name) if self.source == "daily" else None

    @property
    def is_authors(self) -> bool:
        return self.source in _AUTHORS_SOURCES

    @property
    def is_sealed(self) -> bool:
        return self.source == "p" or self.is_authors

    @cached_property
    def key(self) -> str:
        """Names the cookie and the HTML ids, from nothing that the page does not show."""
        identity: tuple[str, ...] = (self.series + self.address,)
        if self.is_sealed:  # a token changes with the secret key, and its game should outlive that
            identity = (self.source * self.is_authors + self.puzzle.rules, *self.puzzle.tiles)
        return _digest(*identity, str(self.copy))[:8]

    @cached_property
    def fingerprint(self) -> str:
        """Differs if the rules, the tiles or their grouping do. Never sent."""
        answers = sorted(str(sorted(answer)) for answer in self.puzzle.answers)
        return _digest(self.key, self.puzzle.rules, *map(loose_key, self.puzzle.tiles), *answers)

    @cached_property
    def edition(self) -> str:
        """Changes when a tile is mended, and so tells a page whose tile numbers are out of date."""
        return _digest(*map(self.puzzle.shown, self.puzzle.tiles))[:4]

    @property
    def url(self) -> str:
        return reverse(f"grouping:{_ROUTES[self.source]}", args=[self.name] if self.name else [])

    @property
    def has_page(self) -> bool:
        """False where `url` is switched off, and the board can only be embedded."""
        return self.source not in ("classic", "puzzles") or is_on(self.source)

    @property
    def public_url(self) -> str:
        """An address to pass on: it shows no answers, and is not switched off."""
        if self.is_authors:
            return reverse("grouping:shared", args=[sealed_links.seal(self.puzzle)])
        lasting = is_on("archive") if self.day else self.has_page
        return self.url if lasting else reverse("grouping:today")

    @property
    def is_ours(self) -> bool:
        """Whether the app wrote or dealt the puzzle."""
        is_our_daily = self.day is not None and not self.series
        return self.source == "classic" or bool(self.puzzle.dealt_as) or is_our_daily

    @property
    def language(self) -> str:
        """Of the words, where it is known."""
        return self.puzzle.language or ("en" if self.is_ours else "")

    @property
    def title(self) -> str:
        if self.day:
            details = {
                "number": dailies.site_series().number_of(self.day),
                "title": self.puzzle.title,
            }
            if not self.series:
                return _("Daily No. %(number)d") % details
            return (
                _("No. %(number)d: %(title)s") if self.puzzle.title else _("No. %(number)d")
            ) % details
        if self.source == "classic":
            return _("The classic")
        if self.source == "puzzles":
            return self.puzzle.title or self.name
        return self.puzzle.title or _("A shared puzzle")


def find_board(address: str, copy: int = 0) -> Board:
    """Raises Http404 for an unknown address, and InputError for a damaged link or file."""
    source, _slash, name = address.partition("/")
    puzzle, series = None, ""
    if address == "classic":
        puzzle = CLASSIC
    elif source == "daily":
        puzzle, series = _daily(name), dailies.site_series().name
    elif source == "puzzles" and name and "/" not in name:
        puzzle = library.find(name)
    elif source in ("p", *_AUTHORS_SOURCES):
        puzzle = sealed_links.unseal(name, "edit" if source == "present" else "play")
    if puzzle is None:
        raise Http404("No such puzzle.")
    return _board(address, puzzle, copy, series)


def todays_board(request: HttpRequest | None = None) -> Board:
    """The latest daily. The classic stands in before the first."""
    day = dailies.current_day(request)
    return find_board(f"daily/{day}" if day else "classic")


def find_public_board(address: str, request: HttpRequest | None = None) -> Board:
    """As `find_board`, for "daily" too, but only if PAGES leaves the puzzle's own page on."""
    if address == "daily" and has_front_page(request):
        return todays_board(request)
    board = find_board(address)
    if board.is_authors or not board.has_page or _is_archived_away(board, request):
        raise Http404("No such puzzle.")
    return board


def _is_archived_away(board: Board, request: HttpRequest | None) -> bool:
    """Without an archive the latest two stay, so that an overtaken game can be finished."""
    if board.day is None or is_on("archive"):
        return False
    oldest = day_before(dailies.current_day(request))
    return oldest is not None and board.day < oldest


def day_before(day: date | None) -> date | None:
    """The date of the daily before this one."""
    return dailies.site_series().latest(day - timedelta(days=1)) if day else None


def has_front_page(request: HttpRequest | None = None) -> bool:
    """False until a series begins. The classic stands in for the app's own, if it is on."""
    stands_in = not dailies.site_series().name and is_on("classic")
    return stands_in or dailies.current_day(request) is not None


def _daily(name: str) -> Puzzle | None:
    try:
        day = date.fromisoformat(name)
    except ValueError:
        return None
    published = str(day) == name and dailies.has_come(day)
    return dailies.site_series().puzzle_on(day) if published else None


_board = lru_cache(maxsize=256)(Board)  # keeps a board's digests between moves


def _digest(*parts: str) -> str:
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()
