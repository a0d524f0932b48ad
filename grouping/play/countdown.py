"""How long it is until the next puzzle."""

import math
from datetime import timedelta

from django.http import HttpRequest
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from grouping.catalog import dailies
from grouping.play import messages


def countdown(request: HttpRequest | None) -> str:
    """True only for a minute, so a page that shows it must keep asking for it."""
    today = dailies.today(request)
    day = dailies.site_series().following(today)
    if day is None or day > today + timedelta(days=1):
        return messages.next_due(request)
    hours, minutes = divmod(math.ceil(dailies.time_until(day, request) / timedelta(minutes=1)), 60)
    return _("The next puzzle is due on %(date)s, in %(hours)d h %(minutes)d min.") % {
        "date": date_format(day),
        "hours": hours,
        "minutes": minutes,
    }
