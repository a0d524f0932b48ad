from django.urls import path

from grouping.views import play

urlpatterns = [path("", play.classic, name="create")]
