"""Lays JSON or YAML out as a table, with a row for each group and a column for each key."""

import re
from collections.abc import Container, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from grouping.engine.errors import InputError
from grouping.engine.formats import limits, own_format
from grouping.engine.formats.containers.syntaxes import children
from grouping.engine.formats.decoding import without_debris
from grouping.engine.formats.drafts import Draft, Unreadable
from grouping.engine.formats.fields import NAMES, name_key, quote, read_level
from grouping.engine.formats.limits import MAX_COLUMNS, MAX_ITEMS, check_count
from grouping.engine.formats.places import by_record
from grouping.engine.formats.records import Part
from grouping.engine.formats.splitting import FEWEST_WORDS, Listed
from grouping.engine.formats.tables import entries
from grouping.engine.formats.tables.columns import Column, Row, Scope
from grouping.engine.formats.tables.reading import Review, Table
from grouping.engine.formats.tables.roles import UNREAD, column_name
from grouping.engine.formats.tables.sheets import sheet_drafts
from grouping.engine.translation import gettext, gettext_noop

Keys = dict[str, object]

_TEXT_NAMES = (
    *("content", "word", "text", "item", "value", "label", "name"),
    *(*NAMES["alt"], *NAMES["word"], "username"),
)
_PICTURE_NAMES = ("image", "picture", "imageurl", "src", "url")
_PLACE_NAMES = ("id", *NAMES["position"], *NAMES["row"], *NAMES["column"])
_CARD_NAMES = {*_TEXT_NAMES, *_PICTURE_NAMES, *_PLACE_NAMES}
_OWN_KEYS = ("format", "version", "kind", "decoys", "proved", "graded", "classroom")
_KNOWN_NAMES = {name for names in NAMES.values() for name in names}
_TOO_MANY_GROUPS = gettext_noop("It has more than %(limit)s groups, which is the limit.")


class _Grid:
    """Grows a column for each new key. Keys that differ only in spelling share one."""

    def __init__(self) -> None:
        self.rows: list[Row] = []
        self.columns: dict[tuple[Scope, str], Column] = {}

    def add(self, number: int, objects: Mapping[Scope, Mapping[str, object]]) -> Row:
        cells: dict[int, str] = {}
        for scope, keys in objects.items():
            for name, value in keys.items():
                column, cell = self._column(scope, name), _cell(value)
                if cells.setdefault(column.index, cell) != cell and column.key in _KNOWN_NAMES:
                    raise InputError(gettext("“%(name)s” is given twice.") % {"name": column.key})
        row = Row(number, cells=[cells.get(n, "") for n in range(len(self.columns))])
        self.rows.append(row)
        return row

    def _column(self, scope: Scope, name: str) -> Column:
        key = (scope, name_key(name))
        if key not in self.columns and len(self.columns) >= MAX_COLUMNS:
            key, name = (scope, ""), "…"
        if key not in self.columns:
            self.columns[key] = Column(len(self.columns), name.strip(), self.rows, scope)
        return self.columns[key]

    def table(self, review: Review) -> Table:
        columns = list(self.columns.values())
        table = Table(columns, by_record(), review.shape, review.next_choices.roles)
        review.previews.append(table.preview())
        return table

    def check_size(self) -> None:
        check_count(len(self.rows) * len(self.columns), 2 * limits.MAX_CELLS, limits.TOO_MANY_CELLS)


def document_drafts(document: object, review: Review) -> Iterator[Draft]:
    is_table = isinstance(document, list) and any(map(entries.is_group, document))
    if is_table or not (found := entries.entries_in(document)):
        return _record_drafts(document, review)
    limits.check_puzzle_count(len(found))
    return _entry_drafts(found, review)


