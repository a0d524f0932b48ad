"""Our own JSON format, which holds all of a puzzle. Reading it involves no guessing."""

import re
from typing import Any, TypeVar

from grouping.engine.errors import InputError
from grouping.engine.formats import dates, fields
from grouping.engine.formats.drafts import Draft
from grouping.engine.puzzle import KINDS, Decoy, Group, Puzzle
from grouping.engine.shape import SHAPES, STANDARD
from grouping.engine.translation import gettext

T = TypeVar("T")

FORMAT = "word-grouping"
VERSION = 1
# Each field in the order that it is written, with the value at which it is left out.
_DEFAULTS: dict[str, Any] = {
    **dict.fromkeys(("title", "author", "date", "language", "intro"), ""),
    "classroom": False,
    "rules": "standard",
    "shape": fields.shape_text(STANDARD),
    "keep_case": False,
    "groups": [],
    "layout": [],
    "decoys": [],
    "proved": False,
    "hints": True,
    "graded": True,
}
_SHAPES = {fields.shape_text(shape): shape for shape in SHAPES}
# Other formats give these a meaning, which would be lost if they were ignored like unknown names.
# The list is a part of version 1: a longer one would refuse files that open today.
_FOREIGN_NAMES = {
    *("title", "puzzletitle", "puzzlename", "name", "date", "printdate", "puzzledate"),
    *("author", "by", "createdby", "madeby", "creator", "editor", "rules", "hints"),
    *("shape", "case", "keepcase", *fields.NAMES["layout"], "level", "grouplevel"),
    *("difficulty", "difficultylevel", "color", "colour", "groupcolor", "groupcolour"),
}


def puzzle_to_dict(puzzle: Puzzle) -> dict[str, Any]:
    """Everything that a puzzle holds, with defaults left out."""
    values = {name: getattr(puzzle, name) for name in _DEFAULTS} | {
        "shape": fields.shape_text(puzzle.shape),
        "groups": [
            _given(label=group.label, words=list(group.words), kind=group.kind, note=group.note)
            for group in puzzle.groups
        ],
        "layout": list(puzzle.layout),
        "decoys": [{"label": decoy.label, "words": list(decoy.words)} for decoy in puzzle.decoys],
    }
    stated = {name: value for name, value in values.items() if value != _DEFAULTS[name]}
    return {"format": FORMAT, "version": VERSION, **stated}


def _given(**values: Any) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value}


def puzzle_from_dict(data: object) -> Puzzle:
    """The inverse of puzzle_to_dict(). Raises InputError for anything else."""
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise InputError(gettext("This is not a puzzle in Word Grouping’s own format."))
    check_version(data)
    return own_draft(data, gettext("The puzzle")).puzzle()


def check_version(data: dict[str, Any]) -> None:
    version = str(data.get("version"))
    if not re.fullmatch(r"[1-9]\d{0,5}", version):
        message = gettext("Its format version must be a whole number, such as %(known)d.")
        raise InputError(message % {"known": VERSION})
    if int(version) > VERSION:
        message = gettext(
            "It was saved in format version %(version)s by a newer Word Grouping, and this one "
            "reads up to version %(known)d. Upgrade, or export the puzzle as text or CSV."
        )
        raise InputError(message % {"version": version, "known": VERSION})


def own_draft(data: dict[str, Any], place: str) -> Draft:
    """Raises InputError unless each part has the name and type that puzzle_to_dict() gives it."""
    _check_names(data, *_DEFAULTS)
    details = {name: _field(data, name, default) for name, default in _DEFAULTS.items()}
    if text := details["date"]:
        if len(days := dates.settle([text])[text]) != 1:
            raise InputError(dates.date_warning(text, days))
        details["date"] = days[0]
    if details["shape"] not in _SHAPES:
        raise _malformed("shape")
    details["shape"] = _SHAPES[details["shape"]]
    details["groups"] = tuple(map(_group, _items(data, "groups", dict, required=True)))
    details["layout"], details["decoys"] = _items(data, "layout", str), read_decoys(data)
    return Draft(place, **details)


def _group(record: dict[str, Any]) -> Group:
    _check_names(record)
    label, words = record.get("label"), _items(record, "words", str, required=True)
    if not isinstance(label, str) or not label or not all(words):
        raise _malformed("groups")
    return Group(label, words, read_kind(record), _field(record, "note", ""))


def read_kind(record: dict[str, Any]) -> str:
    kind = _field(record, "kind", "")
    if kind and kind not in KINDS:
        raise InputError(gettext("%(text)s is not a kind of link.") % {"text": fields.quote(kind)})
    return kind


def read_decoys(data: dict[str, Any]) -> tuple[Decoy, ...]:
    return tuple(
        Decoy(_field(decoy, "label", ""), _items(decoy, "words", str, required=True))
        for decoy in _items(data, "decoys", dict)
    )


def _check_names(record: dict[str, Any], *own: str) -> None:
    for name in record:
        if name not in own and fields.name_key(str(name)) in _FOREIGN_NAMES:
            raise _malformed(str(name))


def _field(record: dict[str, Any], name: str, default: T) -> T:
    value = default if record.get(name) is None else record[name]
    if not isinstance(value, type(default)):
        raise _malformed(name)
    return value


def _items(
    record: dict[str, Any], name: str, kind: type, required: bool = False
) -> tuple[Any, ...]:
    items: list[Any] = _field(record, name, [])
    if (required and name not in record) or not all(isinstance(item, kind) for item in items):
        raise _malformed(name)
    return tuple(items)


def _malformed(name: str) -> InputError:
    message = gettext("%(name)s is not as Word Grouping’s own format has it.")
    return InputError(message % {"name": fields.quote(name)})
