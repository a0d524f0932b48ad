"""Keeps what was typed in an address, sealed, so that a reload or a bookmark brings it back."""

import json

from django.urls import reverse
from django.utils.translation import gettext as _

from grouping.create.forms import GROUPS, Form, extra_field, note_field
from grouping.engine import InputError
from grouping.storage import sealed_links

PARAMETER = "draft"
_PURPOSE = "draft 1"


def address_of(form: Form, paste: str = "") -> str:
    """Raises InputError if it would be too long."""
    return reverse("grouping:create") + _query(form.values | {"paste": paste})


def open_draft(token: str) -> tuple[Form, str]:
    """The form and the paste. Raises InputError for a damaged token."""
    fields = _fields(token)
    form = Form.from_fields(fields)
    for number in GROUPS:  # an older draft has a group's note after its kind, in the hidden field
        parts = form.values[extra_field(number)].split(":", 2)
        if len(parts) == 3:
            form.values[extra_field(number)] = ":".join(parts[:2])
            form.values[note_field(number)] = parts[2]
    return form, fields.get("paste", "")


def set_aside_query(form: Form, puzzle_token: str) -> str:
    """Carries the words that the shape has no room for beside a puzzle's token, if there are any.

    Raises InputError if the two are too long for one address.
    """
    query = _query(form.set_aside) if form.set_aside_texts else ""
    if len(query) + len(puzzle_token) > sealed_links.MAX_TOKEN_LENGTH:
        raise InputError(_("That is too much text to fit in a link."))
    return query


def with_set_aside(form: Form, token: str) -> Form:
    """The form, and the words that `set_aside_query` carried. Raises InputError."""
    carried = Form.from_fields(_fields(token) | {n: form.values[n] for n in ("groups", "size")})
    return Form(form.values | carried.set_aside)


def _query(fields: dict[str, str]) -> str:
    typed = json.dumps({name: text for name, text in fields.items() if text}, ensure_ascii=False)
    return f"?{PARAMETER}={sealed_links.seal_text(typed, _PURPOSE)}"


def _fields(token: str) -> dict[str, str]:
    fields: dict[str, str] = json.loads(sealed_links.unseal_text(token, _PURPOSE))
    return fields
