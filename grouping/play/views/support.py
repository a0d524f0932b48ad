"""The small requests that a board makes besides its moves."""

import re

from django.http import Http404, HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.template.response import TemplateResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from grouping.conf import get_config
from grouping.engine.game import MARK_COUNT
from grouping.play.forms import is_local_path
from grouping.storage.cookie_jar import CookieJar
from grouping.web.guards import guarded, login_exempt, see_other

_KEY = re.compile(r"[0-9a-f]{8}")
# A key, its move, and where the focus may be on our own pages: anywhere on the board or page,
# on the page but not a button, or (a character key, by WCAG 2.1.4) on a tile alone.
_SENDERS = (
    ("ArrowUp", "up", "board"),
    ("ArrowDown", "down", "board"),
    ("ArrowLeft", "left", "board"),
    ("ArrowRight", "right", "board"),
    (" ", "toggle", "page"),
    ("Enter", "submit", "page"),
    ("Delete", "clear", "board"),
    ("Backspace", "clear", "board"),
)
_PENCIL_SENDERS = tuple((str(mark + 1), f"mark:{mark}", "tile") for mark in range(MARK_COUNT))


@login_exempt
@guarded
@require_safe
def keys(request: HttpRequest) -> HttpResponse:
    """The senders for the keyboard, once the page has shown that it may evaluate their filters.

    Under a strict CSP htmx 2 treats every filter as true, and any key would fire them all.
    """
    key = request.GET.get("board", "")
    if not _KEY.fullmatch(key):
        raise Http404("No such board.")
    if "ok" not in request.GET:
        return HttpResponse(status=204)
    context = {
        "id": f"wg-{key}",
        "url": reverse("grouping:move"),
        "boss_key": get_config()["LOOK_BUSY"] and "quiet" not in request.GET,
        "own_page": "own" in request.GET,
        "senders": _SENDERS + (_PENCIL_SENDERS if "pencil" in request.GET else ()),
    }
    return HttpResponse(render_to_string("grouping/board/keys.html", context))


@login_exempt
@guarded
@require_safe
def unsaved(request: HttpRequest) -> HttpResponse:
    """Fetched ahead and cached, so that it can be shown when the server is down."""
    headers = {"Cache-Control": "private, max-age=86400"}
    return HttpResponse(render_to_string("grouping/board/unsaved.html"), headers=headers)


@login_exempt
@guarded
@require_safe
def resume(request: HttpRequest) -> HttpResponse:
    """Returns a plain form to its page, having seen that the browser kept the cookie."""
    target = request.GET.get("next", "")
    if not is_local_path(target):
        target = reverse("grouping:today")
    if CookieJar.of(request).came_empty:
        return TemplateResponse(request, "grouping/no_cookies.html", {"target": target})
    return see_other(target)


@login_exempt
@require_safe
def healthz(request: HttpRequest) -> HttpResponse:
    return HttpResponse("ok\n", content_type="text/plain", headers={"Cache-Control": "no-store"})
