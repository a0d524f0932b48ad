"""Reads the GROUPING_* environment variables. docs/settings.md describes each."""

import os
import re
from zoneinfo import ZoneInfo

from django.core.exceptions import ImproperlyConfigured

PREFIX = "GROUPING_"
_FLAGS = {"1": True, "true": True, "yes": True, "0": False, "false": False, "no": False}


def text(name: str, default: str = "") -> str:
    """An empty variable counts as unset, as in a template that nobody filled in."""
    return os.environ.get(PREFIX + name, "").strip() or default


def set_default(name: str, value: str) -> None:
    os.environ[PREFIX + name] = text(name, value)


def items(name: str) -> list[str]:
    return re.findall(r"[^\s,]+", text(name))


def choice(name: str, default: str, *others: str) -> str:
    value = text(name, default).lower()
    if value not in (default, *others):
        raise wrong(name, " or ".join((default, *others)))
    return value


def flag(name: str, *, default: bool) -> bool:
    try:
        return _FLAGS[text(name, str(default)).lower()]
    except KeyError:
        raise wrong(name, "1 or 0") from None


def number(name: str, default: int) -> int:
    value = text(name, str(default))
    if not value.isdecimal():
        raise wrong(name, "a whole number")
    return int(value)


def zone(name: str, default: str) -> str:
    try:
        return ZoneInfo(text(name, default)).key
    except (KeyError, OSError, ValueError):
        raise wrong(name, "a time zone such as Europe/London") from None


def header(name: str) -> str:
    """A header's name as a key of request.META, or nothing."""
    value = text(name)
    if not re.fullmatch(r"[A-Za-z0-9-]*", value):
        raise wrong(name, "a header's name, such as X-Forwarded-Proto")
    return value and "HTTP_" + value.upper().replace("-", "_")


def wrong(name: str, wanted: str) -> ImproperlyConfigured:
    return ImproperlyConfigured(f"{PREFIX}{name} is {text(name)!r}, and must be {wanted}.")
