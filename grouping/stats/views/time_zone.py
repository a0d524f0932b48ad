"""Offers the browser's time zone to a player whose day turns at another hour than the site's."""

from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from grouping.catalog import clock, dailies
from grouping.catalog.boards import find_board
from grouping.engine import InputError
from grouping.player import Player
from grouping.storage import cookies
from grouping.storage.saved_games import SavedGame
from grouping.web.guards import guarded, problem, see_other


@guarded
@require_http_methods(["GET", "HEAD", "POST"])
def zone(request: HttpRequest) -> HttpResponse:
    """A page asks with its browser's zone, and gets the offer or nothing. A POST accepts one."""
    if request.method == "POST":
        return _answer_offer(Player.of(request))
    name = request.GET.get("zone", "")
    if clock.chosen_zone(request) or not clock.differs_from_site(name):
        return HttpResponse(status=204)
    context = {
        "zone": name,
        "day": request.GET.get("day", ""),
        "place": name.rpartition("/")[2].replace("_", " "),
        "site_zone": timezone.get_default_timezone_name(),
    }
    return TemplateResponse(request, "grouping/zone_offer.html", context)


def _answer_offer(player: Player) -> HttpResponse:
    """The player stays with their puzzle, unless it was today's and they have not touched it."""
    request = player.request
    board = find_board(f"daily/{day}") if (day := request.POST.get("day")) else None
    was_todays = board and board.day == dailies.current_day(request)
    try:
        choose_zone(player)
    except InputError as error:
        return problem(request, 400, _("That was not understood"), str(error))
    page = reverse("grouping:today")
    if board and board.day != dailies.current_day(request):
        page = page if was_todays and player.game(board) == SavedGame() else board.url
    response = see_other(page)
    player.write(response)
    return response


def choose_zone(player: Player) -> None:
    """Raises InputError. An empty choice goes back to the site's zone."""
    name = player.request.POST.get("zone", "")
    if not name:
        player.jar.delete(cookies.ZONE)
    elif name in clock.zone_names():
        player.jar.set(cookies.ZONE, name)
    else:
        raise InputError(_("That is not a time zone. Pick one from the list."))
