"""Puzzles in rows and columns: a row per group, a row per word, or a column per group."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from grouping.engine.formats.drafts import Draft, RawGroup, in_fours, make_draft, span
from grouping.engine.formats.fields import DETAIL_OF, name_key, quote, read_level
from grouping.engine.formats.headers import Columns, names_groups, read_header
from grouping.engine.formats.headings import Heading
from grouping.engine.formats.limits import MAX_LINE_LENGTH, MAX_PUZZLES, check_count
from grouping.engine.formats.splitting import group_words
from grouping.engine.puzzle import GROUP_COUNT, GROUP_SIZE

_ADD_HEADER = "Add the header Category, Word 1, Word 2, Word 3, Word 4 over a row for each group."
_HEADER_SEARCH = 30


@dataclass
class Row:
    number: int
    cells: list[str]
    after_gap: bool = False

    def __getitem__(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass
class Section:
    heading: Heading = field(default_factory=Heading)
    rows: list[Row] = field(default_factory=list)


def read_table(numbered: Sequence[tuple[int, list[str]]], unit: str = "line") -> list[Draft]:
    rows = _rows(numbered)
    if found := _header(rows):
        start, columns = found
        parts = _headed(rows, start, columns, unit)
    else:
        parts = _headless(rows, unit)
    drafts = []
    for draft in parts:
        drafts.append(draft)
        check_count(len(drafts), MAX_PUZZLES, "puzzles")
    return drafts


def has_header(numbered: Sequence[tuple[int, list[str]]]) -> bool:
    found = _header(_rows(numbered))
    return bool(found and found[1].sure)


def _rows(numbered: Sequence[tuple[int, list[str]]]) -> list[Row]:
    """Without empty rows, and without the columns that are empty throughout."""
    used = sorted({n for _, cells in numbered for n, cell in enumerate(cells) if cell})
    rows, after_gap = [], False
    for number, cells in numbered:
        kept = [cells[n] for n in used if n < len(cells)]
        while kept and not kept[-1]:
            kept.pop()
        if kept:
            rows.append(Row(number, kept, after_gap))
        after_gap = not kept
    return rows


def _header(rows: list[Row]) -> tuple[int, Columns] | None:
    for start, row in enumerate(rows[:_HEADER_SEARCH]):
        if columns := read_header(row.cells):
            below = sum(len(row.filled) > 2 for row in rows[start + 1 :])
            above = sum(len(row.filled) > GROUP_SIZE for row in rows[:start])
            # A group can look like a header, but then the rows do not add up without it.
            is_group = (above or not columns.sure) and (above + below + 1) % GROUP_COUNT == 0
            if not is_group:
                return start, columns
    return None


def _add_to_heading(heading: Heading, row: Row) -> None:
    first, *rest = row.filled
    detail = DETAIL_OF.get(name_key(first))
    if rest and detail == "layout":
        heading.layout += rest
    elif rest and detail:
        heading.named[detail] = rest[0]
    elif not rest and len(first) <= MAX_LINE_LENGTH:
        heading.add_line(first)


def _sections(rows: list[Row], is_data: Sequence[bool], heading: Heading) -> list[Section]:
    """Runs of data, each with the text above it. Text amid one puzzle's rows is a remark."""
    sections = [Section(heading)]
    for row, data in zip(rows, is_data, strict=True):
        if data:
            sections[-1].rows.append(row)
            continue
        if len(sections[-1].rows) >= GROUP_COUNT or (sections[-1].rows and row.after_gap):
            sections.append(Section())
        if not sections[-1].rows:
            _add_to_heading(sections[-1].heading, row)
    if len(sections) > 1 and not sections[-1].rows:
        footer = sections.pop().heading
        sections[-1].heading.named = footer.named | sections[-1].heading.named
        sections[-1].heading.layout += footer.layout
    if sum(is_data) == GROUP_COUNT:
        return [Section(heading, [row for section in sections for row in section.rows])]
    return sections


def _blocks(rows: list[Row]) -> list[list[Row]]:
    blocks: list[list[Row]] = []
    for row in rows:
        if row.after_gap or not blocks:
            blocks.append([])
        blocks[-1].append(row)
    return blocks


