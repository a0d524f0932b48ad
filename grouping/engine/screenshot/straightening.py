"""Undoes the tilt and the perspective of a photo, so that its rows and columns run true."""

from typing import NamedTuple

import cv2
import numpy as np

from grouping.engine.screenshot.regions import Pixels

_MEASURED_SIDE = 640  # pixels: the slant is measured on a copy of this size
_MOST_POINTS = 4000
_LEAST_STEP = 12  # the gradient at an edge; Sobel's is four times the step in grey
_STEEPEST = 0.21  # a slope of 12 degrees
_WIDEST_FAN = 0.24  # how much the slope may change across the longer side
_CLEARLY_BETTER = 1.1  # how much more sharply a slant must line the edges up, to be believed
_LEAST_SHIFT = 1.5  # measured pixels: a picture that would move less is left as it is


class _Slant(NamedTuple):
    """Lines that meet at one far point. The one at `offset` has the slope `slope + fan * offset`.

    Offsets are from the picture's middle, in lengths of its longer side.
    """

    slope: float = 0
    fan: float = 0


class View(NamedTuple):
    pixels: Pixels
    inside: Pixels  # 1 where the picture is, and 0 in the corners that straightening added


def straightened(pixels: Pixels) -> View | None:
    """None if the picture is straight already."""
    shrink = min(1, _MEASURED_SIDE / max(pixels.shape[:2]))
    if shrink * min(pixels.shape[:2]) < _MEASURED_SIDE / 10:
        return None
    grey = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY)
    grey = cv2.resize(grey, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
    grey = cv2.GaussianBlur(grey, (0, 0), 1)
    rows = _slant(grey, expected=_Slant())
    columns = _slant(np.ascontiguousarray(grey.T), expected=_Slant(-rows.slope))
    shift = max(abs(slant.slope) / 2 + abs(slant.fan) / 4 for slant in (rows, columns))
    return _warped(pixels, rows, columns) if shift * _MEASURED_SIDE >= _LEAST_SHIFT else None


def _slant(grey: Pixels, expected: _Slant) -> _Slant:
    """The slant along which the roughly level edges, of tiles and of text, line up best."""
    x, y = _level_edges(grey)
    if len(x) < _MEASURED_SIDE / 2:
        return expected

    def sharpness(slant: _Slant, bins: int = _MEASURED_SIDE) -> float:
        places = ((y - slant.slope * x) / (1 + slant.fan * x) + 1) * bins
        below = places.astype(np.intp)
        share = places - below  # each point is shared between two bins, so that no slant is lucky
        counts = np.bincount(below, 1 - share, 2 * bins) + np.bincount(below + 1, share, 2 * bins)
        return float(np.square(counts[1:] + counts[:-1]).sum())

    def best_near(middle: _Slant, reach: float, steps: tuple[int, int], bins: int) -> _Slant:
        slants = (
            _Slant(middle.slope + slope, middle.fan + fan)
            for slope in np.linspace(-1, 1, steps[0]) * reach * _STEEPEST
            for fan in np.linspace(-1, 1, steps[1]) * reach * _WIDEST_FAN
        )
        return max(slants, key=lambda slant: sharpness(slant, bins))

    best = best_near(_Slant(), 1, (25, 9), _MEASURED_SIDE // 3)
    for reach in (1 / 6, 1 / 12, 1 / 30, 1 / 90):
        best = best_near(best, reach, (5, 5), _MEASURED_SIDE)
    return best if sharpness(best) > _CLEARLY_BETTER * sharpness(expected) else expected


def _level_edges(grey: Pixels) -> tuple[Pixels, Pixels]:
    """Points on the crests of the edges that are more level than upright."""
    down = np.abs(cv2.Sobel(grey, cv2.CV_32F, 0, 1))
    across = np.abs(cv2.Sobel(grey, cv2.CV_32F, 1, 0))
    crest = down == cv2.dilate(down, np.ones((3, 1), np.uint8))
    y, x = np.nonzero(crest & (down > np.maximum(_LEAST_STEP, 2 * across)))
    every = len(x) // _MOST_POINTS + 1
    height, width = grey.shape
    side = max(height, width)
    return (x[::every] - width / 2) / side, (y[::every] - height / 2) / side


def _warped(pixels: Pixels, rows: _Slant, columns: _Slant) -> View:
    height, width = pixels.shape[:2]
    side = max(height, width)
    # The first two columns are the points where the picture's rows meet, and where its columns do.
    slanting = np.array([[1, columns.slope, 0], [rows.slope, 1, 0], [-rows.fan, -columns.fan, 1]])
    to_pixels = np.array([[side, 0, width / 2], [0, side, height / 2], [0, 0, 1]])
    matrix = to_pixels @ np.linalg.inv(to_pixels @ slanting)
    corners = np.array([[[0, 0], [width, 0], [width, height], [0, height]]], np.float32)
    left, top, *size = cv2.boundingRect(cv2.perspectiveTransform(corners, matrix))
    shrink = min(1, (1.5 * width * height / (size[0] * size[1])) ** 0.5)  # bounds the memory
    matrix = np.array([[shrink, 0, -left * shrink], [0, shrink, -top * shrink], [0, 0, 1]]) @ matrix
    size = [round(length * shrink) for length in size]
    rim = np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])
    fill = np.median(rim, axis=0).tolist()
    return View(
        cv2.warpPerspective(pixels, matrix, size, flags=cv2.INTER_CUBIC, borderValue=fill),
        cv2.warpPerspective(
            np.ones((height, width), np.uint8), matrix, size, flags=cv2.INTER_NEAREST
        ),
    )
