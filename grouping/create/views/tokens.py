"""Opens the token in the address of a maker's page."""

from collections.abc import Callable
from functools import wraps

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from grouping.engine import InputError
from grouping.storage import sealed_links
from grouping.web.guards import View, guarded, problem


def opens_token(purpose: sealed_links.Purpose) -> Callable[[View[...]], View[...]]:
    """Hands the view a puzzle in place of a token, or answers that the link is damaged."""

    def decorate(view: View[...]) -> View[...]:
        @wraps(view)
        def wrapper(request: HttpRequest, /, token: str, **options: str) -> HttpResponse:
            try:
                puzzle = sealed_links.unseal(token, purpose)
            except InputError as error:
                advice = _("Ask whoever sent it for the whole link.")
                return problem(request, 404, _("This puzzle link is damaged"), f"{error} {advice}")
            response = view(request, puzzle, **options)
            response["X-Robots-Tag"] = "noindex"
            return response

        return guarded(require_safe(wrapper))

    return decorate
