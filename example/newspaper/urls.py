from django.contrib import admin
from django.contrib.auth.views import LoginView, LogoutView
from django.urls import include, path
from django.views.generic import TemplateView

from newspaper import views

urlpatterns = [
    path("", TemplateView.as_view(template_name="front.html"), name="front"),
    path("quartett/", include("grouping.urls")),
    path("bestenliste/", views.leaderboard, name="leaderboard"),
    path("beitreten/", views.join, name="join"),
    path("anmelden/", LoginView.as_view(), name="login"),
    path("abmelden/", LogoutView.as_view(), name="logout"),
    path("admin/", admin.site.urls),
]
