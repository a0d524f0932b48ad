"""Turns an uploaded screenshot into the form for the box, where the player confirms its words."""

from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from grouping.engine import InputError
from grouping.engine.puzzle import GROUP_SIZE, MAX_TILE_LENGTH
from grouping.engine.screenshot import SeenTile, read_picture
from grouping.solve import forms
from grouping.web.guards import heavy_work

_UNREAD = "???"  # stands in the box for a tile with no text that could be read


def with_picture(form: QueryDict, data: bytes | None) -> QueryDict:
    """The fields that this adds can come only in a sealed address. Raises BusyError."""
    form = form.copy()
    form["action"] = "edit"
    try:
        if data is None:
            raise InputError(_("Choose a screenshot first."))
        with heavy_work():
            tiles, warning = read_picture(data)
    except InputError as error:
        form["picture_error"] = str(error)
        return form
    texts = [tile.text[:MAX_TILE_LENGTH] or _UNREAD for tile in tiles]
    form["words"] = forms.box_text(texts)
    form["picture_warning"] = warning
    form.setlist("seen", texts)
    form.setlist("doubtful", [text for text, t in zip(texts, tiles, strict=True) if t.doubtful])
    return form


def picture_context(form: QueryDict) -> dict[str, Any]:
    """What the box says of the picture that was just read, if one was."""
    if "picture_error" in form:
        return {"picture_error": form["picture_error"], "focus": "picture"}
    if not (texts := form.getlist("seen")):
        return {}
    summary = ngettext(
        "%(count)d word was read from the picture. Check it against your game.",
        "%(count)d words were read from the picture. Check them against your game.",
        len(texts),
    ) % {"count": len(texts)}
    doubtful = form.getlist("doubtful")
    warning = form.get("picture_warning", "")
    notes = [warning, doubts(doubtful), "" if warning else _last_group(len(texts))]
    return {
        "seen": [SeenTile(text, text in doubtful) for text in texts],
        "seen_summary": summary,
        "seen_notes": list(filter(None, notes)),
        "focus": "seen",
    }


def doubts(texts: list[str]) -> str:
    if not texts:
        return ""
    return ngettext(
        "This may be misread: %(words)s", "These may be misread: %(words)s", len(texts)
    ) % {"words": ", ".join(texts)}


def _last_group(count: int) -> str:
    return _("Only four tiles are left, so they are the last group.") if count == GROUP_SIZE else ""
