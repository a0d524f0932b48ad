"""The system checks of the site's daily series. docs/settings.md lists them."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta
from itertools import islice
from pathlib import Path

from django.core import checks
from django.db import Error as DatabaseError

from grouping.catalog import clock, dailies
from grouping.catalog.file_series import FileSeries
from grouping.catalog.puzzle_files import shown_name
from grouping.catalog.series import BundledSeries, Series
from grouping.engine import InputError, daily

Findings = Iterator[checks.CheckMessage]

CALENDAR_NOTICE = timedelta(days=90)  # for the app's own calendar, which only an upgrade extends
SERIES_NOTICE = timedelta(days=14)
_MOST_OF_A_KIND = 10


def series_messages() -> Findings:
    try:
        series = dailies.site_series()
    except Exception as error:  # importing runs the site's own code
        yield checks.Error(
            f"GROUPING['DAILY'] is no file or folder, and will not import: {error}",
            "Give a path, or a dotted path such as 'mysite.puzzles.SERIES'.",
            id="grouping.E014",
        )
        return
    if not isinstance(series, Series):
        message = f"GROUPING['DAILY'] leads to a {type(series).__name__}."
        yield checks.Error(message, "Subclass grouping.catalog.series.Series.", id="grouping.E014")
    elif isinstance(series, BundledSeries):
        yield from _end_of_calendar()
        if series.served:
            yield from _served_days(series.served)
    elif isinstance(series, FileSeries) and not series.path.exists():
        message = f"GROUPING['DAILY'] is not a file or folder: {series.path}"
        yield checks.Error(message, "Create it or correct the path.", id="grouping.E015")
    else:
        if isinstance(series, FileSeries):
            yield from _files(series)
        with suppress(DatabaseError):  # checks also run before the site's first migration
            yield from _running_out(series)


def _files(series: FileSeries) -> Findings:
    for path, problem in islice(series.problems(), _MOST_OF_A_KIND):
        yield checks.Warning(
            f"The daily file {shown_name(path)} has a fault. {problem}",
            "That puzzle is left out. The grouping_check command reports on a file in full.",
            id="grouping.W006",
        )
    for path, puzzle in islice(series.undated(), _MOST_OF_A_KIND):
        yield checks.Warning(
            f"“{puzzle.title or puzzle.groups[0].label}” in {shown_name(path)} has no date, so it "
            "is never played.",
            "Give it a date from 1970 on, such as 2027-01-08.",
            id="grouping.W007",
        )
    for path, day in islice(series.displaced(), _MOST_OF_A_KIND):
        yield checks.Warning(
            f"Two puzzles are dated {day}. The later one, in {shown_name(path)}, is never played.",
            "Move one to another day.",
            id="grouping.W008",
        )


def _running_out(series: Series) -> Findings:
    dates = series.dates()
    if not dates or dates[-1] - clock.today() <= SERIES_NOTICE:
        yield checks.Warning(
            f"The daily series runs out: its last puzzle is dated {dates[-1]}."
            if dates
            else "The daily series has no puzzles.",
            "Add puzzles. Until then the front page keeps the latest one.",
            id="grouping.W009",
        )


def _served_days(path: Path) -> Findings:
    try:
        daily.puzzle_on(daily.last_day(path), path)  # the line that a cut file has lost part of
    except (OSError, ValueError, InputError) as error:
        yield checks.Error(
            f"GROUPING['DAILY'] is not a calendar that can be read: {path}: {error}",
            "Export the days that you served again, as CHANGELOG.md describes.",
            id="grouping.E015",
        )


def _end_of_calendar() -> Findings:
    last, today = daily.last_day(), clock.today()
    hint = "Upgrade django-word-grouping for a longer calendar."
    if today > last:
        message = f"The daily calendar ended on {last}, and its puzzles now repeat."
        yield checks.Warning(message, hint, id="grouping.W004")
    elif last - today <= CALENDAR_NOTICE:
        message = f"The daily calendar ends on {last}, and its puzzles will then repeat."
        yield checks.Warning(message, hint, id="grouping.W003")
