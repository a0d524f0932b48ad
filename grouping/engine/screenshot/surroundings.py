"""Looks around a grid for signs that it is only part of its board.

Twelve tiles may be a game under way, or sixteen with a row or a column cut off.
"""

from itertools import pairwise
from statistics import median
from typing import NamedTuple

import numpy as np

from grouping.engine.puzzle import GROUP_SIZE, TILE_COUNT
from grouping.engine.screenshot.grids import Row
from grouping.engine.screenshot.regions import Box, Pixels

_STRIP = 0.25  # of a tile: the depth over which an edge must run to be a tile's side
_PAST_BUTTONS = 0.8  # of a tile: a game's buttons may stand in its columns, but are lower
_LEAST_ROOM = 3  # pixels
_SIDE_SLACK = 0.03  # of a tile's width
_SIDE_STRENGTH = 0.3  # of a known side's, from which an edge may be another tile's side
_MOST_SIDES = 0.7  # the share of sides that run on, from which there are more tiles
_INK_STEP = 40
_BAND_STEP = 10  # of 255: the least difference of colour between a band and the page
_BAND_ENDS = (0.025, 0.035, 0.045)  # of the board's width
_BAND_HEIGHTS = (0.4, 1.8)  # in tile heights


class Scene(NamedTuple):
    """A picture at the size at which its grid was found."""

    pixels: Pixels
    edges: Pixels
    inside: Pixels  # 0 where straightening added a corner


class _Facing(NamedTuple):
    """The scene and its grid, turned so that the side in question is the bottom."""

    scene: Scene
    rows: list[Row]

    def flipped(self) -> "_Facing":
        height = len(self.scene.edges)
        return _Facing(
            Scene(*(layer[::-1] for layer in self.scene)),
            [[box._replace(top=height - box.bottom) for box in row] for row in self.rows[::-1]],
        )

    def transposed(self) -> "_Facing":
        return _Facing(
            Scene(*(layer.swapaxes(0, 1) for layer in self.scene)),
            [
                [Box(box.top, box.left, box.height, box.width) for box in column]
                for column in zip(*self.rows, strict=True)
            ],
        )

    @property
    def bottom(self) -> int:
        return round(median(box.bottom for box in self.rows[-1]))

    @property
    def middles(self) -> list[int]:
        """The x of each column."""
        return [min(max(0, round(box.x)), self.scene.edges.shape[1] - 1) for box in self.rows[-1]]

    @property
    def tile_height(self) -> float:
        return median(box.height for row in self.rows for box in row)

    @property
    def gap(self) -> int:
        gaps = [lower[0].top - upper[0].bottom for upper, lower in pairwise(self.rows)]
        gaps = gaps or [b.left - a.right for a, b in pairwise(self.rows[0])]
        return max(0, round(median(gaps)))

    @property
    def room(self) -> int:
        """How much of the picture there is, from where a further row would start."""
        columns = [
            min(max(0, round(box.x)), self.scene.inside.shape[1] - 1) for box in self.rows[-1]
        ]
        depths = self.scene.inside[self.bottom :, columns].sum(axis=0)
        return int(np.median(depths)) - self.gap


def may_lack_a_row(scene: Scene, rows: list[Row]) -> bool:
    down = _Facing(scene, rows)
    sides = (down, down.flipped())
    tiles = len(rows) * len(rows[0])
    if tiles >= TILE_COUNT:
        return any(side.room < side.tile_height and _runs_on(side) for side in sides)
    bands = list(map(_bands, sides))
    if tiles + GROUP_SIZE * sum(bands) >= TILE_COUNT:
        return False
    return any(not count and _is_open(side) for side, count in zip(sides, bands, strict=True))


def may_lack_a_column(scene: Scene, rows: list[Row]) -> bool:
    right = _Facing(scene, rows).transposed()
    sides = (right, right.flipped())
    if len(rows[0]) >= GROUP_SIZE or len(rows) * len(rows[0]) >= TILE_COUNT:
        return len(rows) > 1 and any(map(_runs_on, sides))
    # Games set a board in four columns, or in two on a narrow screen, but hardly ever in three.
    return len(rows[0]) % 2 == 1 or any(map(_is_open, sides))


def _is_open(side: _Facing) -> bool:
    """Whether more tiles follow, or the picture ends too soon to tell."""
    if (_known_sides(side) >= 1).mean() < _MOST_SIDES:  # only text shows where these tiles are
        return side.room < side.tile_height / 2 or _has_words(side)
    if side.room < _STRIP * side.tile_height:  # too little to show sides, if corners are round
        return side.room < _LEAST_ROOM or _begins_a_tile(side)
    return _runs_on(side)


