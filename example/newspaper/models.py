from __future__ import annotations

from dataclasses import replace
from datetime import date
from functools import lru_cache

from django.conf import settings
from django.contrib.auth.models import User
from django.db import models

from grouping.engine import InputError, Puzzle
from grouping.engine.formats import read_puzzles


@lru_cache(maxsize=256)
def read_one(text: str) -> Puzzle:
    """Raises InputError. Cached, since every move asks for its puzzle."""
    found = read_puzzles(text.encode())
    if found.problems or len(found.puzzles) > 1:
        raise InputError(" ".join(found.problems) or "Bitte nur ein Rätsel auf einmal.")
    return found.puzzles[0]


class ScheduledPuzzle(models.Model):
    day: models.DateField[date, date] = models.DateField("erscheint am", unique=True)
    title: models.CharField[str, str] = models.CharField("Titel", max_length=120)
    text: models.TextField[str, str] = models.TextField(
        "Gruppen",
        max_length=2000,
        help_text="Eine Gruppe pro Zeile, die leichteste zuerst. Bäume: Eiche, Buche, Linde, Ulme",
    )

    class Meta:
        ordering = ("day",)
        verbose_name = verbose_name_plural = "Rätsel"

    def __str__(self) -> str:
        return self.title

    @property
    def puzzle(self) -> Puzzle:
        return replace(read_one(self.text), title=self.title, date=str(self.day))


class Result(models.Model):
    """A member's first finished game of a puzzle."""

    member: models.ForeignKey[User, User] = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE
    )
    puzzle: models.ForeignKey[ScheduledPuzzle, ScheduledPuzzle] = models.ForeignKey(
        ScheduledPuzzle, models.CASCADE
    )
    points: models.PositiveIntegerField[int, int] = models.PositiveIntegerField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=["member", "puzzle"], name="one_result"),)

    def __str__(self) -> str:
        return f"{self.member}: {self.points}"
