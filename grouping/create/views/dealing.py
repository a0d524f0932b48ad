"""The buttons that have the generator write groups: from a subject, to finish, and to swap one."""

import secrets
from collections.abc import Sequence

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from grouping.create.display import form_page
from grouping.create.forms import Form
from grouping.engine import InputError
from grouping.engine.subjects import SUBJECTS
from grouping.web.guards import heavy_work

_BOARDS_WITHOUT_A_REPEAT = 20  # from one seed


def start_from_subject(request: HttpRequest, form: Form, *, may_replace: bool) -> HttpResponse:
    subject, for_children = form.values["subject"], bool(form.values["for-children"])
    if subject not in SUBJECTS:
        raise InputError(_("Choose a subject first."))
    if form.has_own_groups and not may_replace:
        return form_page(request, form, asks_to_replace=True)
    seed, number = _next_in_series(form)
    with heavy_work():
        from grouping.engine import generator

        puzzle = generator.deal_subject(subject, for_children, seed, number)
    form.start_again(puzzle.groups)
    form.values["series"] = f"{seed}:{number}"
    return form_page(request, form, dealt="subject", proved=puzzle.proved)


def finish(request: HttpRequest, form: Form) -> HttpResponse:
    """Deals the empty groups. With none empty, it deals afresh those that it dealt before."""
    numbers = range(form.shape.groups)
    wanted = list(filter(form.is_empty, numbers)) or list(filter(form.is_dealt, numbers))
    if not wanted:
        raise InputError(_("Every group is yours. Clear one, and we will deal another."))
    if len(wanted) == len(numbers):
        raise InputError(_("Write a group first, or start from a subject."))
    return _deal(request, form, wanted, dealt="finished")


def swap(request: HttpRequest, form: Form, number: int) -> HttpResponse:
    if not form.is_dealt(number):
        raise InputError(_("You have changed this group, so it stays. Clear it to have another."))
    return _deal(request, form, [number], dealt="")


def _deal(request: HttpRequest, form: Form, wanted: Sequence[int], dealt: str) -> HttpResponse:
    """Replaces the `wanted` groups, and leaves every other field as it was typed."""
    groups = dict(enumerate(form.groups))
    kept = [n for n in groups if n not in wanted and not form.is_empty(n)]
    if faults := [f for f in form.faults if f.group in kept and f.other_group not in wanted]:
        return form_page(request, form, faults=faults)
    given, subject = [groups[number] for number in kept], form.values["subject"]
    with heavy_work():
        from grouping.engine import generator

        puzzle = generator.finish(
            given,
            form.shape,
            int(form.values["difficulty"]),
            secrets.token_hex(4),
            avoid=[groups[number] for number in wanted if not form.is_empty(number)],
            subject=subject if form.values["series"] and subject in SUBJECTS else "",
            for_children=bool(form.values["for-children"]),
        )
    for number, group in zip(wanted, puzzle.groups[len(given) :], strict=False):
        form.put_dealt(number, group)
    return form_page(request, form, dealt=dealt, proved=puzzle.proved)


def _next_in_series(form: Form) -> tuple[str, int]:
    seed, _colon, last = form.values["series"].partition(":")
    following = {str(number): number + 1 for number in range(_BOARDS_WITHOUT_A_REPEAT - 1)}
    return (seed, following[last]) if last in following else (secrets.token_hex(4), 0)
