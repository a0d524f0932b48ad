"""The player's record, and what they can do with it: move it, or have it forgotten."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from grouping.catalog import clock, dailies, records
from grouping.engine import InputError
from grouping.engine.record import MAX_MISTAKES, Record
from grouping.stats.views.time_zone import choose_zone
from grouping.storage import cookie_jar, cookies
from grouping.web.guards import guarded, see_other


@guarded
@require_http_methods(["GET", "HEAD", "POST"])
def stats(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        if request.GET.get("ask") == "forget":
            return TemplateResponse(request, "grouping/forget.html", {"section": "stats"})
        return _stats_page(request)
    action = request.POST.get("action", "")
    if action not in _ACTIONS:
        return _stats_page(request, error=_("That is not something this page does."))
    done = "site-zone" if action == "zone" and not request.POST.get("zone") else action
    response = see_other(f"{reverse('grouping:stats')}?done={done}")
    try:
        _ACTIONS[action](request, response)
    except InputError as error:
        return _stats_page(request, error=str(error), typed_code=request.POST.get("code", ""))
    return response


def _stats_page(request: HttpRequest, error: str = "", typed_code: str = "") -> HttpResponse:
    held, done = records.read(request), request.GET.get("done")
    record = records.on_schedule(held or Record())
    bars = [record.with_mistakes(mistakes) for mistakes in range(MAX_MISTAKES + 1)]
    context: dict[str, Any] = {
        "section": "stats",
        "record": record,
        "win_rate": round(100 * record.wins / record.played) if record.played else 0,
        "streak": records.current_streak(record, request),
        "bars": bars,
        "tallest": max(1, *bars),
        "code": cookies.record_code(record, dailies.site_series().name)
        if record != Record()
        else "",
        "zones": sorted(name for name in clock.zone_names() if _is_place(name)),
        "zone": clock.chosen_zone(request),
        "site_zone": timezone.get_default_timezone_name(),
        "done": done,
        "not_kept": (done == "bring" and held == Record())
        or (done == "zone" and not clock.chosen_zone(request)),
        "unreadable": held is None,
        "has_cookies": any(cookie_jar.ours(request).values()),
        "error": error,
        "typed_code": typed_code,
    }
    return TemplateResponse(request, "grouping/stats.html", context, status=400 if error else 200)


def _is_place(zone: str) -> bool:
    return zone == "UTC" or ("/" in zone and not zone.startswith(("Etc/", "SystemV/")))


def _forget(request: HttpRequest, response: HttpResponse) -> None:
    for name in cookie_jar.ours(request):
        cookie_jar.delete(request, response, name)


def _bring_record(request: HttpRequest, response: HttpResponse) -> None:
    # Mail and chat apps wrap long lines and add quotes; no code holds any of these.
    code = "".join(request.POST.get("code", "").split()).strip("\"'“”‘’`<>.,")
    try:
        brought = cookies.record_from_code(code, dailies.site_series().name)
    except cookies.UnreadableError:
        message = _("That code is incomplete or from another site. Your record is unchanged.")
        raise InputError(message) from None
    held = records.on_schedule(records.read(request) or Record())
    records.write(request, response, held.merged(brought))


_ACTIONS = {"forget": _forget, "zone": choose_zone, "bring": _bring_record}
