"""Finds the entries of a JSON, JSON Lines, JSON5 or YAML file, however they are wrapped."""

import json
import re
from collections.abc import Iterator, Mapping
from itertools import islice, pairwise

from grouping.engine.formats import limits
from grouping.engine.formats.drafts import Draft, in_fours
from grouping.engine.formats.fields import LIST_NAMES, name_key
from grouping.engine.formats.json_like import json_entries
from grouping.engine.formats.json_like.json_entries import as_text, is_group, is_puzzle, read_entry
from grouping.engine.formats.json_like.syntaxes import BrokenSyntax, parse, parse_json5, parse_yaml
from grouping.engine.formats.limits import MAX_COLUMNS, MAX_ITEMS, MAX_PUZZLES, check_count
from grouping.engine.formats.places import Unit, by_line, by_record
from grouping.engine.formats.sheets.tables import read_table
from grouping.engine.shape import SHAPES, STANDARD
from grouping.engine.translation import gettext, gettext_noop

_TOO_MANY_ENTRIES = gettext_noop("The file has more than %(limit)s entries, which is the limit.")
_TOO_MANY_CONTAINERS = gettext_noop(
    "The file has more than %(limit)s lists and objects, which is the limit."
)
_CELL_NOT_TEXT = gettext_noop("%(place)s: a cell must be text, not a list or an object.")

_LONGEST_REMARK = 1000  # characters above the JSON
_YAML_SAMPLE = 20_000  # characters
_MOST_GROUPS = STANDARD.groups * MAX_PUZZLES
_OPENING = re.compile(r"""\s*+(?:\{\s*+(?:["'}/]|\w++\s*+:)|\[\s*+[\[{"\]/])""")
_LATER_OPENING = re.compile(r"""^[ \t]*(?:[{\[][ \t]*$|(?:\[ *)?\{ *(?:"|\w+:))""", re.MULTILINE)
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
_DECLARATION = re.compile(
    r"^(?:export default|module\.exports ?=|(?:export )?(?:const|let|var) [^=\n]{1,80}=)"
    r"\s{0,9}(?=[\[{])",
    re.MULTILINE,
)
# Much typed text is YAML too. Only a data file nests lines under these names in small letters.
_YAML_NESTING = re.compile(
    rf"^(?:(?:- \{{.{{0,200}}?|[ -]++)(?:{'|'.join(LIST_NAMES)})\"?:"
    rf"|(?:{'|'.join(json_entries.GROUPS_NAMES)}|puzzles): *+\n(?=[ -]))",
    re.MULTILINE,
)


def read_json_like(text: str) -> list[Draft] | None:
    """None if the text is neither JSON, nor a script that declares some, nor YAML."""
    text = re.sub("\r\n?", "\n", text).replace("\xa0", " ")
    check_count(text.count("[") + text.count("{"), limits.MAX_CONTAINERS, _TOO_MANY_CONTAINERS)
    if not _OPENING.match(text) and (declared := _declared(text)):
        return _drafts(next(iter(declared.values())) if len(declared) == 1 else declared)
    found = json_part(text)
    above = text[: text.find(found.lstrip("\n")[:_LONGEST_REMARK])] if found else text
    if _YAML_NESTING.search(above[:_YAML_SAMPLE]):
        documents = [value for value in parse_yaml(_FENCE.sub("", text)) if value is not None]
        return _drafts(documents[0] if len(documents) == 1 else documents)
    return read_json(found) if found else None


def _declared(text: str) -> dict[str, object]:
    """The lists and objects that a script declares, by where each starts."""
    starts = [match.end() for match in _DECLARATION.finditer(text)]
    check_count(len(starts), MAX_PUZZLES, _TOO_MANY_ENTRIES)
    values, line, counted = {}, 1, 0
    for start, end in pairwise([*starts, len(text)]):
        line, counted = line + text.count("\n", counted, start), start
        values[str(start)] = parse_json5(text[start:end], line, in_script=True)
    return values


