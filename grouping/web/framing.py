"""Who may show the app's pages in a frame: nobody, unless FRAME_ANCESTORS says so."""

import re
from fnmatch import fnmatchcase

from django.conf import settings
from django.http import HttpResponse
from django.template.loader import render_to_string

from grouping.conf import get_config
from grouping.engine import Puzzle
from grouping.web import host_middleware

FRAME_WIDTH = 600
_HEIGHT_OF_A_ROW = 65
_HEIGHT_OF_THE_REST = 460
_ORIGIN = re.compile(
    r"(?P<scheme>https?)://(?P<host>[a-z0-9.*-]+|\[[0-9a-f:]+\])(:(?P<port>[0-9]+|\*))?(/|\Z)",
    re.IGNORECASE | re.ASCII,
)
_DJANGO_CSP = "django.middleware.csp.ContentSecurityPolicyMiddleware"


def frame_ancestors() -> list[str]:
    origins = get_config()["FRAME_ANCESTORS"]
    return ["'self'", *origins] if origins else ["'none'"]


def set_framing(response: HttpResponse) -> None:
    if not get_config()["FRAME_ANCESTORS"]:
        response["X-Frame-Options"] = "DENY"
        return
    # The attributes are what the decorators of Django and of django-csp set. Their middleware
    # leaves an existing header alone, so writing ours would drop the site's own policy.
    marks: dict[str, object] = {"xframe_options_exempt": True}
    directive = {"frame-ancestors": frame_ancestors()}
    if host_middleware.is_installed(_DJANGO_CSP):
        marks["_csp_config"] = {**getattr(settings, "SECURE_CSP", {}), **directive}
    elif host_middleware.is_installed("csp.middleware.CSPMiddleware"):
        marks["_csp_replace"] = directive
    else:
        response["Content-Security-Policy"] = f"frame-ancestors {' '.join(frame_ancestors())}"
    vars(response).update(marks)


def may_frame(page: str) -> bool:
    """Whether the page at this full address has one of the origins in FRAME_ANCESTORS."""
    origin = _ORIGIN.match(page)
    allowed = get_config()["FRAME_ANCESTORS"]
    return origin is not None and any(_allows(each, origin) for each in allowed)


def _allows(allowed: str, origin: re.Match[str]) -> bool:
    """By the rules of a Content Security Policy, where `*` may stand for a subdomain or a port."""
    scheme, host, port = origin["scheme"].lower(), origin["host"].lower(), origin["port"]
    if allowed.lower() in ("*", f"{scheme}:"):
        return True
    rule = _ORIGIN.match(allowed)
    return bool(
        rule
        and rule["scheme"].lower() in (scheme, "http")
        and fnmatchcase(host, rule["host"].lower().replace("[", "[[]"))
        and rule["port"] in (port, "*")
    )


def frame_height(puzzle: Puzzle) -> int:
    """In CSS pixels. frame.css fits a whole game into it."""
    return _HEIGHT_OF_THE_REST + _HEIGHT_OF_A_ROW * puzzle.shape.groups


def frame_html(source: str, title: str, height: int, width: int = FRAME_WIDTH) -> str:
    """The element that frames a board. Its referrer policy tells the board which page it is in."""
    context = {"source": source, "title": title, "height": height, "width": width}
    return " ".join(render_to_string("grouping/frame_snippet.html", context).split())
