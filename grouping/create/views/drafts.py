"""Saves the form into the address bar as the author types, and says when that fails."""

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.template.response import TemplateResponse
from django.views.decorators.http import require_POST, require_safe

from grouping.create import kept_drafts
from grouping.create.display import case_offer
from grouping.create.forms import Form
from grouping.engine import InputError
from grouping.web.field_limits import TooLongError
from grouping.web.guards import guarded, guarded_form

_NOTES = "grouping/maker/draft_notes.html"


def _too_long(request: HttpRequest, error: TooLongError) -> HttpResponse:
    return TemplateResponse(request, _NOTES, {"not_kept": "form"})


@guarded_form(_too_long)
@require_POST
def keep_draft(request: HttpRequest) -> HttpResponse:
    """Answers with an address for htmx to put in the bar. A long paste is left out of it."""
    form = Form.from_fields(request.POST)
    context = {"case_sensitive": case_offer(form)}
    for not_kept, paste in (("", request.POST.get("paste", "")), ("paste", "")):
        try:
            headers = {"HX-Replace-Url": kept_drafts.address_of(form, paste)}
        except InputError:
            continue
        return TemplateResponse(request, _NOTES, {**context, "not_kept": not_kept}, headers=headers)
    return TemplateResponse(request, _NOTES, {**context, "not_kept": "form"})


@guarded
@require_safe
def unsaved(request: HttpRequest) -> HttpResponse:
    """Fetched ahead and cached, so that it can be shown when the server is down."""
    headers = {"Cache-Control": "private, max-age=86400"}
    return HttpResponse(render_to_string(_NOTES, {"not_kept": "server"}), headers=headers)
