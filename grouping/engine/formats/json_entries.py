"""One puzzle in JSON, found by the names and shapes of its parts."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from grouping.engine.errors import InputError
from grouping.engine.formats import fields
from grouping.engine.formats.drafts import Draft, RawGroup, make_draft
from grouping.engine.formats.fields import name_key, quote
from grouping.engine.formats.limits import MAX_ITEMS, check_count
from grouping.engine.formats.splitting import group_words
from grouping.engine.puzzle import KINDS, Decoy
from grouping.engine.translation import gettext, gettext_noop

FORMAT = "word-grouping"
VERSION = 1
_GROUPS_NAMES = ("groups", "answers", "categories", "solution", "solutions", "connections")
_TEXT_NAMES = ("content", "word", "text", "value", "label", "name", *fields.ALT_NAMES)
_DETAILS = fields.DETAIL_NAMES | {"title": (*fields.DETAIL_NAMES["title"], "name")}
_NOT_TEXT = {
    "title": gettext_noop("The title must be text, not a list or an object."),
    "author": gettext_noop("The author must be text, not a list or an object."),
    "date": gettext_noop("The date must be text, not a list or an object."),
    "rules": gettext_noop("The rules must be text, not a list or an object."),
    "hints": gettext_noop("The hints must be text, not a list or an object."),
    "version": gettext_noop("The version must be text, not a list or an object."),
    "label": gettext_noop("A label must be text, not a list or an object."),
    "level": gettext_noop("A level must be text, not a list or an object."),
    "position": gettext_noop("A position must be text, not a list or an object."),
    "kind": gettext_noop("A kind must be text, not a list or an object."),
    "note": gettext_noop("A note must be text, not a list or an object."),
    "word": gettext_noop("A word must be text, not a list or an object."),
}
_TOO_MANY_GROUPS = gettext_noop("It has more than %(limit)s groups, which is the limit.")
_TOO_MANY_WORDS = gettext_noop("A group has more than %(limit)s words, which is the limit.")
_LIST_TOO_LONG = gettext_noop(
    "A list of words has more than %(limit)s characters, which is the limit."
)


def is_puzzle(value: object) -> bool:
    if isinstance(value, list):
        return any(map(is_group, value[:MAX_ITEMS]))
    return isinstance(value, dict) and (value.get("format") == FORMAT or bool(groups_of(value)))


def is_group(value: object) -> bool:
    if not isinstance(value, dict) or len(value) > MAX_ITEMS:
        return False
    names = {name_key(name): child for name, child in value.items()}
    if any(isinstance(names.get(name), dict | list) for name in ("groups", "categories")):
        return False
    lists = [names[name] for name in fields.LIST_NAMES if name in names]
    if "answers" in names and isinstance(answers := names["answers"], list):
        return all(isinstance(word, str) for word in answers)
    return bool(lists) and all(isinstance(words, list | str) for words in lists)


def groups_of(entry: dict[str, object]) -> object:
    names = {name_key(name): value for name, value in entry.items()}
    for name in _GROUPS_NAMES:
        value = names.get(name)
        if isinstance(value, dict) or (
            isinstance(value, list) and any(isinstance(item, dict | list) for item in value)
        ):
            return value
    # No wrapper: the names are the labels, or the colours.
    return entry if sum(map(_is_labelled, entry.values())) >= 3 else None


def _is_labelled(value: object) -> bool:
    if isinstance(value, list):
        return bool(value) and all(isinstance(word, str) for word in value)
    return is_group(value)


Fields = dict[str, list[object]]


def _fields(record: Mapping[str, object]) -> Fields:
    """Every value given for each name, however the name is spelled."""
    values: Fields = {}
    for name, value in record.items():
        values.setdefault(name_key(name), []).append(value)
    return values


def _pick(values: Fields, names: Iterable[str]) -> object:
    """The value of the first of these names that has one."""
    for name in filter(values.__contains__, names):
        first, *others = values[name]
        if others and any(other != first for other in others):
            raise InputError(gettext("“%(name)s” is given twice.") % {"name": name})
        if first is not None and first != "":
            return first
    return None


def as_text(value: object, refusal: str, place: str = "") -> str:
    """`refusal` is the untranslated message for a list or an object."""
    if isinstance(value, str):
        return value if value.isascii() else value.encode(errors="ignore").decode()
    if isinstance(value, dict | list | tuple):
        raise InputError(gettext(refusal) % {"place": place})
    return str(value).lower() if isinstance(value, bool) else "" if value is None else str(value)


def read_entry(entry: object, place: str) -> Draft:
    try:
        if isinstance(entry, dict):
            day = _pick(_fields(entry), _DETAILS["date"])
            if isinstance(day, str) and re.fullmatch(r"[\d-]{10}", day):
                place += f" ({day})"
        return _draft({"groups": entry} if isinstance(entry, list) else entry, place)
    except InputError as error:
        return Draft(place, faults=(str(error),))


def _draft(entry: object, place: str) -> Draft:
    if not isinstance(entry, dict):
        raise InputError(gettext("This is not a puzzle."))
    ours = entry.get("format") == FORMAT
    if ours:
        _check_version(entry.get("version"))
    listed = groups_of(entry)
    if listed is entry:
        listed = {name: value for name, value in entry.items() if _is_labelled(value)}
        entry = {name: value for name, value in entry.items() if name not in listed}
    if not isinstance(listed, dict | list):
        raise InputError(gettext("It has no groups."))
    check_count(len(listed), MAX_ITEMS, _TOO_MANY_GROUPS)
    named = listed.items() if isinstance(listed, dict) else [("", group) for group in listed]
    groups = [_group(name, group, ours) for name, group in named]
    if isinstance(listed, dict) and not any(group.level for group in groups):
        # The names may be the order: group_1, group_2 or yellow, green.
        ranks = [re.sub(r"(?i)^(?:group|category)[_ ]?", "", name) for name in listed]
        if None not in map(fields.read_level, ranks) and not any(
            group.label.isdigit() for group in groups
        ):
            for group, rank in zip(groups, ranks, strict=True):
                group.level = rank

    given = _fields(entry)
    values = {detail: _pick(given, names) for detail, names in _DETAILS.items()}
    layout = values.pop("layout")
    if isinstance(values["author"], dict):
        values["author"] = _pick(_fields(values["author"]), ("name", "username"))
    if not ours:  # others use these two names for instructions and clues
        if _text_or_nothing(values["rules"]) not in ("strict", "unlimited"):
            del values["rules"]
        if _text_or_nothing(values["hints"]) not in fields.SWITCHES:
            del values["hints"]
    details = {detail: as_text(value, _NOT_TEXT[detail]) for detail, value in values.items()}
    for name in ("shape", "case"):
        if fields.detail_of(name, stated := _text_or_nothing(_pick(given, [name]))):
            details[name] = stated
    if _pick(given, ["keepcase"]) is True:
        details["case"] = "as typed"
    draft = make_draft(place, groups, details, _layout(layout))
    if not ours:
        return draft
    return replace(
        draft,
        decoys=_decoys(entry.get("decoys", [])),
        proved=entry.get("proved") is True,
        graded=draft.graded and entry.get("graded") is not False,
    )


def _text_or_nothing(value: object) -> str:
    return str(value).strip().lower() if isinstance(value, str | bool) else ""


def _check_version(value: object) -> None:
    version = as_text(value, _NOT_TEXT["version"])
    if not re.fullmatch(r"[1-9]\d{0,5}", version):
        message = gettext("Its format version must be a whole number, such as %(known)d.")
        raise InputError(message % {"known": VERSION})
    if int(version) > VERSION:
        message = gettext(
            "It was saved in format version %(version)s by a newer Word Grouping, and this one "
            "reads up to version %(known)d. Upgrade, or export the puzzle as text or CSV."
        )
        raise InputError(message % {"version": version, "known": VERSION})


def _group(name: str, value: object, ours: bool) -> RawGroup:
    record = value if isinstance(value, dict) else {"words": value}
    given = _fields(record)
    label = as_text(_pick(given, fields.LABEL_NAMES), _NOT_TEXT["label"])
    level = as_text(_pick(given, fields.LEVEL_NAMES), _NOT_TEXT["level"])
    cards = _pick(given, fields.LIST_NAMES) or []
    if isinstance(cards, str):
        check_count(len(cards), 1000, _LIST_TOO_LONG)
        cards = group_words(cards)
    if not isinstance(cards, list):
        message = gettext("The words of %(label)s must be a list.")
        raise InputError(message % {"label": quote(label or name)})
    check_count(len(cards), MAX_ITEMS, _TOO_MANY_WORDS)
    group = RawGroup(
        label or as_text(name, _NOT_TEXT["label"]), [_tile(card) for card in cards], level
    )
    group.positions = [
        as_text(_pick(_fields(card), ("position",)), _NOT_TEXT["position"])
        if isinstance(card, dict)
        else ""
        for card in cards
    ]
    if ours:
        group.kind = as_text(record.get("kind"), _NOT_TEXT["kind"])
        group.note = as_text(record.get("note"), _NOT_TEXT["note"])
        if group.kind and group.kind not in KINDS:
            message = gettext("%(text)s is not a kind of link.")
            raise InputError(message % {"text": quote(group.kind)})
    return group


def _tile(card: object) -> str:
    if not isinstance(card, dict):
        return as_text(card, _NOT_TEXT["word"])
    given = _fields(card)
    text = _pick(given, _TEXT_NAMES)
    if text is None and isinstance(picture := _pick(given, ("image", "picture")), dict):
        text = _pick(_fields(picture), _TEXT_NAMES)
    if text is None and _pick(given, ("imageurl", "image", "picture", "src", "url")):
        raise InputError(gettext("A picture tile has no alt text to stand in for it."))
    return as_text(text, _NOT_TEXT["word"])


def _layout(value: object) -> list[str]:
    if not isinstance(value, list):
        return []
    rows = [row if isinstance(row, list) else [row] for row in value[:MAX_ITEMS]]
    return [_tile(card) for row in rows for card in row[:MAX_ITEMS]]


def _decoys(value: object) -> tuple[Decoy, ...]:
    if not isinstance(value, list) or not all(
        isinstance(decoy, dict) and isinstance(decoy.get("words"), list) for decoy in value
    ):
        raise InputError(gettext("Each decoy needs a label and a list of words."))
    return tuple(
        Decoy(
            as_text(d.get("label"), _NOT_TEXT["label"]),
            tuple(as_text(w, _NOT_TEXT["word"]) for w in d["words"]),
        )
        for d in value
    )
