"""A table's rows and columns, and what the cells of a column look like."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from statistics import fmean
from typing import Literal

from grouping.engine.formats.containers.delimited import Cells
from grouping.engine.formats.dates import looks_like_date
from grouping.engine.formats.fields import NAMES, name_key, read_level
from grouping.engine.formats.records import Record, chunks
from grouping.engine.formats.splitting import holds_list
from grouping.engine.shape import SIDES

Scope = Literal["", "puzzle", "group"]  # in JSON, what kind of object has a key

_SAMPLE = 120  # rows
_SPAN = 12  # rows of one word each, which hold at least three groups of any shape
_ORDINALS = {
    name: f"{number}th"
    for names in ("one two three four five", "first second third fourth fifth", "a b c d e")
    for number, name in enumerate(names.split(), 1)
}
# Ways in which labels differ from words: by letter case, as plurals, or as phrases.
_CASES = (str.isupper, lambda text: text != text.upper(), lambda text: text != text.lower())
_TRAITS = (*_CASES, lambda text: text.lower().endswith("s"), lambda text: " " in text)
_CLEAR_LEAD = 0.55
_MARK = re.compile(r"(?:(?:group|category|set|team) ?)?(?:\d{1,3}|[a-e])", re.IGNORECASE)


@dataclass
class Row(Record):
    cells: list[str] = field(default_factory=list)

    def __getitem__(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @cached_property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))


def filled_rows(numbered: Cells) -> list[Row]:
    """Without empty rows, and without the columns that are empty throughout."""
    used = sorted({n for _, cells in numbered for n, cell in enumerate(cells) if cell})
    rows, after_gap = [], False
    for number, cells in numbered:
        if any(cells):
            rows.append(Row(number, after_gap, cells=[cells[n] for n in used if n < len(cells)]))
            while not rows[-1].cells[-1]:
                rows[-1].cells.pop()
        after_gap = not any(cells)
    return rows


def usual_width(rows: Sequence[Row]) -> int:
    widths = Counter(len(row.filled) for row in rows if len(row.filled) > 1)
    return max(widths, key=lambda width: (widths[width], width), default=0)


@dataclass(eq=False)
class Column:
    index: int
    name: str
    rows: Sequence[Row]
    scope: Scope = ""

    @cached_property
    def key(self) -> str:
        return name_key(self.name)

    @cached_property
    def sample(self) -> list[str]:
        """Its first filled cells."""
        return list(islice(filter(None, (row[self.index] for row in self.rows)), _SAMPLE))

    def mostly(self, test: Callable[[str], object]) -> bool:
        return 2 * sum(bool(test(cell)) for cell in self.sample) > len(self.sample)

    @cached_property
    def holds_lists(self) -> bool:
        is_spaced = self.key in NAMES["words"] and self.mostly(lambda c: len(c.split()) in SIDES)
        return is_spaced or self.mostly(holds_list)

    @cached_property
    def holds_ranks(self) -> bool:
        return self.mostly(lambda cell: read_level(cell) is not None)

    @property
    def holds_marks(self) -> bool:
        """Such as 1, B or "Group C", which tell groups apart but say nothing of them."""
        return self.mostly(_MARK.fullmatch)

    @cached_property
    def holds_dates(self) -> bool:
        return self.mostly(looks_like_date)

    @property
    def is_full(self) -> bool:
        return 2 * len(self.sample) > min(len(self.rows), _SAMPLE)

    def variety(self, span: int = _SPAN) -> float:
        """The share of different texts in each `span` rows."""
        runs = chunks([row[self.index] for row in self.rows[:_SAMPLE]], span)
        whole = [run for run in runs if len(run) == span] or runs
        return fmean([len(set(run) - {""}) / len(run) for run in whole] or [0])

    @property
    def is_varied(self) -> bool:
        """As words are, in a table with a row for each word."""
        return self.variety() > 3 / 4

    @property
    def gathers_words(self) -> bool:
        """As labels do, in such a table."""
        return len(self.rows) >= _SPAN * 3 / 4 and 1 / 5 < self.variety() <= 3 / 4

    def comes_in_runs(self, lengths: range) -> bool:
        """Whether each text stands for one run of rows, and most runs have one of these lengths."""
        runs: dict[str, int] = {}
        text = ""
        for row in self.rows:
            if row[self.index] not in ("", text) and row[self.index] in runs:
                return False
            text = row[self.index] or text
            runs[text] = runs.get(text, 0) + 1
        fitting = sum(length in lengths for length in runs.values())
        return len(runs) > 1 and "" not in runs and 2 * fitting > len(runs)

    @property
    def repeats_little(self) -> bool:
        """As labels do, in a table with a row for each group."""
        return sum(len(set(run)) for run in chunks(self.sample, 4)) > 0.8 * len(self.sample)

    def overlaps(self, other: "Column") -> bool:
        return any(row[self.index] and row[other.index] for row in self.rows)


def columns_of(header: Sequence[str], rows: Sequence[Row]) -> list[Column]:
    width = max([len(header), *(len(row.cells) for row in rows)])
    return [Column(n, header[n] if n < len(header) else "", rows) for n in range(width)]


def look_like_labels(cells: Sequence[str], others: Sequence[str], *, by_case: bool = False) -> bool:
    """Whether most of these cells share a trait that few of the others have."""

    def share(texts: Sequence[str], trait: Callable[[str], bool]) -> float:
        return fmean([trait(text) for text in texts if text] or [0])

    traits = _CASES if by_case else _TRAITS
    return any(share(cells, trait) - share(others, trait) > _CLEAR_LEAD for trait in traits)


def numbered_name(name: str) -> tuple[str, int]:
    """("word", 2) for "Word 2", "Second word" or "Word B". The number is -1 where there is none."""
    parts = re.split(r"[\s_]+", name.lower()) if name_key(name) else []
    spelled = "".join(_ORDINALS.get(part, part) if len(parts) <= 2 else part for part in parts)
    match = re.fullmatch(r"(\D*)(\d\d?)(?:(?:st|nd|rd|th)(\D*))?", name_key(spelled))
    return (match[1] + (match[3] or ""), int(match[2])) if match else ("", -1)


def word_series(names: Sequence[str]) -> tuple[str, list[int]]:
    """The stem and places of the numbered names that stand over words, if there are any."""
    series: dict[str, list[tuple[int, int]]] = {}
    for place, (stem, number) in enumerate(map(numbered_name, names)):
        if number >= 0 and stem not in ("group", "category", "level", "position"):
            series.setdefault(stem, []).append((number, place))
    for stem in (*NAMES["word"], *NAMES["words"], *series):
        if {1, 2, 3} <= set(dict(pairs := series.get(stem, []))):
            # Numbers that start over are those of several groups in one row.
            pairs = sorted(pairs) if len(dict(pairs)) == len(pairs) else pairs
            return stem, [place for _, place in pairs]
    return "", []
