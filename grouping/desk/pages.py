"""The pages that the desk adds to the admin: preview, calendar, import and export."""

from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING, Any

from django.contrib import messages
from django.contrib.admin.utils import unquote
from django.core.exceptions import PermissionDenied
from django.core.signing import BadSignature
from django.db import IntegrityError, router, transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _

from grouping.catalog import clock, dailies
from grouping.desk import importing
from grouping.desk.forms import ImportForm
from grouping.desk.models import FIRST_DAY, LAST_DAY, ScheduledPuzzle
from grouping.desk.month import month_context
from grouping.desk.series import DeskSeries
from grouping.engine import Puzzle, formats

if TYPE_CHECKING:
    from grouping.desk.admin import ScheduledPuzzleAdmin as Desk


def preview(desk: "Desk", request: HttpRequest, object_id: str) -> HttpResponse:
    row = desk.get_object(request, unquote(object_id))
    _require(desk.has_view_or_change_permission(request, row))
    if row is None:
        raise Http404("No such puzzle.")
    return _page(desk, request, "preview", str(row), row=row, puzzle=row.puzzle_if_finished())


def calendar(desk: "Desk", request: HttpRequest) -> HttpResponse:
    _require(desk.has_view_or_change_permission(request))
    try:
        first = date.fromisoformat(f"{request.GET.get('month', str(clock.today())[:7])}-01")
    except ValueError:
        raise Http404("No such month.") from None
    if not FIRST_DAY <= first <= LAST_DAY:
        raise Http404("No such month.")
    can_add = desk.has_add_permission(request)
    return _page(desk, request, "calendar", _("Calendar"), can_add=can_add, **month_context(first))


def import_file(desk: "Desk", request: HttpRequest) -> HttpResponse:
    """Takes a file and shows what would become of it. A second POST saves that."""
    _require(desk.has_add_permission(request))
    if "puzzles" in request.POST:
        return _save_import(desk, request)
    form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
    if not form.is_valid():
        return _page(desk, request, "import", _("Import puzzles"), form=form)
    found, first_day = form.cleaned_data["file"], form.cleaned_data["first_day"]
    puzzles = found.puzzles
    if first_day:
        every = form.cleaned_data["every"]
        puzzles = list(importing.with_dates(puzzles, first_day, every, found.unread_dates))
    steps = importing.plan(puzzles)
    context = {
        "steps": steps,
        "new": sum(step.is_new for step in steps),
        "problems": found.problems,
        "packed": importing.packed(puzzles),
    }
    return _page(desk, request, "import_plan", _("Import puzzles"), **context)


def _save_import(desk: "Desk", request: HttpRequest) -> HttpResponse:
    try:
        steps = importing.plan(importing.unpacked(request.POST["puzzles"]))
        rows = [step.row for step in steps if step.is_new]
        with transaction.atomic(router.db_for_write(ScheduledPuzzle)):
            for row in rows:
                row.save()
                desk.log_addition(request, row, _("Imported from a file."))
    except (BadSignature, IntegrityError):
        message = _("The desk changed meanwhile, so nothing was saved. Choose the file again.")
        desk.message_user(request, message, messages.ERROR)
        return redirect(request.path)
    drafts = sum(row.is_draft for row in rows)
    counts = {"dated": len(rows) - drafts, "drafts": drafts, "skipped": len(steps) - len(rows)}
    message = _(
        "Imported with a date: %(dated)d. As drafts: %(drafts)d. Here already: %(skipped)d."
    )
    desk.message_user(request, message % counts, messages.SUCCESS)
    listing = "admin:grouping_desk_scheduledpuzzle_changelist"
    return redirect(reverse(listing, current_app=desk.admin_site.name))


def export(desk: "Desk", request: HttpRequest) -> HttpResponse:
    """Says what the file will hold, and then gives it."""
    _require(desk.has_view_or_change_permission(request))
    puzzles: list[Puzzle] = []
    unfinished = []
    for row in desk.get_queryset(request).order_by("day", "pk"):
        if puzzle := row.puzzle_if_finished():
            # DAILY would publish a draft that had a date.
            puzzles.append(replace(puzzle, date="") if row.is_draft else puzzle)
        else:
            unfinished.append(row)
    if "download" not in request.GET:
        context = {"count": len(puzzles), "unfinished": unfinished}
        return _page(desk, request, "export", _("Export puzzles"), **context)
    # A file's name is its series' name, so players' records carry on if it is served instead.
    series = dailies.site_series()
    name = series.name if isinstance(series, DeskSeries) else DeskSeries.name
    response = HttpResponse(formats.write_collection(puzzles), content_type="application/json")
    response["Content-Disposition"] = content_disposition_header(True, f"{name}.json") or ""
    return response


def _require(permission: bool) -> None:
    if not permission:
        raise PermissionDenied


def _page(
    desk: "Desk", request: HttpRequest, name: str, title: str, **context: Any
) -> HttpResponse:
    request.current_app = desk.admin_site.name
    context |= desk.admin_site.each_context(request) | {"title": title, "opts": desk.opts}
    return TemplateResponse(request, f"admin/grouping_desk/scheduledpuzzle/{name}.html", context)
