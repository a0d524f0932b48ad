"""The words of a board, as people paste them."""

import json
import re
import unicodedata
from dataclasses import dataclass
from functools import cache
from statistics import mode

from grouping.engine.errors import InputError
from grouping.engine.formats import splitting
from grouping.engine.formats.containers.syntaxes import parse
from grouping.engine.formats.decoding import without_debris
from grouping.engine.formats.fields import NAMES, name_key, quote
from grouping.engine.formats.limits import MAX_PASTE_BYTES
from grouping.engine.formats.pastes import copied_pages
from grouping.engine.formats.pastes.copied_pages import is_chrome, without_chrome
from grouping.engine.formats.pastes.markers import without_markers
from grouping.engine.formats.pastes.phrases import IsPhrase, join_phrases
from grouping.engine.formats.pastes.remarks import check_board, reading_notes
from grouping.engine.formats.splitting import COMMA, SPACE, masked, split, unwrap
from grouping.engine.puzzle import BOARD_SIZES, GROUP_SIZE, MAX_TILE_LENGTH
from grouping.engine.shape import LARGEST, SIDES
from grouping.engine.translation import gettext
from grouping.engine.words import tidy, word_key

_ASSIGNMENT = re.compile(r"[\w ]{1,40}=\s*(?=[\[({])")
_LONG_LINE = 6  # words: no phrase has as many, so spaces must part the tiles
_ABBREVIATION = 4  # characters, as in "MRS.", whose full stop does not end a sentence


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
    lines, notes = _lines(text), []
    if words := _tidied(_from_code("\n".join(lines))):
        rows, left_out = [words], list[str]()
    else:
        joined, phrases = join_phrases(without_markers(lines), cache(is_phrase))
        if phrases:
            message = gettext("Each of these was read as one tile: %(texts)s")
            lines, notes = joined, [message % {"texts": ", ".join(map(quote, phrases))}]
        rows, left_out = _by_line(_tidied(copied_pages.board_in(lines, _from_lines(lines))), lines)
    for column in (0, -1):
        if len(rows) > 1 and all(_is_label(row, column) for row in rows):
            left_out += [row.pop(column) for row in rows]
    words = [word for row in rows for word in row]
    if not (last_group and _is_last_group(words, lines)):
        check_board(words, lines)
    return Paste(words, notes + reading_notes(rows, lines, left_out))


