"""Reads a paste or an upload into entries, each of which can fill the form.

An entry travels in the value of its own button. So choosing one of thousands needs nothing kept
on the server, and only the chosen one is sent back.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from django.http import HttpRequest
from django.utils.translation import gettext as _

from grouping.create.forms import FIELDS, Form
from grouping.engine import Group, InputError
from grouping.engine.bounded_read import read_bounded
from grouping.engine.formats import MAX_FILE_BYTES, Draft
from grouping.engine.formats.limits import MAX_GROUPS
from grouping.engine.shape import LARGEST, SIDES, STANDARD, Shape, likeliest_shape
from grouping.engine.words import tidy
from grouping.web.word_lists import number_words

_SEPARATOR = "\t"  # tidy() leaves none in a text
_MOST_CAUTIONS = 20
MAX_TERM = 60  # puzzles that can be checked and shared in one request
# Alone, and with no stated shape, these are likelier a 4 × 4 that has lost a group or a column.
_SHORT_OF_STANDARD = (Shape(3, 4), Shape(4, 3))


@dataclass(frozen=True)
class Entry:
    draft: Draft

    @property
    def name(self) -> str:
        date = "" if self.draft.date in self.draft.place else self.draft.date
        return " · ".join(filter(None, (self.draft.title, date, self.draft.place)))

    @property
    def labels(self) -> str:
        return " · ".join(group.label for group in self.draft.groups[: LARGEST.groups])

    @property
    def is_pool(self) -> bool:
        return len(self.draft.groups) > LARGEST.groups

    @cached_property
    def fault(self) -> str:
        """Why it cannot be played as it stands."""
        try:
            self.draft.puzzle()
        except InputError as error:
            return str(error)
        return ""

    @property
    def packed(self) -> str:
        """For `unpack`."""
        form = Form.from_puzzle(self.draft)
        cautions = map(tidy, _cautions(self.draft, form)[:_MOST_CAUTIONS])
        return _SEPARATOR.join([*map(form.values.__getitem__, FIELDS), *cautions])


def has_source(request: HttpRequest) -> bool:
    return "file" in request.FILES or bool(request.POST.get("paste", "").strip())


def source_of(request: HttpRequest) -> bytes:
    """The file if there is one, or else the paste. Raises InputError."""
    if not has_source(request):
        raise InputError(_("Paste a puzzle or choose a file first."))
    upload, paste = request.FILES.get("file"), request.POST.get("paste", "")
    return read_bounded(upload, MAX_FILE_BYTES) if upload else paste.encode()


def entries_of(drafts: Sequence[Draft]) -> list[Entry]:
    """The maker shows what it read, so it can take a shape that the file does not state."""
    all_alike = len(drafts) > 1 and len({draft.evident_shape for draft in drafts}) == 1
    message = _("The file names no shape. It was read as %(groups)s groups of %(size)s.")
    entries = []
    for draft in drafts:
        shape = draft.evident_shape or STANDARD
        if draft.shape == STANDARD != shape and (all_alike or shape not in _SHORT_OF_STANDARD):
            draft = replace(draft, shape=shape).warned(message % number_words(shape))
        entries.append(Entry(draft))
    return entries


def unpack(packed: str) -> tuple[Form, list[str]]:
    """The form, and what its author should know of how it was read."""
    parts = packed.split(_SEPARATOR)
    cautions = list(filter(None, parts[len(FIELDS) :]))[:_MOST_CAUTIONS]
    return Form.from_fields(dict(zip(FIELDS, parts, strict=False))), cautions


def pool_of(entries: Sequence[Entry]) -> dict[str, Group]:
    """The groups that an author may tick, each under the value of its box."""
    groups = [group for entry in entries for group in entry.draft.groups]
    if not STANDARD.groups < len(groups) <= MAX_GROUPS:
        return {}
    return {_SEPARATOR.join([g.label, tidy(g.note), *g.words]): g for g in groups if g.words}


def pool_settings(entries: Sequence[Entry]) -> str:
    """An entry without groups, which holds what the file says of any puzzle from its pool."""
    first = entries[0].draft
    shared = Draft("", author=first.author, language=first.language, keep_case=first.keep_case)
    whole = replace(first, groups=(), layout=(), faults=(), shape=STANDARD)
    return Entry(whole if len(entries) == 1 else shared).packed


def from_ticks(ticked: Sequence[str], settings: str) -> tuple[Form, list[str]]:
    """As `unpack`, for the ticked groups. Raises InputError unless they are enough for a puzzle."""
    if len(ticked) not in SIDES:
        message = _("Tick %(least)d to %(most)d groups. You ticked %(count)d.")
        raise InputError(message % {"least": SIDES[0], "most": SIDES[-1], "count": len(ticked)})
    values = [[*value.split(_SEPARATOR), ""] for value in ticked]
    groups = tuple(
        Group(label, tuple(filter(None, words)), note=note) for label, note, *words in values
    )
    draft = Draft("", groups, shape=likeliest_shape([len(group.words) for group in groups]))
    form, cautions = unpack(settings)
    of_groups, blank = Form.from_puzzle(draft), Form().values
    form.values |= {name: value for name, value in of_groups.values.items() if value != blank[name]}
    return form, [*cautions, *_cautions(draft, form)]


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
