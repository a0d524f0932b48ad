"""The role of each column: by its name if its cells bear that out, or else by its cells alone."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from string import digits

from grouping.engine.formats import fields
from grouping.engine.formats.fields import NAMES, SETTINGS, quote
from grouping.engine.formats.limits import MAX_ROWS
from grouping.engine.formats.splitting import FEWEST_WORDS, cell_words, stands_out
from grouping.engine.formats.tables.columns import Column, look_like_labels, word_series
from grouping.engine.puzzle import RULE_NAMES
from grouping.engine.shape import SHAPES, SIDES, Shape
from grouping.engine.translation import gettext, gettext_noop

SKIP, UNREAD = "skip", "unread"  # a column that is left out quietly, or with a warning
ROLES = (*NAMES, SKIP)

# The roles beside label and words that a column may have, by its scope.
_OF_A_WORD = ("position", "row", "column", "alt")
_OTHER_ROLES = {
    "": ("level", "note", *SETTINGS, "puzzle", *_OF_A_WORD),
    "group": ("level", "note", "date", *_OF_A_WORD),
    "puzzle": SETTINGS,
}
# JSON uses these names for instructions, clues and styles too, so each counts only if it fits.
_FITS: dict[str, Callable[[str], object]] = {
    "rules": lambda text: text.lower() in RULE_NAMES,
    "hints": lambda text: text.lower() in fields.SWITCHES,
    "shape": fields.read_shape,
    "case": lambda text: fields.setting_of("case", text),
}
_NEEDS_NO_WARNING = re.compile(
    rf"(?:{'|'.join((*fields.REMARK_NAMES, *NAMES['puzzle'], *NAMES['level']))})(?:at|on|date)?"
    r"|(?:uu|category|group|word|card)id|slug|status|tags|decoys|schema|unnamed0|timestamp"
)
_DATE_NAME = re.compile(r"(?:publish(?:ed)?|released?|scheduled?)(?:at|on|for)?|.*(?<!up|.i)date")
_WHICH_WORDS = gettext_noop("The words could be in %(columns)s.")
_WHICH_LABELS = gettext_noop("The labels could be in %(columns)s.")
# How many rows a week of puzzles can take, with a row for each group or for each word.
_GROUP_RUNS, _WORD_RUNS = range(SIDES[0], MAX_ROWS), range(SHAPES[0].tiles, MAX_ROWS)
# A last column may be the labels if it is this much wordier than any other, and has this many
# characters in a cell on average.
_WORDIER, _LABEL_LENGTH = 1.3, 8


@dataclass
class Roles:
    of: dict[Column, str] = field(default_factory=dict)  # columns of words are in their order
    doubt: str = ""  # what the author must settle before the table can be read
    is_sure: bool = True  # false if a role rests on cells alone, under a name that is not known

    def columns(self, *roles: str) -> list[Column]:
        return [column for column, role in self.of.items() if role in roles]

    @property
    def by_word(self) -> bool:
        """Whether a row holds one word, as opposed to a group."""
        return len(self.columns("word")) == 1 and not self.columns("words")

    def only(self, candidates: Sequence[Column], question: str) -> list[Column]:
        """The one candidate. If there are several, the author is asked."""
        if len(candidates) > 1:
            names = gettext(" or ").join(map(column_name, candidates[:4]))
            self.doubt = gettext(question) % {"columns": names}
        self.is_sure &= not any(column.name for column in candidates)
        return list(candidates[:1])


def column_name(column: Column) -> str:
    return quote(column.name or next(iter(column.sample), ""))


def find_roles(columns: Sequence[Column], shape: Shape) -> Roles:
    """The words come first, since they say what a row is; then the label; then all the rest."""
    roles = Roles()
    free = [column for column in columns if column.scope != "puzzle"]
    words = _named_words(free) or _unnamed_words(free, shape, roles)
    for column in words:
        is_one = len(words) > 1 and column.key.rstrip(digits) in NAMES["word"]
        roles.of[column] = "words" if column.holds_lists and not is_one else "word"
    roles.of |= dict.fromkeys(_labels([c for c in free if c not in words], roles), "label")
    roles.of |= dict.fromkeys(_numbered(columns, ["position"]), "position")
    for role in _OTHER_ROLES[""]:
        named = [c for c in _named(columns, role) if c not in roles.of and _may_be(role, c, roles)]
        roles.of |= dict.fromkeys(_first_spellings(named), role)
    for column in columns:
        roles.of[column] = roles.of.get(column) or _role_by_cells(column, roles)
    if _holds_boards(roles):
        # Only its author knows whether a board's words are in the order of its groups.
        roles.doubt = gettext("Each row seems to hold a whole board, and not one group.")
    return roles


def _named(columns: Sequence[Column], *roles: str) -> list[Column]:
    """The columns that have a name of these roles, with the best name first."""
    names = [name for role in roles for name in NAMES[role]]
    if roles == ("title",) and any(column.scope for column in columns):
        names.append("name")
    return sorted((c for c in columns if c.key in names), key=lambda c: names.index(c.key))


def _numbered(columns: Sequence[Column], stems: Sequence[str]) -> list[Column]:
    found = [c for c in columns if c.key[-1:].isdigit() and c.key.rstrip(digits) in stems]
    return sorted(found, key=lambda column: column.key) if len(found) >= SIDES[0] else []


def _first_spellings(columns: Sequence[Column]) -> list[Column]:
    """The first column, with any that stand in for it in other rows, as JSON's keys may."""
    chosen: list[Column] = []
    for column in columns:
        if not any(map(column.overlaps, chosen)):
            chosen.append(column)
    return chosen


