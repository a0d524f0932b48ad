"""The desk's one table. It holds puzzles, and nothing about players."""

from __future__ import annotations

from datetime import date, timedelta
from typing import Any, ClassVar

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from grouping.catalog import clock
from grouping.catalog.series import EPOCH, RECORDED_DAYS
from grouping.engine import Group, InputError, Puzzle
from grouping.engine.formats import MAX_LABEL_LENGTH, puzzle_from_dict, puzzle_to_dict

# The days that a player's record can hold.
FIRST_DAY = EPOCH + timedelta(RECORDED_DAYS[0])
LAST_DAY = EPOCH + timedelta(RECORDED_DAYS[-1])


class ScheduledPuzzle(models.Model):
    day: models.DateField[date | None, date | None] = models.DateField(
        _("date"),
        null=True,
        blank=True,
        unique=True,
        validators=[MinValueValidator(FIRST_DAY), MaxValueValidator(LAST_DAY)],
        error_messages={"unique": _("Another puzzle has this date. Choose a free one.")},
    )
    is_draft: models.BooleanField[bool, bool] = models.BooleanField(_("draft"), default=False)
    title: models.CharField[str, str] = models.CharField(
        _("title"), max_length=MAX_LABEL_LENGTH, blank=True
    )
    # As puzzle_to_dict() gives it, less the date and title. A draft's groups may be unfinished.
    content: models.JSONField[Any, Any] = models.JSONField(default=dict, editable=False)

    objects: ClassVar[models.Manager[ScheduledPuzzle]] = models.Manager()

    class Meta:
        ordering = ("-day",)
        verbose_name = _("puzzle")
        verbose_name_plural = _("puzzles")

    def __str__(self) -> str:
        labels = (group.label for group in self.groups if group.label)
        return self.title or next(labels, "") or gettext("Untitled")

    @classmethod
    def from_puzzle(cls, puzzle: Puzzle, day: date | None) -> ScheduledPuzzle:
        """An unsaved row, which is a draft if it has no day."""
        content = {k: v for k, v in puzzle_to_dict(puzzle).items() if k not in ("date", "title")}
        return cls(day=day, is_draft=day is None, title=puzzle.title, content=content)

    @property
    def groups(self) -> list[Group]:
        """As far as they are written."""
        return [Group(**group) for group in self.content.get("groups", ())]

    def puzzle(self) -> Puzzle:
        """Raises InputError for an unfinished draft."""
        return puzzle_from_dict(self.content | {"title": self.title, "date": str(self.day or "")})

    def puzzle_if_finished(self) -> Puzzle | None:
        try:
            return self.puzzle()
        except InputError:
            return None

    @property
    def is_out(self) -> bool:
        return not self.is_draft and self.day is not None and self.day <= clock.today()

    @property
    def status(self) -> str:
        if self.is_draft:
            return gettext("Draft")
        return gettext("Published") if self.is_out else gettext("Scheduled")

    def clean(self) -> None:
        """Keeps a published puzzle where it is, since links and players' results go by its date."""
        stored = ScheduledPuzzle.objects.filter(pk=self.pk).first()
        if stored and stored.is_out and (self.day != stored.day or self.is_draft):
            message = gettext(
                "This puzzle is published, and links and players’ results depend on its date. "
                "To take it down, delete it. “Save as new” keeps a copy."
            )
            raise ValidationError({"day" if self.day != stored.day else "is_draft": message})
