"""Turns the address of a puzzle's page into its frame, by the oEmbed 1.0 protocol."""

from urllib.parse import unquote, urlsplit

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.urls import get_script_prefix, resolve, reverse
from django.views.decorators.http import require_safe

from grouping.catalog.boards import find_public_board
from grouping.conf import get_config
from grouping.engine import InputError
from grouping.web.framing import FRAME_WIDTH, frame_height, frame_html
from grouping.web.guards import guarded

# The address that each of our pages shows, by the name of its route.
_ADDRESSES = {
    "today": "daily",
    "daily": "daily/{day}",
    "classic": "classic",
    "named": "puzzles/{name}",
    "shared": "p/{token}",
    "embed": "{address}",
}


@guarded
@require_safe
def oembed(request: HttpRequest) -> HttpResponse:
    if request.GET.get("format", "json") != "json":
        return HttpResponse("Only JSON is served.\n", "text/plain", 501)
    address, name = _address_of(request, request.GET.get("url", "")), get_config()["NAME"]
    try:
        board = find_public_board(address)
    except InputError:
        raise Http404("No such puzzle.") from None
    title = name if address == "daily" else f"{name}: {board.title}"
    width = _at_most(FRAME_WIDTH, request.GET.get("maxwidth", ""))
    height = _at_most(frame_height(board.puzzle), request.GET.get("maxheight", ""))
    source = request.build_absolute_uri(reverse("grouping:embed", args=[address]))
    answer = {
        "version": "1.0",
        "type": "rich",
        "title": title,
        "provider_name": name,
        "provider_url": request.build_absolute_uri(reverse("grouping:today")),
        "width": width,
        "height": height,
        "html": frame_html(source, title, height, width),
    }
    return JsonResponse(answer)


def _address_of(request: HttpRequest, url: str) -> str:
    """Raises Http404 unless the URL is of one of this site's puzzles."""
    try:
        parts = urlsplit(url)
    except ValueError:
        raise Http404("That is not an address.") from None
    path = "/" + unquote(parts.path).removeprefix(get_script_prefix()).strip("/")
    match = resolve(path.rstrip("/") + "/")
    is_ours = parts.netloc.lower() == request.get_host().lower() and "grouping" in match.app_names
    if not is_ours or match.url_name not in _ADDRESSES:
        raise Http404("That is not the address of a puzzle here.")
    return _ADDRESSES[match.url_name].format(**match.kwargs)


def _at_most(size: int, limit: str) -> int:
    return min(size, int(limit[:6]) or size) if limit.isdecimal() else size