def _is_unknown(column: Column) -> bool:
    """Whether it could hold words or labels, for all that its name says."""
    is_named = any(column.key in NAMES[role] for role in _OTHER_ROLES[""])
    return bool(column.sample) and not (is_named or _NEEDS_NO_WARNING.fullmatch(column.key))


def _named_words(columns: Sequence[Column]) -> list[Column]:
    if series := word_series([column.name for column in columns])[1]:
        return [columns[place] for place in series]
    named = _named(columns, "words", "word")
    if lists := [column for column in named if column.holds_lists]:
        return _first_spellings(lists)
    for column in named:
        if len(run := _under_one_header(columns[columns.index(column) :])) >= FEWEST_WORDS:
            return run
    # A column of answers that repeat holds labels, if some other column could hold the words.
    is_clear = any(column.is_varied for column in columns)
    return [column for column in named if column.is_varied or not is_clear][:1]


def _under_one_header(columns: Sequence[Column]) -> list[Column]:
    """The first column and those after it with the same header, or with it merged over them."""
    first, *rest = columns
    return [first, *takewhile(lambda c: c.key in ("", first.key) and c.is_full, rest)]


def _unnamed_words(columns: Sequence[Column], shape: Shape, roles: Roles) -> list[Column]:
    """A column of lists, or of words beside their labels, or else all columns but the label."""
    columns = [c for c in columns if c.key in NAMES["label"] or _is_unknown(c)]
    lists = [column for column in columns if column.holds_lists]
    varied = [column for column in columns if column.is_varied and not column.holds_dates]
    varied = [c for c in varied if not c.holds_ranks] or varied  # numbers may count the rows
    if len(lists) >= SIDES[0]:
        return lists
    if lists and len(varied) <= FEWEST_WORDS:
        return roles.only(lists, _WHICH_WORDS)
    if 0 < len(varied) < FEWEST_WORDS and any(column.gathers_words for column in columns):
        return roles.only(varied, _WHICH_WORDS)
    roles.is_sure = not any(column.name for column in columns)
    columns = _without_margins(columns, shape)
    label = _label_among(columns, shape, roles) if len(columns) >= FEWEST_WORDS else None
    return [column for column in columns if label and column is not label]


def _without_margins(columns: list[Column], shape: Shape) -> list[Column]:
    """Without the columns of dates, weeks, numbers or colours that stand around the groups."""
    columns = [column for column in columns if not column.comes_in_runs(_GROUP_RUNS)]
    for column in (*columns[:2], *columns[2:][-1:]):
        rest = [other for other in columns if other is not column]
        is_margin = column.holds_ranks or column.holds_dates or column.variety(SIDES[0]) < 1 / 2
        if is_margin and len(rest) > FEWEST_WORDS:
            words = [cell for other in rest[1:] for cell in other.sample]
            precedes_labels = column is columns[0] and look_like_labels(rest[0].sample, words)
            columns = rest if len(rest) > shape.size or precedes_labels else columns
    return columns


