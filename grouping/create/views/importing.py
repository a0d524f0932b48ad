"""The import page: what a paste or an upload holds, and the way from there into the form."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from grouping.create import column_menus, importing
from grouping.create.display import echoed_paste, form_page, keeping_input
from grouping.create.forms import Form
from grouping.create.importing import Entry
from grouping.engine import InputError
from grouping.engine.formats.files import first_few, read_drafts
from grouping.engine.formats.records import chunks
from grouping.engine.formats.tables.reading import Review
from grouping.web.guards import guarded, heavy_work, see_other

_BATCH = 100  # entries in one fold of the page
_MOST_BROKEN = 10  # entries whose faults are listed


def import_page(request: HttpRequest, form: Form, *, ask_first: bool) -> HttpResponse:
    """One puzzle that was read without doubt opens at once. Raises InputError.

    A page cannot give a chosen file back, so one that came with another button is only offered.
    """
    with heavy_work():
        data, review = importing.source_of(request), Review()
        entries, error = _read(data, review)
        is_sure = all(preview.is_sure for preview in review.previews)
        if len(entries) == 1 and is_sure and not (ask_first or entries[0].is_pool):
            source = column_menus.carried(data) if review.previews else ""
            return open_entry(request, entries[0].packed, source=source)
        return _page(request, form, data, review, entries, error=error, unasked=ask_first)


@guarded
@require_http_methods(["GET", "HEAD", "POST"])
def settle(request: HttpRequest) -> HttpResponse:
    """Reads the page's file again as its menus say, or makes a puzzle of the ticked groups."""
    if request.method != "POST":
        return see_other(reverse("grouping:create"))
    posted, form, tick_error = request.POST, Form.from_fields(request.POST), ""
    if "ticked" in request.GET:
        try:
            return _opened(
                request, *importing.from_ticks(posted.getlist("group"), posted.get("entry", ""))
            )
        except InputError as error:
            tick_error = str(error)
    try:
        with heavy_work():
            data = column_menus.file_in(posted.get("source", ""))
            review = column_menus.review_from(posted)
            entries, problem = _read(data, review)
            context = {"error": problem, "tick_error": tick_error, "is_settling": not tick_error}
            return _page(request, form, data, review, entries, **context)
    except InputError as error:
        return form_page(request, form, import_error=tick_error or str(error))


def open_entry(request: HttpRequest, packed: str, source: str = "") -> HttpResponse:
    return _opened(request, *importing.unpack(packed), source)


def _opened(
    request: HttpRequest, form: Form, cautions: list[str], source: str = ""
) -> HttpResponse:
    return form_page(
        request, form, show_faults=True, imported=True, cautions=cautions, source=source
    )


def _read(data: bytes, review: Review) -> tuple[list[Entry], str]:
    """The entries, or else why there are none. Raises InputError if no menu could mend that."""
    try:
        entries = importing.entries_of(read_drafts(data, review))
        if not any(entry.draft.groups for entry in entries):
            raise InputError(first_few([entry.fault for entry in entries]))
    except InputError as error:
        if not review.previews:
            raise
        return [], str(error)
    return entries, ""


def _page(
    request: HttpRequest,
    form: Form,
    data: bytes,
    review: Review,
    entries: list[Entry],
    **extra: Any,
) -> HttpResponse:
    playable = [entry for entry in entries if not entry.fault]
    broken = [entry for entry in entries if entry.fault]
    pool = importing.pool_of(entries)
    is_pool = bool(pool) and not playable and any(entry.is_pool for entry in entries)
    is_term = 1 < len(playable) <= importing.MAX_TERM
    typed = form.values | {"paste": echoed_paste(request).get("paste", "")}
    context = {
        "section": "create",
        "count": len(playable),
        "batches": chunks(playable, _BATCH),
        "broken": broken[:_MOST_BROKEN],
        "broken_count": len(broken),
        "unlisted": len(broken[_MOST_BROKEN:]),
        "typed": {name: value for name, value in typed.items() if value},
        "max_term": importing.MAX_TERM,
        "term": "\n".join(entry.packed for entry in playable) if is_term else "",
        "source": column_menus.carried(data) if review.previews or pool else "",
        "tables": column_menus.shown_tables(review.previews),
        "is_unsure": not all(p.is_sure for p in review.previews) or not (playable or is_pool),
        "role_names": column_menus.ROLE_NAMES,
        "shapes": column_menus.shape_options(review.shape),
        "pool": pool,
        "is_pool": is_pool,
        "pool_settings": importing.pool_settings(entries) if pool else "",
        "ticked": set(request.POST.getlist("group")),
    }
    # Thousands of entries are heavy to draw, too, so that is done while it is this request's turn.
    response = TemplateResponse(request, "grouping/maker/pick.html", context | extra).render()
    return keeping_input(response)
