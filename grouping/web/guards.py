"""What every view of the app is wrapped in."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from fnmatch import fnmatchcase
from functools import wraps
from typing import Concatenate, ParamSpec
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.response import TemplateResponse
from django.utils.log import log_response
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt

from grouping.conf import get_config
from grouping.web.courtesy import giving_way
from grouping.web.field_limits import (
    KB,
    TooLongError,
    UnreadableFormError,
    body_length,
    check_fields,
)
from grouping.web.framing import set_framing
from grouping.web.turns import BusyError as BusyError
from grouping.web.turns import Line, Ticket

P = ParamSpec("P")
View = Callable[Concatenate[HttpRequest, P], HttpResponse]
Refusal = Callable[[HttpRequest, TooLongError], HttpResponse]

RETRY_AFTER_SECONDS = 2
_BYTES_A_PLACE = 2048 * KB  # a request that waits keeps its upload in memory
_LARGEST_TYPED_FORM = 16 * KB
_LONG_ADDRESS = 200

_request: ContextVar[HttpRequest] = ContextVar("the request that `guarded` is answering")
_lines: dict[tuple[int, int], Line] = {}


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
        except UnreadableFormError as error:
            return problem(request, 400, _("That was not understood"), str(error))
        answering = _request.set(request)
        try:
            return view(request, *args, **kwargs)
        except BusyError:
            return _offer_to_try_again(request)
        finally:
            _request.reset(answering)

    @wraps(view)
    def wrapper(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        response = answer(request, *args, **kwargs)
        if response.status_code == 503:
            # Left to Django, it would be an error, which mails ADMINS the input and the cookies.
            log_response("Busy", response=response, request=request, level="warning")
        response.headers.setdefault("Cache-Control", "private, no-store")
        if len(request.path) + len(request.META.get("QUERY_STRING", "")) > _LONG_ADDRESS:
            # htmx sends the address with each move. As Referer too, it could pass a server's limit.
            response.headers.setdefault("Referrer-Policy", "strict-origin")
        set_framing(response)
        return response

    return csrf_exempt(wrapper)


def guarded_form(on_too_long: Refusal) -> Callable[[View[P]], View[P]]:
    """`guarded`, for a view that answers an oversized field by showing `error.form` again."""
    return lambda view: guarded(view, on_too_long)


def login_exempt(view: View[P]) -> View[P]:
    """As Django's login_not_required, which cannot be imported without the auth app."""
    vars(view)["login_required"] = False
    return view


def _refuse_too_long(request: HttpRequest, error: TooLongError) -> HttpResponse:
    return problem(request, 400 if error.field else 413, _("That is too large"), str(error))


@contextmanager
def heavy_work() -> Iterator[None]:
    """Waits for a turn. Wrap each use of the solver, the generator or a reader of files in it.

    Raises BusyError, which `guarded` answers with a page that can send the request again. A view
    that would rather show its own form catches it and answers with `as_busy`.
    """
    with current_line().turn(_ticket(_request.get(HttpRequest()))), giving_way():
        yield


def current_line() -> Line:
    # Not functools.cache, which could give two first requests a line each.
    size = get_config()["HEAVY_REQUESTS"], get_config()["WAITING_REQUESTS"]
    return _lines.setdefault(size, Line(*size))


def _ticket(request: HttpRequest) -> Ticket:
    view = request.resolver_match and request.resolver_match.view_name
    length = body_length(request)
    is_upload = bool(request.FILES) or length > _LARGEST_TYPED_FORM
    return Ticket(_address(request), (view, is_upload), 1 + length // _BYTES_A_PLACE)


def _address(request: HttpRequest) -> str:
    """The visitor's. A site that trusts a proxy takes the last hop, which that proxy wrote."""
    forwarded = settings.SECURE_PROXY_SSL_HEADER and request.META.get("HTTP_X_FORWARDED_FOR")
    return str(forwarded or request.META.get("REMOTE_ADDR")).rpartition(",")[2].strip()


def _offer_to_try_again(request: HttpRequest) -> HttpResponse:
    fields = [(name, value) for name, values in request.POST.lists() for value in values]
    context = {"message": busy_message(), "was_sent": request.method == "POST", "fields": fields}
    context["address"] = request.get_full_path()
    return as_busy(TemplateResponse(request, "grouping/busy.html", context))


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
