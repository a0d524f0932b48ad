"""A calendar file (RFC 5545) that reminds a player of a series' next puzzles."""

import hashlib
import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from datetime import UTC, date, timedelta
from itertools import pairwise

from django.utils import timezone

from grouping.together.rhythm import rhythm_of

_DATES_EACH_SIDE = 15  # of today, from which the rhythm is told
_TIME = "T090000"  # with no zone, so it is nine in the morning wherever the player is
_LONGEST_LINE = 75  # bytes


def calendar(dates: Sequence[date], today: date, summary: str, url: str) -> str:
    """Empty if no puzzle is expected."""
    lines = []
    for day, rule in _events(dates, today):
        # A second download then replaces the first, in calendars that look at this.
        identity = hashlib.sha256(f"{url} {'' if rule else day}".encode()).hexdigest()[:32]
        lines += [
            "BEGIN:VEVENT",
            f"UID:{identity}",
            f"DTSTAMP:{timezone.now().astimezone(UTC):%Y%m%dT%H%M%SZ}",
            f"DTSTART:{day:%Y%m%d}{_TIME}",
            "DURATION:PT10M",
            *([f"RRULE:{rule}"] if rule else []),
            f"SUMMARY:{_escaped(summary)}",
            f"DESCRIPTION:{_escaped(url)}",
            f"URL:{url}",
            "TRANSP:TRANSPARENT",
            *("BEGIN:VALARM", "ACTION:DISPLAY", f"DESCRIPTION:{_escaped(summary)}"),
            *("TRIGGER:PT0S", "END:VALARM", "END:VEVENT"),
        ]
    head = ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//django-word-grouping//reminder//EN"]
    return "".join(map(_folded, [*head, *lines, "END:VCALENDAR"])) if lines else ""


def _events(dates: Sequence[date], today: date) -> Iterator[tuple[date, str]]:
    """One that recurs, or else one for each puzzle that is scheduled."""
    now = bisect_right(dates, today)
    places = range(max(now - _DATES_EACH_SIDE, 0), min(now + _DATES_EACH_SIDE, len(dates)))
    near = [dates[place] for place in places]
    coming = [day for day in near if day > today]
    rhythm = rhythm_of(near)
    if rhythm and not _has_stopped(near, today):
        yield rhythm.first_from(coming[0] if coming else today + timedelta(1)), rhythm.rule
    else:
        yield from ((day, "") for day in coming)


def _has_stopped(dates: Sequence[date], today: date) -> bool:
    return today - dates[-1] > 2 * max(later - earlier for earlier, later in pairwise(dates))


def _escaped(text: str) -> str:
    return re.sub(r"([\\;,])", r"\\\1", " ".join(text.split()))


def _folded(line: str) -> str:
    pieces = [""]
    for character in line:
        if len((pieces[-1] + character).encode()) > _LONGEST_LINE:
            pieces.append(" ")
        pieces[-1] += character
    return "\r\n".join(pieces) + "\r\n"
