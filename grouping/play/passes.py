"""Lets a board on a public page be played under Django's LoginRequiredMiddleware.

The middleware would redirect a move to the login page, which htmx would swallow. So the move view
is exempt from it and asks here instead. The template tag gives each board a pass for that board
alone, and so the site's other puzzles stay behind the login.
"""

from django.http import HttpRequest
from django.utils.crypto import constant_time_compare

from grouping.play.forms import MoveForm
from grouping.storage.secret_keys import stamps
from grouping.web import host_middleware

_LOGIN_REQUIRED = "django.contrib.auth.middleware.LoginRequiredMiddleware"


def pass_for(address: str) -> str:
    """Nothing on a site that needs none."""
    return _passes(address)[0] if host_middleware.is_installed(_LOGIN_REQUIRED) else ""


def may_move(request: HttpRequest, form: MoveForm) -> bool:
    if not host_middleware.is_installed(_LOGIN_REQUIRED):
        return True
    has_pass = any(constant_time_compare(form.board_pass, one) for one in _passes(form.address))
    return has_pass or request.user.is_authenticated


def _passes(address: str) -> tuple[str, ...]:
    return stamps("pass", address, 20)
