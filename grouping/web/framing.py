"""Who may show the app's pages in a frame: nobody, unless FRAME_ANCESTORS says so."""

from django.conf import settings
from django.http import HttpResponse

from grouping.conf import get_config
from grouping.web import host_middleware

_DJANGO_CSP = "django.middleware.csp.ContentSecurityPolicyMiddleware"


def frame_ancestors() -> list[str]:
    origins = get_config()["FRAME_ANCESTORS"]
    return ["'self'", *origins] if origins else ["'none'"]


def set_framing(response: HttpResponse) -> None:
    if not get_config()["FRAME_ANCESTORS"]:
        response["X-Frame-Options"] = "DENY"
        return
    # The attributes are what the decorators of Django and of django-csp set. Their middleware
    # leaves an existing header alone, so writing ours would drop the site's own policy.
    marks: dict[str, object] = {"xframe_options_exempt": True}
    directive = {"frame-ancestors": frame_ancestors()}
    if host_middleware.is_installed(_DJANGO_CSP):
        marks["_csp_config"] = {**getattr(settings, "SECURE_CSP", {}), **directive}
    elif host_middleware.is_installed("csp.middleware.CSPMiddleware"):
        marks["_csp_replace"] = directive
    else:
        response["Content-Security-Policy"] = f"frame-ancestors {' '.join(frame_ancestors())}"
    vars(response).update(marks)
