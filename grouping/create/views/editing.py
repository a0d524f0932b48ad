"""The form, and what each of its buttons does. Every answer brings back all that was typed."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from grouping.create import importing
from grouping.create.display import form_page, group_name, keeping_input
from grouping.create.forms import GROUPS, PLACES, Form, label_field
from grouping.create.report import shown_report
from grouping.create.views.tokens import opens_token
from grouping.engine import InputError, Puzzle
from grouping.engine.puzzle import GROUP_SIZE
from grouping.engine.validation import find_faults
from grouping.storage import sealed_links
from grouping.web.field_limits import TooLongError
from grouping.web.guards import (
    BusyError,
    as_busy,
    busy_message,
    guarded_form,
    heavy_work,
    problem,
    see_other,
)

SHORT_LINK = 600  # a proof is left out of a play link that it would make this long


@dataclass(frozen=True)
class Press:
    """A button's value: "check", "members:2" or "members:2:oak", which takes that word first."""

    action: str
    group: int | None
    text: str

    @classmethod
    def read(cls, value: str) -> "Press":
        action, number, text = (*value.split(":", 2), "", "")[:3]
        return cls(action, {str(group + 1): group for group in GROUPS}.get(number), text)


def _too_long(request: HttpRequest, error: TooLongError) -> HttpResponse:
    advice = _("Go back, where your puzzle still is, and upload the text as a file instead.")
    return problem(request, 413, _("That is too much to paste"), advice)


@guarded_form(_too_long)
@require_http_methods(["GET", "HEAD", "POST"])
def create(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return form_page(request, Form())
    form = Form.from_fields(request.POST)
    if "entry" in request.POST:
        return _open_entry(request, request.POST.get("entry", ""))
    press = Press.read(request.POST.get("action", "check"))
    if press.action in _ON_A_PUZZLE and form.is_blank and importing.has_source(request):
        press = Press.read("import")  # the author chose a file, and missed its own button
    try:
        return _answer(request, form, press)
    except BusyError:
        return as_busy(_refusal(request, form, press, busy_message()))
    except InputError as error:
        return _refusal(request, form, press, str(error))


@opens_token("edit")
def edit(request: HttpRequest, puzzle: Puzzle) -> HttpResponse:
    return form_page(request, Form.from_puzzle(puzzle), is_copy=True)


def _answer(request: HttpRequest, form: Form, press: Press) -> HttpResponse:
    if press.action == "import":
        return _import(request, form)
    if press.action in _ON_A_PUZZLE:
        if find_faults(form.groups) or form.long_credits:
            return form_page(request, form, show_faults=True)
        return _ON_A_PUZZLE[press.action](request, form)
    if press.action == "up" and press.group:
        form.move_up(press.group)
    elif press.action in ("members", "herrings", "label") and press.group is not None:
        return _suggest(request, form, press, press.group)
    return form_page(request, form)


def _refusal(request: HttpRequest, form: Form, press: Press, message: str) -> HttpResponse:
    """The message goes where the button's address makes the page open."""
    if press.action == "import":
        return form_page(request, form, import_error=message)
    if press.group is not None:
        return form_page(request, form, panel={"number": press.group + 1, "error": message})
    return form_page(request, form, error=message)


def _check(request: HttpRequest, form: Form, **context: Any) -> HttpResponse:
    puzzle = form.puzzle()
    sealed_links.seal(puzzle)  # tells now of a puzzle too long to share
    with heavy_work():
        from grouping.engine.maker.checking import check

        report = check(puzzle)
    return form_page(
        request, form, report=shown_report(report, puzzle.groups, puzzle.shown), **context
    )


def _preview(request: HttpRequest, form: Form) -> HttpResponse:
    return _go_to("preview", _annotated(request, form.puzzle()))


def _share(request: HttpRequest, form: Form) -> HttpResponse:
    with heavy_work():
        from grouping.engine.maker.known import Known

        rival = Known(form.puzzle()).rival
    return _check(request, form, held_back=True) if rival else _share_anyway(request, form)


def _share_anyway(request: HttpRequest, form: Form) -> HttpResponse:
    return _go_to("share", _annotated(request, form.puzzle()))


_ON_A_PUZZLE: dict[str, Callable[[HttpRequest, Form], HttpResponse]] = {
    "check": _check,
    "preview": _preview,
    "share": _share,
    "share-anyway": _share_anyway,
}


def _annotated(request: HttpRequest, puzzle: Puzzle) -> Puzzle:
    with heavy_work():
        from grouping.engine.maker.known import Known

        annotated = Known(puzzle).annotated()
    with suppress(InputError):
        link = request.build_absolute_uri(
            reverse("grouping:shared", args=[sealed_links.seal(annotated)])
        )
        if len(link) < SHORT_LINK:
            return annotated
    return puzzle


def _go_to(route: str, puzzle: Puzzle) -> HttpResponse:
    return see_other(reverse(f"grouping:{route}", args=[sealed_links.seal(puzzle, "edit")]))


def _suggest(request: HttpRequest, form: Form, press: Press, number: int) -> HttpResponse:
    replaced = {str(place): place for place in PLACES}.get(
        request.POST.get("instead-of", ""), GROUP_SIZE - 1
    )
    if press.action == "label":
        form.values[label_field(number)] = press.text
    elif press.text:
        form.take(number, press.text, replaced)
    if press.text and not form.free_places(number) and form.groups[number].label:
        return form_page(request, form)
    groups = form.groups
    action = "herrings" if press.action == "herrings" else "members"
    panel: dict[str, Any] = {"number": number + 1, "action": action}
    with heavy_work():
        from grouping.engine.maker.suggesting import suggest_herrings, suggest_members

        if action == "members":
            panel["ideas"] = suggest_members(groups, number)
        else:
            panel["ideas"] = [
                {"words": h.words, "known": h.known, "other": group_name(h.other_group, groups)}
                for h in suggest_herrings(groups, number)
            ]
    started = [bool(group.label or any(group.words)) for group in groups]
    panel["needs_more"] = not started[number] or (action == "herrings" and sum(started) < 2)
    return form_page(request, form, panel=panel)


def _import(request: HttpRequest, form: Form) -> HttpResponse:
    with heavy_work():
        entries = importing.read_entries(request)
        if not any(entry.packed for entry in entries):
            raise InputError(" ".join(entry.fault for entry in entries[:3]))
        if len(entries) == 1:
            return _open_entry(request, entries[0].packed)
        playable = [entry for entry in entries if not entry.fault]
        context = {
            "section": "create",
            "count": len(playable),
            "batches": importing.in_batches(playable),
            "broken": [entry for entry in entries if entry.fault],
            "typed": form.values | {"paste": request.POST.get("paste", "")},
        }
        # Thousands of entries are heavy to draw, too.
        response = TemplateResponse(request, "grouping/maker/pick.html", context).render()
    return keeping_input(response)


def _open_entry(request: HttpRequest, packed: str) -> HttpResponse:
    form, cautions = importing.unpack(packed)
    return form_page(request, form, show_faults=True, imported=True, cautions=cautions)
