"""A file of puzzles, whatever its format."""

import csv
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from grouping.engine.errors import InputError
from grouping.engine.formats import limits
from grouping.engine.formats.decoding import decode, wrong_format
from grouping.engine.formats.drafts import Draft, is_whole, unreadable_causes
from grouping.engine.formats.formulas import unguard
from grouping.engine.formats.json_like.json_files import read_json_like
from grouping.engine.formats.limits import MAX_COLUMNS, MAX_ROWS, check_count, over_limit
from grouping.engine.formats.places import Unit, at_place, by_line, by_row
from grouping.engine.formats.sheets.tables import has_header, read_table
from grouping.engine.formats.sheets.workbooks import Sheet, read_sheets
from grouping.engine.formats.splitting import (
    GAP,
    holds_list,
    is_table_rule,
    lines_of,
    split,
    table_cells,
)
from grouping.engine.formats.text.text_files import read_lines
from grouping.engine.puzzle import Puzzle
from grouping.engine.shape import SIDES
from grouping.engine.translation import figure, gettext, gettext_noop, ngettext

Reader = Callable[[list[str]], list[Draft]]

_HOW_TO = gettext_noop(
    "Write each of the four groups on a line, as in “Trees: OAK, ELM, ASH, PINE”, "
    "or in a row of a spreadsheet."
)
_TOO_LONG = gettext_noop("%(place)s has more than %(limit)s characters, which is the limit.")
_SAMPLE_LINES = 200
_MOST_PROBLEMS = 3  # that a refusal spells out
_MARKDOWN = "markdown"
_GAPS = "  "
_SEPARATOR_LINE = re.compile(r'\s*"?sep=.?"?\s*')  # Excel's way to name the separator


@dataclass(frozen=True)
class Found:
    puzzles: list[Puzzle]
    problems: list[str]  # what was skipped or not read, each with its place and cause


def read_puzzles(data: bytes) -> Found:
    """Every playable puzzle in a file. Raises InputError if there is none."""
    found = Found([], [])
    for draft in read_drafts(data):
        try:
            found.puzzles.append(draft.puzzle())
        except InputError as error:
            found.problems.append(str(error))
        found.problems.extend(at_place(draft.place, warning) for warning in draft.warnings)
    if not found.puzzles:
        shown, more = found.problems[:_MOST_PROBLEMS], len(found.problems) - _MOST_PROBLEMS
        if more > 0:
            message = ngettext(
                "%(count)s more could not be used either.",
                "%(count)s more could not be used either.",
                more,
            )
            shown.append(message % {"count": figure(more)})
        raise InputError(" ".join(shown))
    return found


def read_drafts(data: bytes) -> list[Draft]:
    """Each entry as read, playable or not. Raises InputError if there is none at all."""
    if len(data) > limits.MAX_FILE_BYTES:
        raise over_limit(
            gettext_noop("The file is over the limit of %(limit)s MB."), limits.MAX_FILE_BYTES >> 20
        )
    drafts = _from_workbook(data) if data.startswith(b"PK\x03\x04") else _from_text(decode(data))
    limits.check_puzzle_count(len(drafts))
    if not drafts:
        raise _not_found(gettext("No puzzle was found."))
    return drafts


def _not_found(cause: str) -> InputError:
    return InputError(f"{cause} {gettext(_HOW_TO)}")


def _from_workbook(data: bytes) -> list[Draft]:
    sheets = read_sheets(data)
    by_sheet = [
        _from_sheet(rows, by_row(name if len(sheets) > 1 else None))
        for name, rows in sheets.items()
    ]
    # A sheet of notes beside the puzzle is not a broken puzzle.
    wanted = [drafts for drafts in by_sheet if _whole_groups(drafts) > 1]
    return [draft for drafts in wanted or by_sheet for draft in drafts]


def _from_sheet(rows: Sheet, unit: Unit) -> list[Draft]:
    if any(sum(map(bool, cells)) > 1 for _, cells in rows):
        return read_table(rows, unit)
    # All in one column: typed lines, or a CSV file opened with the wrong separator.
    cells = [next(filter(None, cells), "") for _, cells in rows]
    faults = tuple(unreadable_causes(cells, _MOST_PROBLEMS))
    drafts = _from_lines([cell.replace("\n", " ") for cell in cells], unit)
    return [replace(draft, faults=draft.faults + faults) for draft in drafts]


def _from_text(text: str) -> list[Draft]:
    start = text.strip()
    if not start:
        raise InputError(gettext("The file is empty."))
    if (drafts := read_json_like(text)) is not None:
        return drafts
    if re.match(r"<(?:!doctype|html|\?xml)", start, re.IGNORECASE):
        raise wrong_format(gettext("This is a web page or XML, which cannot be read."))
    check_count(max(text.count("\n"), text.count("\r")), MAX_ROWS, limits.TOO_MANY_LINES)
    return _from_lines(lines_of(text), by_line())