def _headed(rows: list[Row], start: int, columns: Columns, unit: str) -> Iterator[Draft]:
    heading = Heading()
    for row in rows[:start]:
        _add_to_heading(heading, row)
    header, body = rows[start], rows[start + 1 :]
    if len(body) > GROUP_COUNT:
        body = [row for row in body if row.cells != header.cells]
    cells = [row[columns.words[0]] for row in body[:64]]
    if len(columns.words) == 1 and cells:  # what the cells hold counts for more than a plural
        lists = sum(len(group_words(cell[:1000])) > 2 for cell in cells)
        columns = replace(columns, listed=2 * lists >= len(cells))
    by_word = len(columns.words) == 1 and not columns.listed
    if by_word:
        is_data = [bool(row[columns.words[0]] or len(row.filled) > 1) for row in body]
    else:
        is_data = [len(row.filled) > 2 or len(_words(row, columns)) > 1 for row in body]

    for section in _sections(body, is_data, heading):
        parts = _by_key(section.rows, columns)
        if by_word:
            parts = [piece for part in parts for piece in _by_sixteen(part, columns)]
        elif len(parts) == 1:
            parts = [list(part) for part in in_fours(_blocks(section.rows))]
        check_count(len(parts), MAX_PUZZLES, "puzzles")
        for part in filter(None, parts):
            groups = [_row_group(row, columns, unit) for row in part[:1000]]
            details = section.heading.details | {
                detail: value
                for detail, column in columns.details.items()
                if (value := next((row[column] for row in part if row[column]), ""))
            }
            layout = Heading(layout=list(section.heading.layout))
            layout.add_setting("layout", details.pop("layout", "")[:MAX_LINE_LENGTH])
            place = span(unit, part[0].number, part[-1].number)
            yield make_draft(place, _merged(groups) if by_word else groups, details, layout.layout)


def _by_key(rows: list[Row], columns: Columns) -> list[list[Row]]:
    """Rows by puzzle. A key may be given once per puzzle; one that never repeats is a row's id."""
    for column in columns.keys:
        keys = [""]
        for row in rows:
            keys.append(row[column] or keys[-1])
        if 1 < len(set(keys[1:])) <= len(rows) / 2 and len(rows) > GROUP_COUNT:
            parts: dict[str, list[Row]] = {}
            for key, row in zip(keys[1:], rows, strict=True):
                parts.setdefault(key, []).append(row)
            return list(parts.values())
    return [rows]


def _by_sixteen(rows: list[Row], columns: Columns) -> list[list[Row]]:
    size = GROUP_COUNT * GROUP_SIZE
    labels = {row[columns.label] for row in rows} - {""}
    if len(rows) % size or len(labels) <= GROUP_COUNT:
        blocks = _blocks(rows)
        return blocks if any(len(block) == size for block in blocks) else [rows]
    return [rows[start : start + size] for start in range(0, len(rows), size)]


def _words(row: Row, columns: Columns) -> list[str]:
    words = [row[column] for column in columns.words]
    if columns.listed and not any(words[1:]) and len(words[0]) <= MAX_LINE_LENGTH:
        return group_words(words[0].replace("\n", "\t"), spaces=True)
    if len(words) == 1 and row[columns.alt] and words[0].startswith(("http://", "https://")):
        return [row[columns.alt]]
    return [words[0] or row[columns.alt], *words[1:]]


def _row_group(row: Row, columns: Columns, unit: str) -> RawGroup:
    place = f"{unit} {row.number}"
    group = RawGroup(row[columns.label], _words(row, columns), row[columns.level], place=place)
    group.positions = [" ".join(row[n] for n in cells) for cells in columns.positions]
    if extra := row[columns.width]:
        group.fault = (
            f"{quote(extra)} in {place} has no header over it. "
            "Remove it, or put quotes round any cell that holds a comma."
        )
    return group


def _merged(singles: list[RawGroup]) -> list[RawGroup]:
    """One-word groups gathered by label. An empty label, as in merged cells, is the one above."""
    groups: dict[tuple[str, str], RawGroup] = {}
    levelled = all(single.level for single in singles)
    label = ""
    for single in singles:
        label = single.label or label
        key = (label.lower(), single.level.lower() if levelled else "")
        group = groups.setdefault(key, RawGroup(label, [], place=single.place))
        group.words += single.words
        group.positions += single.positions
        group.level = group.level or single.level
        group.fault = group.fault or single.fault
    return list(groups.values())


def _headless(rows: list[Row], unit: str) -> Iterator[Draft]:
    widths = Counter(len(row.filled) for row in rows if len(row.filled) > 1)
    if not widths:
        return
    least = 3 if widths.most_common(1)[0][0] > 3 else 2
    is_data = [
        len(row.filled) >= least
        and not (name_key(row.filled[0]) in DETAIL_OF and len(row.filled) in (2, 17))
        for row in rows
    ]
    for section in _sections(rows, is_data, Heading()):
        blocks = _blocks(section.rows)
        if min(map(len, blocks), default=0) < 3:
            blocks = [section.rows]
        for block in filter(None, blocks):
            for part, groups, fault in _shapes(block, unit):
                place = span(unit, part[0].number, part[-1].number)
                heading = section.heading
                yield make_draft(
                    place, groups, heading.details, heading.layout, filter(None, [fault])
                )


