"""What to tell someone about their paste: why it is no board, or what they should check."""

from collections import Counter
from itertools import pairwise

from grouping.engine.errors import InputError
from grouping.engine.formats.fields import quote
from grouping.engine.formats.pastes.copied_pages import is_chrome
from grouping.engine.formats.splitting import FEWEST_WORDS, SEPARATORS, SPACE, split
from grouping.engine.puzzle import (
    BOARD_SIZES,
    GROUP_SIZE,
    MAX_TILE_LENGTH,
    TILE_COUNT,
    board_size_fault,
)
from grouping.engine.shape import SIDES
from grouping.engine.translation import figure, gettext, gettext_noop, ngettext
from grouping.engine.words import word_key

_USE_COMMAS = gettext_noop("Put commas or line breaks between the tiles.")
_MOST_SHOWN = 30  # of the words read
_MOST_NAMED = 4  # of the repeated words, or the lines left out


def check_board(words: list[str], lines: list[str]) -> None:
    """Raises InputError, with what was read, unless the words are a board."""
    if not words:
        raise InputError(gettext("No words were found. Paste the words of the board."))
    if len(word := max(words, key=len)) > MAX_TILE_LENGTH:
        fault = ngettext(
            "%(word)s has %(count)s character; the limit for a tile is %(limit)d.",
            "%(word)s has %(count)s characters; the limit for a tile is %(limit)d.",
            len(word),
        ) % {"word": quote(word), "count": figure(len(word)), "limit": MAX_TILE_LENGTH}
        raise InputError(f"{fault} {gettext(_USE_COMMAS)}")
    faults = _repeats(words)
    if len(words) not in BOARD_SIZES:
        words, odd_row = _as_grid(lines) or (words, "")
        faults = [board_size_fault(len(words)), *filter(None, [odd_row]), *faults]
        # Commas mend a phrase that was cut up, or tiles that ran together, but no missing tile.
        is_cut_up = len(words) % GROUP_SIZE < GROUP_SIZE - 1 or len(words) > TILE_COUNT
        ran_together = len(words) < BOARD_SIZES[0] and any(" " in word for word in words)
        if ran_together or (is_cut_up and _is_spaced(words, lines)):
            faults.append(gettext(_USE_COMMAS))
    if faults:
        shown = " | ".join(words[:_MOST_SHOWN] + ["…"] * (len(words) > _MOST_SHOWN))
        raise InputError(" ".join([*faults, gettext("Read as: %(words)s") % {"words": shown}]))


def _repeats(words: list[str]) -> list[str]:
    spelling = {word_key(word): word for word in reversed(words)}
    faults = []
    for key, count in Counter(map(word_key, words)).most_common(_MOST_NAMED):
        message = ngettext(
            "“%(word)s” is there %(count)d time.", "“%(word)s” is there %(count)d times.", count
        )
        message = gettext("“%(word)s” is there twice.") if count == 2 else message
        faults += [message % {"word": spelling[key], "count": count}] * (count > 1)
    return faults


def _as_grid(lines: list[str]) -> tuple[list[str], str] | None:
    """The cells of a grid that is even but for one row, and a sentence that names the row."""
    lines = [line for line in lines if not is_chrome(line)]
    for mark in (*SEPARATORS, SPACE) if len(lines) in SIDES else ():
        rows = [split(line, mark) for line in lines]
        usual = Counter(map(len, rows)).most_common(1)[0][0]
        odd = [n for n, row in enumerate(rows) if len(row) != usual]
        cells = [cell for row in rows for cell in row]
        if usual >= FEWEST_WORDS and len(odd) == 1 and len(cells) not in BOARD_SIZES:
            count = len(rows[odd[0]])
            return cells, ngettext(
                "Row %(number)d (%(row)s) has %(count)d word, and the others have %(usual)d.",
                "Row %(number)d (%(row)s) has %(count)d words, and the others have %(usual)d.",
                count,
            ) % {"number": odd[0] + 1, "row": quote(lines[odd[0]]), "count": count, "usual": usual}
    return None


def _is_spaced(words: list[str], lines: list[str]) -> bool:
    """Whether a single space was taken to part two tiles."""
    text = "\n".join(lines)
    return any(f"{a} {b}" in text and f"{a} {b}" not in words for a, b in pairwise(words))


def reading_notes(rows: list[list[str]], lines: list[str], left_out: list[str]) -> list[str]:
    """`rows` are the words of the board, by the line that each was on."""
    notes = []
    widths = {len(row) for row in rows}
    if widths != {GROUP_SIZE} and _is_spaced([word for row in rows for word in row], lines):
        message = gettext(
            "Each space was taken to end a tile. If a tile has more than one word, "
            "put commas or line breaks between the tiles."
        )
        notes.append(message)
    if widths == {GROUP_SIZE + 1}:
        message = gettext("The first column was read as tiles. If it holds labels, take it out.")
        notes.append(message)
    if left_out:
        shown = [*map(quote, left_out[:_MOST_NAMED]), *["…"] * (len(left_out) > _MOST_NAMED)]
        notes.append(gettext("Not read as tiles: %(texts)s") % {"texts": ", ".join(shown)})
    return notes
