"""Finds the rows and columns of a board among the regions of a picture."""

from collections.abc import Iterator
from itertools import combinations, pairwise
from statistics import median
from typing import NamedTuple

import numpy as np

from grouping.engine.puzzle import GROUP_SIZE
from grouping.engine.screenshot import regions
from grouping.engine.screenshot.regions import Box, Pixels

Row = list[Box]

_COLUMNS = range(2, 6)
_TILES = range(6, 26)  # in a grid of more than one row
_SIZE_SLACK = 0.15  # a selected tile is often drawn a little larger or smaller
_PLACE_SLACK = 0.08  # of the distance between columns
_TEXT_LEVEL_SLACK = 0.3  # of a block's height: small letters hang above and below their line
_EDGE_SLACK = 2  # pixels
_WIDEST_GAP = 0.6  # between tiles, as a share of their width
_TALLEST_TEXT_CELL = 1.5  # height to width
_FLATTEST_LONE_ROW = 5  # width to height; a browser's tabs are flatter
_SHORT_ROW = 0.6  # of the tallest row's height
_BAND_STEP = 8  # the least change of colour at a band's edge
_BAND_SPAN = 0.8  # the least share of the board's width that it runs along
_BANDS = 3


class Grid(NamedTuple):
    rows: list[Row]

    def is_short(self, row: Row) -> bool:
        """Such a row is cut off, or is not tiles at all."""
        return row[0].height < _SHORT_ROW * max(other[0].height for other in self.rows)

    @property
    def tiles(self) -> list[Box]:
        return [box for row in self.rows if not self.is_short(row) for box in row]


def find_grids(edges: Pixels) -> list[Grid]:
    """The largest first. Faces place tiles better than text, which only fills in for them."""
    of_faces = _grids_of_faces(regions.faces(edges))
    of_text = [
        grid
        for grid in _grids_of_text(regions.text_blocks(edges), edges)
        if not any(_has_every_tile(other, grid) for other in of_faces)
    ]
    return sorted(of_faces + of_text, key=lambda grid: -sum(box.area for box in grid.tiles))


def _has_every_tile(grid: Grid, other: Grid) -> bool:
    boxes = [box for row in grid.rows for box in row]
    places = {next((box for box in boxes if box.holds(tile)), None) for tile in other.tiles}
    return None not in places and len(places) == len(other.tiles)


def _grids_of_faces(faces: list[Box]) -> list[Grid]:
    rows = [row for row in _even_rows(faces, alike=True) if _is_close(row)]
    grids: list[list[Row]] = []
    for row in _whole(rows):
        if not any(_holds(grid, row) for grid in grids):
            grids.append(_grown(row, faces))
    return [Grid(rows) for rows in grids if _is_board(rows)]


def _grids_of_text(blocks: list[Box], edges: Pixels) -> list[Grid]:
    """For a board whose tiles have no visible edges: text that is centred on an even grid."""
    rows = [row for row in _whole(list(_even_rows(blocks, alike=False))) if len(row) == GROUP_SIZE]
    grids = [
        _grown_by_text(upper, _level(lower) - _level(upper), blocks)
        for upper, lower in combinations(sorted(rows, key=_level), 2)
        if _are_stacked(upper, lower) and not _has_text_between(upper, lower, blocks)
    ]
    for row in rows:
        height = max(box.height for box in row) + _pitch(row) / GROUP_SIZE
        cells = [_centred(box.x, _level(row), _pitch(row), height) for box in row]
        if _is_under_bands(cells, edges):
            grids.append([cells])
    distinct = {(round(rows[0][0].y / 4), len(rows)): rows for rows in grids if _is_board(rows)}
    return [Grid(rows) for rows in distinct.values()]


def _even_rows(boxes: list[Box], alike: bool) -> Iterator[Row]:
    """From each box, the run of those to its right that stand level with it at equal distances."""
    ordered = sorted(boxes, key=lambda box: box.x)
    slack = _SIZE_SLACK if alike else _TEXT_LEVEL_SLACK
    for first in ordered:
        level = [
            box
            for box in ordered
            if box.left >= first.right - _EDGE_SLACK
            and box.x > first.x
            and abs(box.y - first.y) <= slack * max(first.height, box.height)
            and (not alike or _is_alike(box, first))
        ]
        if level:
            row = [first, level[0]]
            for box in level[1:]:
                pitch = _pitch(row)
                if abs(box.x - row[-1].x - pitch) <= _PLACE_SLACK * pitch:
                    row.append(box)
            yield row


def _whole(rows: list[Row]) -> list[Row]:
    """Drops the tail of a longer run, and a run too long to be a board's, such as a keyboard's."""
    whole: list[Row] = []
    used: set[Box] = set()
    for row in sorted(rows, key=lambda row: (-len(row), -row[0].area)):
        if used.isdisjoint(row):
            whole.append(row)
            used.update(row)
    return [row for row in whole if len(row) in _COLUMNS]


