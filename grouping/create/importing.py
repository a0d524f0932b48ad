"""Reads a paste or an upload into entries, each of which can fill the form.

An entry travels in the value of its own button. So choosing one of thousands needs nothing kept
on the server, and only the chosen one is sent back.
"""

from dataclasses import dataclass

from django.http import HttpRequest
from django.utils.translation import gettext as _

from grouping.create.forms import FIELDS, Form
from grouping.engine import InputError
from grouping.engine.bounded_read import read_bounded
from grouping.engine.formats import MAX_FILE_BYTES, Draft, read_drafts
from grouping.engine.puzzle import GROUP_COUNT, GROUP_SIZE
from grouping.engine.words import tidy

_SEPARATOR = "\t"  # tidy() leaves none in a text
_BATCH = 100


@dataclass(frozen=True)
class Entry:
    name: str
    labels: str
    fault: str  # why it cannot be played as it stands
    packed: str  # for `unpack`; empty if there is nothing to mend


def has_source(request: HttpRequest) -> bool:
    return "file" in request.FILES or bool(request.POST.get("paste", "").strip())


def read_entries(request: HttpRequest) -> list[Entry]:
    """From the file if there is one, or else the paste. Raises InputError."""
    if not has_source(request):
        raise InputError(_("Paste a puzzle or choose a file first."))
    upload, paste = request.FILES.get("file"), request.POST.get("paste", "")
    data = read_bounded(upload, MAX_FILE_BYTES) if upload else paste.encode()
    return [_entry(draft) for draft in read_drafts(data)]


def unpack(packed: str) -> tuple[Form, list[str]]:
    """The form, and what its author should know of how it was read."""
    parts = packed.split(_SEPARATOR)
    return Form.from_fields(dict(zip(FIELDS, parts, strict=False))), parts[len(FIELDS) :]


def in_batches(entries: list[Entry]) -> list[list[Entry]]:
    return [entries[start : start + _BATCH] for start in range(0, len(entries), _BATCH)]


def _entry(draft: Draft) -> Entry:
    form, fault = Form.from_puzzle(draft), ""
    try:
        draft.puzzle()
    except InputError as error:
        fault = str(error)
    parts = [*map(form.values.__getitem__, FIELDS), *map(tidy, _cautions(draft, form))]
    return Entry(
        name=" · ".join(filter(None, (draft.title, draft.place))),
        labels=" · ".join(group.label for group in draft.groups[:GROUP_COUNT]),
        fault=fault,
        packed=_SEPARATOR.join(parts) if draft.groups else "",
    )


def _cautions(draft: Draft, form: Form) -> list[str]:
    """Whatever of the draft the form does not show. Its other faults show field by field."""
    cautions = [*draft.faults, *draft.warnings]
    for number, group in enumerate(draft.groups, 1):
        extra = group.words if number > GROUP_COUNT else group.words[GROUP_SIZE:]
        details = {"number": number, "label": group.label, "words": ", ".join(extra)}
        if number > GROUP_COUNT:
            text = _("A puzzle has four groups, so “%(label)s” was left out: %(words)s.")
            cautions.append(text % details)
        elif extra:
            text = _("Group %(number)d had more than four words. Left out: %(words)s.")
            cautions.append(text % details)
    if draft.layout and not form.layout:
        cautions.append(_("The starting layout does not match the words, so it was left out."))
    if not draft.graded:
        cautions.append(_("The file does not say which group is easiest. Check their order."))
    return cautions
