"""The list of the site's named puzzles, with each set and the player's progress through it."""

from typing import NamedTuple

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.views.decorators.http import require_safe

from grouping.catalog import library
from grouping.engine import InputError, Puzzle
from grouping.player import Player
from grouping.player.results import Results
from grouping.web.guards import guarded

NAMES_PER_PAGE = 100


class ShelfEntry(NamedTuple):
    name: str
    title: str  # empty for an untitled member of a set, which goes by its number
    number: int
    won: bool | None  # None until it is finished


class PuzzleSet(NamedTuple):
    name: str
    title: str
    entries: list[ShelfEntry]  # those on this page
    size: int
    finished: int


@guarded
@require_safe
def puzzle_list(request: HttpRequest) -> HttpResponse:
    """Every name, a page at a time. With `set`, one set that is too long to list among them."""
    results, chosen = Player.of(request).results, request.GET.get("set", "")
    if chosen:
        entries = _entries(chosen, results)
        if len(entries) < 2:
            raise Http404("No such set.")
        page = Paginator(entries, NAMES_PER_PAGE).get_page(request.GET.get("page"))
        context = {"page": page, "sets": [_set(chosen, entries, list(page))], "chosen": chosen}
        return TemplateResponse(request, "grouping/puzzles.html", context | {"section": "puzzles"})
    names = Paginator(library.names(), NAMES_PER_PAGE).get_page(request.GET.get("page"))
    listed = {name: _entries(name, results) for name in names}
    singles = [found[0] for found in listed.values() if len(found) == 1]
    sets = [_set(n, found, found[:NAMES_PER_PAGE]) for n, found in listed.items() if found[1:]]
    context = {"section": "puzzles", "page": names, "singles": singles, "sets": sets}
    return TemplateResponse(request, "grouping/puzzles.html", context)


def _entries(name: str, results: Results) -> list[ShelfEntry]:
    members: dict[str, Puzzle | None]
    try:
        members = dict(library.members(name))
    except InputError:
        members = {name: None}  # its own page names the fault
    untitled = _spaced(name) if len(members) == 1 else ""
    return [
        ShelfEntry(own, (puzzle and puzzle.title) or untitled, n, results.was_won(own))
        for n, (own, puzzle) in enumerate(members.items(), 1)
    ]


def _set(name: str, entries: list[ShelfEntry], shown: list[ShelfEntry]) -> PuzzleSet:
    finished = sum(entry.won is not None for entry in entries)
    return PuzzleSet(name, _spaced(name), shown, len(entries), finished)


def _spaced(name: str) -> str:
    return name.replace("-", " ").replace("_", " ")
