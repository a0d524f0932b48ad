"""The desk in Django's admin: the list of puzzles, and the form with its advice."""

from functools import partial
from typing import Any

from django.contrib import admin, messages
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from grouping.catalog import dailies
from grouping.desk import pages
from grouping.desk.forms import GROUP_FIELDS, PuzzleForm
from grouping.desk.models import ScheduledPuzzle
from grouping.desk.repeats import repeats_in
from grouping.desk.series import DeskSeries
from grouping.engine.shape import STANDARD

_PAGES: dict[str, tuple[str, Any]] = {
    "calendar": ("calendar/", pages.calendar),
    "import": ("import/", pages.import_file),
    "export": ("export/", pages.export),
    "preview": ("<path:object_id>/preview/", pages.preview),
}
_GROUPS_HELP = _(
    "The easiest first, with a word on each line. A note is optional, and explains wordplay."
)
_MOST_REPEATS = 5  # that a save warns of


@admin.register(ScheduledPuzzle)
class ScheduledPuzzleAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    form = PuzzleForm
    list_display = ("name", "day", "status", "labels", "preview")
    list_filter = ("is_draft",)
    search_fields = ("title",)
    date_hierarchy = "day"
    save_as = True

    class Media:
        css = {"all": ("grouping_desk/desk.css",)}  # noqa: RUF012

    def get_urls(self) -> list[URLPattern]:
        ours = [
            path(
                route,
                self.admin_site.admin_view(partial(view, self)),
                name=f"grouping_desk_scheduledpuzzle_{name}",
            )
            for name, (route, view) in _PAGES.items()
        ]
        return ours + super().get_urls()

    def get_fieldsets(self, request: HttpRequest, obj: ScheduledPuzzle | None = None) -> Any:
        if obj and not self.has_change_permission(request, obj):
            return [(None, {"fields": ("day", "is_draft", "title", "answers")})]
        usual, further = GROUP_FIELDS[: STANDARD.groups], GROUP_FIELDS[STANDARD.groups :]
        has_further = request.POST.get(further[0][0]) or (obj and obj.groups[STANDARD.groups :])
        folded = [] if has_further else ["collapse"]
        details = ("author", "intro", "language", "rules", "hints", "keep_case")
        return [
            (None, {"fields": ("day", "is_draft", "title", "shape")}),
            (
                _("Groups"),
                {"fields": usual, "classes": ["desk-groups"], "description": _GROUPS_HELP},
            ),
            (_("A fifth group"), {"fields": further, "classes": ["desk-groups", *folded]}),
            (_("More options"), {"fields": details, "classes": ["collapse"]}),
        ]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        context = {"is_served": isinstance(dailies.site_series(), DeskSeries)}
        return super().changelist_view(request, context | (extra_context or {}))

    def changeform_view(self, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            return super().changeform_view(*args, **kwargs)
        except IntegrityError:  # another save has just taken the date, which the form now sees
            return super().changeform_view(*args, **kwargs)

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        context["repeats"] = repeats_in(context["adminform"].form.instance)
        return super().render_change_form(request, context, *args, **kwargs)

    def save_model(
        self, request: HttpRequest, obj: ScheduledPuzzle, form: Any, change: bool
    ) -> None:
        super().save_model(request, obj, form, change)
        for repeat in repeats_in(obj)[:_MOST_REPEATS]:
            self.message_user(request, repeat.sentence, messages.WARNING)

    @admin.display(description=_("puzzle"), ordering="title")
    def name(self, row: ScheduledPuzzle) -> str:
        return str(row)

    @admin.display(description=_("status"))
    def status(self, row: ScheduledPuzzle) -> str:
        return row.status

    @admin.display(description=_("Groups"))
    def labels(self, row: ScheduledPuzzle) -> str:
        return " · ".join(group.label for group in row.groups if group.label)

    @admin.display(description=_("Groups"))
    def answers(self, row: ScheduledPuzzle) -> str:
        lines = ((group.label, ", ".join(group.words)) for group in row.groups)
        return format_html_join("", "<p><b>{}</b>: {}</p>", lines)

    @admin.display(description=_("Preview"))
    def preview(self, row: ScheduledPuzzle) -> str:
        page = "admin:grouping_desk_scheduledpuzzle_preview"
        url = reverse(page, args=[row.pk], current_app=self.admin_site.name)
        return format_html('<a href="{}">{}</a>', url, gettext("Preview"))
