"""The role of each column: by its name if its cells bear that out, or else by its cells alone."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from string import digits

from grouping.engine.formats import fields
from grouping.engine.formats.fields import NAMES, SETTINGS, quote
from grouping.engine.formats.splitting import FEWEST_WORDS, cell_words, stands_out
from grouping.engine.formats.tables.columns import (
    Column,
    look_like_labels,
    numbered_names,
    word_series,
)
from grouping.engine.puzzle import RULE_NAMES
from grouping.engine.shape import LARGEST, SHAPES, SIDES, STANDARD, Shape
from grouping.engine.translation import gettext

SKIP, UNREAD = "skip", "unread"  # a column that is left out quietly, or with a warning
ROLES = (*NAMES, SKIP)

_OF_A_GROUP = ("level", "note", "date")
_OF_A_WORD = ("position", "row", "column", "alt")
_ALLOWED = {"": (*_OF_A_GROUP, *SETTINGS, "puzzle"), "group": _OF_A_GROUP, "puzzle": SETTINGS}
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
_DATE_NAME = re.compile(r"(?<!up)(?<!vali)(?<!candi)date|publi[sc]|release|schedule")
_GROUP_RUNS, _WORD_RUNS = SIDES, range(SHAPES[0].tiles, LARGEST.tiles + 1)  # rows in a puzzle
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


def find_roles(columns: Sequence[Column], shape: Shape) -> Roles:
    roles = Roles()
    of_groups = [column for column in columns if column.scope != "puzzle"]
    words = _named_words(of_groups) or _unnamed_words(of_groups, shape, roles)
    for column in words:
        may_list = len(words) == 1 or column.key.rstrip(digits) in NAMES["words"]
        roles.of[column] = "words" if may_list and column.holds_lists else "word"
    _find_label([column for column in of_groups if column not in words], roles)
    for place in numbered_names([column.name for column in columns]).get("position", ()):
        roles.of.setdefault(columns[place], "position")
    for role in (*_ALLOWED[""], *(_OF_A_WORD if roles.by_word else ())):
        named = [c for c in _named(columns, role) if c not in roles.of and _may_have(c, role)]
        roles.of |= dict.fromkeys(_first_spellings(named), role)
    for column in columns:
        if column not in roles.of:
            roles.of[column] = _role_by_cells(column, roles)
    roles.doubt = _whole_boards(roles) or roles.doubt
    return roles


def _named(columns: Sequence[Column], *roles: str) -> list[Column]:
    """The columns that have a name of these roles, with the best name first."""
    names = [name for role in roles for name in NAMES[role]]
    if roles == ("title",) and any(column.scope for column in columns):
        names.append("name")
    return sorted((c for c in columns if c.key in names), key=lambda c: names.index(c.key))


def _first_spellings(columns: Sequence[Column]) -> list[Column]:
    """The first column, with any that stand in for it in other rows, as JSON's keys may."""
    chosen: list[Column] = []
    for column in columns:
        if not any(map(column.overlaps, chosen)):
            chosen.append(column)
    return chosen


def _named_words(columns: Sequence[Column]) -> list[Column]:
    if series := word_series([column.name for column in columns])[1]:
        return [columns[place] for place in series]
    named = _named(columns, "words", "word")
    if lists := [column for column in named if column.holds_lists]:
        return _first_spellings(lists)
    for column in named:
        # One header may be merged over several columns, or be the same over each.
        run = [column]
        for other in columns[column.index + 1 :]:
            if other.key not in ("", column.key) or not other.is_full:
                break
            run.append(other)
        if len(run) >= FEWEST_WORDS:
            return run
    varied = [column for column in named if column.is_varied]
    return varied[:1] or ([] if any(column.is_varied for column in columns) else named[:1])


def _unnamed_words(columns: Sequence[Column], shape: Shape, roles: Roles) -> list[Column]:
    """A column of lists, or of words beside their labels, or else all columns but the label."""
    roles.is_sure = not any(column.name for column in columns)
    columns = [c for c in columns if c.key in NAMES["label"] or not _is_known(c)]
    lists = [column for column in columns if column.holds_lists]
    varied = [column for column in columns if column.is_varied and not column.holds_dates]
    varied = [column for column in varied if not column.holds_ranks] or varied
    if lists and len(varied) <= FEWEST_WORDS:
        return [_only(lists, roles, gettext("The words could be in %(columns)s."))]
    if 0 < len(varied) < FEWEST_WORDS and any(column.gathers_words for column in columns):
        return [_only(varied, roles, gettext("The words could be in %(columns)s."))]
    cells = _without_margins(list(columns), shape)
    if labels := [c for c in _named(cells, "label") if c.variety(STANDARD.groups) > 1 / 2]:
        return [column for column in cells if column is not labels[0]]
    if len(cells) <= FEWEST_WORDS - 1:
        return []
    return cells[:-1] if _is_label_last(cells, shape, roles) else cells[1:]


def _is_known(column: Column) -> bool:
    roles = (*_ALLOWED[""], *_OF_A_WORD)
    is_named = any(column.key in NAMES[role] for role in roles)
    return is_named or bool(_NEEDS_NO_WARNING.fullmatch(column.key))


