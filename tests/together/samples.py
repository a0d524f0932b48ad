"""Results made directly, without playing a board."""

import zlib

from grouping.catalog.boards import find_board
from grouping.catalog.outlines import outline_for
from grouping.engine.results import GameResult, places_of
from grouping.storage import result_codes


def result_on(address, guesses, **details):
    board = find_board(address)
    puzzle = board.puzzle
    details.setdefault("serial", zlib.crc32(details.get("name", "").encode()) % 2**16)
    tiles = (frozenset(map(puzzle.tiles.index, words)) for words in guesses)
    return GameResult(outline_for(board), tuple(places_of(puzzle, t) for t in tiles), **details)


def link_to(address, guesses, **details):
    code = result_codes.seal(result_on(address, guesses, **details))
    return f"http://testserver/{address}/?result={code}"
