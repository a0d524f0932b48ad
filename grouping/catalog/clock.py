"""Which day it is for a player."""

from datetime import date
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.http import HttpRequest
from django.utils import timezone

from grouping.storage import cookies


@cache
def zone_names() -> frozenset[str]:
    return frozenset(available_timezones() - {"Factory", "localtime"})


def chosen_zone(request: HttpRequest | None) -> str:
    """The zone that the player picked, or nothing."""
    name = request.COOKIES.get(cookies.ZONE, "") if request else ""
    return name if name and name in zone_names() else ""


def today(request: HttpRequest | None = None) -> date:
    name = chosen_zone(request)
    zone = ZoneInfo(name) if name else timezone.get_default_timezone()
    return timezone.now().astimezone(zone).date()
