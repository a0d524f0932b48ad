"""Tiles of several words, in a paste where nothing but single spaces parts the tiles."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice, pairwise

from grouping.engine.errors import InputError
from grouping.engine.formats.fields import quote
from grouping.engine.formats.pastes.copied_pages import is_chrome
from grouping.engine.formats.splitting import SEPARATORS, SPACE, split, stands_out
from grouping.engine.puzzle import GROUP_SIZE, TILE_COUNT
from grouping.engine.shape import LARGEST, SIDES
from grouping.engine.translation import gettext

IsPhrase = Callable[[str], bool]

_LONGEST_PHRASE = 4  # words
_MOST_JOINS = 8  # in one line, which bounds the search


def join_phrases(lines: list[str], is_phrase: IsPhrase) -> tuple[list[str], list[str]]:
    """The lines with tabs between their tiles, and the phrases. Raises InputError if unsure."""
    rows = _spaced_rows(lines)
    widths = list(map(len, rows.values()))
    size = TILE_COUNT if len(widths) == 1 and widths[0] >= 2 * GROUP_SIZE else GROUP_SIZE
    if max(widths, default=0) <= size or widths.count(size) >= GROUP_SIZE:
        return lines, []
    tiles = {line: _only_way(words, size, is_phrase) for line, words in rows.items()}
    unclear = next((line for line in rows if not tiles[line]), None)
    if unclear is None:
        phrases = [tile for line in rows for tile in tiles[line] if tile not in rows[line]]
        return ["\t".join(tiles.get(line, [line])) for line in lines], phrases
    if _must_ask(list(rows.values()), is_phrase):
        message = gettext(
            "%(row)s has %(count)d words for %(size)d tiles. Which words belong together? "
            "Put commas between the tiles."
        )
        raise InputError(
            message % {"row": quote(unclear), "count": len(rows[unclear]), "size": size}
        )
    return lines, []


def _spaced_rows(lines: list[str]) -> dict[str, list[str]]:
    """The words of each line that could be a row of a grid, if nothing but spaces parts them."""
    lines = [line for line in lines if not is_chrome(line)]
    if len(lines) > LARGEST.groups + 1 or any(mark.search("\n".join(lines)) for mark in SEPARATORS):
        return {}
    rows = {line: words for line in lines if len(words := split(line, SPACE)) >= GROUP_SIZE}
    # A title over a grid in capitals is no row of it.
    return {line: words for line, words in rows.items() if line.isupper()} or rows


def _must_ask(rows: list[list[str]], is_phrase: IsPhrase) -> bool:
    """False where each word may well be a tile: in wrapped text, or beside a column of labels."""
    if len(rows) == 1:
        return sum(is_phrase(f"{a} {b}") for a, b in pairwise(rows[0][: 2 * TILE_COUNT])) > 1
    is_labelled = all(len(row) == GROUP_SIZE + 1 for row in rows) and (
        all(stands_out(row[0], row[1:]) for row in rows)
        or all(stands_out(row[-1], row[:-1]) for row in rows)
    )
    return len(rows) >= SIDES[0] and sum(map(len, rows)) != TILE_COUNT and not is_labelled


def _only_way(words: list[str], count: int, is_phrase: IsPhrase) -> list[str]:
    if len(words) > count + _MOST_JOINS:
        return []
    ways = list(islice(_ways(words, count, is_phrase), 2))
    return ways[0] if len(ways) == 1 else []


def _ways(words: Sequence[str], count: int, is_phrase: IsPhrase) -> Iterator[list[str]]:
    """Each way to make `count` tiles of the words, where any tile of several is a phrase."""
    if len(words) == count:
        yield list(words)
        return
    for length in range(1, min(_LONGEST_PHRASE, len(words) - count + 1) + 1) if count else ():
        tile = " ".join(words[:length])
        if length == 1 or is_phrase(tile):
            yield from ([tile, *rest] for rest in _ways(words[length:], count - 1, is_phrase))
