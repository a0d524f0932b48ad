"""Deals a new puzzle. It goes into a link, so that playing it needs no generator."""

import secrets
from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods

from grouping.storage import sealed_links
from grouping.web.guards import guarded, heavy_work, problem, see_other

KINDS = {"meaning": gettext_lazy("Meaning"), "spelling": gettext_lazy("Spelling")}
DIFFICULTIES = {
    "1": gettext_lazy("Gentle"),
    "2": gettext_lazy("Regular"),
    "3": gettext_lazy("Tough"),
}


@guarded
@require_http_methods(["GET", "HEAD", "POST"])
def practice(request: HttpRequest) -> HttpResponse:
    form = request.POST if request.method == "POST" else request.GET
    kind, difficulty = form.get("kind", "meaning"), form.get("difficulty", "2")
    if kind not in KINDS or difficulty not in DIFFICULTIES:
        message = _("The kind is meaning or spelling, and the difficulty is 1, 2 or 3.")
        return problem(request, 400, _("No such practice puzzle"), message)
    if request.method != "POST" and not {"kind", "difficulty"} & form.keys():
        context = {"section": "practice", "kinds": KINDS, "difficulties": DIFFICULTIES}
        return TemplateResponse(request, "grouping/practice.html", context)

    with heavy_work():
        from grouping.engine.generator import generate

        puzzle = generate(kind=kind, difficulty=int(difficulty), seed=secrets.randbits(64))
    title = _("Practice: %(kind)s, %(difficulty)s") % {
        "kind": KINDS[kind].lower(),
        "difficulty": DIFFICULTIES[difficulty].lower(),
    }
    token = sealed_links.seal(replace(puzzle, title=title))
    return see_other(reverse("grouping:shared", args=[token]))
