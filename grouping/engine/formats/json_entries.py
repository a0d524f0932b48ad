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

FORMAT = "word-grouping"
VERSION = 1
_GROUPS_NAMES = ("groups", "answers", "categories", "solution", "solutions", "connections")
_TEXT_NAMES = ("content", "word", "text", "value", "label", "name", *fields.ALT_NAMES)
_DETAILS = fields.DETAIL_NAMES | {"title": (*fields.DETAIL_NAMES["title"], "name")}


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


def _pick(record: Mapping[str, object], names: Iterable[str]) -> object:
    """The value of the first of these names that has one."""
    values: dict[str, list[object]] = {}
    for name, value in record.items():
        values.setdefault(name_key(name), []).append(value)
    for name in names:
        first, *others = values.get(name, [None])
        if any(other != first for other in others):
            raise InputError(f"“{name}” is given twice.")
        if first is not None and first != "":
            return first
    return None


def as_text(value: object, what: str) -> str:
    if isinstance(value, dict | list | tuple):
        raise InputError(f"{what} must be text, not a list or an object.")
    text = str(value).lower() if isinstance(value, bool) else "" if value is None else str(value)
    return text if text.isascii() else text.encode(errors="ignore").decode()


def read_entry(entry: object, place: str) -> Draft:
    try:
        if isinstance(entry, dict):
            day = _pick(entry, _DETAILS["date"])
            if isinstance(day, str) and re.fullmatch(r"[\d-]{10}", day):
                place += f" ({day})"
        return _draft({"groups": entry} if isinstance(entry, list) else entry, place)
    except InputError as error:
        return Draft(place, faults=(str(error),))


def _draft(entry: object, place: str) -> Draft:
    if not isinstance(entry, dict):
        raise InputError("This is not a puzzle.")
    ours = entry.get("format") == FORMAT
    if ours:
        _check_version(entry.get("version"))
    listed = groups_of(entry)
    if listed is entry:
        listed = {name: value for name, value in entry.items() if _is_labelled(value)}
        entry = {name: value for name, value in entry.items() if name not in listed}
    if not isinstance(listed, dict | list):
        raise InputError("It has no groups.")
    check_count(len(listed), MAX_ITEMS, "groups", "It")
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

    values = {detail: _pick(entry, names) for detail, names in _DETAILS.items()}
    layout = values.pop("layout")
    if isinstance(values["author"], dict):
        values["author"] = _pick(values["author"], ("name", "username"))
    if not ours:  # others use these two names for instructions and clues
        if _text_or_nothing(values["rules"]) not in ("strict", "unlimited"):
            del values["rules"]
        if _text_or_nothing(values["hints"]) not in fields.SWITCHES:
            del values["hints"]
    details = {detail: as_text(value, f"The {detail}") for detail, value in values.items()}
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
    version = as_text(value, "The version")
    if not re.fullmatch(r"[1-9]\d{0,5}", version):
        raise InputError(f"Its format version must be a whole number, such as {VERSION}.")
    if int(version) > VERSION:
        raise InputError(
            f"It was saved in format version {version} by a newer Word Grouping, and this one "
            f"reads up to version {VERSION}. Upgrade, or export the puzzle as text or CSV."
        )


def _group(name: str, value: object, ours: bool) -> RawGroup:
    record = value if isinstance(value, dict) else {"words": value}
    label = as_text(_pick(record, fields.LABEL_NAMES), "A label")
    level = as_text(_pick(record, fields.LEVEL_NAMES), "A level")
    cards = _pick(record, fields.LIST_NAMES) or []
    if isinstance(cards, str):
        check_count(len(cards), 1000, "characters", "A list of words")
        cards = group_words(cards)
    if not isinstance(cards, list):
        raise InputError(f"The words of {quote(label or name)} must be a list.")
    check_count(len(cards), MAX_ITEMS, "words", "A group")
    group = RawGroup(label or as_text(name, "A label"), [_tile(card) for card in cards], level)
    group.positions = [
        as_text(_pick(card, ("position",)), "A position") if isinstance(card, dict) else ""
        for card in cards
    ]
    if ours:
        group.kind = as_text(record.get("kind"), "A kind")
        group.note = as_text(record.get("note"), "A note")
        if group.kind and group.kind not in KINDS:
            raise InputError(f"{quote(group.kind)} is not a kind of link.")
    return group


def _tile(card: object) -> str:
    if not isinstance(card, dict):
        return as_text(card, "A word")
    text = _pick(card, _TEXT_NAMES)
    if text is None and isinstance(picture := _pick(card, ("image", "picture")), dict):
        text = _pick(picture, _TEXT_NAMES)
    if text is None and _pick(card, ("imageurl", "image", "picture", "src", "url")):
        raise InputError("A picture tile has no alt text to stand in for it.")
    return as_text(text, "A word")


def _layout(value: object) -> list[str]:
    if not isinstance(value, list):
        return []
    rows = [row if isinstance(row, list) else [row] for row in value[:MAX_ITEMS]]
    return [_tile(card) for row in rows for card in row[:MAX_ITEMS]]


def _decoys(value: object) -> tuple[Decoy, ...]:
    if not isinstance(value, list) or not all(
        isinstance(decoy, dict) and isinstance(decoy.get("words"), list) for decoy in value
    ):
        raise InputError("Each decoy needs a label and a list of words.")
    return tuple(
        Decoy(as_text(d.get("label"), "A label"), tuple(as_text(w, "A word") for w in d["words"]))
        for d in value
    )
