"""A puzzle as text, CSV or JSON, each of which reads back as the same puzzle."""

import csv
import io
import json
from collections.abc import Iterable

from grouping.engine.formats.fields import shape_text
from grouping.engine.formats.formulas import guard
from grouping.engine.formats.own_format import puzzle_to_dict
from grouping.engine.formats.splitting import needs_quotes
from grouping.engine.formats.typed.group_lines import label_needs_quotes
from grouping.engine.puzzle import Puzzle
from grouping.engine.shape import STANDARD
from grouping.engine.words import tidy


def write_text(puzzle: Puzzle) -> str:
    lines = [f"{name}: {_quoted(value)}" for name, value in _details(puzzle).items()]
    lines += [""] * bool(lines)
    for group in puzzle.groups:
        label = _quoted(group.label, always=label_needs_quotes(group.label))
        lines.append(f"{label}: {', '.join(map(_quoted, group.words))}")
        if group.note:
            lines.append(f"  Note: {_quoted(tidy(group.note))}")
    if puzzle.layout:
        lines += ["", f"Layout: {', '.join(map(_quoted, puzzle.layout))}"]
    return "\n".join(lines) + "\n"


def _quoted(text: str, *, always: bool = False) -> str:
    if not (always or needs_quotes(text)):
        return text
    return '"' + text.replace('"', '""') + '"'


def write_csv(puzzle: Puzzle) -> str:
    """Starts with a byte-order mark, without which Excel does not take a file for UTF-8."""
    details = _details(puzzle)
    numbers = range(1, puzzle.shape.size + 1)
    places = [f"Position {n}" for n in numbers if puzzle.layout]
    out = io.StringIO()
    writer = csv.writer(out)
    notes = ["Note"] if any(group.note for group in puzzle.groups) else []
    writer.writerow(["Category", *(f"Word {n}" for n in numbers), *notes, *places, *details])
    for group in puzzle.groups:
        places = [str(puzzle.layout.index(word) + 1) for word in group.words if puzzle.layout]
        note = [group.note] if notes else []
        writer.writerow(map(guard, [group.label, *group.words, *note, *places, *details.values()]))
    return "\ufeff" + out.getvalue()


def _details(puzzle: Puzzle) -> dict[str, str]:
    details = {
        "Title": puzzle.title,
        "Author": puzzle.author,
        "Date": puzzle.date,
        "Language": puzzle.language,
        "Intro": puzzle.intro,
        "Rules": "" if puzzle.rules == "standard" else puzzle.rules,
        "Hints": "" if puzzle.hints else "off",
        "Shape": "" if puzzle.shape == STANDARD else shape_text(puzzle.shape),
        "Case": "as typed" if puzzle.keep_case else "",
    }
    return {name: value for name, value in details.items() if value}


def write_json(puzzle: Puzzle) -> str:
    return json.dumps(puzzle_to_dict(puzzle), ensure_ascii=False, indent=2) + "\n"


def write_collection(puzzles: Iterable[Puzzle]) -> str:
    """Many puzzles as one JSON list, each on a line of its own."""
    entries = (json.dumps(puzzle_to_dict(puzzle), ensure_ascii=False) for puzzle in puzzles)
    return "[\n" + ",\n".join(entries) + "\n]\n"
