"""The address of a board in a frame, which also remembers the page that frames it."""

from urllib.parse import parse_qs, urlencode, urlsplit

from django.http import HttpRequest
from django.urls import reverse

from grouping.catalog.boards import Board
from grouping.web.framing import may_frame

_FRAMING_PAGE = "in"
_LONGEST_PAGE = 900  # characters


def frame_path(board: Board, framing_page: str = "") -> str:
    path = reverse("grouping:embed", args=[board.address])
    return f"{path}?{urlencode({_FRAMING_PAGE: framing_page})}" if framing_page else path


def is_frame(path: str) -> bool:
    return bool(path) and path.startswith(reverse("grouping:embed", args=["-"]).removesuffix("-/"))


def framing_page(request: HttpRequest) -> str:
    """The full address of the page around the frame, if it is known and allowed."""
    page = request.GET.get(_FRAMING_PAGE)
    if page is None:
        page = request.headers.get("Referer", "")
        # Unless the iframe's policy says otherwise, a browser gives only the page's origin.
        page = "" if page.count("/") == 3 and page.endswith("/") else page
    return page if may_frame(page) and len(page) <= _LONGEST_PAGE else ""


def page_to_share(host_page: str) -> str:
    """Where a result from a board in this page leads. Empty for the puzzle's own page."""
    if not is_frame(host_page):
        return host_page
    page = parse_qs(urlsplit(host_page).query).get(_FRAMING_PAGE, [""])[-1]
    return page if may_frame(page) else ""
