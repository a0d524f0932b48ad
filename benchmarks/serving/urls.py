from django.http import HttpRequest, HttpResponse
from django.urls import include, path
from django.views.decorators.csrf import csrf_exempt

from grouping.play import redraw
from grouping.play.views.move import move


@csrf_exempt
def empty(request: HttpRequest) -> HttpResponse:
    return HttpResponse()


@csrf_exempt
def afresh(request: HttpRequest) -> HttpResponse:
    """A move whose answer nobody has had before, as on a puzzle that one person plays."""
    redraw._render_tiles.cache_clear()
    return move(request)


urlpatterns = [path("empty/", empty), path("afresh/", afresh), path("", include("grouping.urls"))]
