"""A term at once: for a file of many puzzles, every link, a sheet of codes and one print-out.

The puzzles travel in the value of each button, a line each, since the server keeps nothing.
"""

import csv
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from grouping.create import importing, paper
from grouping.create.display import keeping_input
from grouping.create.finishing import finished, play_url
from grouping.create.letter_case import case_sensitive
from grouping.engine import InputError, Puzzle
from grouping.engine.formats.formulas import guard
from grouping.storage import sealed_links
from grouping.web.guards import guarded, heavy_work, problem, see_other


@guarded
@require_http_methods(["GET", "HEAD", "POST"])
def term(request: HttpRequest) -> HttpResponse:
    lines = request.POST.get("term", "").splitlines()
    if not lines:
        return see_other(reverse("grouping:create"))
    output = _OUTPUTS.get(request.POST.get("output", ""))
    try:
        if len(lines) > importing.MAX_TERM:
            message = _("Up to %(limit)s puzzles can be shared at once. Split the file.")
            raise InputError(message % {"limit": importing.MAX_TERM})
        with heavy_work():
            if output:
                response = output(request, [sealed_links.unseal(line, "edit") for line in lines])
            else:
                response = _overview(request, lines)
            if isinstance(response, TemplateResponse):
                response.render()
    except InputError as error:
        return problem(request, 400, _("These puzzles cannot be shared"), str(error))
    return keeping_input(response)


def _overview(request: HttpRequest, entries: list[str]) -> HttpResponse:
    for_all = {name: "on" for name in ("keep-case", "classroom") if request.POST.get(name)}
    rows = []
    for number, entry in enumerate(entries, 1):
        form, cautions = importing.unpack(entry)
        form.values |= for_all
        try:
            puzzle = form.puzzle()
            title = puzzle.title or _("Puzzle %(number)s") % {"number": number}
            puzzle, has_rival = finished(request, replace(puzzle, title=title))
            token = sealed_links.seal(puzzle, "edit")
        except InputError as error:
            message = _("Puzzle %(number)s") % {"number": number}
            raise InputError(f"{message}: {error}") from None
        details: dict[str, Any] = {"cautions": cautions, "has_rival": has_rival, "token": token}
        details["case_sensitive"] = [] if puzzle.keep_case else case_sensitive(puzzle.words)
        rows.append(paper.sheet(puzzle) | details | {"play_url": play_url(request, puzzle)})
    context = {
        "section": "create",
        "rows": rows,
        "entries": "\n".join(entries),
        "keep_case": for_all.get("keep-case", ""),
        "classroom": for_all.get("classroom", ""),
        "tokens": "\n".join(row["token"] for row in rows),
        "rivals": sum(1 for row in rows if row["has_rival"]),
    }
    return TemplateResponse(request, "grouping/maker/term.html", context)


def _codes(request: HttpRequest, puzzles: list[Puzzle]) -> HttpResponse:
    codes = [(puzzle, paper.qr_code(play_url(request, puzzle))) for puzzle in puzzles]
    context = {"title": _("QR codes"), "codes": codes, "own_layout": True}
    return TemplateResponse(request, "grouping/maker/term_codes.html", context)


def _print_out(request: HttpRequest, puzzles: list[Puzzle]) -> HttpResponse:
    sheets = list(map(paper.sheet, puzzles))
    context = {"title": _("Printable sheets"), "sheets": sheets, "own_layout": True}
    return TemplateResponse(request, "grouping/maker/term_print.html", context)


def _links(request: HttpRequest, puzzles: list[Puzzle]) -> HttpResponse:
    """The byte-order mark is for Excel, which otherwise does not take the file for UTF-8."""
    headers = {"Content-Disposition": content_disposition_header(True, "play-links.csv")}
    response = HttpResponse("\ufeff", content_type="text/csv; charset=utf-8", headers=headers)
    rows = [(guard(puzzle.title), puzzle.date, play_url(request, puzzle)) for puzzle in puzzles]
    csv.writer(response).writerows([(_("Title"), _("Date"), _("Play link")), *rows])
    return response


_OUTPUTS: dict[str, Callable[[HttpRequest, list[Puzzle]], HttpResponse]] = {
    "codes": _codes,
    "print": _print_out,
    "links": _links,
}
