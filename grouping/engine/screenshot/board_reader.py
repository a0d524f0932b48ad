"""From a picture to its tiles: reads each by itself, and says if they may not be the board."""

from __future__ import annotations

from statistics import median
from typing import TYPE_CHECKING

import numpy as np

from grouping.engine.errors import InputError
from grouping.engine.puzzle import GROUP_SIZE
from grouping.engine.screenshot.board_finder import Board, find_board
from grouping.engine.screenshot.grids import Row
from grouping.engine.screenshot.recogniser import load_recogniser, scaled_width
from grouping.engine.screenshot.regions import Box
from grouping.engine.screenshot.surroundings import may_lack_a_column, may_lack_a_row
from grouping.engine.screenshot.tile_text import Lines, Reading, are_buttons, spelt
from grouping.engine.translation import gettext

if TYPE_CHECKING:
    from PIL.Image import Image

_MOST_TEXT = 14_000  # all lines end to end, in the recogniser's pixels; a usual board has 3,000
_SMALLEST_LINE = 14  # pixels, with its margins: capitals of 7
_WHOLE_TILE = 0.88  # the share of its width and height that a tile must have in the picture
_SAME_COLOUR = 12  # of 255, in each channel


def read_board(picture: Image) -> Reading:
    """Raises InputError."""
    if (board := find_board(picture)) is None:
        raise _no_board()
    lines = [line for row in board.cells for cell in row for line in cell.lines]
    if sum(map(scaled_width, lines)) > _MOST_TEXT:
        raise InputError(gettext("The grid in the picture has too much text to be a board."))
    rows, letters, lost_a_row = _read_rows(board)
    if not rows:
        raise _no_board()
    clipped = [_is_clipped(box, board) for row in rows for box in row]
    tiles = [
        tile._replace(doubtful=tile.doubtful or is_clipped)
        for tile, is_clipped in zip(spelt(letters), clipped, strict=True)
    ]
    if median(map(len, lines)) < _SMALLEST_LINE:
        warning = gettext("The picture is too small to read well. Send a larger one if you can.")
    elif board.has_rival:
        warning = gettext("The picture seems to hold more than one board. Only one was read.")
    elif may_lack_a_column(board.scene, rows):
        warning = gettext("A column of tiles may be cut off, so words may be missing.")
    elif lost_a_row or len(tiles) % GROUP_SIZE or may_lack_a_row(board.scene, rows):
        warning = gettext("A row of tiles may be cut off, so words may be missing.")
    elif sum(clipped) >= min(len(rows), len(rows[0])):
        warning = gettext("Some tiles are partly cut off, so letters may be missing.")
    else:
        warning = ""
    return Reading(tiles, warning)


def _read_rows(board: Board) -> tuple[list[Row], list[Lines], bool]:
    """The rows of tiles, each tile's letters, and whether a row showed too little to be read."""
    read = load_recogniser().read
    tile_colour = np.median([cell.colour for row in board.cells for cell in row], axis=0)
    rows: list[Row] = []
    tiles: list[Lines] = []
    lost_a_row = False
    for boxes, cells in zip(board.grid.rows, board.cells, strict=True):
        letters = [[read(line) for line in cell.lines] for cell in cells]
        is_short = board.grid.is_short(boxes)
        if (is_short or len(board.cells) == 1) and are_buttons(letters):
            continue
        if is_short:
            lost_a_row |= any(np.abs(c.colour - tile_colour).max() <= _SAME_COLOUR for c in cells)
        elif any(letters):
            rows.append(boxes)
            tiles += letters
    return rows, tiles, lost_a_row


def _is_clipped(box: Box, board: Board) -> bool:
    """Whether the picture's edge takes enough of the tile to have taken some of its text."""
    inside, tiles = board.scene.inside, board.grid.tiles
    x = min(max(0, round(box.x)), inside.shape[1] - 1)
    y = min(max(0, round(box.y)), inside.shape[0] - 1)
    width, height = median(t.width for t in tiles), max(t.height for t in tiles)
    # A cut tile's box is smaller than the tile, so the room is measured from its far side.
    across = (inside[y, max(0, box.left) :], inside[y, : box.right])
    down = (inside[max(0, box.top) :, x], inside[: box.bottom, x])
    return bool(
        min(map(np.count_nonzero, across)) < _WHOLE_TILE * width
        or min(map(np.count_nonzero, down)) < _WHOLE_TILE * min(height, 1.4 * box.height)
    )


def _no_board() -> InputError:
    return InputError(
        gettext("No grid of words was found in the picture. Try a screenshot of the whole board.")
    )
