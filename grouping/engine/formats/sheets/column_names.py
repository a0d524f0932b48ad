"""What each column of a table holds, going by its header."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from grouping.engine.formats import fields
from grouping.engine.formats.fields import name_key
from grouping.engine.puzzle import GROUP_COUNT, GROUP_SIZE

_ORDINALS = {
    name: str(number)
    for names in ("one two three four five", "first second third fourth fifth", "a b c d e")
    for number, name in enumerate(names.split(), 1)
}
_GROUP_STEMS = ("group", "category", "level")


@dataclass
class Columns:
    label: int | None
    words: list[int]  # one column means a word in each row, unless `listed`
    listed: bool  # one cell holds a group's words
    level: int | None
    positions: list[list[int]]  # for each word column, its position or its row and column
    alt: int | None
    keys: list[int]  # what tells one puzzle from the next
    details: dict[str, int]
    width: int
    sure: bool  # false if it could also be a group such as APOLLO 1, APOLLO 2, ...
    unread: Sequence[int] = ()  # those whose header is not known


def read_header(cells: Sequence[str], size: int = GROUP_SIZE) -> Columns | None:
    """None unless the cells name the words' columns and leave no doubt about the label's."""
    keys = [name_key(cell) for cell in cells]
    taken: set[int] = set()

    def take(names: Sequence[str]) -> int | None:
        for name in names:
            for column, key in enumerate(keys):
                if key == name and column not in taken:
                    taken.add(column)
                    return column
        return None

    series = _series(cells)
    placed = series.pop("position", [])
    stem = next((stem for stem in fields.WORD_NAMES if stem in series), None)
    sure = stem is not None
    stem = stem or next((stem for stem in series if stem not in _GROUP_STEMS), None)
    words, listed = series.get(stem, []) if stem is not None else [], False
    if not words:
        sure = True
        listed = (column := take([*fields.LIST_NAMES, "connections"])) is not None
        column = column if listed else take([*fields.WORD_NAMES, "content"])
        if column is None:
            return None
        words = [column]
        # One header merged over four columns, or the same header four times.
        following = [*keys[column + 1 :], *[""] * size][: size - 1]
        if set(following) == {keys[column]} or (listed and not any(following)):
            words = list(range(column, column + size))
    taken.update(words, placed)

    label = take(fields.LABEL_NAMES)
    level = take(fields.LEVEL_NAMES)
    if level is None:
        level = take(("group", "groupnumber"))
    details = {
        detail: column
        for detail, names in fields.DETAIL_NAMES.items()
        if (column := take(names)) is not None
    }
    ids = take(fields.ID_NAMES)
    if label is not None or not {"shape", "case"} & set(keys[:1]):  # else that is the label
        details |= {name: n for name in ("shape", "case") if (n := take([name])) is not None}
    if label is None:
        spare = [n for n in range(len(keys)) if n not in taken and (keys[n] or n < words[0])]
        if len(words) == 1 or len(spare) > 1:
            return None
        label = spare[0] if spare else None
    elif stem is not None and not sure:
        sure = keys[label] in ("category", "label", "group", "connection")

    positions = [[column] for column in placed]
    if len(words) == 1:
        places = [
            [n for names in axes if (n := take(names)) is not None]
            for axes in fields.POSITION_NAMES
        ]
        positions = [places[0] if len(places[0]) == 2 else places[1]]
    alt = take(fields.ALT_NAMES)
    # Row numbers and remarks need no warning, and a spreadsheet's index has no header.
    harmless = {*fields.REMARK_NAMES, *fields.ID_NAMES, *fields.LEVEL_NAMES, "unnamed0"}
    unread = [
        n
        for n, key in enumerate(keys)
        if n not in {*taken, label} and key not in harmless and (key or n)
    ]
    named = [details.get("date"), details.get("title")]
    return Columns(
        label,
        words,
        listed,
        level,
        positions,
        alt=alt,
        keys=[column for column in (ids, *named) if column is not None],
        details=details,
        width=max(len(cells), words[-1] + 1),
        sure=sure,
        unread=unread,
    )


def names_groups(cells: Sequence[str], count: int = GROUP_COUNT) -> bool:
    """True of "Group 1 ... Group 4", "Yellow ... Purple" and "Easy ... Tricky"."""
    filled = [cell for cell in cells if cell]
    if len(filled) not in (count, count + 1):
        return False
    last = filled[-count:]
    levels = {fields.read_level(cell) for cell in last if not any(map(str.isdigit, cell))}
    return len(levels - {None}) == count or any(s in _GROUP_STEMS for s in _series(last))


def _series(cells: Sequence[str]) -> dict[str, list[int]]:
    """Columns headed "Word 1", "Word 2" and so on, by their stem, in the order of the numbers."""
    numbered: dict[str, dict[int, int]] = {}
    for column, cell in enumerate(cells):
        parts = re.split(r"[\s_]+", cell.lower()) if name_key(cell) else []
        if len(parts) == 2 and parts[1] not in _ORDINALS:
            parts.reverse()
        if len(parts) == 2 and parts[1] in _ORDINALS:
            cell = parts[0] + _ORDINALS[parts[1]]
        if match := re.fullmatch(r"(\D*)([0-9])|([1-9])(?:st|nd|rd|th)(\D+)", name_key(cell)):
            stem, number = (match[1], match[2]) if match[2] else (match[4], match[3])
            numbered.setdefault(stem, {})[int(number)] = column
    return {
        stem: [columns[number] for number in sorted(columns)]
        for stem, columns in numbered.items()
        if {1, 2, 3} <= set(columns)
    }
