from __future__ import annotations

from datetime import date
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.db import models


class Result(models.Model):
    """A member's first attempt at a day's puzzle, as far as it has gone."""

    member: models.ForeignKey[User, User] = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE
    )
    day: models.DateField[date, date] = models.DateField()
    # Each different guess, and whether it was right.
    guesses: models.JSONField[Any, Any] = models.JSONField(default=dict)
    hints: models.IntegerField[int, int] = models.PositiveIntegerField(default=0)
    points: models.IntegerField[int, int] = models.PositiveIntegerField(default=0)
    is_over: models.BooleanField[bool, bool] = models.BooleanField(default=False)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["member", "day"], name="one_result"),)

    def __str__(self) -> str:
        return f"{self.member}: {self.points}"
