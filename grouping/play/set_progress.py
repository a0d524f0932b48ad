"""Which of the site's named puzzles a player has finished. It outlasts the games' own cookies."""

import hashlib

from django.http import HttpRequest, HttpResponseBase

from grouping.storage import cookies
from grouping.storage.packing import Progress


def note(request: HttpRequest, response: HttpResponseBase, name: str, won: bool) -> None:
    """A puzzle that was ever won stays won."""
    progress = cookies.read_progress(request)
    won = progress.pop(_mark(name), False) or won
    cookies.write_progress(request, response, progress | {_mark(name): won})


def was_won(progress: Progress, name: str) -> bool | None:
    """None if it is not finished."""
    return progress.get(_mark(name))


def _mark(name: str) -> int:
    return int.from_bytes(hashlib.sha256(name.encode()).digest()[:3]) >> 1
