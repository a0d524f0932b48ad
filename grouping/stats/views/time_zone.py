"""Offers the browser's time zone to a player whose day turns at another hour than the site's."""

from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from grouping.catalog import clock
from grouping.engine import InputError
from grouping.storage import cookie_jar, cookies
from grouping.web.guards import guarded, problem, see_other


@guarded
@require_http_methods(["GET", "HEAD", "POST"])
def zone(request: HttpRequest) -> HttpResponse:
    """A page asks with its browser's zone, and gets the offer or nothing. A POST accepts one."""
    if request.method == "POST":
        response = see_other(reverse("grouping:today"))
        try:
            choose_zone(request, response)
        except InputError as error:
            return problem(request, 400, _("That was not understood"), str(error))
        return response
    name = request.GET.get("zone", "")
    if clock.chosen_zone(request) or not clock.differs_from_site(name):
        return HttpResponse(status=204)
    context = {
        "zone": name,
        "place": name.rpartition("/")[2].replace("_", " "),
        "site_zone": timezone.get_default_timezone_name(),
    }
    return TemplateResponse(request, "grouping/zone_offer.html", context)


def choose_zone(request: HttpRequest, response: HttpResponse) -> None:
    """Raises InputError. An empty choice goes back to the site's zone."""
    name = request.POST.get("zone", "")
    if not name:
        cookie_jar.delete(request, response, cookies.ZONE)
    elif name in clock.zone_names():
        cookie_jar.write(request, response, cookies.ZONE, name)
    else:
        raise InputError(_("That is not a time zone. Pick one from the list."))
