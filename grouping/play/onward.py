"""Where a player can go from a finished game."""

from bisect import bisect_right
from datetime import date
from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import gettext as _

from grouping.catalog import dailies, library
from grouping.catalog.boards import Board
from grouping.conf import is_on
from grouping.engine.puzzle import GROUP_SIZE
from grouping.engine.words import base_language, word_key
from grouping.player import Player


class Way(NamedTuple):
    label: str
    url: str


def next_puzzle(board: Board, player: Player) -> Way | None:
    if board.is_authors or board.puzzle.classroom:
        return None
    if board.source == "puzzles" and is_on("puzzles"):
        if following := library.following(board.name):
            return Way(_("Next puzzle"), reverse("grouping:named", args=[following]))
        return Way(_("More puzzles"), reverse("grouping:puzzles"))
    if board.puzzle.dealt_as and is_on("practice"):  # they chose practice, and what kind
        return Way(_("Play another"), f"{reverse('grouping:practice')}?{board.puzzle.dealt_as}")
    if day := _unplayed_day(board, player):
        return Way(_("Play another"), reverse("grouping:daily", args=[day]))
    return Way(_("Play another"), reverse("grouping:practice")) if is_on("practice") else None


def _unplayed_day(board: Board, player: Player) -> date | None:
    """The latest that the player has not finished. Without an archive only the front page's."""
    series, record = dailies.site_series(), player.record
    dates = series.dates()
    places = range(bisect_right(dates, dailies.today(player.request)))[::-1]
    days = (dates[place] for place in (places if is_on("archive") else places[:1]))
    finished = record.days if record else {}
    return next((d for d in days if d != board.day and series.record_day(d) not in finished), None)


def can_review(board: Board) -> bool:
    """The solver plays English words in groups of four, and cannot tell Co from CO."""
    puzzle = board.puzzle
    return (
        is_on("review")
        and not (board.is_authors or puzzle.classroom)
        and puzzle.shape.size == GROUP_SIZE
        and base_language(puzzle.language) in ("", "en")
        and len(set(map(word_key, puzzle.words))) == puzzle.shape.tiles
    )
