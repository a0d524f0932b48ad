"""Finds the entries of a JSON or JSON Lines file, however they are wrapped."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import islice

from grouping.engine.errors import InputError
from grouping.engine.formats.drafts import Draft, in_fours
from grouping.engine.formats.fields import name_key
from grouping.engine.formats.json_entries import as_text, groups_of, is_group, is_puzzle, read_entry
from grouping.engine.formats.limits import (
    MAX_CELLS,
    MAX_COLUMNS,
    MAX_CONTAINERS,
    MAX_DEPTH,
    MAX_ITEMS,
    MAX_PUZZLES,
    TOO_MANY_CELLS,
    TOO_WIDE,
    check_count,
    check_puzzle_count,
    over_limit,
)
from grouping.engine.formats.places import Unit, by_line, by_record
from grouping.engine.formats.tables import read_table
from grouping.engine.translation import gettext, gettext_noop

_TOO_DEEP = gettext_noop("The JSON is nested more than %(limit)s levels deep, which is the limit.")
_TOO_MANY_ENTRIES = gettext_noop("The file has more than %(limit)s entries, which is the limit.")
_TOO_MANY_CONTAINERS = gettext_noop(
    "The file has more than %(limit)s lists and objects, which is the limit."
)
_CELL_NOT_TEXT = gettext_noop("%(place)s: a cell must be text, not a list or an object.")
# What Python's json module reports, listed for the catalogue. Anything newer stays in English.
_SYNTAX_ERRORS = (
    gettext_noop("Expecting value"),
    gettext_noop("Expecting property name enclosed in double quotes"),
    gettext_noop("Expecting ':' delimiter"),
    gettext_noop("Expecting ',' delimiter"),
    gettext_noop("Extra data"),
    gettext_noop("Unterminated string starting"),
    gettext_noop("Invalid \\escape"),
    gettext_noop("Invalid \\uXXXX escape"),
    gettext_noop("Illegal trailing comma before end of object"),
    gettext_noop("Illegal trailing comma before end of array"),
)


def parse(text: str) -> object:
    """JSON with its numbers as they were typed, since 1.50 may be a tile."""
    try:
        value = _DECODER.decode(text)
    except RecursionError:
        raise over_limit(_TOO_DEEP, MAX_DEPTH) from None
    level = [value]
    for _ in range(MAX_DEPTH + 1):
        level = [
            child
            for parent in level
            if isinstance(parent, (dict, list))
            for child in (parent.values() if isinstance(parent, dict) else parent)
        ]
        if not level:
            return value
    raise over_limit(_TOO_DEEP, MAX_DEPTH)


def _broken(message: str, error: json.JSONDecodeError) -> str:
    cause = error.msg.removesuffix(" at")
    cause = gettext(cause) if cause in _SYNTAX_ERRORS else cause
    return message % {"line": error.lineno, "column": error.colno, "cause": cause}


def _keeping_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """A repeated name gets a trailing space, where json would silently keep only the last."""
    result = dict(pairs)
    if len(result) == len(pairs):
        return result
    result.clear()
    for name, value in pairs:
        for _ in range(4):
            name += " " * (name in result)
        result[name] = value
    return result


_DECODER = json.JSONDecoder(
    parse_int=str,
    parse_float=str,
    parse_constant=str,
    object_pairs_hook=_keeping_repeats,
    strict=False,
)


# Strings are matched too, so that what is inside them stays.
_LAXITIES = re.compile(r'"(?:[^"\\]|\\.)*+"?|//[^\n]*|/\*.*?(?:\*/|\Z)|,(?=\s*[\]}])', re.DOTALL)
_START = re.compile(r"""^[ \t]*(?:[{\[][ \t]*$|(?:\[ *)?\{ *")""", re.MULTILINE)


def _blanked(match: re.Match[str]) -> str:
    """Drops a comment or a trailing comma, as left by editing JSON by hand."""
    return match[0] if match[0].startswith('"') else ""


def json_part(text: str) -> str:
    """The JSON in a file, perhaps under a remark or in a code fence, on its own line numbers."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if re.match(r"""\s*(?:\{\s*["'}/]|\{\s*\w+\s*:|\[\s*[\[{"\]/])""", text):
        return text
    if start := _START.search(text[:1000]):
        return "\n" * text.count("\n", 0, start.start()) + text[start.start() :].split("\n```")[0]
    return ""


def read_json(text: str) -> list[Draft]:
    check_count(text.count("[") + text.count("{"), MAX_CONTAINERS, _TOO_MANY_CONTAINERS)
    try:
        value = parse(text)
    except json.JSONDecodeError as error:
        with suppress(json.JSONDecodeError):
            return _drafts(parse(_LAXITIES.sub(_blanked, text)))
        if drafts := _json_lines(text):
            return drafts
        message = gettext("The JSON is broken at line %(line)d, column %(column)d: %(cause)s.")
        raise InputError(_broken(message, error)) from None
    return _drafts(value)


def _drafts(value: object) -> list[Draft]:
    entries = list(islice(_entries(value), MAX_PUZZLES + 1))
    check_puzzle_count(len(entries))
    if not entries and isinstance(value, list):
        unit = by_record()
        return read_table(_rows(value, unit), unit)
    place = gettext("Entry %(number)d")
    return [read_entry(entry, place % {"number": n}) for n, entry in enumerate(entries, 1)]


def _rows(records: list[object], unit: Unit) -> list[tuple[int, list[str]]]:
    """A spreadsheet saved as JSON: a list of rows, or of objects named by its header."""
    names = list(records[0])[:MAX_COLUMNS] if records and isinstance(records[0], dict) else []
    check_count(len(names) * len(records), MAX_CELLS, TOO_MANY_CELLS)
    rows = [(0, names)]
    for number, record in enumerate(records, 1):
        cells = [record.get(name) for name in names] if isinstance(record, dict) else record
        if isinstance(cells, list):
            place = unit.subject(number)
            if len(cells) > MAX_COLUMNS:
                raise over_limit(TOO_WIDE, MAX_COLUMNS, place)
            rows.append((number, [as_text(cell, _CELL_NOT_TEXT, place).strip() for cell in cells]))
    return rows


def _json_lines(text: str) -> list[Draft]:
    lines = [(n, line.strip()) for n, line in enumerate(text.split("\n", 4 * MAX_PUZZLES), 1)]
    lines = [(n, line.removesuffix(",")) for n, line in lines if line]
    if 2 * sum(line[:1] + line[-1:] in ("{}", "[]") for _, line in lines) < len(lines):
        return []
    check_count(len(lines), MAX_PUZZLES, _TOO_MANY_ENTRIES)
    values: dict[int, object] = {}
    broken: dict[int, Draft] = {}
    unit, message = by_line(), gettext("The JSON is broken at column %(column)d: %(cause)s.")
    for number, line in lines:
        try:
            values[number] = parse(line)
        except json.JSONDecodeError as error:
            broken[number] = Draft(unit.subject(number), faults=(_broken(message, error),))
    if not any(map(is_puzzle, values.values())):
        return [] if broken else _drafts(list(values.values()))
    return [
        broken.get(number) or read_entry(values[number], unit.subject(number))
        for number, line in lines
        if line not in ("[", "]")
    ]


def _entries(value: object) -> Iterator[object]:
    """Whatever should be a puzzle, inside any wrapping. A broken one among them is kept."""
    if isinstance(value, list):
        check_count(len(value), 4 * MAX_PUZZLES, _TOO_MANY_ENTRIES)
        if any(map(is_group, value)):
            yield from map(list, in_fours([value]))
            return
    if is_puzzle(value):
        yield value
    elif isinstance(value, dict):
        check_count(len(value), MAX_PUZZLES, _TOO_MANY_ENTRIES)
        for name, child in value.items():
            # An archive may be keyed by date, and a wrapper may hold the title.
            outer = {"date": name} if re.fullmatch(r"\d{4}-\d\d-\d\d", name) else {}
            entries = list(islice(_entries(child), MAX_PUZZLES + 1))
            if len(entries) == 1 and len(value) <= MAX_ITEMS:
                outer |= {k: v for k, v in value.items() if name_key(k) in ("title", "author")}
            if not entries and "date" in outer:
                yield child
            for entry in entries:
                yield _with_details(entry, outer) if outer else entry
    elif isinstance(value, list):
        found = [list(islice(_entries(child), MAX_PUZZLES + 1)) for child in value]
        if any(found):
            for child, entries in zip(value, found, strict=True):
                yield from entries or [child]


def _with_details(entry: object, outer: Mapping[str, object]) -> object:
    if not isinstance(entry, dict) or groups_of(entry) is entry:
        return {**outer, "groups": entry}
    own = set(map(name_key, entry))
    return {name: value for name, value in outer.items() if name_key(name) not in own} | entry