def _lines(text: str) -> list[str]:
    if len(text) > MAX_PASTE_BYTES or len(text.encode(errors="replace")) > MAX_PASTE_BYTES:
        message = gettext("The text is over the limit of %(limit)d KB. Paste only the words.")
        raise InputError(message % {"limit": MAX_PASTE_BYTES // 1024})
    text = re.sub("[\xa0\u2000-\u200a\u202f]", " ", without_debris(text))
    lines = map(str.strip, splitting.lines_of(text))
    return [line for line in lines if word_key(line) and not line.startswith("```")]


def _tidied(items: list[str]) -> list[str]:
    return list(filter(word_key, map(tidy, items)))


def _is_last_group(words: list[str], lines: list[str]) -> bool:
    """Four different tiles, as opposed to the four rows of a grid that could not be parted."""
    are_rows = sum(len(word.split()) >= splitting.FEWEST_WORDS for word in words) >= SIDES[0]
    is_grid = are_rows and set(words) <= set(map(tidy, lines))
    are_tiles = all(len(word) <= MAX_TILE_LENGTH for word in words) and not is_grid
    return len(set(map(word_key, words))) == len(words) == GROUP_SIZE and are_tiles


def _by_line(words: list[str], lines: list[str]) -> tuple[list[list[str]], list[str]]:
    """The words by the line that each came from, and the lines that gave none."""
    rows, left_out, taken = [], [], 0
    for line in map(tidy, lines):
        start, at = taken, 0
        while taken < len(words) and (found := line.find(words[taken], at)) >= 0:
            taken, at = taken + 1, found + len(words[taken])
        if taken > start:
            rows.append(words[start:taken])
        elif any(map(str.isalpha, line)):
            left_out.append(line)
    return (rows, left_out) if taken == len(words) else ([words], [])


def _is_label(row: list[str], column: int) -> bool:
    others = row[1:] if column == 0 else row[:-1]
    # A phone capitalises the first word of each line, so in a row of four that alone is no sign.
    is_plausible = len(others) == GROUP_SIZE or (len(others) in SIDES and "".join(others).isupper())
    return is_plausible and splitting.stands_out(row[column], others)


def _from_code(text: str) -> list[str]:
    """A JSON or Python list, flat or in rows."""
    if assignment := _ASSIGNMENT.match(text):
        text = text[assignment.end() :]
    text = text.removesuffix(";")
    if text[:1] + text[-1:] not in ("[]", "()", "{}"):
        return []
    try:
        return _strings(parse(text))
    except json.JSONDecodeError:
        pass
    if strings := splitting.listed_strings(text):
        return strings
    if text.count(text[0]) == 1:
        return _from_lines([line.strip() for line in text[1:-1].strip().split("\n")])
    rows = re.findall(r"\[([^\[\]]+)\]", text)
    return [word for row in rows for word in unwrap(split(row, COMMA))]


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


def _from_lines(lines: list[str]) -> list[str]:
    if table := _markdown_cells(lines):
        return unwrap(table)
    lines = copied_pages.without_solved_groups(without_markers(lines))
    items = without_chrome(_items(lines))
    if len(items) > 1:
        # The full stop and the "and" of a list written as a sentence.
        in_sentence = any(COMMA.search(line) and line.endswith(items[-1]) for line in lines)
        if in_sentence and items[-1].count(".") == 1 and len(items[-1]) > _ABBREVIATION:
            items[-1] = items[-1].removesuffix(".")
        if in_sentence:
            items[-1] = items[-1].removeprefix("and ")
    return unwrap(items)


def _markdown_cells(lines: list[str]) -> list[str]:
    if not any(map(splitting.is_table_rule, lines)):
        return []
    head, *body = [
        [cell for cell in splitting.table_cells(line) if cell]
        for line in lines
        if "|" in line and not splitting.is_table_rule(line)
    ] or [[]]
    # Markdown demands a header, so people put either the first four tiles there or a filler.
    filler = len({re.sub(r"\d", "", cell) for cell in head}) == 1 or head == list("ABCD")
    cells = [cell for row in body for cell in row]
    if filler or (all(map(str.isupper, filter(str.isalpha, cells))) and _is_mixed_case(head)):
        return cells
    return head + cells


def _is_mixed_case(cells: list[str]) -> bool:
    return all(cell != cell.upper() for cell in cells)


def _items(lines: list[str]) -> list[str]:
    """Splits on the separator that most lines use, not on one that is only in a tile or two."""
    content = [line for line in lines if not is_chrome(line)]
    readings = []
    for mark in splitting.SEPARATORS:
        rows = [_cells(line, mark) for line in content]
        several = [row for row in rows if len(row) > 1]
        if _is_titled_grid(rows, several):
            return [cell for row in several for cell in row]
        if sum(map(len, several)) >= max(len(rows), GROUP_SIZE):
            readings.append(_cut(lines, mark))
    for items in readings:
        if len(without_chrome(items)) in BOARD_SIZES:
            return items
    tight = _cut(lines, COMMA, numbers=False)  # in which 100,200 is two tiles
    if len(tight) in BOARD_SIZES and (readings or len(content) == 1):
        return tight
    return max(readings, key=len) if readings else _unseparated(lines, content)


def _is_titled_grid(rows: list[list[str]], several: list[list[str]]) -> bool:
    """Whether the rows of several cells are a whole board under a few lines of one cell."""
    titles = len(rows) - len(several)
    is_board = sum(map(len, several)) in BOARD_SIZES and min(map(len, several)) >= GROUP_SIZE
    return is_board and 0 < titles < GROUP_SIZE and rows[titles:] == several


def _cut(lines: list[str], mark: re.Pattern[str], *, numbers: bool = True) -> list[str]:
    return [
        item
        for line in lines
        for item in ([line] if is_chrome(line) else _cells(line, mark, numbers))
    ]


def _cells(line: str, mark: re.Pattern[str], numbers: bool = True) -> list[str]:
    cells = split(line, mark, numbers=numbers)
    return (
        split(_unlabelled(line), mark, numbers=numbers)
        if len(cells) >= splitting.FEWEST_WORDS
        else cells
    )


def _unlabelled(line: str) -> str:
    """Takes off an opening such as "Words:", but leaves a tile such as ALIEN: COVENANT."""
    label = re.match(r"[^,;|\t:]{1,60}(?:: |：)", masked(line))
    if not label:
        return line
    first = COMMA.split(line[label.end() :])[0]
    is_tile = line[: label.end()].isupper() and first.isupper()
    return line if is_tile and not re.search("WORDS|TILES", label[0]) else line[label.end() :]


def _unseparated(lines: list[str], content: list[str]) -> list[str]:
    """Each line is a tile, but for those that spaces part."""
    if rows := _spaced_rows(content):
        return [item for line in lines for item in rows.get(line, [line])]
    return [line if is_chrome(line) else line.rstrip(",;，、") or line for line in lines]


def _spaced_rows(lines: list[str]) -> dict[str, list[str]]:
    """Single spaces part tiles only in long lines or an even grid, never in a list of phrases."""
    if len(lines) >= BOARD_SIZES[0]:
        rows = {line: row for line in lines if len(row := _tokens(line)) == GROUP_SIZE}
        return rows if len(lines) / 2 <= len(rows) <= LARGEST.groups else {}
    rows = {line: _tokens(_unlabelled(line)) for line in lines}
    widths = list(map(len, rows.values()))
    if min(widths[:-1], default=_LONG_LINE) >= _LONG_LINE:
        return rows
    return {line: row for line, row in rows.items() if len(row) == mode(widths) >= GROUP_SIZE}


def _tokens(line: str) -> list[str]:
    return [
        piece for token in split(line.replace("\t", " "), SPACE) for piece in _pieces(token, line)
    ]


def _pieces(token: str, line: str) -> list[str]:
    """Each emoji by itself, where a whole line of them has no spaces."""
    if token != line or any(c.isalpha() for c in token) or token.isascii():
        return [token]
    pieces: list[str] = []
    for char in token:
        last = pieces[-1] if pieces else ""
        joins = (
            unicodedata.category(char) in ("Mn", "Me", "Cf")
            or "\U0001f3fb" <= char <= "\U0001f3ff"  # skin tones
            or last.endswith("\u200d")
            or (len(last) == 1 and all("\U0001f1e6" <= c <= "\U0001f1ff" for c in (last, char)))
        )
        if last and joins:
            pieces[-1] += char
        else:
            pieces.append(char)
    return pieces
