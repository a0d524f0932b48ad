"""A pass shows that the site put a board on one of its pages.

It opens that board alone, even where its own page is switched off or behind Django's
LoginRequiredMiddleware. That middleware would redirect a move to the login page, which htmx would
swallow, so the move view is exempt from it and asks here instead.
"""

from django.http import HttpRequest
from django.utils.crypto import constant_time_compare

from grouping.play.forms import MoveForm
from grouping.storage.secret_keys import stamps
from grouping.web import host_middleware

_LOGIN_REQUIRED = "django.contrib.auth.middleware.LoginRequiredMiddleware"


def pass_for(address: str) -> str:
    return _passes(address)[0]


def is_pass(text: str, address: str) -> bool:
    return any(constant_time_compare(text, one) for one in _passes(address))


def may_move(request: HttpRequest, form: MoveForm) -> bool:
    if not host_middleware.is_installed(_LOGIN_REQUIRED):
        return True
    return is_pass(form.board_pass, form.address) or request.user.is_authenticated


def _passes(address: str) -> tuple[str, ...]:
    return stamps("pass", address, 20)
