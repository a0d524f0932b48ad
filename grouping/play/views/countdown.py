"""Keeps an open page's countdown to the next puzzle up to date."""

from datetime import date

from django.http import Http404, HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from grouping.catalog import dailies
from grouping.play.countdown import countdown as countdown_text
from grouping.web.guards import guarded, login_exempt


@login_exempt
@guarded
@require_safe
def countdown(request: HttpRequest) -> HttpResponse:
    """`since` is the day on which the page was drawn. A puzzle may have come out after it."""
    try:
        since = date.fromisoformat(request.GET.get("since", ""))
    except ValueError:
        raise Http404("No such day.") from None
    newest = dailies.current_day(request)
    context = {"is_out": newest and newest > since, "countdown": countdown_text(request)}
    return HttpResponse(render_to_string("grouping/board/countdown.html", context))
