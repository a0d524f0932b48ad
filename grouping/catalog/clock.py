"""Which day it is at the site, in a player's time zone, and anywhere on Earth."""

from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.http import HttpRequest
from django.utils import timezone

from grouping.storage import cookies
from grouping.storage.cookie_jar import CookieJar

_EARLIEST_ZONE = timedelta(hours=14)  # ahead of UTC, at Kiritimati


@cache
def zone_names() -> frozenset[str]:
    return frozenset(available_timezones() - {"Factory", "localtime"})


def chosen_zone(request: HttpRequest | None) -> str:
    """The zone that the player picked, or nothing."""
    names = CookieJar.of(request).values(cookies.ZONE) if request else []
    return names[-1] if names and names[-1] in zone_names() else ""


def now(request: HttpRequest | None = None) -> datetime:
    name = chosen_zone(request)
    return timezone.now().astimezone(ZoneInfo(name) if name else timezone.get_default_timezone())


def today(request: HttpRequest | None = None) -> date:
    return now(request).date()


def newest_day_anywhere() -> date:
    return (timezone.now().astimezone(UTC) + _EARLIEST_ZONE).date()


def time_until(day: date, request: HttpRequest | None = None) -> timedelta:
    """Until that day begins for the player."""
    moment = now(request)
    # In UTC, since Python subtracts times of one zone as if its clocks never changed.
    return datetime.combine(day, time.min, moment.tzinfo) - moment.astimezone(UTC)


def differs_from_site(zone: str) -> bool:
    """Whether this is a time zone whose clocks show another time than the site's."""
    return (
        zone in zone_names() and now().astimezone(ZoneInfo(zone)).utcoffset() != now().utcoffset()
    )
