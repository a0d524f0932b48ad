"""Tells a request that htmx sent from one that the browser made by itself."""

from django.http import HttpRequest


def is_htmx(request: HttpRequest) -> bool:
    # Not request.htmx, which needs a middleware, nor request.headers, which is slow to build.
    return request.META.get("HTTP_HX_REQUEST") == "true"
