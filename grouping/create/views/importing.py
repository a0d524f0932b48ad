"""The import page: what a paste or an upload holds, and the way from there into the form."""

from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse

from grouping.create import importing
from grouping.create.display import echoed_paste, form_page, keeping_input
from grouping.create.forms import Form
from grouping.engine import InputError
from grouping.web.guards import heavy_work


def import_page(request: HttpRequest, form: Form, *, ask_first: bool) -> HttpResponse:
    """A page cannot give a chosen file back, so one that came with another button is offered."""
    with heavy_work():
        entries = importing.read_entries(request)
        if not any(entry.packed for entry in entries):
            raise InputError(" ".join(entry.fault for entry in entries[:3]))
        if len(entries) == 1 and not ask_first:
            return open_entry(request, entries[0].packed)
        playable = [entry for entry in entries if not entry.fault]
        context = {
            "section": "create",
            "count": len(playable),
            "batches": importing.in_batches(playable),
            "broken": [entry for entry in entries if entry.fault],
            "typed": form.values | {"paste": echoed_paste(request).get("paste", "")},
            "unasked": ask_first,
            "max_term": importing.MAX_TERM,
            "term": "\n".join(entry.packed for entry in playable)
            if 1 < len(playable) <= importing.MAX_TERM
            else "",
        }
        # Thousands of entries are heavy to draw, too.
        response = TemplateResponse(request, "grouping/maker/pick.html", context).render()
    return keeping_input(response)


def open_entry(request: HttpRequest, packed: str) -> HttpResponse:
    form, cautions = importing.unpack(packed)
    return form_page(request, form, show_faults=True, imported=True, cautions=cautions)
