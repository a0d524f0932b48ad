from django.urls import include, path, re_path

from grouping.play.views import board_pages, move, practice, review, support
from grouping.solve.views import solve
from grouping.stats.views import archive, stats

app_name = "grouping"

urlpatterns = [
    # First, since it is by far the most frequent.
    path("move/", move.move, name="move"),
    path("", board_pages.today, name="today"),
    path("classic/", board_pages.classic, name="classic"),
    path("daily/<str:day>/", board_pages.by_date, name="daily"),
    path("puzzles/", board_pages.puzzle_list, name="puzzles"),
    path("puzzles/<str:name>/", board_pages.named, name="named"),
    re_path(r"^p/(?P<token>[0-9A-Za-z]+)/\Z", board_pages.shared, name="shared"),
    re_path(r"^p/(?P<token>[0-9A-Za-z]*)", board_pages.shared_with_debris),
    path("archive/", archive, name="archive"),
    path("stats/", stats, name="stats"),
    path("practice/", practice.practice, name="practice"),
    path("review/<path:address>/", review.review, name="review"),
    path("solve/", solve, name="solve"),
    path("create/", include("grouping.create.urls")),
    path("keys/", support.keys, name="keys"),
    path("unsaved/", support.unsaved, name="unsaved"),
    path("resume/", support.resume, name="resume"),
    path("healthz", support.healthz, name="healthz"),
]
