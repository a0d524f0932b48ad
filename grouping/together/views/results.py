"""/results/: paste result links, and get tables."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from grouping.catalog.outlines import addresses_of
from grouping.engine import InputError, result_tables
from grouping.engine.translation import figure
from grouping.together.pastes import MAX_RESULTS, Paste, read_paste
from grouping.together.puzzles import KnownPuzzles
from grouping.together.spreadsheet import as_csv
from grouping.together.tables import Table
from grouping.web.guards import guarded_form

_UNREADABLE_LISTED = 50


def _refuse(request: HttpRequest, error: InputError) -> HttpResponse:
    """The paste is not shown again: it has been cut, and half of it would make a false table."""
    return _page(request, status=400, error=str(error))


@guarded_form(_refuse)
@require_http_methods(["GET", "HEAD", "POST"])
def results(request: HttpRequest) -> HttpResponse:
    """`edit` is an edit link's token, and `puzzle` the address of a board that sent the reader."""
    fields = request.POST if request.method == "POST" else request.GET
    known = KnownPuzzles(request)
    own_boards = known.add_edit_links(fields.getlist("edit"))
    known.add(fields.getlist("puzzle"))
    context: dict[str, Any] = {"own_board": next(iter(own_boards), None)}
    if fields.get("edit") and not own_boards:
        context["error"] = _("This link is damaged or cut short, or it was made on another site.")
    if request.method != "POST":
        return _page(request, **context)

    text = fields.get("results", "")
    try:
        paste = read_paste(text)
    except InputError as error:
        return _page(request, status=400, **context | {"error": str(error), "text": text})
    tables = _tables(paste, known)
    if tables and "download" in fields:
        disposition = content_disposition_header(True, "results.csv")
        headers = {"Content-Disposition": disposition, "X-Content-Type-Options": "nosniff"}
        return HttpResponse(as_csv(tables), content_type="text/csv; charset=utf-8", headers=headers)
    league = result_tables.league(table.results for table in tables) if len(tables) > 1 else []
    return _page(
        request,
        text=text,
        pasted=True,
        tables=tables,
        league=list(result_tables.ranked(league, lambda row: row.standing)),
        repeats=len(paste.results) - sum(len(table.results) for table in tables),
        unreadable=paste.unreadable[:_UNREADABLE_LISTED],
        unreadable_count=len(paste.unreadable),
        **context,
    )


def _tables(paste: Paste, known: KnownPuzzles) -> list[Table]:
    distinct = result_tables.without_repeats(paste.results)
    known.add_edit_links(paste.edit_tokens)
    known.add(addresses_of({result.puzzle for result in distinct}, paste.puzzle_names))
    known.add(f"p/{token}" for token in paste.play_tokens)
    return [
        Table(table, known.find(table[0].puzzle)) for table in result_tables.by_puzzle(distinct)
    ]


def _page(request: HttpRequest, status: int = 200, **context: Any) -> HttpResponse:
    context["fields"] = request.POST if request.method == "POST" else request.GET
    context["limit"] = figure(MAX_RESULTS)
    response = TemplateResponse(request, "grouping/together/results.html", context, status=status)
    response["X-Robots-Tag"] = "noindex"
    return response