def _begins_a_tile(side: _Facing) -> bool:
    """Whether an edge crosses most columns between the middle of the gap and the picture's end."""
    middles = side.middles
    own = side.scene.edges[side.bottom - _LEAST_ROOM : side.bottom + _LEAST_ROOM, middles]
    start = side.bottom + side.gap
    beyond = side.scene.edges[start - side.gap // 3 : start + side.room - 1, middles]
    return bool(np.median(beyond.max(axis=0)) >= _SIDE_STRENGTH * np.median(own.max(axis=0)))


def _runs_on(side: _Facing) -> bool:
    """Whether the sides of the last tiles show again beyond the gap, and further than buttons."""
    reach = round(min(side.room, _PAST_BUTTONS * side.tile_height))
    depth = round(min(reach, _STRIP * side.tile_height))
    return depth >= _LEAST_ROOM and _is_tiled(side, side.bottom + side.gap + reach - depth, depth)


def _is_tiled(side: _Facing, top: int, depth: int) -> bool:
    """Whether a strip is parted where the last row is."""
    known = _known_sides(side)
    beyond = _side_strengths(side, top, depth)[known >= 1]
    least = max(2, _SIDE_STRENGTH * float(np.median(known)))
    return bool((beyond >= least).sum() > _MOST_SIDES * max(2, len(beyond)))


def _known_sides(side: _Facing) -> Pixels:
    height = round(side.tile_height)
    return _side_strengths(side, side.bottom - height, height)


def _side_strengths(side: _Facing, top: int, depth: int) -> Pixels:
    """For each side of each tile in the last row, how strong an edge runs down a strip there."""
    profile = np.median(side.scene.edges[max(0, top) : top + depth], axis=0)
    strengths = []
    for box in side.rows[-1]:
        slack = max(2, round(_SIDE_SLACK * box.width))
        noise = np.median(profile[max(0, box.left) : box.right])
        for x in (box.left, box.right):
            strengths.append(profile[max(0, x - slack) : x + slack + 1].max(initial=0) - 2 * noise)
    return np.array(strengths)


def _has_words(side: _Facing) -> bool:
    """Whether each tile's place in a further row has ink in its middle."""
    third, reach = round(side.tile_height / 3), side.rows[-1][0].width // 8
    top = side.bottom + side.gap + third
    inked = side.scene.edges[top : top + third] > _INK_STEP
    return all(inked[:, max(0, x - reach) : x + reach].any() for x in side.middles)


def _bands(side: _Facing) -> int:
    """How many solved groups follow the last row: stripes of one colour, as wide as the board."""
    last, below = side.rows[-1], side.scene.pixels[side.bottom :]
    left, right = max(0, last[0].left), min(last[-1].right, below.shape[1])
    # A band's colour is taken near its ends, which its text leaves clear.
    insets = [round(share * (right - left)) for share in _BAND_ENDS]
    colours = np.median(below[:, [x for at in insets for x in (left + at, right - 1 - at)]], axis=1)
    limits = [0, *np.flatnonzero(_differ(colours[2:], colours[:-2])) + 1, len(colours)]
    low, high = (share * side.tile_height for share in _BAND_HEIGHTS)
    count, reached, last_colour = 0, 0, None
    for start, end in pairwise(limits):
        if end - start < low:
            continue
        is_near = start - reached <= side.gap + low
        colour = colours[(start + end) // 2]
        if not (is_near and end - start <= high and _is_band(side, start, end, colour)):
            break
        # Text that reaches a band's ends parts it into stripes of one colour.
        count += last_colour is None or bool(_differ(colour, last_colour))
        reached, last_colour = end, colour
    return count


def _is_band(side: _Facing, start: int, end: int, colour: Pixels) -> bool:
    """Whether a stripe below the last row has text, and is neither more tiles nor the page."""
    last, pixels = side.rows[-1], side.scene.pixels
    top, bottom = side.bottom + start, side.bottom + end
    page = [np.median(pixels[last[0].slices[0], (last[0].right + last[1].left) // 2], axis=0)]
    if (beside := last[0].left - 2 * _LEAST_ROOM) >= 0:
        page.append(pixels[(top + bottom) // 2, beside])
    first, *_, final = side.middles
    inner = side.scene.edges[top + _LEAST_ROOM : bottom - _LEAST_ROOM, first:final]
    return bool(
        _differ(np.array(page), colour).all()
        and (inner > _INK_STEP).any()
        and not _is_tiled(side, top, end - start)
    )


def _differ(colours: Pixels, others: Pixels) -> Pixels:
    return np.asarray(np.abs(colours - others).max(axis=-1, initial=0) > _BAND_STEP)
