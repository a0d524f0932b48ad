"""What to tell someone about their paste: why it is no board, or what they should check."""

from collections import Counter
from collections.abc import Iterator
from statistics import mode

from grouping.engine.errors import InputError
from grouping.engine.formats.fields import quote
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


def check_board(
    rows: list[list[str]], sizes: tuple[int, ...], is_spaced: bool, left_out: list[str]
) -> None:
    """Raises InputError, with what was read, unless the words are a board of one of these sizes."""
    words = [word for row in rows for word in row]
    if not words:
        raise InputError(gettext("No words were found. Paste the words of the board."))
    if len(word := max(words, key=len)) > MAX_TILE_LENGTH:
        fault = ngettext(
            "%(word)s has %(count)s character; the limit for a tile is %(limit)d.",
            "%(word)s has %(count)s characters; the limit for a tile is %(limit)d.",
            len(word),
        ) % {"word": quote(word), "count": figure(len(word)), "limit": MAX_TILE_LENGTH}
        raise InputError(f"{fault} {gettext(_USE_COMMAS)}")
    faults = list(_repeats(words))
    if len(words) not in sizes:
        faults = [board_size_fault(len(words)), *_odd_row(rows), *faults]
        # Commas mend a phrase that was cut up, or tiles that ran together, but no missing tile.
        is_cut_up = len(words) % GROUP_SIZE < GROUP_SIZE - 1 or len(words) > TILE_COUNT
        ran_together = len(words) < BOARD_SIZES[0] and any(" " in word for word in words)
        faults += [gettext(_USE_COMMAS)] if ran_together or (is_cut_up and is_spaced) else []
        faults += [f"{_not_read(left_out)}."] if left_out else []
    if faults:
        shown = " | ".join(words[:_MOST_SHOWN] + ["…"] * (len(words) > _MOST_SHOWN))
        raise InputError(" ".join([*faults, gettext("Read as: %(words)s") % {"words": shown}]))


def _repeats(words: list[str]) -> Iterator[str]:
    spelling = {word_key(word): word for word in reversed(words)}
    for key, count in Counter(map(word_key, words)).most_common(_MOST_NAMED):
        if count == 2:
            yield gettext("“%(word)s” is there twice.") % {"word": spelling[key]}
        elif count > 2:
            yield ngettext(
                "“%(word)s” is there %(count)d time.", "“%(word)s” is there %(count)d times.", count
            ) % {"word": spelling[key], "count": count}


def _odd_row(rows: list[list[str]]) -> Iterator[str]:
    usual = mode(map(len, rows))
    odd = [(number, row) for number, row in enumerate(rows, 1) if len(row) != usual]
    if len(rows) in SIDES and usual in SIDES and len(odd) == 1:
        ((number, row),) = odd
        yield ngettext(
            "Row %(number)d (%(row)s) has %(count)d word, and the others have %(usual)d.",
            "Row %(number)d (%(row)s) has %(count)d words, and the others have %(usual)d.",
            len(row),
        ) % {"number": number, "row": quote(", ".join(row)), "count": len(row), "usual": usual}


def reading_notes(
    rows: list[list[str]], phrases: list[str], is_spaced: bool, left_out: list[str]
) -> Iterator[str]:
    widths = set(map(len, rows))
    if phrases:
        message = gettext("Each of these was read as one tile: %(texts)s")
        yield message % {"texts": ", ".join(map(quote, phrases))}
    elif is_spaced and widths != {GROUP_SIZE}:
        yield gettext(
            "Each space was taken to end a tile. If a tile has more than one word, "
            "put commas or line breaks between the tiles."
        )
    if widths == {GROUP_SIZE + 1}:
        yield gettext("The first column was read as tiles. If it holds labels, take it out.")
    if left_out:
        yield _not_read(left_out)


def _not_read(texts: list[str]) -> str:
    shown = [*map(quote, texts[:_MOST_NAMED]), *["…"] * (len(texts) > _MOST_NAMED)]
    return gettext("Not read as tiles: %(texts)s") % {"texts": ", ".join(shown)}
