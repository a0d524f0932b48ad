"""The archive: a month of dailies, with the player's results."""

from calendar import Calendar, monthrange
from datetime import date, timedelta
from typing import NamedTuple

from django.http import Http404, HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.utils import formats
from django.utils.dates import WEEKDAYS_ABBR
from django.views.decorators.http import require_safe

from grouping.catalog import dailies
from grouping.catalog.boards import Board, find_board
from grouping.engine.classic import CLASSIC
from grouping.engine.game import Game
from grouping.engine.record import Record, Result
from grouping.player import Player, game_cookies
from grouping.web.guards import guarded


class Day(NamedTuple):
    date: date
    playable: bool
    result: Result | None
    in_progress: bool


@guarded
@require_safe
def archive(request: HttpRequest) -> HttpResponse:
    series, today = dailies.site_series(), dailies.today(request)
    player = Player.of(request)
    results = (player.record or Record()).days
    # A player may have finished a day that is yet to begin in the time zone that they now use.
    newest = max(today, series.epoch + timedelta(days=max(results, default=0)))
    month = _chosen_month(request, series.following(date.min), series.latest(newest) or today)
    month_end = month.replace(day=monthrange(month.year, month.month)[1])
    playable = set(series.between(month, min(month_end, newest)))

    def cell(day: date) -> Day | None:
        result = results.get(series.record_day(day)) if day in playable else None
        begun = day in playable and not result and _has_begun(player, day)
        return Day(day, day in playable, result, begun) if day.month == month.month else None

    # Django numbers weekdays from Sunday here, and Python from Monday.
    calendar = Calendar((int(formats.get_format("FIRST_DAY_OF_WEEK")) - 1) % 7)
    weeks = calendar.monthdatescalendar(month.year, month.month)
    later = series.following(month_end)
    context = {
        "section": "archive",
        "today": today,
        "month": month,
        "earlier": series.latest(month - timedelta(days=1)),
        "later": later if later and later <= newest else None,
        "weekdays": [WEEKDAYS_ABBR[weekday] for weekday in calendar.iterweekdays()],
        "weeks": [[cell(day) for day in week] for week in weeks],
    }
    return TemplateResponse(request, "grouping/archive.html", context)


def _has_begun(player: Player, day: date) -> bool:
    # Fetching a puzzle may take a query, and any puzzle will do to name a day's cookie.
    stand_in = Board(f"daily/{day}", CLASSIC, series=dailies.site_series().name)
    if not player.jar.values(game_cookies.names_for(stand_in)[0]):
        return False
    try:
        board = find_board(stand_in.address)
    except Http404:  # its editor has withdrawn it
        return False
    saved = player.game(board)
    return Game(board.puzzle, saved.state).has_progress or any(saved.earlier)


def _chosen_month(request: HttpRequest, first: date | None, last: date) -> date:
    """Its first day. Raises Http404 outside the months from the first puzzle to the last."""
    try:
        month = date.fromisoformat(f"{request.GET.get('month', str(last)[:7])}-01")
    except ValueError:
        raise Http404("No such month.") from None
    if not min(first or last, last).replace(day=1) <= month <= last:
        raise Http404("No puzzles in that month.")
    return month
