"""What the standalone site does around every request. A host site has its own ways."""

import re
from collections.abc import Callable

import brotli
from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.utils.cache import patch_vary_headers

from grouping.play.views.support import healthz
from grouping.standalone import error_pages
from grouping.web.framing import frame_ancestors

Handler = Callable[[HttpRequest], HttpResponse]

# Well past the largest import, so that the maker can answer most oversized files with the form.
MAX_BODY_BYTES = 32 * 1024 * 1024
# A body under this size goes in one packet with its headers, compressed or not.
MIN_BYTES_TO_COMPRESS = 700
# The keyboard's event filters need 'unsafe-eval'.
POLICY = (
    "default-src 'self'; script-src 'self' 'unsafe-eval'; img-src 'self' data:; "
    "base-uri 'none'; form-action 'self'"
)


def health_probe(get_response: Handler) -> Handler:
    """A probe comes over plain HTTP to an IP address, so it skips the redirect and host check."""

    def middleware(request: HttpRequest) -> HttpResponse:
        return healthz(request) if request.path_info == "/healthz" else get_response(request)

    return middleware


def content_security_policy(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        # Django's debug pages are made of inline styles and scripts.
        if not (settings.DEBUG and response.status_code >= 400):
            ancestors = " ".join(frame_ancestors())
            response["Content-Security-Policy"] = f"{POLICY}; frame-ancestors {ancestors}"
        return response

    return middleware


class CompressionMiddleware(GZipMiddleware):
    """Leaves a toggle's few hundred bytes alone: setting up gzip costs more than it saves."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if isinstance(response, HttpResponse) and len(response.content) < MIN_BYTES_TO_COMPRESS:
            return response
        if isinstance(response, HttpResponse) and _may_use_brotli(request, response):
            response.content = brotli.compress(response.content, quality=5)
            response["Content-Encoding"] = "br"
            response["Content-Length"] = len(response.content)
            patch_vary_headers(response, ["Accept-Encoding"])
            return response
        return super().process_response(request, response)


def _may_use_brotli(request: HttpRequest, response: HttpResponse) -> bool:
    """Not where a page may echo a query or a form: only Django's gzip pads against BREACH."""
    return (
        request.method == "GET"
        and not request.META.get("QUERY_STRING")
        and not (response.has_header("Content-Encoding") or response.has_header("ETag"))
        and bool(re.search(r"\bbr\b(?!;q=0(?!\.))", request.headers.get("Accept-Encoding", "")))
    )


def body_limit(get_response: Handler) -> Handler:
    """Django limits a form's fields, but would spool a file of any size to disk."""

    def middleware(request: HttpRequest) -> HttpResponse:
        try:
            too_large = int(request.META.get("CONTENT_LENGTH") or 0) > MAX_BODY_BYTES
        except ValueError:
            too_large = False  # Django reads such a body as empty
        return error_pages.too_large(request) if too_large else get_response(request)

    return middleware
