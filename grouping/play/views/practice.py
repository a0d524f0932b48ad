"""Deals a new puzzle. It goes into a link, so that playing it needs no generator."""

import secrets
from dataclasses import replace
from urllib.parse import urlencode

from django import forms
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods

from grouping.engine.shape import Shape
from grouping.storage import sealed_links
from grouping.web.guards import guarded, heavy_work, problem, see_other
from grouping.web.levels import DIFFICULTIES

KINDS = {"meaning": gettext_lazy("Meaning"), "spelling": gettext_lazy("Spelling")}
# How many groups, by how many words: each is one of the generator's DEALT_SHAPES.
SIZES = {
    "3x3": gettext_lazy("3 × 3"),
    "4x4": gettext_lazy("4 × 4"),
    "5x4": gettext_lazy("Five groups"),
}
_DEFAULTS = {"kind": "meaning", "difficulty": "2", "size": "4x4"}


class PracticeForm(forms.Form):
    kind = forms.ChoiceField(choices=KINDS)
    difficulty = forms.ChoiceField(choices=DIFFICULTIES)
    size = forms.ChoiceField(choices=SIZES)


@guarded
@require_http_methods(["GET", "HEAD", "POST"])
def practice(request: HttpRequest) -> HttpResponse:
    sent = (request.POST if request.method == "POST" else request.GET).dict()
    if request.method != "POST" and not _DEFAULTS.keys() & sent.keys():
        choices = {"kinds": KINDS, "difficulties": DIFFICULTIES, "sizes": SIZES}
        return TemplateResponse(
            request, "grouping/practice.html", {"section": "practice", **choices}
        )
    form = PracticeForm(_DEFAULTS | sent)
    if not form.is_valid():
        message = _("Choose a kind, a difficulty and a size from those on the practice page.")
        return problem(request, 400, _("No such practice puzzle"), message)

    kind, difficulty, size = (form.cleaned_data[name] for name in _DEFAULTS)
    with heavy_work():
        from grouping.engine.generator import generate

        shape = Shape(*map(int, size.split("x")))
        puzzle = generate(kind, int(difficulty), secrets.randbits(64), shape)
    names = {"kind": KINDS[kind], "difficulty": DIFFICULTIES[difficulty]}
    title = _("Practice: %(kind)s, %(difficulty)s") % names
    token = sealed_links.seal(replace(puzzle, title=title, dealt_as=urlencode(form.cleaned_data)))
    return see_other(reverse("grouping:shared", args=[token]))
