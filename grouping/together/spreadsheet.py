"""Tables of results as one CSV file, with a row for each result."""

import csv
import io
from collections.abc import Iterable

from django.utils.translation import gettext as _

from grouping.engine.formats.formulas import guard
from grouping.together.tables import Row, Table


def as_csv(tables: Iterable[Table]) -> bytes:
    heads = [
        *(_("Puzzle"), _("Date"), _("Rank"), _("Name"), _("Won"), _("Groups"), _("Mistakes")),
        *(_("Hints"), _("Restarted"), _("Order found"), _("Wrong guesses")),
    ]
    rows = [heads, *(_cells(table, row) for table in tables for row in table.rows)]
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode("utf-8-sig")  # the mark tells Excel that this is UTF-8


def _cells(table: Table, row: Row) -> list[str]:
    shown, result = row.shown, row.shown.result
    found = [guess.words[0].label for guess in shown.guesses if guess.is_right]
    cells = [
        table.title,
        table.day or "",
        row.rank,
        result.name,
        _("yes") if result.won else _("no"),
        len(result.solved),
        result.total_mistakes,
        result.total_hints,
        _("yes") if result.restart else _("no"),
        " → ".join(found or (str(level.name) for level in shown.order)),
        " / ".join(shown.misses),
    ]
    return [guard(str(cell)) for cell in cells]
