from django.urls import path

from grouping.together.views import results, ways_back
from grouping.web.routes import SwitchedRoutes

urlpatterns = [
    SwitchedRoutes("results", path("results/", results.results, name="results")),
    SwitchedRoutes(
        "feed",
        path("feed/", ways_back.feed, name="feed"),
        path("reminder.ics", ways_back.reminder, name="reminder"),
    ),
    path("manifest.webmanifest", ways_back.manifest, name="manifest"),
]
