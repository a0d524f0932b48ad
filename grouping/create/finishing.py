"""From a playable puzzle to the one that is shared. Call it within `heavy_work`."""

from contextlib import suppress
from typing import NamedTuple

from django.http import HttpRequest
from django.urls import reverse

from grouping.engine import InputError, Puzzle
from grouping.storage import sealed_links

SHORT_LINK = 600  # a proof is left out of a play link that it would make this long


class Finished(NamedTuple):
    puzzle: Puzzle  # with the kinds of its links and its proof, where they are known and fit
    has_rival: bool  # a second solution, for which Share stops


def finished(request: HttpRequest, puzzle: Puzzle) -> Finished:
    from grouping.engine.maker.known import Known

    known = Known(puzzle)
    annotated = known.annotated()
    with suppress(InputError):
        if len(play_url(request, annotated)) < SHORT_LINK:
            return Finished(annotated, known.stops_share)
    return Finished(puzzle, known.stops_share)


def play_url(request: HttpRequest, puzzle: Puzzle) -> str:
    return request.build_absolute_uri(reverse("grouping:shared", args=[sealed_links.seal(puzzle)]))