def _record_drafts(document: object, review: Review) -> Iterator[Draft]:
    """A spreadsheet saved as JSON: a list of rows, or of objects keyed by its header."""
    around: Keys = {}
    if isinstance(document, dict):
        lists = [value for value in document.values() if isinstance(value, list)]
        around = {name: value for name, value in document.items() if isinstance(value, str)}
        document = lists[0] if len(lists) == 1 else []
    records = list(enumerate(children(document), 1))
    check_count(len(records), limits.MAX_ROWS, limits.TOO_MANY_ENTRIES)
    if not any(isinstance(record, dict | InputError) for _, record in records):
        rows = [(0, [*pair]) for pair in around.items()] + records
        cells = [(n, [*map(_cell, row[:MAX_COLUMNS])]) for n, row in rows if isinstance(row, list)]
        return sheet_drafts(cells, by_record(), review)
    grid = _Grid()
    for number, record in records:
        if isinstance(record, InputError):  # a broken line of JSON Lines
            raise record
        if record:
            grid.add(number, {"": around | _group_keys(record)})
            grid.check_size()
    data = [row for row in grid.rows if row.filled]
    return grid.table(review).drafts(data, data, review.shape)


def _entry_drafts(found: list[object], review: Review) -> Iterator[Draft]:
    """The roles are found once, for the groups of all the entries."""
    grid, wording = _Grid(), gettext("Entry %(number)d")
    laid_out = []
    for number, value in enumerate(found, 1):
        entry = value if isinstance(value, dict) else {"groups": value}
        place, day = wording % {"number": number}, entry.get("date") or entry.get("print_date")
        place += f" ({day})" if isinstance(day, str) and re.fullmatch(r"[\d-]{10}", day) else ""
        try:
            laid_out.append((place, entry, _own_draft(entry, place) or _rows(entry, grid)))
        except InputError as error:
            laid_out.append((place, entry, Draft(place, faults=(str(error),))))
        grid.check_size()
    table = grid.rows and grid.table(review)
    for place, entry, rows in laid_out:
        if isinstance(rows, Draft):
            yield rows
        elif table:
            draft = _read_rows(rows, table, place)
            yield _with_own_keys(draft, entry) if entries.is_ours(entry) else draft


def _own_draft(entry: Keys, place: str) -> Draft | None:
    """None for another format, and for a file of ours that someone edited into looser forms."""
    if entries.is_ours(entry):
        own_format.check_version(entry)
        with suppress(InputError):
            draft = own_format.own_draft(entry, place)
            draft.puzzle()
            return draft
    return None


def _with_own_keys(draft: Draft, entry: Keys) -> Draft:
    records = [group for group in children(entries.groups_of(entry)) if isinstance(group, dict)]
    try:
        kinds = {text: own_format.read_kind(r) for r in records for text in entries.texts_in(r)}
        return replace(
            draft,
            groups=tuple(replace(group, kind=kinds.get(group.label, "")) for group in draft.groups),
            decoys=own_format.read_decoys(entry),
            proved=entry.get("proved") is True,
            graded=draft.graded and entry.get("graded") is not False,
            classroom=entry.get("classroom") is True,
        )
    except InputError as error:
        return replace(draft, faults=(str(error),))


def _rows(entry: Keys, grid: _Grid) -> list[Row]:
    """A row for each group. The first also holds the keys of the puzzle."""
    listed = entries.groups_of(entry) or entry.get("groups")
    if isinstance(listed, InputError):  # a broken line of JSON Lines
        raise listed
    if not listed or not isinstance(listed, dict | list):
        raise InputError(gettext("It has no groups."))
    keys = {name: value for name, value in entry.items() if value is not listed}
    if listed is entry:
        listed = {name: value for name, value in entry.items() if entries.is_labelled(value)}
        keys = _without(entry, listed)
    check_count(len(listed), MAX_ITEMS, _TOO_MANY_GROUPS)
    groups = _keyed_groups(listed) if isinstance(listed, dict) else map(_group_keys, listed)
    skipped = _OWN_KEYS if entries.is_ours(entry) else ()
    keys = _without(_puzzle_keys(keys), skipped)
    return [
        grid.add(n, {"group": _without(group, skipped), "puzzle": {} if n else keys})
        for n, group in enumerate(groups)
    ]


def _without(keys: Keys, names: Container[str]) -> Keys:
    return {name: value for name, value in keys.items() if name not in names}


def _puzzle_keys(keys: Keys) -> Keys:
    """Settings may be gathered in an object of their own."""
    for name, value in keys.items():
        if name_key(name) in ("meta", "metadata", "info", "settings") and isinstance(value, dict):
            keys = value | _without(keys, [name])
    return keys


