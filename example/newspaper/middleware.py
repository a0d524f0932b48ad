from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from grouping.player import forget_games

View = Callable[[HttpRequest], HttpResponse]
AS_LONG_AS_GAMES = 400 * 24 * 3600


def one_member_at_a_time(get_response: View) -> View:
    """Games live in the browser, so they go when their member does. A guest's stay on joining."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        before, now = request.COOKIES.get("member", ""), str(request.user.pk or "")
        if before != now:
            response.set_cookie("member", now, AS_LONG_AS_GAMES, httponly=True, samesite="Lax")
            if before:
                forget_games(request, response)
        return response

    return middleware
