"""From a picture to its tiles: finds the grid, then reads each tile by itself."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from grouping.engine.errors import InputError
from grouping.engine.screenshot.grids import Grid, find_grids
from grouping.engine.screenshot.recogniser import load_recogniser, scaled_width
from grouping.engine.screenshot.regions import Box, Pixels, edge_strength
from grouping.engine.screenshot.text_lines import text_lines
from grouping.engine.screenshot.tile_text import SeenTile, are_buttons, spelt
from grouping.engine.translation import gettext

if TYPE_CHECKING:
    from PIL.Image import Image

_SEARCHED_PIXELS = 2_200_000  # a larger picture is scaled down to find its grid
_TILE_PIXELS = 100_000  # and a larger tile to read it
_MOST_GRIDS = 6
_LEAST_LETTERED = 0.7  # the share of a board's tiles that have text
_MOST_LINES = 5
_MOST_TEXT = 14_000  # all lines end to end, in the recogniser's pixels; a usual board has 3,000
_WHOLE_ROW = 0.85  # of the tallest row's height, for a row at the picture's edge
_SAME_COLOUR = 12  # of 255, in each channel


class _Cell(NamedTuple):
    colour: Pixels
    lines: list[Pixels]


def read_board(picture: Image) -> list[SeenTile]:
    """Raises InputError."""
    grid, cells, scale = _find_board(picture)
    if sum(scaled_width(line) for row in cells for c in row for line in c.lines) > _MOST_TEXT:
        raise InputError(gettext("The grid in the picture has too much text to be a board."))
    read = load_recogniser().read
    tallest = max(row[0].height for row in grid.rows)
    tile_colour = np.median([cell.colour for row in cells for cell in row], axis=0)
    tiles = []
    for boxes, row in zip(grid.rows, cells, strict=True):
        letters = [[read(line) for line in cell.lines] for cell in row]
        first, is_short = boxes[0], grid.is_short(boxes)
        if (is_short or len(cells) == 1) and are_buttons(letters):
            continue
        at_edge = first.top <= 0 or first.bottom >= picture.height // scale
        like_tiles = any(np.abs(cell.colour - tile_colour).max() <= _SAME_COLOUR for cell in row)
        if (is_short and like_tiles) or (at_edge and first.height < _WHOLE_ROW * tallest):
            raise InputError(
                gettext("A row of tiles is cut off. Take a picture of the whole board.")
            )
        if not is_short and any(letters):
            tiles += letters
    if not tiles:
        raise _no_board()
    return spelt(tiles)


def _find_board(picture: Image) -> tuple[Grid, list[list[_Cell]], int]:
    """The grid, its cells, and by how much the picture was scaled down to find it."""
    scale = _reduction(picture.width * picture.height, _SEARCHED_PIXELS)
    edges = edge_strength(np.asarray(picture.reduce(scale)))
    for grid in find_grids(edges)[:_MOST_GRIDS]:
        cells = [[_cell(picture, box, scale) for box in row] for row in grid.rows]
        lettered = [bool(c.lines) for row in cells if any(c.lines for c in row) for c in row]
        if lettered and sum(lettered) >= _LEAST_LETTERED * len(lettered):
            return grid, cells, scale
    raise _no_board()


def _cell(picture: Image, box: Box, scale: int) -> _Cell:
    # The outermost pixel may be half tile and half border.
    left, top = max(0, (box.left + 1) * scale), max(0, (box.top + 1) * scale)
    right = min(picture.width, (box.right - 1) * scale)
    bottom = min(picture.height, (box.bottom - 1) * scale)
    if right <= left or bottom <= top:
        return _Cell(np.zeros(3), [])
    reduction = _reduction(box.area * scale**2, _TILE_PIXELS)
    tile = np.asarray(picture.reduce(reduction, (left, top, right, bottom)))
    colour = np.median(tile[::2, ::2].reshape(-1, 3), axis=0).astype(np.float32)
    lines = text_lines(tile, colour)
    return _Cell(colour, lines if len(lines) <= _MOST_LINES else [])


def _reduction(pixels: int, most: int) -> int:
    return math.ceil(math.sqrt(pixels / most))


def _no_board() -> InputError:
    return InputError(
        gettext("No grid of words was found in the picture. Try a screenshot of the whole board.")
    )
