"""Keeps the form in the page's address, sealed, so that a reload or a bookmark brings it back."""

import json
from contextlib import suppress

from django.urls import reverse

from grouping.create.forms import Form
from grouping.engine import InputError
from grouping.storage import sealed_links

PARAMETER = "draft"
_PURPOSE = "draft 1"


def address_of(form: Form, paste: str) -> str:
    """Leaves out a paste that does not fit. Raises InputError if the form itself does not."""
    typed = {name: value for name, value in form.values.items() if value}
    with suppress(InputError):
        return _address(typed | {"paste": paste})
    return _address(typed)


def _address(fields: dict[str, str]) -> str:
    token = sealed_links.seal_text(json.dumps(fields, ensure_ascii=False), _PURPOSE)
    return f"{reverse('grouping:create')}?{PARAMETER}={token}"


def open_draft(token: str) -> tuple[Form, str]:
    """The form and the paste. Raises InputError for a damaged token."""
    fields = json.loads(sealed_links.unseal_text(token, _PURPOSE))
    return Form.from_fields(fields), fields.get("paste", "")
