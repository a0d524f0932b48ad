"""The site's series, as the DAILY setting names it, and which of its puzzles are out."""

import os
import re
from datetime import date
from functools import cache

from django.core.signals import setting_changed
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils.module_loading import import_string

from grouping.catalog import clock
from grouping.catalog.file_series import FileSeries
from grouping.catalog.puzzle_files import SPELLINGS
from grouping.catalog.series import BUNDLED, Series
from grouping.conf import get_config

_DOTTED_PATH = re.compile(r"\w+(\.\w+)+")


@cache
def site_series() -> Series:
    given = get_config()["DAILY"] or BUNDLED
    if isinstance(given, str) and _is_dotted_path(given):
        given = import_string(given)
    if isinstance(given, str | os.PathLike):
        return FileSeries(given)
    series: Series = given() if isinstance(given, type) else given
    return series


def _is_dotted_path(text: str) -> bool:
    return bool(_DOTTED_PATH.fullmatch(text)) and not (
        text.endswith(SPELLINGS) or os.path.exists(text)
    )


def current_day(request: HttpRequest | None = None) -> date | None:
    """The date of the puzzle on the front page. None until the series has begun."""
    return site_series().latest(clock.today(request))


def has_come(day: date, request: HttpRequest | None = None) -> bool:
    # The site's day counts too: it is the one that the template tag shows.
    return day <= clock.today() or day <= clock.today(request)


@receiver(setting_changed)
def _reset(*, setting: str, **kwargs: object) -> None:
    if setting == "GROUPING":
        site_series.cache_clear()
