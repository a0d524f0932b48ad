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
    check_count,
)
from grouping.engine.formats.tables import read_table


def parse(text: str) -> object:
    """JSON with its numbers as they were typed, since 1.50 may be a tile."""
    try:
        value = _DECODER.decode(text)
    except RecursionError:
        raise _too_deep() from None
    level = [value]
    for _ in range(MAX_DEPTH + 1):
        level = [
            child
            for parent in level
            if isinstance(parent, dict | list)
            for child in (parent.values() if isinstance(parent, dict) else parent)
        ]
        if not level:
            return value
    raise _too_deep()


def _too_deep() -> InputError:
    return InputError(f"The JSON is nested more than {MAX_DEPTH} levels deep, which is the limit.")


def _keeping_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """A repeated name gets a trailing space, where json would silently keep only the last."""
    result: dict[str, object] = {}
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
    check_count(text.count("[") + text.count("{"), MAX_CONTAINERS, "lists and objects")
    try:
        value = parse(text)
    except json.JSONDecodeError as error:
        with suppress(json.JSONDecodeError):
            return _drafts(parse(_LAXITIES.sub(_blanked, text)))
        if drafts := _json_lines(text):
            return drafts
        raise InputError(
            f"The JSON is broken at line {error.lineno}, column {error.colno}: "
            f"{error.msg.removesuffix(' at')}."
        ) from None
    return _drafts(value)


def _drafts(value: object) -> list[Draft]:
    entries = list(islice(_entries(value), MAX_PUZZLES + 1))
    check_count(len(entries), MAX_PUZZLES, "puzzles")
    if not entries and isinstance(value, list):
        return read_table(_rows(value), "record")
    return [read_entry(entry, f"Entry {n}") for n, entry in enumerate(entries, 1)]


def _rows(records: list[object]) -> list[tuple[int, list[str]]]:
    """A spreadsheet saved as JSON: a list of rows, or of objects named by its header."""
    names = list(records[0])[:MAX_COLUMNS] if records and isinstance(records[0], dict) else []
    check_count(len(names) * len(records), MAX_CELLS, "cells")
    rows = [(0, names)]
    for number, record in enumerate(records, 1):
        cells = [record.get(name) for name in names] if isinstance(record, dict) else record
        if isinstance(cells, list):
            what = f"Record {number}"
            check_count(len(cells), MAX_COLUMNS, "columns", what)
            rows.append((number, [as_text(cell, f"{what}: a cell").strip() for cell in cells]))
    return rows


def _json_lines(text: str) -> list[Draft]:
    lines = [(n, line.strip()) for n, line in enumerate(text.split("\n", 4 * MAX_PUZZLES), 1)]
    lines = [(n, line.removesuffix(",")) for n, line in lines if line]
    if 2 * sum(line[:1] + line[-1:] in ("{}", "[]") for _, line in lines) < len(lines):
        return []
    check_count(len(lines), MAX_PUZZLES, "entries")
    values: dict[int, object] = {}
    broken: dict[int, Draft] = {}
    for number, line in lines:
        try:
            values[number] = parse(line)
        except json.JSONDecodeError as error:
            fault = f"The JSON is broken at column {error.colno}: {error.msg.removesuffix(' at')}."
            broken[number] = Draft(f"Line {number}", faults=(fault,))
    if not any(map(is_puzzle, values.values())):
        return [] if broken else _drafts(list(values.values()))
    return [
        broken.get(number) or read_entry(values[number], f"Line {number}")
        for number, line in lines
        if line not in ("[", "]")
    ]


def _entries(value: object) -> Iterator[object]:
    """Whatever should be a puzzle, inside any wrapping. A broken one among them is kept."""
    if isinstance(value, list):
        check_count(len(value), 4 * MAX_PUZZLES, "entries")
        if any(map(is_group, value)):
            yield from map(list, in_fours([value]))
            return
    if is_puzzle(value):
        yield value
    elif isinstance(value, dict):
        check_count(len(value), MAX_PUZZLES, "entries")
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
