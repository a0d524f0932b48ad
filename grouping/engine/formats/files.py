"""A file of puzzles, whatever its format: bytes, then records, then roles, then drafts."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import islice

from grouping.engine.errors import InputError
from grouping.engine.formats import limits
from grouping.engine.formats.containers.delimited import Cells, Lines, cells_of, separators_in
from grouping.engine.formats.containers.documents import document_in
from grouping.engine.formats.containers.workbooks import read_sheets
from grouping.engine.formats.decoding import decode_with_warning, wrong_format
from grouping.engine.formats.drafts import Draft, unreadable_causes, with_dates
from grouping.engine.formats.fields import quote
from grouping.engine.formats.limits import MAX_ROWS, check_count, over_limit
from grouping.engine.formats.places import Unit, at_place, by_line, by_row
from grouping.engine.formats.records import settings_in
from grouping.engine.formats.splitting import FEWEST_WORDS, holds_list, lines_of
from grouping.engine.formats.tables.columns import filled_rows, usual_width
from grouping.engine.formats.tables.headers import named_header
from grouping.engine.formats.tables.objects import document_drafts
from grouping.engine.formats.tables.reading import Review
from grouping.engine.formats.tables.sheets import sheet_drafts
from grouping.engine.formats.typed.lines import read_lines, typed_drafts
from grouping.engine.puzzle import Puzzle
from grouping.engine.shape import SIDES, Shape
from grouping.engine.translation import figure, gettext, gettext_noop, ngettext

_TOO_LONG = gettext_noop("%(place)s has more than %(limit)s characters, which is the limit.")
_TOO_LARGE = gettext_noop("The file is over the limit of %(limit)s MB.")
_SAMPLE_LINES = 200  # that tell what kind of text a file is
_MOST_PROBLEMS = 3  # that a refusal spells out


@dataclass(frozen=True)
class Found:
    puzzles: list[Puzzle]
    problems: list[str]  # what was skipped or not read, each with its place and cause
    # By its place in `puzzles`, each one whose date could not be read, with the days it could be.
    unread_dates: dict[int, tuple[str, ...]] = field(default_factory=dict)


def read_puzzles(data: bytes) -> Found:
    """Every playable puzzle in a file. Raises InputError if there is none."""
    found, faults = Found([], []), []
    for draft in read_drafts(data):
        try:
            found.puzzles.append(draft.puzzle())
            if draft.written_date and not draft.date:
                found.unread_dates[len(found.puzzles) - 1] = draft.possible_dates
        except InputError as error:
            found.problems.append(str(error))
            faults.append(str(error))
        found.problems.extend(at_place(draft.place, warning) for warning in draft.warnings)
    if not found.puzzles:
        raise InputError(first_few(found.problems if len(faults) == 1 else faults))
    return found


def first_few(problems: list[str]) -> str:
    shown, more = problems[:_MOST_PROBLEMS], len(problems) - _MOST_PROBLEMS
    if more > 0:
        message = ngettext(
            "%(count)s more could not be used either.",
            "%(count)s more could not be used either.",
            more,
        )
        shown.append(message % {"count": figure(more)})
    return " ".join(shown)


def read_drafts(data: bytes, review: Review | None = None) -> list[Draft]:
    """Each entry as read, playable or not. Raises InputError if there is none at all.

    A `review` holds what the author has said of the file's tables, and gets a preview of each.
    """
    if len(data) > limits.MAX_FILE_BYTES:
        raise over_limit(_TOO_LARGE, limits.MAX_FILE_BYTES >> 20)
    read = _from_workbook if data.startswith(b"PK\x03\x04") else _from_text
    drafts, warnings = read(data, review or Review())
    if not drafts:
        raise _not_found(gettext("No puzzle was found."))
    return [drafts[0].warned(*warnings), *drafts[1:]]


def _not_found(cause: str) -> InputError:
    advice = gettext(
        "Write each of the four groups on a line, as in “Trees: OAK, ELM, ASH, PINE”, "
        "or in a row of a spreadsheet."
    )
    return InputError(f"{cause} {advice}")


def _collected(drafts: Iterator[Draft]) -> list[Draft]:
    found = list(islice(drafts, limits.MAX_PUZZLES + 1))
    limits.check_puzzle_count(len(found))
    return with_dates(found)


def _from_workbook(data: bytes, review: Review) -> tuple[list[Draft], list[str]]:
    """A sheet of notes beside the puzzles is named as left out, and is not a broken puzzle."""
    sheets, hidden = read_sheets(data)
    read: dict[str, list[Draft]] = {}
    for name, cells in sheets.items():
        read[name] = _collected(_from_sheet(cells, by_row(name if len(sheets) > 1 else ""), review))
        limits.check_puzzle_count(sum(map(len, read.values())))
    wanted = [name for name in sheets if _holds_groups(read[name])] or list(sheets)
    left_out = [name for name, cells in sheets.items() if name not in wanted and len(cells) > 1]
    message = gettext("The sheet %(name)s was not read.")
    warnings = [message % {"name": quote(name)} for name in (*left_out, *hidden)]
    return [draft for name in wanted for draft in read[name]], warnings


def _holds_groups(drafts: list[Draft]) -> bool:
    return sum(len(group.words) >= FEWEST_WORDS for d in drafts for group in d.groups) > 1


def _from_sheet(cells: Cells, unit: Unit, review: Review) -> Iterator[Draft]:
    if any(sum(map(bool, row)) > 1 for _, row in cells):
        yield from sheet_drafts(cells, unit, review)
        return
    # All in one column: typed lines, or a CSV file opened with the wrong separator.
    texts = [(number, next(filter(None, row), "")) for number, row in cells]
    faults = tuple(unreadable_causes(text for _, text in texts))
    for draft in _from_lines([(n, text.replace("\n", " ")) for n, text in texts], unit, review):
        yield replace(draft, faults=draft.faults + faults)


def _from_text(data: bytes, review: Review) -> tuple[list[Draft], list[str]]:
    text, warning = decode_with_warning(data)
    if not text.strip():
        raise InputError(gettext("The file is empty."))
    if (document := document_in(text)) is not None:
        return _collected(document_drafts(document, review)), [warning]
    if re.match(r"\s*<(?:!doctype|html|\?xml)", text, re.IGNORECASE):
        raise wrong_format(gettext("This is a web page or XML, which cannot be read."))
    check_count(max(text.count("\n"), text.count("\r")), MAX_ROWS, limits.TOO_MANY_LINES)
    lines = list(enumerate(lines_of(text), 1))
    return _collected(_from_lines(lines, by_line(), review)), [warning]


def _from_lines(lines: Lines, unit: Unit, review: Review) -> Iterator[Draft]:
    check_count(len(lines), MAX_ROWS, limits.TOO_MANY_LINES)
    for number, line in lines:
        if len(line) > limits.MAX_LINE_LENGTH:
            raise over_limit(_TOO_LONG, limits.MAX_LINE_LENGTH, unit.span(number))
    first = next((n for n, (_, line) in enumerate(lines) if line.strip(" \t,;")), 0)
    sample, rest = lines[first : first + _SAMPLE_LINES], lines[first + _SAMPLE_LINES :]
    labels = {x.number: x.group.label for x in read_lines(sample, review.shape) if x.group}
    if separator := _table_separator(sample, labels, review.shape):
        return sheet_drafts(cells_of(lines, separator), unit, review)
    if not labels and any(text.strip() for _, text in rest):
        message = gettext("No whole group is in the first %(count)d lines.")
        raise _not_found(message % {"count": _SAMPLE_LINES})
    return typed_drafts(read_lines(lines, review.shape), unit, review.shape)


def _table_separator(sample: Lines, labels: dict[int, str], shape: Shape) -> str | None:
    """Text is a table if it has a header, or has cells and few typed labels. Else it is typed.

    `labels` has the label of each group, by its line, if the text is read as typed lines.
    """
    tables = {mark: filled_rows(cells_of(sample, mark)) for mark in separators_in(sample)}
    # "Trees: OAK, ELM, ASH, PINE, FIR" is a group too long, not a row of five cells.
    typed = [line for line, label in labels.items() if label and not holds_list(label)]
    for separator, rows in tables.items():
        # Tiles such as WORD and TOPIC can make a typed group or a layout look like a header.
        if (header := named_header(rows, shape)) and (
            len(typed) < SIDES[0] or (header.number < typed[0] and not settings_in(header[0]))
        ):
            return separator
    separator, rows = next(iter(tables.items()), ("", []))
    width = usual_width(rows)
    even = sum(len(row.filled) == width for row in rows)
    is_typed = 2 * len(typed) > len(labels) and SIDES[0] * len(typed) >= even
    return separator if even > 1 and not is_typed else None
