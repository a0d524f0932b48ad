"""A small site that hosts the app: its URLs, its puzzles and its middleware."""

from pathlib import Path
from types import SimpleNamespace

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import include, path
from django.views.decorators.cache import cache_page

from grouping.web.guards import login_exempt
from tests.samples import GARDEN

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [Path(__file__).with_name("templates")],
        "APP_DIRS": True,
    }
]
MIDDLEWARE = [
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
]
CACHED = [
    "django.middleware.cache.UpdateCacheMiddleware",
    *MIDDLEWARE,
    "django.middleware.cache.FetchFromCacheMiddleware",
]


def strict_csp(get_response):
    def middleware(request):
        response = get_response(request)
        response["Content-Security-Policy"] = "default-src 'self'"
        return response

    return middleware


def reader(get_response):
    """Stands in for sessions and authentication: a cookie says who is a member."""

    def middleware(request):
        request.user = SimpleNamespace(is_authenticated="member" in request.COOKIES)
        return get_response(request)

    return middleware


def find_puzzle(name):
    return GARDEN if name == "garden" else None


@login_exempt
def page(request, name):
    context = {"own_puzzle": GARDEN, "version": int(request.GET.get("htmx", 2))}
    return render(request, f"host/{name}.html", context)


def framing(request):
    source = f"http://127.0.0.1:{request.get_port()}/games/classic/"
    return HttpResponse(f'<iframe title="Game" src="{source}" width="380" height="700"></iframe>')


def pasted(request):
    """A plain page into which someone has pasted a snippet."""
    page = f'<!DOCTYPE html><title>Lesson</title><body style="margin: 0">{request.GET["html"]}'
    return HttpResponse(page)


urlpatterns = [
    path("pasted/", pasted),
    path("games/", include("grouping.urls")),
    path("framing/", framing),
    path("cached/<name>/", cache_page(60)(page)),
    path("<name>/", page),
]
