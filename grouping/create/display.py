"""Draws the form, with its faults and whatever the last button asked for."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.utils.translation import gettext, gettext_lazy

from grouping.create.forms import (
    Form,
    dealt_field,
    extra_field,
    label_field,
    note_field,
    word_field,
)
from grouping.create.languages import language_choices
from grouping.create.letter_case import case_sensitive
from grouping.engine import Group
from grouping.engine.puzzle import MAX_LABEL_LENGTH, MAX_TILE_LENGTH
from grouping.engine.shape import SIDES
from grouping.engine.subjects import SUBJECTS
from grouping.engine.validation import MAX_INTRO_LENGTH, Fault
from grouping.web.field_limits import KEPT_OF_A_LONG_FIELD
from grouping.web.levels import DIFFICULTIES, LEVELS

_EXAMPLES = (
    gettext_lazy("e.g. Trees"),
    gettext_lazy("e.g. Parts of the body"),
    gettext_lazy("e.g. Things with keys"),
    gettext_lazy("e.g. ___ ball"),
    gettext_lazy("e.g. Sound like numbers"),
)


@dataclass(frozen=True)
class Field:
    name: str
    value: str
    invalid: bool = False


def form_page(
    request: HttpRequest,
    form: Form,
    *,
    show_faults: bool = False,
    faults: Sequence[Fault] = (),
    **context: Any,
) -> HttpResponse:
    """Marks all the form's faults with `show_faults`, or else just the `faults` given."""
    form.redraw()
    groups = form.groups
    faults = form.faults if show_faults else faults
    typed = {
        "section": "create",
        "values": form.values,
        "sides": [str(side) for side in SIDES],
        "set_aside": form.set_aside,
        "set_aside_words": form.set_aside_texts,
        "languages": language_choices(form.values["language"]),
        "difficulties": DIFFICULTIES,
        "subjects": {key: gettext(name) for key, name in SUBJECTS.items()},
        "has_layout": bool(form.layout),
        "keep_layout": form.values["keep-layout"],
        "for_children": form.values["for-children"],
        "keep_case": form.keep_case,
        "case_sensitive": case_offer(form),
        "cards": [_card(number, form, groups, faults) for number in range(len(groups))],
        "long_credits": form.long_credits if show_faults else [],
        "has_faults": bool(faults or (show_faults and form.long_credits)),
        "limits": {"word": MAX_TILE_LENGTH, "label": MAX_LABEL_LENGTH, "intro": MAX_INTRO_LENGTH},
        "was_sent": request.method == "POST",
    }
    context = typed | echoed_paste(request) | context
    return keeping_input(TemplateResponse(request, "grouping/maker/form.html", context))


def case_offer(form: Form) -> list[str]:
    return [] if form.keep_case else case_sensitive(form.words)


def echoed_paste(request: HttpRequest) -> dict[str, Any]:
    """A long paste is not sent back, since escaping can make it six times as long."""
    paste = request.POST.get("paste", "")
    return {"paste": paste} if len(paste) < KEPT_OF_A_LONG_FIELD else {"paste_left_out": True}


def keeping_input(response: HttpResponse) -> HttpResponse:
    """Lets Back show the page as it was left. Under no-store, it would offer only to resend."""
    response["Cache-Control"] = "private, max-age=0"
    return response


def _card(number: int, form: Form, groups: list[Group], faults: Sequence[Fault]) -> dict[str, Any]:
    own = [fault for fault in faults if fault.group == number]

    def field(name: str, invalid: bool = False) -> Field:
        return Field(name, form.values[name], invalid)

    return {
        "number": number + 1,
        "level": LEVELS[number],
        "example": _EXAMPLES[number],
        "group": groups[number],
        "label": field(label_field(number), any(not fault.places for fault in own)),
        "words": [
            field(word_field(number, place), any(place in fault.places for fault in own))
            for place in range(form.shape.size)
        ],
        "note": field(note_field(number)),
        "hidden": [field(extra_field(number)), field(dealt_field(number))],
        "is_dealt": form.is_dealt(number),
        "is_full": not form.free_places(number),
        "faults": [_placed_fault(fault, groups) for fault in own],
    }


def _placed_fault(fault: Fault, groups: Sequence[Group]) -> dict[str, Any]:
    other = fault.other_group
    return {
        "kind": fault.kind,
        "word": fault.word,
        "count": len(fault.places),
        "field": word_field(fault.group, fault.places[-1])
        if fault.places
        else label_field(fault.group),
        "other": None if other is None else group_name(other, groups),
    }


def group_name(number: int, groups: Sequence[Group]) -> dict[str, Any]:
    return {"number": number + 1, "label": groups[number].label, "level": LEVELS[number]}