def _without_margins(columns: list[Column], shape: Shape) -> list[Column]:
    """Without the columns of dates, weeks, numbers or colours that stand around the groups."""
    columns = [column for column in columns if not column.comes_in_runs(_GROUP_RUNS)]
    for column in (*columns[:2], *columns[2:][-1:]):
        rest = [other for other in columns if other is not column]
        is_marker = column.holds_ranks or column.holds_dates or column.variety(SIDES[0]) < 1 / 2
        if is_marker and len(rest) > FEWEST_WORDS:
            words = [cell for other in rest[1:] for cell in other.sample]
            precedes_labels = column is columns[0] and look_like_labels(rest[0].sample, words)
            columns = rest if len(rest) > shape.size or precedes_labels else columns
    return columns


def _is_label_last(columns: Sequence[Column], shape: Shape, roles: Roles) -> bool:
    """Letter case can say so. A last column that is merely long casts doubt on the first."""
    rows = list(zip(*(column.sample for column in columns), strict=False))
    if len(columns) != shape.size + 1 or not all(column.is_full for column in columns):
        return False
    marked = sum(stands_out(row[-1], list(row[:-1])) for row in rows)
    *others, last = (sum(map(len, cells)) for cells in zip(*rows, strict=True))
    is_wordy = last > _WORDIER * max(others) and last > _LABEL_LENGTH * len(rows)
    if marked < len(rows) and (is_wordy or 2 * marked > len(rows)):
        roles.doubt = gettext("The labels could be in the first column or the last.")
    return marked == len(rows)


def _find_label(columns: Sequence[Column], roles: Roles) -> None:
    """A label differs from group to group, which a topic over the whole puzzle does not."""

    def fits(column: Column) -> bool:
        if roles.by_word:
            return column.gathers_words and not column.comes_in_runs(_WORD_RUNS)
        runs = [column.sample[n : n + STANDARD.groups] for n in range(0, len(column.sample), 4)]
        return sum(map(len, map(set, runs))) > 0.8 * len(column.sample)

    named = _named(columns, "label")
    # Under "Group", numbers and colours are levels, if anything else could be the label.
    fitting = [c for c in named if fits(c) and not (c.holds_ranks and c.key in NAMES["level"])]
    unknown = [c for c in columns if c not in named and not _is_known(c) and c.sample]
    unknown = [c for c in unknown if not c.holds_dates and (c.is_full or roles.by_word)] or unknown
    texts = [column for column in unknown if fits(column) and not column.holds_ranks]
    if fitting or (named and not texts):
        chosen = _first_spellings([*fitting, *(c for c in named if c.sample), *named])
    elif series := [
        p for s, p in numbered_names([c.name for c in columns]).items() if s in NAMES["label"]
    ]:
        chosen = [columns[place] for place in series[0]]
    elif unknown:
        chosen = [_only(texts or unknown, roles, gettext("The labels could be in %(columns)s."))]
        roles.is_sure &= not chosen[0].name
    else:
        chosen = [column for column in columns if column.key in ("shape", "case")][:1]
    roles.of |= dict.fromkeys(chosen, "label")


def _only(candidates: Sequence[Column], roles: Roles, doubt: str) -> Column:
    """The one candidate. If there are several, the author is asked."""
    if len(candidates) > 1:
        roles.doubt = doubt % {"columns": gettext(" or ").join(map(column_name, candidates[:4]))}
    return candidates[0]


def column_name(column: Column) -> str:
    return quote(column.name or next(iter(column.sample), ""))


def _may_have(column: Column, role: str) -> bool:
    if role not in _ALLOWED[column.scope] and role not in _OF_A_WORD:
        return False
    if role == "level" and column.key in NAMES["label"]:
        return column.holds_ranks
    if role == "puzzle":
        return not column.holds_dates
    must_fit = role in _FITS and (column.scope or role == "hints")
    return not must_fit or any(map(_FITS[role], column.sample))


def _role_by_cells(column: Column, roles: Roles) -> str:
    is_remark = _NEEDS_NO_WARNING.fullmatch(column.key) and column.key not in NAMES["label"]
    if not column.sample or (
        is_remark and not (column.key in NAMES["puzzle"] and column.holds_dates)
    ):
        return SKIP
    is_switch = column.mostly(lambda text: text.lower() in fields.SWITCHES)
    is_date = column.holds_dates or (_DATE_NAME.search(column.key) and not is_switch)
    if is_date and not any(map(column.overlaps, roles.columns("date"))):
        roles.is_sure &= bool(_DATE_NAME.search(column.key))
        return "date"
    if not column.scope and column.comes_in_runs(_WORD_RUNS if roles.by_word else _GROUP_RUNS):
        roles.is_sure = False
        return "puzzle"
    if column.name:
        return UNREAD
    # Under a header, a first column of numbers with no name is the sheet's own count of rows.
    if column.index == 0 and column.mostly(str.isdigit) and any(c.name for c in roles.of):
        return SKIP
    return "level" if column.holds_ranks and not roles.columns("level") else UNREAD


def _whole_boards(roles: Roles) -> str:
    """Only the author knows whether the words of a whole board are in the order of its groups."""
    count = len(roles.columns("word"))
    for column in roles.columns("words"):
        count += min(len(cell_words(cell)) for cell in column.sample) * (column.scope == "")
    if count < SHAPES[0].tiles:
        return ""
    doubt = gettext("Each row seems to hold a whole board of %(count)d words, and not one group.")
    return doubt % {"count": count}
