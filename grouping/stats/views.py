"""The archive and the statistics, both drawn from the record cookie."""

from calendar import Calendar
from datetime import date, timedelta
from typing import Any, NamedTuple

from django.http import Http404, HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils import formats, timezone
from django.utils.dates import WEEKDAYS_ABBR
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from grouping.catalog import clock
from grouping.engine import InputError, daily
from grouping.engine.record import MAX_MISTAKES, Record, Result
from grouping.storage import cookies
from grouping.web.guards import guarded, see_other


class Day(NamedTuple):
    date: date
    playable: bool
    result: Result | None


@guarded
@require_safe
def archive(request: HttpRequest) -> HttpResponse:
    today = max(clock.today(request), daily.FIRST_DAY)
    first, last = daily.FIRST_DAY.replace(day=1), today.replace(day=1)
    try:
        month = date.fromisoformat(f"{request.GET.get('month', str(last)[:7])}-01")
    except ValueError:
        raise Http404("No such month.") from None
    if not first <= month <= last:
        raise Http404("No puzzles in that month.")
    results = (cookies.read_record(request) or Record()).days

    def cell(day: date) -> Day | None:
        playable = daily.FIRST_DAY <= day <= clock.today(request)
        result = results.get(daily.number_of(day)) if playable else None
        return Day(day, playable, result) if day.month == month.month else None

    # Django numbers weekdays from Sunday here, and Python from Monday.
    calendar = Calendar((int(formats.get_format("FIRST_DAY_OF_WEEK")) - 1) % 7)
    weeks = calendar.monthdatescalendar(month.year, month.month)
    context = {
        "section": "archive",
        "today": today,
        "month": month,
        "earlier": month - timedelta(days=1) if month > first else None,
        "later": month + timedelta(days=31) if month < last else None,
        "weekdays": [WEEKDAYS_ABBR[weekday] for weekday in calendar.iterweekdays()],
        "weeks": [[cell(day) for day in week] for week in weeks],
    }
    return TemplateResponse(request, "grouping/archive.html", context)


@guarded
@require_http_methods(["GET", "HEAD", "POST"])
def stats(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _stats_page(request)
    action = request.POST.get("action", "")
    if action not in _ACTIONS:
        return _stats_page(request, error=_("That is not something this page does."))
    response = see_other(f"{reverse('grouping:stats')}?done={action}")
    try:
        _ACTIONS[action](request, response)
    except InputError as error:
        return _stats_page(request, error=str(error), typed_code=request.POST.get("code", ""))
    return response


def _stats_page(request: HttpRequest, error: str = "", typed_code: str = "") -> HttpResponse:
    held = cookies.read_record(request)
    record = held or Record()
    bars = [record.with_mistakes(mistakes) for mistakes in range(MAX_MISTAKES + 1)]
    context: dict[str, Any] = {
        "section": "stats",
        "record": record,
        "win_rate": round(100 * record.wins / record.played) if record.played else 0,
        "streak": record.streak(daily.number_of(clock.today(request))),
        "bars": bars,
        "tallest": max(1, *bars),
        "code": cookies.record_code(record) if record != Record() else "",
        "zones": sorted(name for name in clock.zone_names() if _is_place(name)),
        "zone": clock.chosen_zone(request),
        "site_zone": timezone.get_default_timezone_name(),
        "done": request.GET.get("done"),
        "unreadable": held is None,
        "has_cookies": any(cookies.ours(request).values()),
        "error": error,
        "typed_code": typed_code,
    }
    return TemplateResponse(request, "grouping/stats.html", context, status=400 if error else 200)


def _is_place(zone: str) -> bool:
    return zone == "UTC" or ("/" in zone and not zone.startswith(("Etc/", "SystemV/")))


def _forget(request: HttpRequest, response: HttpResponse) -> None:
    for name in cookies.ours(request):
        cookies.delete(request, response, name)


def _choose_zone(request: HttpRequest, response: HttpResponse) -> None:
    zone = request.POST.get("zone", "")
    if not zone:
        cookies.delete(request, response, cookies.ZONE)
    elif zone in clock.zone_names():
        cookies.write(request, response, cookies.ZONE, zone)
    else:
        raise InputError(_("That is not a time zone. Pick one from the list."))


def _bring_record(request: HttpRequest, response: HttpResponse) -> None:
    # Mail and chat apps wrap long lines and add quotes; no code holds any of these.
    code = "".join(request.POST.get("code", "").split()).strip("\"'“”‘’`<>.,")
    try:
        brought = cookies.record_from_code(code)
    except cookies.UnreadableError:
        message = _("That code is incomplete or from another site. Your record is unchanged.")
        raise InputError(message) from None
    held = cookies.read_record(request) or Record()
    cookies.write_record(request, response, held.merged(brought))


_ACTIONS = {"forget": _forget, "zone": _choose_zone, "bring": _bring_record}