def _keyed_groups(listed: Keys) -> list[Keys]:
    """The keys are labels, or the order too: group_1, group_2 or yellow, green."""
    groups = [_group_keys(group, name) for name, group in listed.items()]
    are_ranks = all(read_level(name) is not None for name in listed)
    for name, group in zip(listed, groups, strict=True):
        is_label = name.isdigit() and group.get("group") == name
        has_level = any(name_key(key) in NAMES["level"] for key in group.keys() - {"group"})
        if are_ranks and not is_label and not has_level:
            group["level"] = name
    return groups


def _group_keys(value: object, name: str = "") -> Keys:
    """`name` is the key that the group stood under, which is its label if it has no other."""
    if isinstance(value, dict) and len(value) == 1 and name_key(*value) not in NAMES["words"]:
        ((name, value),) = value.items()  # as in YAML's "- Trees: [OAK, ELM, ASH, PINE]"
    keys = value if isinstance(value, dict) else {"words": value}
    has_label = any(name_key(key) in NAMES["label"] and keys[key] for key in keys)
    return {**keys, **_card_keys(keys), **({} if has_label or not name else {"group": name})}


def _card_keys(group: Keys) -> dict[str, list[object]]:
    """What a group's cards hold beside their text and place, so that it is not lost unnoticed."""
    extras: dict[str, list[object]] = {}
    for name, cards in group.items():
        for card in cards[:MAX_ITEMS] if isinstance(cards, list) else ():
            for key, value in card.items() if isinstance(card, dict) else ():
                if value and isinstance(value, str) and name_key(key) not in _CARD_NAMES:
                    extras.setdefault(f"{name}: {key}", []).append(value)
    return extras


def _read_rows(rows: list[Row], table: Table, place: str) -> Draft:
    part = Part([record for row in rows for record in table.read(row)])
    draft = replace(table.draft(part, table.shape), place=place, group_places=())
    words = {word for group in draft.groups for word in group.words}
    for column in table.roles.columns(UNREAD):
        tiles = {t for t in getattr(rows[0][column.index], "items", ()) if not t.isdigit()} - words
        if len(tiles) >= FEWEST_WORDS and all(re.search(r"\d", word) for word in words):
            fault = gettext(
                "The groups seem to list ids from %(names)s. List the words themselves."
            )
            return replace(draft, faults=(fault % {"names": column_name(column)},))
    return draft


def _cell(value: object) -> str:
    if isinstance(value, dict) and not _pick(value, _TEXT_NAMES):
        value = entries.texts_in(value)
    if not isinstance(value, list):
        return _tile(value)
    rows = [row if isinstance(row, list) else [row] for row in value[: MAX_ITEMS + 1]]
    cards = [card for row in rows for card in row][: MAX_ITEMS + 1]
    return Listed([*map(_tile, cards)], map(_position, cards))


def _tile(card: object) -> str:
    if isinstance(card, str):
        is_plain = card.isascii() and card.isprintable()
        return (card if is_plain else without_debris(card.encode(errors="ignore").decode())).strip()
    if isinstance(card, list):
        cause = gettext("%(text)s is a list or an object, where text is needed.")
        return Unreadable("…", cause % {"text": quote(str(card))})
    if not isinstance(card, dict):
        return "" if card is None else str(card).lower()
    picture = _pick(card, _PICTURE_NAMES)
    text = _pick(card, _TEXT_NAMES) or (isinstance(picture, dict) and _pick(picture, _TEXT_NAMES))
    if not text and picture:
        return Unreadable("…", gettext("A picture tile has no alt text to stand in for it."))
    return _tile(text or None)


def _position(card: object) -> str:
    if not isinstance(card, dict):
        return ""
    row, column = _pick(card, NAMES["row"]), _pick(card, NAMES["column"])
    return _tile(_pick(card, NAMES["position"])) or (f"{row} {column}" if row and column else "")


def _pick(record: Keys, names: Sequence[str]) -> object:
    """The value of the first of these names that has one."""
    values = {name_key(name): value for name, value in record.items()}
    return next((values[name] for name in names if values.get(name)), None)
