"""Finds the board in a picture, and cuts out each tile's lines of text. It reads none of them."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image

from grouping.engine.puzzle import GROUP_SIZE, TILE_COUNT
from grouping.engine.screenshot.grids import Grid, find_grids
from grouping.engine.screenshot.regions import Box, Pixels, edge_strength
from grouping.engine.screenshot.straightening import straightened
from grouping.engine.screenshot.surroundings import Scene
from grouping.engine.screenshot.text_lines import text_lines

_SEARCHED_PIXELS = 2_200_000  # a larger picture is scaled down to find its grid
_SMOOTHED_PIXELS = 900_000  # and a photo further, which evens out its grain and its blur
_STRAIGHTENED_PIXELS = 4_200_000
_TILE_PIXELS = 100_000  # a larger tile is scaled down to read it
_MOST_GRIDS = 6
_LEAST_LETTERED = 0.7  # the share of a board's tiles that have text
_MOST_LINES = 5
_RIVAL_SIZE = 0.2  # of a tile's area: a second grid with tiles this large is another board


class Cell(NamedTuple):
    colour: Pixels
    lines: list[Pixels]


class Board(NamedTuple):
    scene: Scene
    grid: Grid
    cells: list[list[Cell]]
    has_rival: bool  # whether the picture holds a second board

    @property
    def lettered(self) -> int:
        rows = zip(self.grid.rows, self.cells, strict=True)
        return sum(
            bool(c.lines) for boxes, row in rows if not self.grid.is_short(boxes) for c in row
        )


def find_board(picture: Image.Image) -> Board | None:
    """The fullest board that any search finds. One of the usual size ends the search."""
    best = None
    for board in filter(None, _searches(picture)):
        if best is None or board.lettered > best.lettered:
            best = board
        if best.lettered >= TILE_COUNT:
            break
    return best


def _searches(picture: Image.Image) -> Iterator[Board | None]:
    view = straightened(np.asarray(picture.reduce(_reduction(picture, _STRAIGHTENED_PIXELS))))
    if view is None:
        yield (board := _search(picture, None, smooth=False))
        if board is None:
            yield _search(picture, None, smooth=True)
    else:
        straight = Image.fromarray(view.pixels)
        yield _search(straight, view.inside, smooth=False)
        yield _search(straight, view.inside, smooth=True)
        yield _search(picture, None, smooth=False)  # the slant may be a wallpaper's


def _search(picture: Image.Image, inside: Pixels | None, smooth: bool) -> Board | None:
    scale = _reduction(picture, _SMOOTHED_PIXELS if smooth else _SEARCHED_PIXELS)
    pixels = np.asarray(picture.reduce(scale))
    if smooth:
        pixels = cv2.bilateralFilter(pixels, 5, 20, 3)
    edges = edge_strength(pixels)
    inside = np.ones_like(edges) if inside is None else inside[::scale, ::scale]
    grids = find_grids(edges)[:_MOST_GRIDS]

    def lettered_cells(grid: Grid) -> list[list[Cell]]:
        cells = [[_cell(picture, box, scale) for box in row] for row in grid.rows]
        lettered = [bool(c.lines) for row in cells if any(c.lines for c in row) for c in row]
        return cells if lettered and sum(lettered) >= _LEAST_LETTERED * len(lettered) else []

    for grid in grids:
        if cells := lettered_cells(grid):
            has_rival = any(_are_rivals(grid, other) and lettered_cells(other) for other in grids)
            return Board(Scene(pixels, edges, inside), grid, cells, has_rival)
    return None


def _are_rivals(grid: Grid, other: Grid) -> bool:
    """Two boards side by side may be taken for grids that share a column."""
    own = grid.tiles
    apart = [tile for tile in other.tiles if not any(box.holds(tile) for box in own)]
    return (
        len(other.rows[0]) in (len(grid.rows[0]), GROUP_SIZE)
        and len(apart) >= min(len(own), 2 * GROUP_SIZE)
        and other.tiles[0].area >= _RIVAL_SIZE * own[0].area
    )


def _cell(picture: Image.Image, box: Box, scale: int) -> Cell:
    # The outermost pixel may be half tile and half border.
    left, top = max(0, (box.left + 1) * scale), max(0, (box.top + 1) * scale)
    right = min(picture.width, (box.right - 1) * scale)
    bottom = min(picture.height, (box.bottom - 1) * scale)
    if right <= left or bottom <= top:
        return Cell(np.zeros(3), [])
    reduction = math.ceil(math.sqrt(box.area * scale**2 / _TILE_PIXELS))
    tile = np.asarray(picture.reduce(reduction, (left, top, right, bottom)))
    colour = np.median(tile[::2, ::2].reshape(-1, 3), axis=0).astype(np.float32)
    lines = text_lines(tile, colour)
    return Cell(colour, lines if len(lines) <= _MOST_LINES else [])


def _reduction(picture: Image.Image, most_pixels: int) -> int:
    return math.ceil(math.sqrt(picture.width * picture.height / most_pixels))
