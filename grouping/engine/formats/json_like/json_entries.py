"""One puzzle in JSON, found by the names and shapes of its parts."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from grouping.engine.errors import InputError
from grouping.engine.formats import fields, own_format
from grouping.engine.formats.decoding import without_debris
from grouping.engine.formats.drafts import Draft, RawGroup, make_draft
from grouping.engine.formats.fields import name_key, quote
from grouping.engine.formats.json_like.syntaxes import children
from grouping.engine.formats.limits import MAX_ITEMS, check_count
from grouping.engine.formats.splitting import FEWEST_WORDS, LONGEST_LIST, group_words, holds_list
from grouping.engine.shape import SIDES
from grouping.engine.translation import gettext, gettext_noop

GROUPS_NAMES = ("groups", "answers", "categories", "solution", "solutions", "connections")
_TEXT_NAMES = ("content", "word", "text", "item", "value", "label", "name", *fields.ALT_NAMES)
_DETAILS = fields.DETAIL_NAMES | {"title": (*fields.DETAIL_NAMES["title"], "name")}
_SETTINGS: dict[str, Callable[[str], object]] = {
    "rules": ("strict", "unlimited").__contains__,
    "hints": fields.SWITCHES.__contains__,
    "shape": fields.read_shape,
    "case": lambda text: fields.detail_of("case", text),
}
_NEEDS_NO_WARNING = {*fields.DETAIL_OF, *fields.REMARK_NAMES, "decoys", "tags", "meta", "metadata"}
_NOT_TEXT = gettext_noop("%(text)s is a list or an object, where text is needed.")
_TOO_MANY_GROUPS = gettext_noop("It has more than %(limit)s groups, which is the limit.")
_TOO_MANY_WORDS = gettext_noop("A group has more than %(limit)s words, which is the limit.")
_LIST_TOO_LONG = gettext_noop(
    "A list of words has more than %(limit)s characters, which is the limit."
)


def is_puzzle(value: object) -> bool:
    if isinstance(value, list):
        return any(map(is_group, value[:MAX_ITEMS]))
    return isinstance(value, dict) and (_is_ours(value) or bool(groups_of(value)))


def _is_ours(entry: dict[str, object]) -> bool:
    return entry.get("format") == own_format.FORMAT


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
    for name in GROUPS_NAMES:
        value = names.get(name)
        if isinstance(value, dict) or (
            isinstance(value, list) and any(isinstance(item, dict | list) for item in value)
        ):
            return value
    # No wrapper: the names are the labels, or the colours.
    return entry if sum(map(_is_labelled, entry.values())) >= SIDES[0] else None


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
    """A plain value as text. A list or an object raises `refusal`, which is not yet translated."""
    if isinstance(value, str):
        return without_debris(value.encode(errors="ignore").decode())
    if isinstance(value, dict | list | tuple):
        raise InputError(gettext(refusal) % {"place": place, "text": quote(str(value))})
    return str(value).lower() if isinstance(value, bool) else "" if value is None else str(value)


def _text(values: Fields, names: Sequence[str]) -> str:
    return as_text(_pick(values, names), _NOT_TEXT)


def texts_in(value: object) -> set[str]:
    return {value} if isinstance(value, str) else set().union(*map(texts_in, children(value)))


def read_entry(entry: object, place: str) -> Draft:
    if isinstance(entry, list):
        entry = {"groups": entry}
    if not isinstance(entry, dict):
        return Draft(place, faults=(gettext("This is not a puzzle."),))
    try:
        day = _pick(_fields(entry), _DETAILS["date"])
        if isinstance(day, str) and re.fullmatch(r"[\d-]{10}", day):
            place += f" ({day})"
        return _ours(entry, place) if _is_ours(entry) else _guessed(entry, place)
    except InputError as error:
        return Draft(place, faults=(str(error),))


def _ours(entry: dict[str, object], place: str) -> Draft:
    own_format.check_version(entry)
    with suppress(InputError):
        draft = own_format.own_draft(entry, place)
        draft.puzzle()
        return draft
    # Someone has edited it, so it is read like any other JSON, and can be mended.
    draft = _guessed(entry, place)
    return replace(
        draft,
        decoys=own_format.read_decoys(entry),
        proved=entry.get("proved") is True,
        graded=draft.graded and entry.get("graded") is not False,
    )


def _guessed(entry: dict[str, object], place: str) -> Draft:
    ours, listed = _is_ours(entry), groups_of(entry)
    if listed is entry:
        listed = {name: value for name, value in entry.items() if _is_labelled(value)}
        entry = {name: value for name, value in entry.items() if name not in listed}
    if not isinstance(listed, dict | list):
        raise InputError(gettext("It has no groups."))
    check_count(len(listed), MAX_ITEMS, _TOO_MANY_GROUPS)
    named = listed.items() if isinstance(listed, dict) else [("", group) for group in listed]
    groups = [_group(name, group, ours) for name, group in named]
    if isinstance(listed, dict) and not any(g.level or g.label.isdigit() for g in groups):
        # The names may be the order: group_1, group_2 or yellow, green.
        ranks = [re.sub(r"(?i)^(?:group|category)[_ ]?", "", name) for name in listed]
        if None not in map(fields.read_level, ranks):
            for group, rank in zip(groups, ranks, strict=True):
                group.level = rank
    given = _fields(entry)
    details, layout = _details(given, ours), _pick(given, _DETAILS["layout"])
    others = {
        name: value
        for name, value in entry.items()
        if value is not listed and name_key(name) not in _NEEDS_NO_WARNING
    }
    return make_draft(place, groups, details, _layout(layout), *_unexplained(others, groups))


def _details(given: Fields, ours: bool) -> dict[str, str]:
    values = {detail: _pick(given, names) for detail, names in _DETAILS.items()}
    if isinstance(values["author"], dict):
        values["author"] = _pick(_fields(values["author"]), ("name", "username"))
    details = {name: as_text(values[name], _NOT_TEXT) for name in ("title", "author", "date")}
    # Others use these names for instructions, clues and styles, so each counts only if it fits.
    for name, fits in _SETTINGS.items():
        value = _pick(given, [name])
        text = str(value).strip().lower() if isinstance(value, str | bool) else ""
        if ours or fits(text):
            details[name] = text
    if str(_pick(given, ["keepcase"])).lower() == "true":
        details["case"] = "as typed"
    return details


def _unexplained(others: dict[str, object], groups: list[RawGroup]) -> tuple[list[str], list[str]]:
    """The faults and the warnings for the lists of an entry that hold text which was not read."""
    words = [word for group in groups for word in group.words]
    read = {*words, *(group.label for group in groups)}
    unread = [
        quote(name)
        for name, value in others.items()
        if sum(not text.isdigit() for text in texts_in(value) - read) >= FEWEST_WORDS
    ]
    names = {"names": ", ".join(unread[:FEWEST_WORDS])}
    if unread and all(re.search(r"\d", word) for word in words):
        fault = gettext("The groups seem to list ids from %(names)s. List the words themselves.")
        return [fault % names], []
    return [], [gettext("This was not read: %(names)s.") % names] if unread else []


def _group(name: str, value: object, ours: bool) -> RawGroup:
    if isinstance(value, dict) and len(value) == 1 and not is_group(value):
        ((name, value),) = value.items()  # as in YAML's "- Trees: [OAK, ELM, ASH, PINE]"
    record = value if isinstance(value, dict) else {"words": value}
    given = _fields(record)
    label = _text(given, fields.LABEL_NAMES) or as_text(name, _NOT_TEXT)
    cards = _pick(given, fields.LIST_NAMES) or []
    if isinstance(cards, str):
        check_count(len(cards), LONGEST_LIST, _LIST_TOO_LONG)
        cards = group_words(cards)
    if not isinstance(cards, list):
        message = gettext("The words of %(label)s must be a list.")
        raise InputError(message % {"label": quote(label)})
    check_count(len(cards), MAX_ITEMS, _TOO_MANY_WORDS)
    group = RawGroup(label, list(map(_tile, cards)), _text(given, fields.LEVEL_NAMES))
    group.positions = [_position(_fields(card)) if isinstance(card, dict) else "" for card in cards]
    if ours:
        group.kind, group.note = own_format.read_kind_and_note(record)
    return group


def _position(card: Fields) -> str:
    places = ([_text(card, names) for names in axes] for axes in reversed(fields.POSITION_NAMES))
    return next((" ".join(place) for place in places if all(place)), "")


def _tile(card: object) -> str:
    if not isinstance(card, dict):
        return as_text(card, _NOT_TEXT)
    given = _fields(card)
    text = _text(given, _TEXT_NAMES)
    if not text and isinstance(picture := _pick(given, ("image", "picture")), dict):
        text = _text(_fields(picture), _TEXT_NAMES)
    if not text and _pick(given, ("imageurl", "image", "picture", "src", "url")):
        raise InputError(gettext("A picture tile has no alt text to stand in for it."))
    return text


def _layout(value: object) -> list[str]:
    if isinstance(value, str) and holds_list(value):
        return group_words(value[: SIDES[-1] * LONGEST_LIST])
    if not isinstance(value, list):
        return []
    rows = [row if isinstance(row, list) else [row] for row in value[:MAX_ITEMS]]
    return [_tile(card) for row in rows for card in row[:MAX_ITEMS]]
