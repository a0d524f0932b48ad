"""The form, and what each of its buttons does. Every answer brings back all that was typed."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from grouping.create import importing, kept_drafts
from grouping.create.advice import advice
from grouping.create.display import form_page, group_name
from grouping.create.finishing import Finished, finished
from grouping.create.forms import GROUPS, Form, label_field
from grouping.create.views import dealing
from grouping.create.views.importing import import_page, open_entry
from grouping.create.views.tokens import opens_token
from grouping.engine import InputError, Puzzle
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

_IMPORTS = ("import", "offer-file")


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
    if not error.field:
        remedy = _("Go back, where your puzzle still is, and upload the text as a file instead.")
        return problem(request, 413, _("That is too much to paste"), remedy)
    where = "import_error" if error.field == "paste" else "error"
    context: dict[str, Any] = {where: str(error)}
    response = form_page(request, Form.from_fields(error.form), **context)
    response.status_code = 400
    return response


@guarded_form(_too_long)
@require_http_methods(["GET", "HEAD", "POST"])
def create(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _reopen(request)
    if "entry" in request.POST:
        return open_entry(request, request.POST.get("entry", ""))
    form = Form.from_fields(request.POST)
    press = Press.read(request.POST.get("action", "check"))
    if press.action in _ON_A_PUZZLE and form.is_blank and importing.has_source(request):
        press = Press.read("import")  # the author chose a file, and missed its own button
    elif "file" in request.FILES and press.action != "import":
        press = Press.read("import" if form.is_blank else "offer-file")
    return _answer_or_refuse(request, form, press)


@opens_token("edit")
def edit(request: HttpRequest, puzzle: Puzzle) -> HttpResponse:
    """With `share`, it is as if Share had been pressed on that form."""
    form = Form.from_puzzle(puzzle)
    if token := request.GET.get(kept_drafts.PARAMETER):
        try:
            form = kept_drafts.with_set_aside(form, token)
        except InputError as error:
            return form_page(request, form, error=str(error))
    if "keep-case" in request.GET:
        form.values["keep-case"] = "on"
    if "share" in request.GET:
        return _answer_or_refuse(request, form, Press.read("share"))
    return form_page(request, form, is_copy=True)


def _reopen(request: HttpRequest) -> HttpResponse:
    if not (token := request.GET.get(kept_drafts.PARAMETER)):
        return form_page(request, Form())
    try:
        form, paste = kept_drafts.open_draft(token)
    except InputError as error:
        return form_page(request, Form(), error=str(error))
    return form_page(request, form, paste=paste)


def _answer_or_refuse(request: HttpRequest, form: Form, press: Press) -> HttpResponse:
    try:
        return _answer(request, form, press)
    except BusyError:
        return as_busy(_refusal(request, form, press, busy_message()))
    except InputError as error:
        return _refusal(request, form, press, str(error))


def _answer(request: HttpRequest, form: Form, press: Press) -> HttpResponse:
    if press.action in _IMPORTS:
        return import_page(request, form, ask_first=press.action == "offer-file")
    if press.action in _ON_A_PUZZLE:
        if form.was_reshaped:
            return form_page(request, form, reshaped=True)
        if form.faults or form.long_credits:
            return form_page(request, form, show_faults=True)
        return _ON_A_PUZZLE[press.action](request, form)
    if press.action in ("subject", "subject-anyway"):
        return dealing.start_from_subject(request, form, may_replace=press.action != "subject")
    if press.action == "finish":
        return dealing.finish(request, form)
    if press.group is None or press.group >= form.shape.groups:
        return form_page(request, form)
    if press.action in ("members", "herrings", "label"):
        return _suggest(request, form, press, press.group)
    if press.action == "swap":
        return dealing.swap(request, form, press.group)
    if press.action == "up" and press.group:
        form.move_up(press.group)
    return form_page(request, form)


def _refusal(request: HttpRequest, form: Form, press: Press, message: str) -> HttpResponse:
    """The message goes where the button's address makes the page open."""
    if press.action in _IMPORTS:
        return form_page(request, form, import_error=message)
    if press.group is not None:
        return form_page(request, form, panel={"number": press.group + 1, "error": message})
    return form_page(request, form, error=message)


def _check(request: HttpRequest, form: Form) -> HttpResponse:
    puzzle = form.puzzle()
    sealed_links.seal(puzzle)  # tells now of a puzzle too long to share
    with heavy_work():
        found = advice(puzzle)
    return form_page(request, form, advice=found)


def _preview(request: HttpRequest, form: Form) -> HttpResponse:
    return _go_to("preview", form, _finished(request, form).puzzle)


def _share(request: HttpRequest, form: Form) -> HttpResponse:
    with heavy_work():
        puzzle, has_rival = finished(request, form.puzzle())
        found = advice(form.puzzle()) if has_rival else None
    if found:
        return form_page(request, form, advice=found, held_back=True)
    return _go_to("share", form, puzzle)


def _share_anyway(request: HttpRequest, form: Form) -> HttpResponse:
    return _go_to("share", form, _finished(request, form).puzzle)


_ON_A_PUZZLE: dict[str, Callable[[HttpRequest, Form], HttpResponse]] = {
    "check": _check,
    "preview": _preview,
    "share": _share,
    "share-anyway": _share_anyway,
}


def _finished(request: HttpRequest, form: Form) -> Finished:
    with heavy_work():
        return finished(request, form.puzzle())


def _go_to(route: str, form: Form, puzzle: Puzzle) -> HttpResponse:
    token = sealed_links.seal(puzzle, "edit")
    address = reverse(f"grouping:{route}", args=[token])
    return see_other(address + kept_drafts.set_aside_query(form, token))


def _suggest(request: HttpRequest, form: Form, press: Press, number: int) -> HttpResponse:
    places = {str(place): place for place in range(form.shape.size)}
    replaced = places.get(request.POST.get("instead-of", ""), form.shape.size - 1)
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
