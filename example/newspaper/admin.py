"""Editors write and schedule puzzles here. The game's own check runs on each save."""

from typing import Any

from django import forms
from django.contrib import admin

from grouping.engine import InputError
from grouping.engine.maker.checking import check
from newspaper.models import ScheduledPuzzle, read_one


class CheckedPuzzleForm(forms.ModelForm):  # type: ignore[type-arg]
    anyway = forms.BooleanField(label="Trotz einer zweiten Lösung speichern", required=False)

    class Meta:
        model = ScheduledPuzzle
        fields = ("day", "title", "text")

    def clean(self) -> dict[str, Any]:
        if text := self.cleaned_data.get("text"):
            try:
                rival = check(read_one(text)).rival
            except InputError as error:
                raise forms.ValidationError({"text": str(error)}) from None
            if rival and not self.cleaned_data["anyway"]:
                groups = "; ".join(f"{group.label}: {', '.join(group.words)}" for group in rival)
                self.add_error("text", f"Es gibt eine zweite Lösung. {groups}")
        return self.cleaned_data


@admin.register(ScheduledPuzzle)
class ScheduledPuzzleAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    form = CheckedPuzzleForm
    list_display = ("day", "title")
    date_hierarchy = "day"
