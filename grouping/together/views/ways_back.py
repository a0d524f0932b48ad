"""Ways back to the next puzzle: a feed, a calendar's reminder, and an icon for a home screen."""

from bisect import bisect_right
from contextlib import suppress
from datetime import date, datetime, time

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.templatetags.static import static
from django.urls import reverse
from django.utils import timezone
from django.utils.feedgenerator import Atom1Feed
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from grouping.catalog import dailies
from grouping.catalog.boards import find_board
from grouping.conf import get_config, is_on
from grouping.engine import InputError
from grouping.together import reminders
from grouping.web.guards import guarded, login_exempt, problem
from grouping.web.word_lists import number_words

FEED_LENGTH = 20
_PAGE_COLOUR = "#f8f4ec"


@guarded
@require_safe
def feed(request: HttpRequest) -> HttpResponse:
    """Titles and links. It has no word of any puzzle."""
    name, absolute = str(get_config()["NAME"]), request.build_absolute_uri
    atom = Atom1Feed(
        title=name,
        link=absolute(reverse("grouping:today")),
        description="",
        language=get_language(),
        author_name=name,
        feed_url=absolute(reverse("grouping:feed")),
    )
    for day in _latest_days(FEED_LENGTH if is_on("archive") else 1):
        with suppress(Http404, InputError):  # a series may list a day that it has no puzzle for
            board = find_board(f"daily/{day}")
            pitch = _("These words hide %(groups)s groups of %(size)s. Can you find them?")
            came_out = datetime.combine(day, time.min, timezone.get_default_timezone())
            atom.add_item(
                title=board.title,
                link=absolute(board.public_url),
                description=pitch % number_words(board.puzzle.shape),
                unique_id=absolute(board.url),
                pubdate=came_out,
                updateddate=came_out,
            )
    return HttpResponse(atom.writeString("utf-8"), content_type=atom.content_type)


def _latest_days(count: int) -> list[date]:
    dates = dailies.site_series().dates()
    out = bisect_right(dates, dailies.today())
    return [dates[place] for place in reversed(range(max(out - count, 0), out))]


@guarded
@require_safe
def reminder(request: HttpRequest) -> HttpResponse:
    text = reminders.calendar(
        dailies.site_series().dates(),
        dailies.today(request),
        summary=_("%(name)s: a new puzzle") % {"name": get_config()["NAME"]},
        url=request.build_absolute_uri(reverse("grouping:today")),
    )
    if not text:
        return problem(request, 404, _("No reminder"), _("No puzzle is scheduled yet."))
    return HttpResponse(text, content_type="text/calendar; charset=utf-8")


@login_exempt  # browsers ask for it without cookies
@guarded
@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    name, front_page = str(get_config()["NAME"]), reverse("grouping:today")
    icons = [
        {
            "src": static(f"grouping/icon-{side}.png"),
            "sizes": f"{side}x{side}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for side in (192, 512)
    ]
    fields = {
        "name": name,
        "short_name": name,
        "start_url": front_page,
        "scope": front_page,
        "display": "minimal-ui",  # keeps the browser's Back button, which the pages rely on
        "background_color": _PAGE_COLOUR,
        "theme_color": _PAGE_COLOUR,
        "icons": icons,
    }
    return JsonResponse(fields, content_type="application/manifest+json")
