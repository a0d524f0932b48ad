"""The import page's menus, with which an author says what each column of a table holds.

The server keeps nothing, so the page carries the file itself, compressed, to be read again.
"""

import base64
import zlib
from collections.abc import Sequence
from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from grouping.engine import InputError
from grouping.engine.formats import MAX_FILE_BYTES
from grouping.engine.formats.fields import shape_text, stated_shape
from grouping.engine.formats.tables.reading import Choices, Preview, Review
from grouping.engine.shape import SHAPES, STANDARD, Shape
from grouping.web.field_limits import FIELD_LIMITS

_MOST_TABLES = 12
_MOST_MENUS = 200
ROLE_NAMES = {
    "skip": gettext_lazy("Leave out"),
    "label": gettext_lazy("Group’s label"),
    "word": gettext_lazy("One word"),
    "words": gettext_lazy("List of words"),
    "level": gettext_lazy("Difficulty"),
    "note": gettext_lazy("Group’s note"),
    "puzzle": gettext_lazy("Which puzzle"),
    "date": gettext_lazy("Date"),
    "title": gettext_lazy("Title"),
    "author": gettext_lazy("Author"),
    "intro": gettext_lazy("Introduction"),
    "language": gettext_lazy("Language"),
    "rules": gettext_lazy("Rules"),
    "hints": gettext_lazy("Hints on or off"),
    "shape": gettext_lazy("Shape"),
    "case": gettext_lazy("Letter case"),
    "layout": gettext_lazy("Starting layout"),
    "position": gettext_lazy("Starting position"),
    "row": gettext_lazy("Starting row"),
    "column": gettext_lazy("Starting column"),
    "alt": pgettext_lazy("the text that stands in for one", "Picture’s text"),
}


def carried(data: bytes) -> str:
    """The file as the value of a field, or nothing if it is too large to be sent back."""
    source = base64.urlsafe_b64encode(zlib.compress(data)).decode()
    return source if len(source) <= FIELD_LIMITS["source"] else ""


def file_in(source: str) -> bytes:
    """Undoes `carried`, as far as the limit for a file. Raises InputError."""
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.urlsafe_b64decode(source), MAX_FILE_BYTES)
    except (ValueError, zlib.error):
        data = b""
    if not unpacker.eof:
        raise InputError(_("The file did not come back whole. Choose it again."))
    return data


def review_from(posted: QueryDict) -> Review:
    choices = {}
    for number in range(_MOST_TABLES):
        runs, was = posted.get(f"runs-{number}"), posted.get(f"ran-{number}")
        roles = posted.getlist(f"role-{number}")
        if runs != was:  # the old columns are rows now, so their roles mean nothing
            choices[number] = Choices(runs_down=runs == "down")
        elif runs:
            choices[number] = Choices(roles, f"header-{number}" in posted, runs == "down")
        else:
            choices[number] = Choices(roles)
    return Review(stated_shape({"shape": posted.get("shape", "")}), choices)


def shown_tables(previews: Sequence[Preview]) -> list[dict[str, Any]]:
    tables, menus = [], 0
    for number, preview in enumerate(previews[:_MOST_TABLES]):
        if (menus := menus + len(preview.roles)) > _MOST_MENUS:
            break
        columns = [
            {"name": name, "role": role if role in ROLE_NAMES else "skip"}
            for name, role in zip(preview.header, preview.roles, strict=True)
        ]
        tables.append({"number": number, "preview": preview, "columns": columns})
    return tables


def shape_options(chosen: Shape) -> list[dict[str, Any]]:
    """The standard shape is the menu's default, under which a file's own word holds."""
    return [
        {"value": shape_text(shape), "shape": shape, "is_chosen": shape == chosen}
        for shape in SHAPES
        if shape != STANDARD
    ]
