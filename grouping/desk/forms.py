"""The editor's form of labels and words, and the form that takes a file."""

import re
from functools import cached_property
from typing import Any

from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from grouping.create.advice import advice
from grouping.desk.models import ScheduledPuzzle
from grouping.engine import Group, InputError, formats
from grouping.engine.shape import LARGEST, SHAPES, Shape
from grouping.engine.validation import MAX_INTRO_LENGTH, group_faults, language_faults
from grouping.engine.words import tidy

GROUP_FIELDS = [(f"label_{n}", f"words_{n}", f"note_{n}") for n in range(1, LARGEST.groups + 1)]
# Each is a field of the form and a key of a row's content.
DETAILS = ("author", "intro", "language", "rules", "hints", "keep_case", "shape")
_SHAPES = {f"{shape.groups} groups of {shape.size}": shape for shape in SHAPES}  # as stored


class WordsField(forms.CharField):
    """A word on each line, or all on one line between commas or tabs."""

    widget = forms.Textarea({"rows": LARGEST.size, "dir": "auto"})

    def to_python(self, value: Any) -> str:
        lines = (super().to_python(value) or "").splitlines()
        words = re.split("[,;\t]", lines[0]) if len(lines) == 1 else lines
        return "\n".join(filter(None, map(tidy, words)))


def _line(label: Any, limit: int = formats.MAX_LABEL_LENGTH, **options: Any) -> forms.CharField:
    widget = forms.TextInput({"class": "vTextField", "dir": "auto"})
    return forms.CharField(label=label, max_length=limit, required=False, widget=widget, **options)


def _shape_choices() -> list[tuple[str, str]]:
    message = gettext("%(groups)d groups of %(size)d")
    return [(name, message % shape._asdict()) for name, shape in _SHAPES.items()]


def _group_fields() -> dict[str, forms.Field]:
    fields: dict[str, forms.Field] = {}
    for n, (label, words, note) in enumerate(GROUP_FIELDS, 1):
        fields[label] = _line(format_lazy(_("Label {number}"), number=n))
        fields[words] = WordsField(
            label=format_lazy(_("Words {number}"), number=n), max_length=2000, required=False
        )
        fields[note] = _line(format_lazy(_("Note {number}"), number=n), MAX_INTRO_LENGTH)
    return fields


_GroupsForm: Any = type("_GroupsForm", (forms.Form,), _group_fields())


