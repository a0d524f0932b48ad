"""Reads a paste or an upload into entries, each of which can fill the form.

An entry travels in the value of its own button. So choosing one of thousands needs nothing kept
on the server, and only the chosen one is sent back.
"""

from dataclasses import dataclass, replace

from django.http import HttpRequest
from django.utils.translation import gettext as _

from grouping.create.forms import FIELDS, Form
from grouping.engine import InputError
from grouping.engine.bounded_read import read_bounded
from grouping.engine.formats import MAX_FILE_BYTES, Draft, read_drafts
from grouping.engine.shape import LARGEST, STANDARD, Shape
from grouping.engine.words import tidy
from grouping.web.word_lists import number_words

_SEPARATOR = "\t"  # tidy() leaves none in a text
_BATCH = 100
_MOST_CAUTIONS = 20
MAX_TERM = 60  # puzzles that can be checked and shared in one request
# Without a stated shape, these are more likely a 4 × 4 that has lost a group or a column.
_SHORT_OF_STANDARD = (Shape(3, 4), Shape(4, 3))


@dataclass(frozen=True)
class Entry:
    name: str
    labels: str
    fault: str  # why it cannot be played as it stands
    packed: str  # for `unpack`; empty if there is nothing to mend
    warnings: tuple[str, ...] = ()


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
    cautions = list(filter(None, parts[len(FIELDS) :]))[:_MOST_CAUTIONS]
    return Form.from_fields(dict(zip(FIELDS, parts, strict=False))), cautions


def in_batches(entries: list[Entry]) -> list[list[Entry]]:
    return [entries[start : start + _BATCH] for start in range(0, len(entries), _BATCH)]


def _in_evident_shape(draft: Draft) -> Draft:
    """The maker shows what it read, so it can take a shape that the file does not state."""
    shape = draft.evident_shape
    if draft.shape != STANDARD or shape is None or shape in (STANDARD, *_SHORT_OF_STANDARD):
        return draft
    message = _("The file names no shape. It was read as %(groups)s groups of %(size)s.")
    return replace(draft, shape=shape, warnings=(*draft.warnings, message % number_words(shape)))


def _entry(draft: Draft) -> Entry:
    draft = _in_evident_shape(draft)
    form, fault = Form.from_puzzle(draft), ""
    try:
        draft.puzzle()
    except InputError as error:
        fault = str(error)
    parts = [
        *map(form.values.__getitem__, FIELDS),
        *map(tidy, _cautions(draft, form)[:_MOST_CAUTIONS]),
    ]
    return Entry(
        name=" · ".join(filter(None, (draft.title, draft.place))),
        labels=" · ".join(group.label for group in draft.groups[: LARGEST.groups]),
        fault=fault,
        packed=_SEPARATOR.join(parts) if draft.groups else "",
        warnings=draft.warnings,
    )


def _cautions(draft: Draft, form: Form) -> list[str]:
    """Whatever of the draft the form does not show. Its other faults show field by field."""
    cautions = [*draft.faults, *draft.warnings]
    for number, group in enumerate(draft.groups, 1):
        is_extra = number > draft.shape.groups
        extra = group.words if is_extra else group.words[draft.shape.size :]
        details = {"number": number, "label": group.label, "words": ", ".join(extra)}
        if is_extra:
            text = _("This puzzle has %(groups)s groups, so “%(label)s” was left out: %(words)s.")
            cautions.append(text % (details | number_words(draft.shape)))
        elif extra:
            text = _("Group %(number)d had more than %(size)s words. Left out: %(words)s.")
            cautions.append(text % (details | number_words(draft.shape)))
    if draft.layout and not form.layout:
        cautions.append(_("The starting layout does not match the words, so it was left out."))
    if not draft.graded:
        cautions.append(_("The file does not say which group is easiest. Check their order."))
    return cautions
