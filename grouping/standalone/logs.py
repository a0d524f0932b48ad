"""Keeps cookies, pasted words and puzzle links out of the logs.

Searching a line for secrets would miss some. So a line about a request is written anew from
parts that cannot hold one, and a traceback keeps its frames and types but not its messages.
"""

import traceback
from http import HTTPMethod
from logging import LogRecord

from django.conf import settings
from django.http import HttpRequest
from django.urls import Resolver404, resolve

_GUNICORN_QUOTES_AFTER = ("Invalid request", "Error handling request")


def redact(record: LogRecord) -> bool:
    """A logging filter that lets every record through, changed."""
    if line := _safe_line(record):
        record.msg, record.args = line, ()
    if record.exc_info and record.exc_info[1] and not settings.DEBUG:
        record.exc_text, record.exc_info = _safe_traceback(record.exc_info[1]), None
    return True


def _safe_line(record: LogRecord) -> str:
    request, status = getattr(record, "request", None), getattr(record, "status_code", "")
    if isinstance(request, HttpRequest):
        return _about(request.method, request.path_info, status)
    if record.name == "django.server" and request and isinstance(record.args, tuple):
        method, _, target = str(record.args[0] if record.args else "").partition(" ")
        return _about(method, target.partition(" ")[0].partition("?")[0], status)
    if record.name == "gunicorn.error":
        return next((s for s in _GUNICORN_QUOTES_AFTER if str(record.msg).startswith(s)), "")
    return ""


def _about(method: str | None, path: str, status: object) -> str:
    try:
        page = resolve(path).view_name
    except Resolver404:
        page = "(static file)" if path.startswith(str(settings.STATIC_URL)) else "(no page)"
    return f"{method if method in HTTPMethod.__members__ else '-'} {page} {status}"


def _safe_traceback(error: BaseException) -> str:
    chain = [error]
    while (cause := chain[-1].__cause__ or chain[-1].__context__) and cause not in chain:
        chain.append(cause)
    return "\n\nwhich led to:\n\n".join(
        "Traceback (most recent call last):\n"
        + "".join(traceback.format_tb(link.__traceback__))
        + type(link).__qualname__
        for link in reversed(chain)
    )
