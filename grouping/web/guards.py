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
from grouping.web.field_limits import TooLongError, check_fields
from grouping.web.framing import set_framing

P = ParamSpec("P")
View = Callable[Concatenate[HttpRequest, P], HttpResponse]
Refusal = Callable[[HttpRequest, TooLongError], HttpResponse]

RETRY_AFTER_SECONDS = 2
WAIT_FOR_TURN_SECONDS = 0.25


class BusyError(Exception):
    """As many requests are using the solver or the generator as HEAVY_REQUESTS allows."""


def guarded(view: View[P], on_too_long: Refusal | None = None) -> View[P]:
    """Refuses cross-site POSTs, oversized fields and framing, and keeps the page out of caches.

    The fetch metadata check stands in for Django's CSRF token, whose cookie does not reach a
    cross-site frame and which would make a host's page uncacheable.
    """

    def answer(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        if request.method not in ("GET", "HEAD") and _is_cross_site(request):
            return problem(request, 403, _("Refused"), _("That was sent from another site."))
        try:
            check_fields(request)
        except TooLongError as error:
            return (on_too_long or _refuse_too_long)(request, error)
        try:
            return view(request, *args, **kwargs)
        except BusyError:
            return as_busy(problem(request, 503, _("Busy"), busy_message()))

    @wraps(view)
    def wrapper(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        response = answer(request, *args, **kwargs)
        response.headers.setdefault("Cache-Control", "private, no-store")
        set_framing(response)
        return response

    return csrf_exempt(wrapper)


def guarded_form(on_too_long: Refusal) -> Callable[[View[P]], View[P]]:
    """`guarded`, for a view that answers an oversized field with its own form, as it was typed."""
    return lambda view: guarded(view, on_too_long)


def login_exempt(view: View[P]) -> View[P]:
    """As Django's login_not_required, which cannot be imported without the auth app."""
    vars(view)["login_required"] = False
    return view


def _refuse_too_long(request: HttpRequest, error: TooLongError) -> HttpResponse:
    return problem(request, 400 if error.field else 413, _("That is too large"), str(error))


@contextmanager
def heavy_work() -> Iterator[None]:
    """Wrap each use of the solver or the generator, so that threads stay free for moves.

    Raises BusyError. A view with typed input to keep catches it and answers with `as_busy`.
    """
    running, admitted = _semaphores(get_config()["HEAVY_REQUESTS"])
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
def _semaphores(limit: int) -> tuple[threading.Semaphore, threading.Semaphore]:
    """One semaphore for the requests that may run, and one that also counts those that may wait."""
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
