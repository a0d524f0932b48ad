from django.urls import include, path, re_path

from grouping.views import move, play, practice, record, review, solve, support

app_name = "grouping"

urlpatterns = [
    # First, since it is by far the most frequent.
    path("move/", move.move, name="move"),
    path("", play.today, name="today"),
    path("classic/", play.classic, name="classic"),
    path("daily/<str:day>/", play.by_date, name="daily"),
    path("puzzles/", play.puzzle_list, name="puzzles"),
    path("puzzles/<str:name>/", play.named, name="named"),
    re_path(r"^p/(?P<token>[0-9A-Za-z]+)/\Z", play.shared, name="shared"),
    re_path(r"^p/(?P<token>[0-9A-Za-z]*)", play.shared_with_debris),
    path("archive/", record.archive, name="archive"),
    path("stats/", record.stats, name="stats"),
    path("practice/", practice.practice, name="practice"),
    path("review/<path:address>/", review.review, name="review"),
    path("solve/", solve.solve, name="solve"),
    path("create/", include("grouping.views.maker.urls")),
    path("keys/", support.keys, name="keys"),
    path("unsaved/", support.unsaved, name="unsaved"),
    path("resume/", support.resume, name="resume"),
    path("healthz", support.healthz, name="healthz"),
]
