from django.contrib.auth import login
from django.contrib.auth.forms import UserCreationForm
from django.contrib.auth.models import User
from django.db.models import Count, Sum, Window
from django.db.models.functions import Rank
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from newspaper.models import Result

PLACES = 20


def leaderboard(request: HttpRequest) -> HttpResponse:
    totals = Result.objects.values("member__username").annotate(
        total=Sum("points"), played=Count("day")
    )
    rows = totals.annotate(place=Window(Rank(), order_by="-total")).filter(place__lte=PLACES)
    return render(request, "leaderboard.html", {"rows": rows.order_by("place", "member__username")})


def join(request: HttpRequest) -> HttpResponse:
    form: UserCreationForm[User] = UserCreationForm(request.POST or None)
    if form.is_valid():
        login(request, form.save())
        return redirect("front")
    return render(request, "registration/join.html", {"form": form})
