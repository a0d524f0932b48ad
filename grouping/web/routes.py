"""Routes that the PAGES setting switches on and off."""

from django.urls import ResolverMatch, URLPattern, URLResolver
from django.urls.exceptions import Resolver404
from django.urls.resolvers import RoutePattern
from django.utils.functional import Promise

from grouping.conf import is_on


class SwitchedRoutes(URLResolver):
    """While its page is off these match nothing, so the address is a 404 or the host's to use.

    They can still be reversed, so a template that names one does not fail.
    """

    def __init__(self, page: str, *patterns: URLPattern | URLResolver) -> None:
        super().__init__(RoutePattern(""), list(patterns))
        self.page = page

    def resolve(self, path: str | Promise) -> ResolverMatch:
        if not is_on(self.page):
            raise Resolver404({"path": path})
        return super().resolve(str(path))
