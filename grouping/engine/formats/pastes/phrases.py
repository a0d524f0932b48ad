"""Tiles of several words, in a paste where nothing but single spaces parts the tiles."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice, pairwise

from grouping.engine.errors import InputError
from grouping.engine.formats.fields import quote
from grouping.engine.puzzle import GROUP_SIZE, TILE_COUNT
from grouping.engine.shape import SIDES
from grouping.engine.translation import gettext

IsPhrase = Callable[[str], bool]

_LONGEST_PHRASE = 4  # words
_MOST_JOINS = 8  # in one line, which bounds the search


def join_phrases(rows: list[list[str]], is_phrase: IsPhrase) -> list[list[str]]:
    """Makes a long row four tiles, or a lone one a whole board. Raises InputError if unsure."""
    size = TILE_COUNT if len(rows) == 1 and len(rows[0]) >= 2 * GROUP_SIZE else GROUP_SIZE
    ways = [list(islice(_ways(row, size, is_phrase), 2)) for row in rows]
    unclear = [row for row, found in zip(rows, ways, strict=True) if len(found) != 1]
    if not unclear:
        return [found[0] for found in ways]
    # In wrapped text, or in one line with hardly a phrase, each word may well be a tile.
    is_wrapped = sum(map(len, rows)) == TILE_COUNT and len(rows[0]) > SIDES[-1]
    is_grid = len(rows) >= SIDES[0] and not is_wrapped
    pairs = map(" ".join, pairwise(rows[0][: 2 * TILE_COUNT]))
    if not (is_grid or (len(rows) == 1 and sum(map(is_phrase, pairs)) > 1)):
        return rows
    message = gettext(
        "%(row)s has %(count)d words for %(size)d tiles. Which words belong together? "
        "Put commas between the tiles."
    )
    row = unclear[0]
    raise InputError(message % {"row": quote(" ".join(row)), "count": len(row), "size": size})


def _ways(words: Sequence[str], count: int, is_phrase: IsPhrase) -> Iterator[list[str]]:
    """Each way to make at most `count` tiles of the words, where any of several is a phrase."""
    if len(words) <= count:
        yield list(words)
    elif count and len(words) <= count + _MOST_JOINS:
        for length in range(1, min(_LONGEST_PHRASE, len(words) - count + 1) + 1):
            tile = " ".join(words[:length])
            if length == 1 or is_phrase(tile):
                yield from ([tile, *rest] for rest in _ways(words[length:], count - 1, is_phrase))
