"""The pages of a finished puzzle. All but the poster show answers, so they take the edit token."""

import unicodedata
from dataclasses import replace
from itertools import groupby
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.http import content_disposition_header, urlencode
from django.views.decorators.http import require_safe

from grouping.conf import get_config
from grouping.create import kept_drafts, paper
from grouping.create.finishing import play_url
from grouping.create.letter_case import case_sensitive
from grouping.create.views.tokens import opens_token
from grouping.engine import Puzzle
from grouping.engine.formats import write_csv, write_json, write_text
from grouping.storage import sealed_links
from grouping.web.framing import frame_height, frame_html
from grouping.web.guards import guarded

_EXPORTS = {
    "txt": (write_text, "text/plain; charset=utf-8"),
    "csv": (write_csv, "text/csv; charset=utf-8"),
    "json": (write_json, "application/json"),
}
_MAX_NAME_LENGTH = 50  # at four bytes a letter, still under the 255 that file systems allow


@opens_token("edit")
def share(request: HttpRequest, puzzle: Puzzle) -> HttpResponse:
    url = play_url(request, puzzle)
    token = sealed_links.seal(puzzle)
    framed = request.build_absolute_uri(reverse("grouping:embed", args=[f"p/{token}"]))
    for_pupils = replace(puzzle, classroom=True)
    return _page(
        request,
        "share",
        puzzle,
        play_token=token,
        play_url=url,
        qr=paper.qr_code(url),
        pupils_token=sealed_links.seal(for_pupils),
        pupils_url=play_url(request, for_pupils),
        frame=frame_html(framed, paper.heading(puzzle), frame_height(puzzle)),
        frame_ancestors=get_config()["FRAME_ANCESTORS"],
    )


@opens_token("edit")
def preview(request: HttpRequest, puzzle: Puzzle) -> HttpResponse:
    return _page(request, "preview", puzzle)


@opens_token("edit")
def printable(request: HttpRequest, puzzle: Puzzle) -> HttpResponse:
    sheet = paper.sheet(puzzle)
    return _page(
        request,
        "print",
        puzzle,
        own_layout=True,
        sheet=sheet,
        tiles=sheet["tiles"],
        answers=sheet["answers"],
    )


@opens_token("play")
def poster(request: HttpRequest, puzzle: Puzzle) -> HttpResponse:
    """For a wall or a projector, so neither the page nor its address leads to the answers."""
    url = play_url(request, puzzle)
    context = {
        "puzzle": puzzle,
        "title": paper.heading(puzzle),
        "play_url": url,
        "qr": paper.qr_code(url),
    }
    return TemplateResponse(request, "grouping/maker/poster.html", context | {"own_layout": True})


@opens_token("edit")
def export(request: HttpRequest, puzzle: Puzzle, suffix: str) -> HttpResponse:
    write, content_type = _EXPORTS[suffix]
    disposition = content_disposition_header(True, f"{_file_name(puzzle.title)}.{suffix}")
    headers = {"Content-Disposition": disposition, "X-Content-Type-Options": "nosniff"}
    return HttpResponse(write(puzzle), content_type=content_type, headers=headers)


@guarded
@require_safe
def with_debris(request: HttpRequest, /, route: str, token: str, **options: str) -> HttpResponse:
    return redirect(reverse(f"grouping:{route}", kwargs={"token": token or "0", **options}))


def _page(request: HttpRequest, name: str, puzzle: Puzzle, **context: Any) -> HttpResponse:
    token = sealed_links.seal(puzzle, "edit")
    carried = request.GET.get(kept_drafts.PARAMETER)
    set_aside = urlencode({kept_drafts.PARAMETER: carried}) if carried else ""
    edit_path = reverse("grouping:edit", args=[token]) + (set_aside and f"?{set_aside}")
    context |= {
        "set_aside": set_aside,
        "edit_path": edit_path,
        "edit_url": request.build_absolute_uri(edit_path),
        "section": "create",
        "puzzle": puzzle,
        "title": paper.heading(puzzle),
        "token": token,
    }
    context["case_sensitive"] = [] if puzzle.keep_case else case_sensitive(puzzle.words)
    return TemplateResponse(request, f"grouping/maker/{name}.html", context)


def _file_name(title: str) -> str:
    """Letters and digits of any script. The ending keeps clear of Windows' CON, NUL and such."""
    runs = groupby(title.lower(), lambda letter: unicodedata.category(letter)[0] in "LMN")
    slug = "-".join("".join(run) for is_word, run in runs if is_word)
    return f"{slug[:_MAX_NAME_LENGTH].rstrip('-')}-puzzle".lstrip("-")
