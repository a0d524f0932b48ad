"""Seals the solver's form into an address, so that reload, Back and a bookmark can repeat it."""

import json
from contextlib import suppress

from django.http import QueryDict
from django.urls import reverse
from django.utils.translation import gettext as _

from grouping.engine import InputError
from grouping.solve import forms
from grouping.storage.sealed_links import seal_text, unseal_text

PARAMETER = "state"
_PURPOSE = "solve 1"  # the number is the version of the fields


def address_of(form: QueryDict) -> str | None:
    """None if the form does not fit in an address, even with its text cut down to the words."""
    fields = {name: values for name, values in form.lists() if any(values)}
    with suppress(InputError):
        return _address(fields)
    with suppress(InputError):
        words = forms.read_board(forms.read_text(form)).words
        return _address(fields | {"words": [forms.box_text(words)]})
    return None


def form_in(token: str) -> QueryDict:
    """Raises InputError for a token that is damaged or was sealed under another key."""
    try:
        fields = json.loads(unseal_text(token, _PURPOSE))
    except InputError:
        message = _(
            "This address is damaged or cut short, or it was made on another site. "
            "Paste the words again."
        )
        raise InputError(message) from None
    form = QueryDict(mutable=True)
    for name, values in fields.items():
        form.setlist(name, values)
    return form


def _address(fields: dict[str, list[str]]) -> str:
    text = json.dumps(fields, ensure_ascii=False, separators=(",", ":"))
    return f"{reverse('grouping:solve')}?{PARAMETER}={seal_text(text, _PURPOSE)}"