def json_part(text: str) -> str:
    """The JSON in a file, perhaps under a remark or in a code fence, on its own line numbers."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if _OPENING.match(text):
        return text
    if start := _LATER_OPENING.search(text[:_LONGEST_REMARK]):
        return "\n" * text.count("\n", 0, start.start()) + text[start.start() :].split("\n```")[0]
    return ""


def read_json(text: str) -> list[Draft]:
    try:
        return _drafts(parse(text))
    except json.JSONDecodeError as error:
        as_json = BrokenSyntax(error.lineno, error.colno)
    try:
        return _drafts(parse_json5(text))
    except BrokenSyntax as as_json5:
        if drafts := _json_lines(text):
            return drafts
        raise max(as_json, as_json5, key=lambda broken: broken.line) from None


def _drafts(value: object) -> list[Draft]:
    entries = list(islice(_entries(value), MAX_PUZZLES + 1))
    limits.check_puzzle_count(len(entries))
    if not entries and isinstance(value, list):
        unit = by_record()
        return read_table(_rows(value, unit), unit)
    place = gettext("Entry %(number)d")
    return [read_entry(entry, place % {"number": n}) for n, entry in enumerate(entries, 1)]


def _rows(records: list[object], unit: Unit) -> list[tuple[int, list[str]]]:
    """A spreadsheet saved as JSON: a list of rows, or of objects named by its header."""
    named = records if records and isinstance(records[0], dict) else []
    names = list({name: None for record in named if isinstance(record, dict) for name in record})
    check_count(max(len(names), 1) * len(records), limits.MAX_CELLS, limits.TOO_MANY_CELLS)
    rows = [(0, names)]
    for number, record in enumerate(records, 1):
        cells = [record.get(name) for name in names] if isinstance(record, dict) else record
        if isinstance(cells, list):
            place = unit.subject(number)
            if len(cells) > MAX_COLUMNS:
                raise limits.over_limit(limits.TOO_WIDE, MAX_COLUMNS, place)
            rows.append((number, [as_text(cell, _CELL_NOT_TEXT, place).strip() for cell in cells]))
    return rows


def _json_lines(text: str) -> list[Draft]:
    lines = [(n, line.strip()) for n, line in enumerate(text.split("\n", _MOST_GROUPS), 1)]
    lines = [(n, line.removesuffix(",")) for n, line in lines if line]
    if 2 * sum(line[:1] + line[-1:] in ("{}", "[]") for _, line in lines) < len(lines):
        return []
    check_count(len(lines), MAX_PUZZLES, _TOO_MANY_ENTRIES)
    values: dict[int, object] = {}
    broken: dict[int, Draft] = {}
    unit = by_line()
    for number, line in lines:
        try:
            values[number] = parse(line)
        except json.JSONDecodeError as error:
            fault = str(BrokenSyntax(number, error.colno))
            broken[number] = Draft(unit.subject(number), faults=(fault,))
    if not any(map(is_puzzle, values.values())):
        return [] if broken else _drafts(list(values.values()))
    return [
        broken.get(number) or read_entry(values[number], unit.subject(number))
        for number, line in lines
        if line not in ("[", "]")
    ]


def _entries(value: object) -> Iterator[object]:
    """Each value that should be a puzzle, however it is wrapped. Broken ones are kept."""
    if isinstance(value, list):
        check_count(len(value), _MOST_GROUPS, _TOO_MANY_ENTRIES)
        if any(map(is_group, value)):
            yield from map(list, in_fours([value]))
            return
    if is_puzzle(value):
        yield value
    elif isinstance(value, dict):
        check_count(len(value), MAX_PUZZLES, _TOO_MANY_ENTRIES)
        inside = {
            name: list(islice(_entries(child), MAX_PUZZLES + 1)) for name, child in value.items()
        }
        has_puzzles = any(inside.values())
        for name, child in value.items():
            # An archive may be keyed by date, and a wrapper may hold the title.
            outer = {"date": name} if re.fullmatch(r"\d{4}-\d\d-\d\d", name) else {}
            entries = inside[name]
            if len(entries) == 1 and len(value) <= MAX_ITEMS:
                outer |= {k: v for k, v in value.items() if name_key(k) in ("title", "author")}
            if not entries and ("date" in outer or (has_puzzles and _could_be_a_board(child))):
                yield child
            for entry in entries:
                yield _with_details(entry, outer) if outer else entry
    elif isinstance(value, list):
        found = [list(islice(_entries(child), MAX_PUZZLES + 1)) for child in value]
        if any(found):
            for child, entries in zip(value, found, strict=True):
                yield from entries or [child]


def _could_be_a_board(value: object) -> bool:
    return len(json_entries.texts_in(value)) >= SHAPES[0].tiles


def _with_details(entry: object, outer: Mapping[str, object]) -> object:
    if not isinstance(entry, dict) or json_entries.groups_of(entry) is entry:
        return {**outer, "groups": entry}
    own = set(map(name_key, entry))
    return {name: value for name, value in outer.items() if name_key(name) not in own} | entry
