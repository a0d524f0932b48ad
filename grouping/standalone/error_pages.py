"""The site's error pages. They say nothing that came from the request."""

from django.core.exceptions import DisallowedHost, RequestDataTooBig
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from grouping.engine.formats import MAX_FILE_BYTES


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig):
        return too_large(request)
    if isinstance(exception, DisallowedHost):
        message = _("The site does not answer to this name. Its owner can add the name to %s.")
        return _page(400, _("Wrong address"), message % "GROUPING_ALLOWED_HOSTS")
    return _page(400, _("That was not understood"), _("Nothing was changed. Go back and retry."))


def forbidden(
    request: HttpRequest, exception: Exception | None = None, reason: str = ""
) -> HttpResponse:
    """Django passes `exception` for a denied request, and `reason` for a failed CSRF check."""
    return _page(403, _("Refused"), _("That request is not allowed. Nothing was changed."))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = _("There is no page or puzzle at this address. Check the link for a slip.")
    return _page(404, _("Nothing here"), message)


def too_large(request: HttpRequest) -> HttpResponse:
    message = _("A file of puzzles can be up to %(size)d MB. Go back and send a smaller one.")
    return _page(413, _("That is too large"), message % {"size": MAX_FILE_BYTES >> 20})


def server_error(request: HttpRequest) -> HttpResponse:
    message = _("The fault is ours. Your games are safe in your browser, so try again shortly.")
    return _page(500, _("Something went wrong"), message)


def _page(status: int, heading: str, message: str) -> HttpResponse:
    html = render_to_string("grouping/problem.html", {"heading": heading, "message": message})
    return HttpResponse(html, status=status, headers={"Cache-Control": "no-store"})
