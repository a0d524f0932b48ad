"""Reads a table by the roles of its columns, whether we found them or its author chose them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from grouping.engine.formats.drafts import Draft, RawGroup
from grouping.engine.formats.fields import SETTINGS, quote, read_level, setting_of, stated_shape
from grouping.engine.formats.limits import MAX_LINE_LENGTH, MAX_TEXT_LENGTH
from grouping.engine.formats.places import Unit
from grouping.engine.formats.records import Part, Record, chunks, deal, settings_in
from grouping.engine.formats.splitting import Listed, cell_words, group_words
from grouping.engine.formats.tables.columns import Column, Row
from grouping.engine.formats.tables.roles import ROLES, UNREAD, Roles, column_name, find_roles
from grouping.engine.shape import LARGEST, SIDES, STANDARD, Shape
from grouping.engine.translation import gettext
from grouping.engine.words import word_key

_ROWS_SHOWN = 6
_BROAD_NAMES = ("topic", "theme", "thema", "title", "name")  # of a group, or of a whole puzzle


@dataclass(frozen=True)
class Choices:
    """What an author says of one table. Whatever is left unsaid, the reader works out."""

    roles: Sequence[str] = ()  # one of ROLES for each column
    has_header: bool | None = None
    runs_down: bool | None = None


@dataclass(frozen=True)
class Preview:
    """The top of a table and how it was read, for its author to check."""

    sheet: str
    header: list[str]
    rows: list[list[str]]
    roles: list[str]
    is_sure: bool
    has_header: bool | None = None  # None where it cannot be chosen, as in JSON
    runs_down: bool | None = None


@dataclass
class Review:
    """Brings an author's choices to the tables of a file, and collects a preview of each."""

    shape: Shape = STANDARD  # of the puzzles that state none
    choices: Mapping[int, Choices] = field(default_factory=dict)  # by the table's place
    previews: list[Preview] = field(default_factory=list)

    @property
    def next_choices(self) -> Choices:
        return self.choices.get(len(self.previews), Choices())


