"""The player's record, and what they can do with it: move it, or have it forgotten."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from grouping.catalog import clock, dailies
from grouping.engine import InputError
from grouping.engine.record import MAX_MISTAKES, Record
from grouping.player import Player
from grouping.stats.views.time_zone import choose_zone
from grouping.storage import cookies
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
    player = Player.of(request)
    try:
        _ACTIONS[action](player)
    except InputError as error:
        return _stats_page(request, error=str(error), typed_code=request.POST.get("code", ""))
    player.write(response)
    return response


def _stats_page(request: HttpRequest, error: str = "", typed_code: str = "") -> HttpResponse:
    player, done = Player.of(request), request.GET.get("done")
    held = player.record
    record = held or Record()
    bars = [record.with_mistakes(mistakes) for mistakes in range(MAX_MISTAKES + 1)]
    context: dict[str, Any] = {
        "section": "stats",
        "record": record,
        "win_rate": round(100 * record.wins / record.played) if record.played else 0,
        "streak": player.streak,
        "bars": bars,
        "tallest": max(1, *bars),
        "code": cookies.record_code(record, dailies.site_series().name)
        if record != Record()
        else "",
        "zones": sorted(name for name in clock.zone_names() if _is_place(name)),
        "offers_zone": dailies.follows_players_zone(),
        "zone": clock.chosen_zone(request),
        "site_zone": timezone.get_default_timezone_name(),
        "done": done,
        "not_kept": (done == "bring" and held == Record())
        or (done == "zone" and not clock.chosen_zone(request)),
        "unreadable": held is None,
        "has_cookies": not player.jar.came_empty,
        "error": error,
        "typed_code": typed_code,
    }
    return TemplateResponse(request, "grouping/stats.html", context, status=400 if error else 200)


def _is_place(zone: str) -> bool:
    return zone == "UTC" or ("/" in zone and not zone.startswith(("Etc/", "SystemV/")))


def _forget(player: Player) -> None:
    for name in player.jar.names():
        player.jar.delete(name)


def _bring_record(player: Player) -> None:
    # Mail and chat apps wrap long lines and add quotes; no code holds any of these.
    code = "".join(player.request.POST.get("code", "").split()).strip("\"'“”‘’`<>.,")
    try:
        brought = cookies.record_from_code(code, dailies.site_series().name)
    except cookies.UnreadableError:
        message = _("That code is incomplete or from another site. Your record is unchanged.")
        raise InputError(message) from None
    player.bring(brought)


_ACTIONS = {"forget": _forget, "zone": choose_zone, "bring": _bring_record}
