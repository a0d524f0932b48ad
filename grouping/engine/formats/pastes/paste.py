"""The words of a board, as people paste them: lines, then the board's lines, then their cells."""

import json
import re
from dataclasses import dataclass
from functools import cache
from itertools import dropwhile

from grouping.engine.errors import InputError
from grouping.engine.formats import splitting
from grouping.engine.formats.containers.syntaxes import parse
from grouping.engine.formats.decoding import without_debris
from grouping.engine.formats.fields import NAMES, name_key
from grouping.engine.formats.limits import MAX_PASTE_BYTES
from grouping.engine.formats.pastes.copied_pages import board_lines
from grouping.engine.formats.pastes.markers import without_markers
from grouping.engine.formats.pastes.phrases import IsPhrase, join_phrases
from grouping.engine.formats.pastes.remarks import check_board, reading_notes
from grouping.engine.formats.splitting import COMMA, FEWEST_WORDS, SEPARATORS, SPACE, split
from grouping.engine.puzzle import BOARD_SIZES, GROUP_SIZE
from grouping.engine.shape import SIDES
from grouping.engine.translation import gettext
from grouping.engine.words import tidy, word_key

Rows = list[list[str]]

_CODE = re.compile(r"""(?:[\w ]{1,40}=\s*)?([\[({'].*[\])}']);?""", re.DOTALL)
_FENCE_OR_RULE = re.compile(r"```.*|[-=*]{3,}")
_OPENING = re.compile(r"""^[^,;|\t:"“]{1,60}(?:: |：)""")
# A flag, or a sign with its style, keycap, skin tone or tags, and any signs that are joined to it.
_EMOJI = re.compile("[🇦-🇿]{2}|.(?:[\ufe0e\ufe0f\u20e3🏻-🏿\U000e0020-\U000e007f]|\u200d.)*")
# The full stop of a list written as a sentence, but not that of "MRS."
_FULL_STOP = re.compile(r"^([^.]{4,})\.$")


@dataclass(frozen=True)
class Paste:
    words: list[str]
    notes: list[str]  # each choice of the reader's that the user should check


def read_words(text: str) -> list[str]:
    """The words of `read_paste`, without its notes."""
    return read_paste(text).words


def read_paste(
    text: str, *, last_group: bool = False, is_phrase: IsPhrase = lambda text: False
) -> Paste:
    """8, 12, 16 or 20 different words, in the order given, or InputError with what was read.

    With `last_group`, four words will do too. Where only spaces part the tiles, `is_phrase` says
    which neighbours, such as "ICE CREAM", can be one tile.
    """
    lines = _lines(text)
    code = _CODE.fullmatch("\n".join(lines))
    if code and (strings := _listed(code[1])):
        rows, is_spaced, lines = [strings], False, []
    else:
        if code and code[1].startswith(("[", "{")):  # a list whose words have no quotes
            lines = _lines(re.sub(r"\[|\],?", "\n", code[1][1:-1]))
        board = board_lines(without_markers(lines), lambda run: _count(_rows(run)[0]))
        rows, is_spaced = _rows(board)
    rows = [tiles for row in rows if (tiles := [*filter(word_key, map(tidy, row))])]
    left_out = _lines_left_out(lines, rows)
    for column in (0, -1):
        if len(rows) > 1 and all(_is_label(row, column) for row in rows):
            left_out += [row.pop(column) for row in rows]
    cells = {cell for row in rows for cell in row}
    rows = join_phrases(rows, cache(is_phrase)) if is_spaced else rows
    words = [word for row in rows for word in row]
    # Four lines of several words are a grid that could not be parted, and not the last four tiles.
    is_grid = len(rows) > 1 and sum(len(word.split()) >= FEWEST_WORDS for word in words) >= SIDES[0]
    sizes = (GROUP_SIZE, *BOARD_SIZES) if last_group and not is_grid else BOARD_SIZES
    check_board(rows, sizes, is_spaced, left_out)
    phrases = [word for word in words if word not in cells]
    return Paste(words, list(reading_notes(rows, phrases, is_spaced, left_out)))