Shape = tuple[Sequence[Row], list[RawGroup], str]


def _shapes(rows: list[Row], unit: str) -> Iterator[Shape]:
    """Only a block's shape says which way it runs: 4 rows of 5, or 5 rows of 4."""
    margin = min(row.cells.index(row.filled[0]) for row in rows)
    rows = [Row(row.number, row.cells[margin:], row.after_gap) for row in rows]
    width = Counter(len(row.cells) for row in rows).most_common(1)[0][0]
    if (len(rows) <= 10 and (groups := _in_columns(rows, width))) or (width <= 3 and len(rows) > 2 * GROUP_COUNT and (groups := _word_a_row(rows, unit))):
        yield rows, groups, ""
    elif (width, len(rows)) == (GROUP_SIZE, GROUP_COUNT) and max(len(r.cells) for r in rows) == 4:
        fault = "This 4 × 4 block has no labels, and its groups could be rows or columns."
        yield rows, [RawGroup("", row.cells) for row in rows], f"{fault} {_ADD_HEADER}"
    elif (width, len(rows)) == (GROUP_SIZE + 1, GROUP_COUNT + 1):
        fault = "This 5 × 5 block has no known header, and its groups could be rows or columns."
        yield rows, _in_rows(rows[1:], unit)[0], f"{fault} {_ADD_HEADER}"
    else:
        for part in in_fours([rows]):
            yield part, *_in_rows(part, unit)


def _in_columns(rows: list[Row], width: int) -> list[RawGroup]:
    levels: list[str] = []
    if len(rows) > GROUP_SIZE + 1 and names_groups(rows[0].cells):
        levels, rows = rows[0].cells, rows[1:]
    turned = [Row(n, [row[n] for row in rows]) for n in range(max(len(row.cells) for row in rows))]
    columns = read_header(turned[0].cells)
    if columns and len(columns.words) > 1 and (columns.sure or len(turned) > GROUP_COUNT):
        groups = [_row_group(row, columns, "column") for row in turned[1:]]
    elif len(turned) == GROUP_COUNT and len(rows) > GROUP_SIZE and width <= GROUP_COUNT:
        groups = [RawGroup(row[0], row.cells[1:]) for row in turned]
    else:
        return []
    for group, level in zip(groups, levels[-GROUP_COUNT:], strict=False):
        group.level = group.level or ("" if read_level(level) is None else level)
    for group in groups:
        group.place = ""
    return groups


def _word_a_row(rows: list[Row], unit: str) -> list[RawGroup]:
    """The words are the column that does not repeat, and the labels one that does."""
    distinct = [len({row[n] for row in rows}) for n in range(3)]
    word = distinct.index(max(distinct))
    others = [n for n in range(3) if n != word and distinct[n] > 1]
    levels = [n for n in others if all(read_level(row[n]) is not None for row in rows)]
    label = next((n for n in others if n not in levels), others[0] if others else None)
    if label is None or distinct[label] > len(rows) / 2:
        return []
    level = next((n for n in levels if n != label), None)
    return _merged(
        [RawGroup(r[label], [r[word]], r[level], place=f"{unit} {r.number}") for r in rows[:1000]]
    )


def _in_rows(rows: Sequence[Row], unit: str) -> tuple[list[RawGroup], str]:
    cells = [list(row.cells) for row in rows]
    levels = [""] * len(rows)
    if all(len(row) in (3, GROUP_SIZE + 2) for row in cells):
        for column in (0, 1, -1):
            if all(read_level(row[column]) is not None for row in cells):
                levels = [row.pop(column) for row in cells]
                break
    if all(len(row) == 2 and len(row[1]) <= MAX_LINE_LENGTH for row in cells):
        cells = [[row[0], *group_words(row[1].replace("\n", "\t"))] for row in cells]
    fault = ""
    if all(len(row) == GROUP_SIZE + 1 for row in cells):
        if all(_stands_out(row[-1], row[:-1]) for row in cells):
            cells = [[row[-1], *row[:-1]] for row in cells]
        elif sum(_is_wordier(row[-1], row[:-1]) for row in cells) > len(cells) / 2:
            fault = f"The labels could be in the first column or the last. {_ADD_HEADER}"
    groups = [
        RawGroup(row[0], row[1:], level, place=f"{unit} {source.number}")
        for row, level, source in zip(cells, levels, rows, strict=True)
    ]
    return groups, fault


def _stands_out(cell: str, others: list[str]) -> bool:
    return any(
        cell != same(cell) and all(other == same(other) for other in others)
        for same in (str.upper, str.lower)
    )


def _is_wordier(cell: str, others: list[str]) -> bool:
    return _stands_out(cell, others) or cell.count(" ") > max(o.count(" ") for o in others)
