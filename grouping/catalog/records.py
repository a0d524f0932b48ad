"""The player's record of the site's series."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponseBase

from grouping.catalog import dailies
from grouping.engine.record import Record
from grouping.storage import cookies


def read(request: HttpRequest) -> Record | None:
    """None if there is one that cannot be read. `on_schedule` makes its streaks true."""
    return cookies.read_record(request, dailies.site_series().name)


def write(request: HttpRequest, response: HttpResponseBase, record: Record) -> None:
    cookies.write_record(request, response, record, dailies.site_series().name)


def on_schedule(record: Record) -> Record:
    """The record, knowing which days have a puzzle. This lists the series, so moves do without."""
    return replace(record, day_before=dailies.site_series().schedule())


def current_streak(record: Record, request: HttpRequest | None) -> int:
    day = dailies.current_day(request)
    return on_schedule(record).streak(dailies.site_series().record_day(day)) if day else 0
