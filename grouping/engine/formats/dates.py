"""Dates as people write them. Day and month are never guessed, but a column can settle them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta

from grouping.engine.formats.fields import quote
from grouping.engine.translation import gettext

# "Martes" and "mardi" are Tuesday, not March.
_MONTHS = (
    *("jan", "feb", "mar(?!te|di)", "apr", "may", "jun"),
    *("jul", "aug", "sep", "oct", "nov", "dec"),
)
_TIME = re.compile(r"[T ,]\d{1,2}:\d\d")
_PLAIN_DATE = re.compile(
    r"(?:(?:mon|tue|wed|thu|fri|sat|sun)\w*[.,]? )?"
    r"(?:\d+[-/.] ?\d+[-/.] ?\d+|\d+\w{0,2}[-. ]+(?:of )?\w+[-.,]? ?\d+|\w+\.? \d+\w{0,2},? \d+)"
)
_LONGEST_DATE = 60
_SHORT_YEARS = range(20, 50)  # that two digits may stand for
_SPREADSHEET_DAY_0 = date(1899, 12, 30)


def settle(column: Iterable[str]) -> dict[str, tuple[str, ...]]:
    """The days that each text could be, in ISO 8601, given that one hand wrote them all."""
    readings = {text: _readings(text) for text in set(column)}
    # The orders, such as "dmy", that fit every date. ISO dates and named months fit any.
    orders = {"dmy", "mdy", "ymd"}.intersection(
        *(by_order for by_order in readings.values() if by_order and "" not in by_order)
    )
    return {
        text: tuple(sorted({by_order[order] for order in orders & set(by_order) or by_order}))
        for text, by_order in readings.items()
    }


def looks_like_date(text: str) -> bool:
    """Whether it is a date and nothing more, which matters where no name says that it is one."""
    return bool(_PLAIN_DATE.fullmatch(_without_time(text)) and _readings(text))


def date_warning(text: str, days: tuple[str, ...]) -> str:
    values = {"text": quote(text)}
    if days:
        values["first"], values["second"] = days[0], days[-1]
        cause = gettext("%(text)s could be %(first)s or %(second)s, so the puzzle has no date.")
    else:
        cause = gettext("%(text)s is not a date that can be read, so the puzzle has no date.")
    advice = gettext("Write it as YYYY-MM-DD.")
    return f"{cause % values} {advice}"


def _without_time(text: str) -> str:
    return _TIME.split(text[:_LONGEST_DATE])[0].strip(" ,").lower()


def _readings(text: str) -> dict[str, str]:
    """Each real day that the text can be, by the order of its parts, or under "" if it is plain."""
    text = _without_time(text)
    if re.fullmatch(r"[45]\d{4}", text):
        return {"": (_SPREADSHEET_DAY_0 + timedelta(int(text))).isoformat()}
    days = {}
    for order, (year, month, day) in _arrangements(text).items():
        with suppress(ValueError, OverflowError):
            if len(year) == 4 or (len(year) == 2 and int(year) in _SHORT_YEARS):
                days[order] = date(int(year.rjust(3, "0").rjust(4, "2")), int(month), int(day))
    return {order: day.isoformat() for order, day in days.items()}


def _arrangements(text: str) -> dict[str, tuple[str, str, str]]:
    """The ways to take the numbers of a text as a year, a month and a day."""
    numbers = re.findall(r"\d+", re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", text))
    months = [str(n) for n, month in enumerate(_MONTHS, 1) if re.search(rf"\b{month}", text)]
    match numbers:
        case [year, month, day] if len(year) == 4:
            return {"": (year, month, day)}
        case [day, month, year] if "." in text:  # those who write dots put the day first
            return {"": (year, month, day)}
        case [a, b, c]:
            return {"dmy": (c, b, a), "mdy": (c, a, b), "ymd": (a, b, c if len(c) < 3 else "")}
        case [_, _] if months:
            day, year = sorted(numbers, key=len)
            return {"": (year, months[0], day)}
    return {}
