from django.urls import include, path, re_path

from grouping.play.views import (
    board_pages,
    countdown,
    move,
    oembed,
    practice,
    review,
    shelf,
    support,
)
from grouping.solve.views import solve
from grouping.stats.views import archive, record_page, time_zone
from grouping.web.routes import SwitchedRoutes

app_name = "grouping"

urlpatterns = [
    # First, since it is by far the most frequent.
    path("move/", move.move, name="move"),
    path("", board_pages.today, name="today"),
    path("daily/<str:day>/", board_pages.by_date, name="daily"),
    re_path(r"^p/(?P<token>[0-9A-Za-z-]+)/\Z", board_pages.shared, name="shared"),
    re_path(r"^p/(?P<token>[0-9A-Za-z-]*)", board_pages.shared_with_debris),
    path("board/<path:address>/", board_pages.from_host_page, name="board"),
    path("embed/<path:address>/", board_pages.framed, name="embed"),
    path("oembed/", oembed.oembed, name="oembed"),
    path("keys/", support.keys, name="keys"),
    path("unsaved/", support.unsaved, name="unsaved"),
    path("due/", countdown.countdown, name="due"),
    path("resume/", support.resume, name="resume"),
    path("zone/", time_zone.zone, name="zone"),
    path("healthz", support.healthz, name="healthz"),
    path("", include("grouping.together.urls")),
    SwitchedRoutes("classic", path("classic/", board_pages.classic, name="classic")),
    SwitchedRoutes(
        "puzzles",
        path("puzzles/", shelf.puzzle_list, name="puzzles"),
        path("puzzles/<str:name>/", board_pages.named, name="named"),
    ),
    SwitchedRoutes("archive", path("archive/", archive.archive, name="archive")),
    SwitchedRoutes("stats", path("stats/", record_page.stats, name="stats")),
    SwitchedRoutes("practice", path("practice/", practice.practice, name="practice")),
    SwitchedRoutes("review", path("review/<path:address>/", review.review, name="review")),
    SwitchedRoutes("solve", path("solve/", solve, name="solve")),
    SwitchedRoutes(
        "create",
        re_path(
            r"^create/present/(?P<token>[0-9A-Za-z-]+)/\Z", board_pages.present, name="present"
        ),
        path("create/", include("grouping.create.urls")),
    ),
]