def _from_lines(lines: list[str], unit: Unit) -> list[Draft]:
    """Tries each way of reading on the first lines, then reads the whole in the best."""
    check_count(len(lines), MAX_ROWS, limits.TOO_MANY_LINES)
    for number, line in enumerate(lines, 1):
        if len(line) > limits.MAX_LINE_LENGTH:
            raise over_limit(_TOO_LONG, limits.MAX_LINE_LENGTH, unit.subject(number))
    first = next((n for n, line in enumerate(lines) if line.strip(" \t,;")), 0)
    sample = lines[first : first + _SAMPLE_LINES]

    tables = {name: _cells(sample, name) for name in _separators(sample)}
    headed = [name for name, rows in tables.items() if has_header(rows)]
    typed = read_lines(sample, unit)
    # "Trees: OAK, ELM, ASH, PINE, FIR" is a group too long, not a row of five cells.
    labelled = sum(bool(g.label) and not holds_list(g.label) for d in typed for g in d.groups)
    is_typed = labelled >= SIDES[0] and 2 * labelled > sum(len(draft.groups) for draft in typed)

    def table(name: str) -> Reader:
        return lambda lines: read_table(_cells(lines, name), unit)

    readers: list[Reader] = [*map(table, headed), partial(read_lines, unit=unit)]
    if not is_typed:
        readers += [table(name) for name in tables if name not in headed]
    readers.append(partial(read_lines, loosely=True, unit=unit))
    is_cut = any(map(str.strip, lines[first + _SAMPLE_LINES :]))
    merits = {reader: _merit(reader(sample), is_cut) for reader in readers}
    if headed and not any(whole for whole, *_ in merits.values()):
        readers = readers[: len(headed)]  # the header says what was meant
    best = max(readers, key=merits.__getitem__)
    if is_cut and not merits[best][1]:
        message = (
            gettext("No whole group is in the first %(count)d lines.")
            if unit.kind == "line"
            else gettext("No whole group is in the first %(count)d rows.")
        )
        raise _not_found(message % {"count": _SAMPLE_LINES})
    return best(lines)


def _separators(sample: list[str]) -> list[str]:
    if (
        any(map(is_table_rule, sample))
        or sum(line.lstrip()[:1] == "|" for line in sample) > SIDES[0]
    ):
        return [_MARKDOWN]
    return [mark for mark in ("\t", ";", ",", "|", _GAPS) if any(mark in line for line in sample)]


def _cells(lines: list[str], separator: str) -> Sheet:
    rows: Sheet = []
    if separator == _MARKDOWN:
        rows = [(n, table_cells(x)) for n, x in enumerate(lines, 1) if not is_table_rule(x)]
    elif separator == _GAPS:
        rows = [(n, split(line, GAP)) for n, line in enumerate(lines, 1)]
    else:
        reader = csv.reader((f"{x}\n" for x in lines), delimiter=separator, skipinitialspace=True)
        number = 1
        try:
            for cells in reader:
                if not _SEPARATOR_LINE.fullmatch(lines[number - 1]):
                    rows.append((number, [unguard(cell.strip()) for cell in cells]))
                number = reader.line_num + 1
        except csv.Error:
            message = gettext("Line %(number)d opens a quote that is never closed.")
            raise InputError(message % {"number": number}) from None
    check_count(sum(len(cells) for _, cells in rows), limits.MAX_CELLS, limits.TOO_MANY_CELLS)
    for number, cells in rows:
        if any(cells[MAX_COLUMNS:]):
            raise over_limit(limits.TOO_WIDE, MAX_COLUMNS, by_line().subject(number))
    return [(number, cells[:MAX_COLUMNS]) for number, cells in rows]


def _merit(drafts: list[Draft], is_cut: bool) -> tuple[int, int, int, bool]:
    """Ranks a reading by its whole puzzles, then by how little it leaves to mend."""
    full = [draft for draft in drafts if len(draft.groups) == draft.shape.groups]
    # A sample may end mid-puzzle, which leaves a long run of groups that will not deal into fours.
    whole = 0 if is_cut else sum(_whole_groups([draft]) == len(draft.groups) for draft in full)
    explained = not whole and any(draft.faults for draft in full)
    return whole, _whole_groups(drafts), len(full), explained


def _whole_groups(drafts: list[Draft]) -> int:
    return sum(is_whole(group, draft.shape.size) for draft in drafts for group in draft.groups)
