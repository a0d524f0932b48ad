"""Uses the desk through Django's test client, sending only what its pages hold."""

from datetime import date

from grouping.desk.models import ScheduledPuzzle
from tests.player import soup_of
from tests.samples import numbered

DESK = "/admin/grouping_desk/scheduledpuzzle/"


def schedule(day, tag="W", puzzle=None, draft=False):
    row = ScheduledPuzzle.from_puzzle(puzzle or numbered(tag=tag), day and date.fromisoformat(day))
    row.is_draft |= draft
    row.save()
    return row


def typed(puzzle):
    fields = {}
    for n, group in enumerate(puzzle.groups, 1):
        fields |= {f"label_{n}": group.label, f"words_{n}": "\r\n".join(group.words)}
    return fields


def fields_of(response):
    form, fields = soup_of(response).select_one("#content form"), {}
    for field in form.select("input[name]:not([type=submit]), textarea, select"):
        if field.name == "select":
            fields[field["name"]] = field.select_one("[selected]")["value"]
        elif field.name == "textarea":
            fields[field["name"]] = field.text
        elif field["type"] != "checkbox" or field.has_attr("checked"):
            fields[field["name"]] = field.get("value", "on" if field["type"] == "checkbox" else "")
    return fields


def submit(client, row=None, **changes):
    """Opens a puzzle's form, or an empty one, and sends it. Gives the next page."""
    path = f"{DESK}{row.pk}/change/" if row else f"{DESK}add/"
    return soup_of(client.post(path, fields_of(client.get(path)) | changes, follow=True))


def text_of(page, selector):
    return " ".join(" ".join(found.text for found in page.select(selector)).split())
