"""The site's series, as the DAILY setting names it, and which of its puzzles are out."""

import os
import re
from datetime import date, timedelta
from functools import cache
from pathlib import Path

from django.core.signals import setting_changed
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils.module_loading import import_string

from grouping.catalog import clock
from grouping.catalog.file_series import FileSeries
from grouping.catalog.puzzle_files import SPELLINGS
from grouping.catalog.series import BUNDLED, BundledSeries, Series
from grouping.conf import get_config

SERVED_SUFFIX = ".calendar"  # of a file of the days that a site served from an earlier calendar
_DOTTED_PATH = re.compile(r"\w+(\.\w+)+")


@cache
def site_series() -> Series:
    given = get_config()["DAILY"] or BUNDLED
    if isinstance(given, str) and _is_dotted_path(given):
        given = import_string(given)
    if isinstance(given, str | os.PathLike):
        path = Path(os.path.abspath(given))
        return BundledSeries(served=path) if path.suffix == SERVED_SUFFIX else FileSeries(path)
    series: Series = given() if isinstance(given, type) else given
    return series


def _is_dotted_path(text: str) -> bool:
    return bool(_DOTTED_PATH.fullmatch(text)) and not (
        text.endswith((*SPELLINGS, SERVED_SUFFIX)) or os.path.exists(text)
    )


def follows_players_zone() -> bool:
    """Only the app's own calendar does, since its answers are public already.

    A player may claim any zone, so a site's own puzzles come out by the site's clock alone.
    """
    return isinstance(site_series(), BundledSeries)


def today(request: HttpRequest | None = None) -> date:
    """The day that the series has reached for this player."""
    return clock.today(request if follows_players_zone() else None)


def time_until(day: date, request: HttpRequest | None = None) -> timedelta:
    """Until that day's puzzle reaches this player's front page."""
    return clock.time_until(day, request if follows_players_zone() else None)


def current_day(request: HttpRequest | None = None) -> date | None:
    """The date of the puzzle on the front page. None until the series has begun."""
    return site_series().latest(today(request))


def has_come(day: date) -> bool:
    """Whether a day opens by its address, which a friend in a zone ahead may have sent."""
    return day <= (clock.newest_day_anywhere() if follows_players_zone() else clock.today())


@receiver(setting_changed)
def _reset(*, setting: str, **kwargs: object) -> None:
    if setting == "GROUPING":
        site_series.cache_clear()