def _label_among(columns: Sequence[Column], shape: Shape, roles: Roles) -> Column:
    """The named one, or else the first, unless letter case or length points to the last."""
    if named := [column for column in _named(columns, "label") if column.repeats_little]:
        return named[0]
    if len(columns) != shape.size + 1 or not all(column.is_full for column in columns):
        return columns[0]
    rows = list(zip(*(column.sample for column in columns), strict=False))
    marked = sum(stands_out(row[-1], list(row[:-1])) for row in rows)
    if marked == len(rows):
        return columns[-1]
    *others, last = (sum(map(len, cells)) for cells in zip(*rows, strict=True))
    if 2 * marked > len(rows) or last > max(_WORDIER * max(others), _LABEL_LENGTH * len(rows)):
        roles.doubt = gettext("The labels could be in the first column or the last.")
    return columns[0]


def _labels(columns: Sequence[Column], roles: Roles) -> list[Column]:
    """A named column that fits; or else an unknown one that fits; or else whatever there is."""

    def fits(column: Column) -> bool:
        """Labels tell the groups apart, and a topic over the whole puzzle does not."""
        if roles.by_word:
            return column.gathers_words and not column.comes_in_runs(_WORD_RUNS)
        return column.repeats_little

    named = [column for column in _named(columns, "label") if column.sample]
    # Numbers and letters are labels only for want of better, and colours under "Group" never fit.
    fitting = [c for c in named if fits(c) and not (c.key in NAMES["level"] and c.holds_ranks)]
    fitting = [c for c in fitting if not c.holds_marks] or [
        c for c in fitting if c.key not in NAMES["level"]
    ]
    unknown = [c for c in columns if c not in named and _is_unknown(c) and not c.holds_dates]
    # A column that is mostly empty comes last, unless its cells may be merged down a group.
    unknown = [column for column in unknown if column.is_full or roles.by_word] or unknown
    texts = [column for column in unknown if fits(column) and not column.holds_ranks]
    if named and (fitting or not texts):
        return _first_spellings([*fitting, *named])
    # "Shape" and "Case" are settings, unless nothing else can be the label.
    candidates = texts or unknown or _named(columns, "shape", "case")
    return _numbered(columns, NAMES["label"]) or roles.only(candidates, _WHICH_LABELS)


def _may_be(role: str, column: Column, roles: Roles) -> bool:
    """Whether the cells bear out the column's name."""
    if role not in _OTHER_ROLES[column.scope]:
        return False
    if role in _OF_A_WORD:
        return roles.by_word
    if role == "level" and column.key in NAMES["label"]:
        return column.holds_ranks
    if role == "puzzle":
        return not column.holds_dates
    must_fit = role in _FITS and (column.scope or role == "hints")
    return not must_fit or any(map(_FITS[role], column.sample))


def _role_by_cells(column: Column, roles: Roles) -> str:
    """For a column whose name gave it no role."""
    # Remarks, ids, or the numbers or letters of the groups.
    is_label = column.key in NAMES["label"]
    says_nothing = column.holds_marks if is_label else _NEEDS_NO_WARNING.fullmatch(column.key)
    # A "Day" may hold dates, but the day on which a file was "updated" is not its puzzle's.
    if not column.sample or (says_nothing and column.key not in NAMES["puzzle"]):
        return SKIP
    is_named = bool(_DATE_NAME.fullmatch(column.key)) and not column.mostly(_FITS["hints"])
    if (is_named or column.holds_dates) and not any(map(column.overlaps, roles.columns("date"))):
        roles.is_sure &= is_named
        return "date"
    if says_nothing:
        return SKIP
    if not column.scope and column.comes_in_runs(_WORD_RUNS if roles.by_word else _GROUP_RUNS):
        roles.is_sure = False
        return "puzzle"
    if column.name or not column.holds_ranks or roles.columns("level"):
        return UNREAD
    # Under a header, a first column of numbers with no name is the sheet's own count of rows.
    is_count = column.index == 0 and column.mostly(str.isdigit) and any(c.name for c in roles.of)
    return SKIP if is_count else "level"


def _holds_boards(roles: Roles) -> bool:
    lists = [column for column in roles.columns("words") if not column.scope]
    listed = sum(min(len(cell_words(cell)) for cell in column.sample) for column in lists)
    return len(roles.columns("word")) + listed >= SHAPES[0].tiles