def _grown(seed: Row, faces: list[Box]) -> list[Row]:
    """The seed, with the rows that follow it upwards and downwards in the same columns."""
    grid = [seed]
    while len(grid) < _TILES.stop and (row := _next_row(grid[0], faces, down=False)):
        grid.insert(0, row)
    while len(grid) < _TILES.stop and (row := _next_row(grid[-1], faces, down=True)):
        grid.append(row)
    return grid


def _next_row(row: Row, faces: list[Box], down: bool) -> Row:
    """Half of its faces are enough: the others are taken to be where their columns put them."""
    pitch, width = _pitch(row), median(box.width for box in row)
    height = median(box.height for box in row)
    widest_gap = max(2 * (pitch - width), _SIZE_SLACK * height) + _EDGE_SLACK

    def unlikeness(face: Box) -> float:
        return abs(face.height - height) + abs(face.width - width)

    def neighbour(box: Box) -> Box | None:
        beside = (
            face
            for face in faces
            if abs(face.x - box.x) <= _PLACE_SLACK * pitch
            and abs(face.width - width) <= _SIZE_SLACK * width
            and -_EDGE_SLACK
            <= (face.top - box.bottom if down else box.top - face.bottom)
            <= widest_gap
        )
        return min(beside, key=unlikeness, default=None)

    found = list(map(neighbour, row))
    seen = [face for face in found if face]
    if 2 * len(seen) < len(row):
        return []
    model = min(seen, key=unlikeness)
    return [
        face if face and _is_alike(face, model) else _centred(box.x, model.y, width, model.height)
        for face, box in zip(found, row, strict=True)
    ]


def _are_stacked(upper: Row, lower: Row) -> bool:
    pitch, step = _pitch(upper), _level(lower) - _level(upper)
    in_line = all(abs(a.x - b.x) <= _PLACE_SLACK * pitch for a, b in zip(upper, lower, strict=True))
    tallest = max(box.height for box in upper + lower)
    return in_line and tallest <= step <= _TALLEST_TEXT_CELL * pitch


def _has_text_between(upper: Row, lower: Row, blocks: list[Box]) -> bool:
    top, bottom = max(box.bottom for box in upper), min(box.top for box in lower)
    return any(top < b.y < bottom and upper[0].left < b.x < upper[-1].right for b in blocks)


def _grown_by_text(seed: Row, step: float, blocks: list[Box]) -> list[Row]:
    levels = [_level(seed)]
    for way in (-step, step):
        level = levels[0] + way
        while level := _level_of_text(blocks, seed, level, step):
            levels.append(level)
            level += way
    return [[_centred(box.x, y, _pitch(seed), step) for box in seed] for y in sorted(levels)]


def _level_of_text(blocks: list[Box], columns: Row, y: float, step: float) -> float:
    """Where a row of text lies near y, or 0. Two long neighbours may have run into one block."""
    slack = _PLACE_SLACK * _pitch(columns)
    level = [block for block in blocks if abs(block.y - y) <= _SIZE_SLACK * step]
    centred = [block for block in level if any(abs(block.x - box.x) <= slack for box in columns)]
    covered = all(any(block.left < box.x < block.right for block in level) for box in columns)
    return _level(centred) if covered and 2 * len(centred) >= len(columns) else 0


def _is_under_bands(row: Row, edges: Pixels) -> bool:
    """Four words in a row are usually a menu. The last four of a game have its bands above them."""
    width, pitch = row[-1].right - row[0].left, row[0].width
    above = edges[Box(row[0].left, round(row[0].y) - width, width, width).slices]
    lines = np.flatnonzero((above > _BAND_STEP).mean(axis=1) > _BAND_SPAN)
    apart = np.count_nonzero(np.diff(lines) > pitch / _FLATTEST_LONE_ROW)
    return bool(apart >= _BANDS - 1 and len(above) - lines[-1] < pitch)


def _is_board(rows: list[Row]) -> bool:
    columns, first = len(rows[0]), rows[0][0]
    if len(rows) == 1:
        return columns == GROUP_SIZE and first.width <= _FLATTEST_LONE_ROW * first.height
    return len(rows) * columns in _TILES


def _holds(rows: list[Row], row: Row) -> bool:
    """Whether the row is one of these, or a part of one."""
    box = row[0]
    return any(_is_alike(box, cell) and cell.holds(box) for other in rows for cell in other)


def _is_alike(box: Box, other: Box) -> bool:
    return (
        abs(box.width - other.width) <= _SIZE_SLACK * other.width
        and abs(box.height - other.height) <= _SIZE_SLACK * other.height
    )


def _is_close(row: Row) -> bool:
    return all(b.left - a.right <= _WIDEST_GAP * a.width for a, b in pairwise(row))


def _pitch(row: Row) -> float:
    """The distance from one column to the next."""
    return (row[-1].x - row[0].x) / (len(row) - 1)


def _level(row: Row) -> float:
    return median(box.y for box in row)


def _centred(x: float, y: float, width: float, height: float) -> Box:
    return Box(round(x - width / 2), round(y - height / 2), round(width), round(height))
