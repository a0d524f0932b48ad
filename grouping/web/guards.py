"""What every view of the app is wrapped in."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from fnmatch import fnmatchcase
from functools import cache, wraps
from typing import Concatenate, ParamSpec
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.response import TemplateResponse
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt

from grouping.conf import get_config
from grouping.web.framing import set_framing

P = ParamSpec("P")
View = Callable[Concatenate[HttpRequest, P], HttpResponse]

RETRY_AFTER_SECONDS = 2
WAIT_FOR_TURN_SECONDS = 0.25


class BusyError(Exception):
    """The solver and the generator have all the requests that they may."""


def guarded(view: View[P]) -> View[P]:
    """Refuses cross-site POSTs and framing, and keeps the response out of every cache.

    The fetch metadata check stands in for Django's CSRF token, whose cookie does not reach a
    cross-site frame and which would make a host's page uncacheable.
    """

    @wraps(view)
    def wrapper(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        if request.method not in ("GET", "HEAD") and _is_cross_site(request):
            response = problem(request, 403, _("Refused"), _("That was sent from another site."))
        else:
            try:
                response = view(request, *args, **kwargs)
            except BusyError:
                response = as_busy(problem(request, 503, _("Busy"), busy_message()))
        response.headers.setdefault("Cache-Control", "private, no-store")
        set_framing(response)
        return response

    return csrf_exempt(wrapper)


@contextmanager
def heavy_work() -> Iterator[None]:
    """Wrap each use of the solver or the generator, so that threads stay free for moves.

    Raises BusyError. A view with typed input to keep catches it and answers with `as_busy`.
    """
    running, admitted = _turnstiles(get_config()["HEAVY_REQUESTS"])
    if not admitted.acquire(blocking=False):
        raise BusyError
    try:
        if not running.acquire(timeout=WAIT_FOR_TURN_SECONDS):
            raise BusyError
        try:
            yield
        finally:
            running.release()
    finally:
        admitted.release()


def busy_message() -> str:
    return _("The solver is busy with other players. Try again in a moment.")


def as_busy(response: HttpResponse) -> HttpResponse:
    response.status_code = 503
    response["Retry-After"] = str(RETRY_AFTER_SECONDS)
    return response


def problem(request: HttpRequest, status: int, heading: str, message: str) -> HttpResponse:
    context = {"heading": heading, "message": message}
    return TemplateResponse(request, "grouping/problem.html", context, status=status)


def see_other(url: str) -> HttpResponse:
    return HttpResponseRedirect(url, status=303)


@cache
def _turnstiles(limit: int) -> tuple[threading.Semaphore, threading.Semaphore]:
    """Those at work, and those at work or briefly waiting."""
    return threading.Semaphore(limit), threading.Semaphore(2 * limit)


def _is_cross_site(request: HttpRequest) -> bool:
    site, origin = request.META.get("HTTP_SEC_FETCH_SITE"), request.META.get("HTTP_ORIGIN")
    if site in ("same-origin", "none") or _is_trusted(origin or ""):
        return False
    if site:
        return True
    try:
        return origin is not None and urlsplit(origin).netloc != request.get_host()
    except ValueError:
        return True


def _is_trusted(origin: str) -> bool:
    return any(fnmatchcase(origin, trusted) for trusted in settings.CSRF_TRUSTED_ORIGINS)