def _lines(text: str) -> list[str]:
    if len(text) > MAX_PASTE_BYTES or len(text.encode(errors="replace")) > MAX_PASTE_BYTES:
        message = gettext("The text is over the limit of %(limit)d KB. Paste only the words.")
        raise InputError(message % {"limit": MAX_PASTE_BYTES // 1024})
    text = re.sub("[\xa0\u2000-\u200a\u202f]", " ", without_debris(text))
    lines = map(str.strip, splitting.lines_of(text))
    return [line for line in lines if word_key(line) and not _FENCE_OR_RULE.fullmatch(line)]


def _lines_left_out(lines: list[str], rows: Rows) -> list[str]:
    if len(rows) > BOARD_SIZES[-1]:  # too many for a board, and slow to search
        return []
    worded = [tidy(line) for line in lines if any(map(str.isalpha, line))]
    return [line for line in worded if not any(all(tile in line for tile in row) for row in rows)]


def _is_label(row: list[str], column: int) -> bool:
    others = row[1:] if column == 0 else row[:-1]
    # A phone capitalises the first word of each line, so in a row of four that alone is no sign.
    is_plausible = len(others) == GROUP_SIZE or (len(others) in SIDES and "".join(others).isupper())
    return is_plausible and splitting.stands_out(row[column], others)


def _listed(code: str) -> list[str]:
    """The words of a JSON or Python list, flat or in rows."""
    try:
        return _strings(parse(code))
    except json.JSONDecodeError:
        return splitting.listed_strings(code)


def _strings(value: object) -> list[str]:
    if isinstance(value, dict):
        names = {name_key(name): child for name, child in value.items()}
        for name in (*NAMES["words"], "content", "word", "text"):
            if name in names:
                return _strings(names[name])
        value = [child for child in value.values() if isinstance(child, dict | list)]
    if isinstance(value, list):
        return [word for child in value for word in _strings(child)]
    return [] if value is None else [str(value)]


def _rows(lines: list[str]) -> tuple[Rows, bool]:
    """The tiles of each line, and whether nothing but single spaces parted them."""
    if any(map(splitting.is_table_rule, lines)):
        return _unquoted(_markdown_rows(lines)), False
    if readings := _readings(lines):
        boards = [rows for rows in readings if _count(rows) in BOARD_SIZES]
        return _unquoted(boards[0] if boards else max(readings, key=_count)), False
    rows = [_spaced(_unlabelled(line)) for line in lines]
    # Spaces part tiles only in a few long lines, never in a list of phrases.
    if rows and len(rows) / 2 <= sum(len(row) >= GROUP_SIZE for row in rows) <= SIDES[-1]:
        return _unquoted(_without_titles(rows, FEWEST_WORDS)), any(" " in line for line in lines)
    return _unquoted([[line.rstrip(",;，、") or line] for line in lines]), False


def _readings(lines: list[str]) -> list[Rows]:
    """By each separator that most lines use, as opposed to one that is only in a tile or two."""
    lists = [_unlabelled(line) if splitting.holds_list(line) else line for line in lines]
    readings = []
    for mark, numbers in (*((mark, True) for mark in SEPARATORS), (COMMA, False)):
        rows = [split(line, mark, numbers=numbers) for line in lists]
        if _count([row for row in rows if row[1:]]) >= max(len(rows), GROUP_SIZE):
            if mark == COMMA and rows[-1][1:]:
                rows[-1][-1] = _FULL_STOP.sub(r"\1", rows[-1][-1]).removeprefix("and ")
            readings.append(rows if lines[0].endswith(",") else _without_titles(rows, 2))
    return readings


def _unlabelled(line: str) -> str:
    """Takes off an opening such as "Words:", but leaves a tile such as ALIEN: COVENANT."""
    is_tile = COMMA.split(line)[0].isupper() and not re.search("(?:WORDS|TILES):", line)
    return line if is_tile else _OPENING.sub("", line)


def _without_titles(rows: Rows, fewest: int) -> Rows:
    """Without the rows of under `fewest` cells that stand above a grid, or above each row."""
    rows = list(dropwhile(lambda row: len(row) < fewest, rows))
    are_labels = all(len(row) < fewest for row in rows[1::2]) and len(rows) % 2
    return rows[::2] if are_labels and all(len(row) == GROUP_SIZE for row in rows[::2]) else rows


def _markdown_rows(lines: list[str]) -> Rows:
    table = [line for line in lines if "|" in line and not splitting.is_table_rule(line)]
    head, *body = [[*filter(None, splitting.table_cells(line))] for line in table] or [[]]
    # Markdown demands a header, so people put either the first four tiles there or a filler.
    is_filler = len({re.sub(r"\d", "", cell) for cell in head}) == 1 or head == list("ABCD")
    stands_out = "".join(map("".join, body)).isupper() and not any(map(str.isupper, head))
    return body if is_filler or stands_out else [head, *body]


def _spaced(line: str) -> list[str]:
    """Emoji need not even a space between them."""
    has_only_emoji = not (" " in line or line.isascii() or any(map(str.isalpha, line)))
    return _EMOJI.findall(line) if has_only_emoji else split(line.replace("\t", " "), SPACE)


def _unquoted(rows: Rows) -> Rows:
    cells = iter(splitting.unwrap([cell for row in rows for cell in row]))
    return [[next(cells) for _ in row] for row in rows]


def _count(rows: Rows) -> int:
    return sum(map(len, rows))
