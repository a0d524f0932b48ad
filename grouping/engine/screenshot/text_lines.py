"""Cuts the text of one tile into lines, each as dark letters on white."""

from statistics import median

import cv2
import numpy as np

from grouping.engine.screenshot.regions import Box, Pixels

_LIGHTNESS = np.array([0.299, 0.587, 0.114], np.float32)
_SMALLEST_TILE = 8  # pixels
_SIDE_SPAN, _RING_SPAN = 0.6, 0.8  # of a tile: a longer mark at its side, or around it, is a border
_BELOW_LINE = 0.15  # in letter heights: a letter whose middle is this far down starts a new line
_LEAST_CONTRAST = 24  # of 255, between the text and its tile
_INK_SHARE = 0.4  # of the text's full contrast, from which a pixel is part of a letter
_MOST_MARKS = 150  # more than the longest tile's letters
_LEAST_LETTER = 0.5  # of the tallest mark's height; dots, accents and hyphens are less
_CORNER = 0.3  # of a tile's width and height: where games put ticks, numbers and pencil marks
_MARGIN = 0.25  # around a line, in its heights


def text_lines(tile: Pixels, colour: Pixels) -> list[Pixels]:
    """From the top down. Borders, rounded corners and marks in the corners are left out."""
    if min(tile.shape[:2]) < _SMALLEST_TILE:
        return []
    ink = _ink(tile, colour)
    height, width = ink.shape
    inner = ink[height // 6 : -height // 6, width // 8 : -width // 8]
    if (contrast := float(inner.max())) < _LEAST_CONTRAST:
        return []
    _, labels, stats, _ = cv2.connectedComponentsWithStats(
        (ink > _INK_SHARE * contrast).view(np.uint8)
    )
    marks = {label: Box(*box) for label, box in enumerate(stats[:, :4].tolist()) if label}
    marks = {label: box for label, box in marks.items() if not _is_frame(box, width, height)}
    if len(marks) > _MOST_MARKS:
        return []
    marks = _without_badges(marks, width, height)
    return [_drawn(ink, np.isin(labels, line)) for line in _lines(marks)]


def _ink(tile: Pixels, colour: Pixels) -> Pixels:
    """How far each pixel is from the tile's colour, mainly in lightness: JPEG blurs the hue."""
    change = tile - colour
    lightness = np.abs(change @ _LIGHTNESS)
    return np.asarray(np.maximum(lightness, np.abs(change).max(axis=2) / 3))


def _is_frame(box: Box, width: int, height: int) -> bool:
    at_side = box.left == 0 or box.right == width
    is_sliver = box.width <= 2 or box.height > _SIDE_SPAN * height
    is_ring = box.width > _RING_SPAN * width and box.height > _RING_SPAN * height
    return box.top == 0 or box.bottom == height or (at_side and is_sliver) or is_ring


def _without_badges(marks: dict[int, Box], width: int, height: int) -> dict[int, Box]:
    """A mark in a corner is text only if its line runs on to the middle of the tile."""

    def in_corner(box: Box) -> bool:
        return (
            min(box.right, width - box.left) < _CORNER * width
            and min(box.y, height - box.y) < _CORNER * height
        )

    text = [box for box in marks.values() if not in_corner(box)]
    return {
        label: box
        for label, box in marks.items()
        if any(other.top <= box.y <= other.bottom for other in text)
        or any(_is_accent(box, other) for other in marks.values() if other.height > 2 * box.height)
    }


def _is_accent(box: Box, letter: Box) -> bool:
    return (
        letter.left - 1 <= box.x <= letter.right + 1
        and 0 <= letter.top - box.bottom <= box.height + 1
    )


def _lines(marks: dict[int, Box]) -> list[list[int]]:
    """The labels of each line's marks."""
    if not marks:
        return []
    tallest = max(box.height for box in marks.values())
    letters = sorted(
        (b for b in marks.values() if b.height >= _LEAST_LETTER * tallest), key=lambda b: b.y
    )
    rows = [[letters[0]]]
    for box in letters[1:]:
        if box.y > median(other.bottom for other in rows[-1]) + _BELOW_LINE * tallest:
            rows.append([])
        rows[-1].append(box)
    middles = [median(box.y for box in row) for row in rows]
    lines: list[list[int]] = [[] for _ in rows]
    for label, box in marks.items():
        distance, nearest = min((abs(box.y - middle), at) for at, middle in enumerate(middles))
        if distance <= tallest:
            lines[nearest].append(label)
    return lines


def _drawn(ink: Pixels, mask: Pixels) -> Pixels:
    """The masked ink with its soft edges, cropped and with a margin."""
    soft = cv2.dilate(mask.view(np.uint8), np.ones((3, 3), np.uint8))
    box = Box(*cv2.boundingRect(soft))
    strength = (ink * soft)[box.slices] / np.percentile(ink[mask], 90)
    line = (255 * (1 - np.minimum(strength, 1))).astype(np.uint8)
    return np.pad(line, round(_MARGIN * box.height), constant_values=255)