class PuzzleForm(forms.ModelForm, _GroupsForm):  # type: ignore[type-arg, misc]
    author = _line(_("Author"))
    intro = _line(_("Introduction"), MAX_INTRO_LENGTH, help_text=_("Shown above the board."))
    language = _line(_("Language"), help_text=_("Of the words, as a code such as es or pt-BR."))
    shape = forms.ChoiceField(label=_("Shape"), choices=_shape_choices, initial="4 groups of 4")
    rules = forms.ChoiceField(
        label=_("Rules"),
        choices=[
            ("standard", _("Standard")),
            ("strict", _("Strict")),
            ("unlimited", _("Unlimited")),
        ],
        initial="standard",
    )
    hints = forms.BooleanField(label=_("Allow hints"), required=False, initial=True)
    keep_case = forms.BooleanField(label=_("Show the words as typed"), required=False)

    class Meta:
        model = ScheduledPuzzle
        fields = ("day", "is_draft", "title")
        help_texts = {  # noqa: RUF012
            "day": _("Readers can play it from this day on, and the date is then fixed."),
            "is_draft": _("Readers never see a draft. It may be unfinished, and needs no date."),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        content = self.instance.content
        stored = {name: content[name] for name in DETAILS if name in content}
        for names, group in zip(GROUP_FIELDS, self.instance.groups, strict=False):
            stored |= zip(names, (group.label, "\n".join(group.words), group.note), strict=True)
        self.initial = {**self.initial, **stored}

    def is_valid(self) -> bool:
        """False after Check, so that the admin shows the form again and saves nothing."""
        return super().is_valid() and not self.only_checks

    @property
    def only_checks(self) -> bool:
        return "_check" in self.data

    @cached_property
    def advice(self) -> dict[str, Any] | None:
        """The fairness check of the puzzle as the form shows it, if that can be played."""
        puzzle = self.instance.puzzle_if_finished()
        return advice(puzzle) if puzzle else None

    @property
    def has_second_solution(self) -> bool:
        return bool(self.advice and self.advice["facts"].stops_share)

    def clean_language(self) -> str:
        language: str = self.cleaned_data["language"]
        if faults := language_faults(language):
            raise forms.ValidationError(faults)
        return language

    def clean(self) -> dict[str, Any]:
        super().clean()  # has Django look for another puzzle on this date
        data = self.cleaned_data
        if not (data.get("day") or data["is_draft"] or self.only_checks or self.has_error("day")):
            self.add_error("day", gettext("Give it a date, or save it as a draft."))
        if set(self.errors) - {"day", "title"}:
            self.instance.content = {}  # nothing to give advice on
            return data
        groups = self._typed_groups()
        self.instance.content = _edited(self.instance, groups, data)
        if self.only_checks or not data["is_draft"]:
            self._refuse_faults(groups, _SHAPES[data["shape"]])
        return data

    def _typed_groups(self) -> list[Group]:
        """As many as the shape has, and any further one that was filled in."""
        data = self.cleaned_data
        groups = [
            Group(data[label], tuple(data[words].splitlines()), note=data[note])
            for label, words, note in GROUP_FIELDS
        ]
        while len(groups) > _SHAPES[data["shape"]].groups and groups[-1] == Group("", ()):
            groups.pop()
        return groups

    def _refuse_faults(self, groups: list[Group], shape: Shape) -> None:
        if faults := group_faults(groups, shape, self.cleaned_data["keep_case"]):
            raise forms.ValidationError(faults)
        try:
            self.instance.puzzle()
        except InputError as error:
            raise forms.ValidationError(str(error)) from None
        is_new_to_readers = any(
            n.startswith(("label", "words", "is_draft")) for n in self.changed_data
        )
        is_settled = self.only_checks or "anyway" in self.data or not is_new_to_readers
        if not is_settled and self.has_second_solution:
            raise forms.ValidationError(
                gettext("It has a second solution. Change a word, or tick “Publish it anyway”.")
            )


def _edited(row: ScheduledPuzzle, groups: list[Group], data: dict[str, Any]) -> dict[str, Any]:
    """The new content. What a file brought and the form does not show stays while it is true."""
    content: dict[str, Any] = {"format": "word-grouping", "version": 1} | row.content
    content |= {name: data[name] for name in DETAILS}
    kinds = {group.label: group.kind for group in row.groups}
    content["groups"] = [
        {"label": g.label, "words": list(g.words), "kind": kinds.get(g.label, ""), "note": g.note}
        for g in groups
    ]
    if [(g.label, g.words) for g in groups] != [(g.label, g.words) for g in row.groups]:
        content.pop("proved", None)
        content.pop("decoys", None)
        words = [word for group in groups for word in group.words]
        content["layout"] = _mended_layout(content.get("layout", []), words)
    return content


def _mended_layout(layout: list[str], words: list[str]) -> list[str]:
    """New words take the places of those that have gone."""
    if not len(layout) == len(words) == len(set(words)):
        return []
    added = (word for word in words if word not in layout)
    return [word if word in words else next(added) for word in layout]


class ImportForm(forms.Form):
    file = forms.FileField(
        label=_("File"), widget=forms.FileInput({"accept": ",".join(formats.SUFFIXES)})
    )
    first_day = forms.DateField(
        label=_("First date"),
        required=False,
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
        help_text=_("For puzzles that have no date. Leave it empty to keep them as drafts."),
    )
    every = forms.IntegerField(label=_("Days between them"), min_value=1, max_value=366, initial=1)

    def clean_file(self) -> "formats.Found":
        try:
            return formats.read_puzzles(self.cleaned_data["file"].read(formats.MAX_FILE_BYTES + 1))
        except InputError as error:
            raise forms.ValidationError(str(error)) from None