class Table:
    """Columns with their roles, which turn each row into a group and its puzzle's settings."""

    def __init__(
        self, columns: list[Column], unit: Unit, shape: Shape, chosen: Sequence[str]
    ) -> None:
        if len(chosen) == len(columns) and set(chosen) <= set(ROLES):
            self.roles = Roles(dict(zip(columns, chosen, strict=True)))
        else:
            self.roles = find_roles(columns, shape)
        self._columns = columns
        self.unit, self.shape, self.by_word = unit, shape, self.roles.by_word
        self._at = defaultdict(list)
        for column, role in self.roles.of.items():
            self._at[role].append(column.index)
        self._keys = [n for role in ("date", "title", "puzzle") for n in self._at[role]]
        self._settings = [role for role in SETTINGS if self._at[role]]
        self._width = max((column.index + 1 for column in columns if column.name), default=0)
        self._may_be_topic = any(c.key in _BROAD_NAMES for c in self.roles.columns("label"))
        self._unmentioned = self.roles.columns(UNREAD)

    def preview(self) -> Preview:
        rows = self._columns[0].rows[:_ROWS_SHOWN] if self._columns else []
        return Preview(
            self.unit.sheet,
            [column.name for column in self._columns],
            [[row[column.index][:MAX_TEXT_LENGTH] for column in self._columns] for row in rows],
            [self.roles.of[column] for column in self._columns],
            self.roles.is_sure and not self.roles.doubt and not self.roles.columns(UNREAD),
        )

    def drafts(self, rows: list[Row], data: list[Row], shape: Shape) -> Iterator[Draft]:
        """`data` are those of the rows that hold words."""
        if not self.roles.columns("word", "words"):
            return
        is_data = set(map(id, data))
        records: list[Record] = []
        for row in rows:
            records += self.read(row) if id(row) in is_data else [text_record(row)]
        for part, its_shape in deal(records, shape, in_table=True, by_word=self.by_word):
            yield self.draft(part, its_shape)

    def _cell(self, row: Row, role: str) -> str:
        return next((row[n] for n in self._at[role] if row[n]), "")

    def read(self, row: Row) -> list[Row]:
        """The row with its group. One that holds a whole board becomes a row for each group."""
        row.settings = {role: text for role in self._settings if (text := self._cell(row, role))}
        row.keys = tuple(row[n] for n in self._keys)
        row.group = group = self._group(row, stated_shape(row.settings, self.shape).size)
        if len(group.words) <= LARGEST.size:
            return [row]
        labels = [row[n] for n in self._at["label"] if row[n]]
        labels = group_words(group.label[:MAX_LINE_LENGTH]) if len(labels) == 1 else labels
        if len(labels) not in SIDES or len(group.words) not in (len(labels) * n for n in SIDES):
            return [row]
        shares = zip(labels, chunks(group.words, len(group.words) // len(labels)), strict=True)
        return [
            replace(row, after_gap=n == 0, group=RawGroup(label, words, place=group.place))
            for n, (label, words) in enumerate(shares)
        ]

    def _group(self, row: Row, size: int) -> RawGroup:
        words = [row[n] for n in self._at["word"]]
        positions = [row[n] for n in self._at["position"]]
        if self._at["row"] and self._at["column"]:
            positions = [f"{self._cell(row, 'row')} {self._cell(row, 'column')}"]
        if self.by_word and (not words[0] or words[0].startswith(("http://", "https://"))):
            words = [self._cell(row, "alt") or words[0]]
        for cell in (row[n] for n in self._at["words"]):
            words += cell_words(cell, size)
            positions += cell.positions if isinstance(cell, Listed) else []
        label, level, note = (self._cell(row, role) for role in ("label", "level", "note"))
        group = RawGroup(label, words, level, note, positions, self.unit.mention(row.number))
        if self._width and self._width in self._at[UNREAD] and row[self._width]:
            group.fault = gettext(
                "%(text)s in %(place)s has no header over it. "
                "Remove it, or put quotes round any cell that holds a comma."
            ) % {"text": quote(row[self._width]), "place": group.place}
        return group

    def draft(self, part: Part, shape: Shape) -> Draft:
        groups = [record.group for record in part.records if record.group]
        draft = part.draft(_merged(groups) if self.by_word else groups, self.unit, shape)
        if self._may_be_topic and len({group.label for group in draft.groups}) == 1 < len(groups):
            draft = draft.warned(gettext("Every group has the same label."))
        if self.roles.doubt:
            draft = replace(draft, faults=(self.roles.doubt, *draft.faults))
        return draft.warned(*self._left_out(part.records, draft)) if self._unmentioned else draft

    def _left_out(self, records: Sequence[Record], draft: Draft) -> Iterator[str]:
        """Names each column that was not read once, at the first puzzle that loses something."""
        read = {text for group in draft.groups for text in (group.label, *group.words)} | {""}
        for column in list(self._unmentioned):
            cells = [row[column.index] for row in records if isinstance(row, Row)]
            if any(set(getattr(cell, "items", [cell])) - read for cell in cells):
                self._unmentioned.remove(column)
                name = column_name(column)
                if column.scope:
                    yield gettext("This was not read: %(names)s.") % {"names": name}
                else:
                    yield gettext("The column %(name)s was not read.") % {"name": name}


def _merged(singles: list[RawGroup]) -> list[RawGroup]:
    """One-word groups gathered by label. An empty label, as in merged cells, is the one above."""
    for above, single in pairwise(singles):
        single.label = single.label or above.label
    keys = [word_key(single.label[:MAX_TEXT_LENGTH]) for single in singles]
    sizes = Counter(keys)
    groups: dict[tuple[str, float | None], RawGroup] = {}
    for key, single in zip(keys, singles, strict=True):
        # Only levels can tell apart two groups with one label.
        level = read_level(single.level) if sizes[key] > LARGEST.size else None
        group = groups.setdefault((key, level), RawGroup(single.label, [], place=single.place))
        group.words += single.words
        group.positions += single.positions
        group.level, group.note = group.level or single.level, group.note or single.note
        group.fault = group.fault or single.fault
    return list(groups.values())


def text_record(row: Row) -> Record:
    """A row that holds no words: a title, settings or a remark."""
    first, *rest = row.filled
    text = f"{first}: {', '.join(rest)}" if rest else first
    record = Record(row.number, row.after_gap, text[:MAX_LINE_LENGTH], may_be_title=not rest)
    if not rest:
        record.settings = settings_in(record.text)
    elif setting_of(first, rest[0]) == "layout":
        record.settings = {"layout": Listed(rest) if rest[1:] else rest[0]}
    elif setting_of(first, rest[0]):
        pairs = zip(row.filled[::2], row.filled[1::2], strict=False)
        record.settings = {role: text for name, text in pairs if (role := setting_of(name, text))}
    return record
