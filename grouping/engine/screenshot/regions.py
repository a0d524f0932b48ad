"""Finds what may be tiles in a picture: faces of even colour, or else blocks of text."""

from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[Any]

# How much neighbouring pixels must differ to be an edge. The least finds a faint tile in a clean
# picture, and the greatest sees past gradients and the noise of JPEG.
_EDGE_STEPS = (1, 3, 7, 16, 40)
_DASH_GAP = 5  # pixels: a border with gaps this long still encloses its tile
_DASH_STEP = 16
_SAME_FACE = 0.04  # of its height: how far the sides of one face move between strengths of edge
_SMALLEST_FACE = (28, 16)  # pixels
_FLATTEST_FACE, _TALLEST_FACE = 8, 2  # width to height, and height to width
_LEAST_EVEN_SHARE = 0.35  # of a face's box; its text takes the rest
_MOST_REGIONS = 300
_INK_STEP = 48
_LETTER_HEIGHTS = (6, 120)  # pixels
_TALLEST_MARK, _WIDEST_MARK = 2.5, 12  # in letter heights; letters may touch
_MOST_LETTERS = 6000
_WORD_GAP, _LINE_GAP = 0.8, 0.9  # in letter heights: what is nearer is one block


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def bottom(self) -> int:
        return self.top + self.height

    @property
    def x(self) -> float:
        return self.left + self.width / 2

    @property
    def y(self) -> float:
        return self.top + self.height / 2

    @property
    def area(self) -> int:
        return self.width * self.height

    @property
    def slices(self) -> tuple[slice, slice]:
        return slice(max(self.top, 0), self.bottom), slice(max(self.left, 0), self.right)

    def holds(self, other: "Box") -> bool:
        """Whether the other's middle is inside this one."""
        return self.left < other.x < self.right and self.top < other.y < self.bottom


def edge_strength(pixels: Pixels) -> Pixels:
    """For each pixel, the greatest step to a neighbour in any one channel."""
    red, green, blue = cv2.split(
        cv2.morphologyEx(pixels, cv2.MORPH_GRADIENT, np.ones((2, 2), np.uint8))
    )
    return cv2.max(cv2.max(red, green), blue)


def faces(edges: Pixels) -> list[Box]:
    """The areas that edges enclose. A tile need only show at one strength of edge."""
    undashed = cv2.morphologyEx(edges, cv2.MORPH_CLOSE, np.ones((_DASH_GAP, _DASH_GAP), np.uint8))
    found: list[Box] = []
    for even in (*(edges <= step for step in _EDGE_STEPS), undashed <= _DASH_STEP):
        stats = cv2.connectedComponentsWithStats(even.view(np.uint8), connectivity=4)[2][1:]
        _, _, width, height, area = stats.T
        found += _largest(
            stats[
                (width >= _SMALLEST_FACE[0])
                & (height >= _SMALLEST_FACE[1])
                & (width <= _FLATTEST_FACE * height)
                & (height <= _TALLEST_FACE * width)
                & (area >= _LEAST_EVEN_SHARE * width * height)
            ]
        )
    distinct: list[Box] = []
    for box in sorted(found, key=lambda box: box.area)[-2 * _MOST_REGIONS :]:
        if not any(_is_same(box, other) for other in distinct):
            distinct.append(box)
    return distinct


def text_blocks(edges: Pixels) -> list[Box]:
    """Runs of letters, with the lines that stand close above and below them."""
    stats = cv2.connectedComponentsWithStats((edges > _INK_STEP).view(np.uint8))[2][1:]
    width, height = stats[:, 2], stats[:, 3]
    sized = (height >= _LETTER_HEIGHTS[0]) & (height <= _LETTER_HEIGHTS[1])
    if not sized.any():
        return []
    usual = float(np.median(height[sized]))
    letters = stats[(height <= _TALLEST_MARK * usual) & (width <= _WIDEST_MARK * usual)]
    across, down = round(_WORD_GAP * usual / 2), round(_LINE_GAP * usual / 2)
    inked = np.zeros(edges.shape, np.uint8)
    for left, top, wide, high, _ in letters[:_MOST_LETTERS].tolist():
        inked[Box(left - across, top - down, wide + 2 * across, high + 2 * down).slices] = 1
    blocks = cv2.connectedComponentsWithStats(inked)[2][1:]
    return _largest(blocks[blocks[:, 3] >= 2 * down + usual / 2])


def _largest(stats: Pixels) -> list[Box]:
    order = np.argsort(-stats[:, cv2.CC_STAT_AREA], kind="stable")[:_MOST_REGIONS]
    return [Box(*box) for box in stats[order, :4].tolist()]


def _is_same(box: Box, other: Box) -> bool:
    slack = max(2, _SAME_FACE * box.height)
    return (
        abs(box.left - other.left) <= slack
        and abs(box.top - other.top) <= slack
        and abs(box.right - other.right) <= slack
        and abs(box.bottom - other.bottom) <= slack
    )
