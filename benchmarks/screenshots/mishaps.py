"""What befalls a screenshot on its way to the reader: a tilt, a camera, a careless crop."""

import io
import random
from collections.abc import Callable

import cv2
import numpy as np
from PIL import Image

from grouping.engine.screenshot.grids import find_grids
from grouping.engine.screenshot.regions import Box, edge_strength

# Takes the screenshot, the box around its tiles, and dice.
Mishap = Callable[[Image.Image, Box, random.Random], Image.Image]


def tilted(picture: Image.Image, tiles: Box, dice: random.Random) -> Image.Image:
    """By 2 to 6 degrees. Half keep their size, and so lose their corners."""
    angle = dice.choice((-1, 1)) * dice.uniform(2, 6)
    fill = dice.choice(("white", "black", picture.getpixel((0, 0))))
    return picture.rotate(angle, Image.Resampling.BICUBIC, dice.random() < 0.5, fillcolor=fill)


def photographed(picture: Image.Image, tiles: Box, dice: random.Random) -> Image.Image:
    """A simulated camera: perspective, a bezel, moiré, uneven light, blur and noise."""
    width, height = 2000, 1500
    zoom = dice.uniform(0.5, 0.75) * min(width / tiles.width, height / max(tiles[2:]))
    square = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) * tiles.width / 2
    angle = np.radians(dice.uniform(-6, 6))
    turn = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
    noise = np.random.default_rng(dice.getrandbits(32))
    seen = (square + noise.uniform(-0.025, 0.025, (4, 2)) * tiles.width) @ turn * zoom
    matrix = cv2.getPerspectiveTransform(
        (square + np.array([tiles.x, tiles.y])).astype(np.float32),
        (seen + np.array([width, height]) / 2).astype(np.float32),
    )
    photo = cv2.warpPerspective(np.asarray(picture), matrix, (width, height), borderValue=(20,) * 3)
    photo = cv2.GaussianBlur(photo, (0, 0), dice.uniform(0.8, 2))
    y, x = np.mgrid[:height, :width].astype(np.float32) / width
    light = 0.9 - dice.uniform(0.1, 0.5) * ((x - dice.random()) ** 2 + (y - dice.random()) ** 2) / 2
    waves = np.sin(dice.uniform(150, 900) * (x + dice.uniform(-1, 1) * y + 0.3 * y * y))
    light *= 1 + dice.uniform(0.01, 0.04) * waves
    tint = noise.uniform(0.9, 1, 3).astype(np.float32)
    grain = noise.standard_normal((height, width, 1), np.float32) * dice.uniform(2, 5)
    return Image.fromarray((photo * light[..., None] * tint + 15 + grain).clip(0, 255).astype("u1"))


def column_cut(picture: Image.Image, tiles: Box, dice: random.Random) -> Image.Image:
    lost = round(dice.uniform(0.05, 0.27) * tiles.width)
    left, right = dice.choice(((tiles.left + lost, picture.width), (0, tiles.right - lost)))
    return picture.crop((left, 0, right, picture.height))


def row_cut(picture: Image.Image, tiles: Box, dice: random.Random) -> Image.Image:
    lost = round(dice.uniform(0.1, 0.3) * tiles.height)
    top, bottom = dice.choice(((tiles.top + lost, picture.height), (0, tiles.bottom - lost)))
    return picture.crop((0, top, picture.width, bottom))


def doubled(picture: Image.Image, tiles: Box, dice: random.Random) -> Image.Image:
    """A collage: the screenshot, and a copy that may be smaller, beside it or below it."""
    size = dice.choice((1, dice.uniform(0.6, 1)))
    copy = picture.resize((round(size * picture.width), round(size * picture.height)))
    left, top = dice.choice(((picture.width, 0), (0, picture.height)))
    whole = max(picture.width, left + copy.width), max(picture.height, top + copy.height)
    collage = Image.new("RGB", whole, "white")
    collage.paste(picture)
    collage.paste(copy, (left, top))
    return collage


def shrunk(picture: Image.Image, tiles: Box, dice: random.Random) -> Image.Image:
    """Until the board is 100 to 220 pixels wide."""
    size = dice.uniform(100, 220) / tiles.width
    return picture.resize((round(size * picture.width), round(size * picture.height)))


MISHAPS: dict[str, Mishap] = {
    mishap.__name__: mishap
    for mishap in (tilted, photographed, column_cut, row_cut, doubled, shrunk)
}


def after(mishap: str, data: bytes, name: str) -> bytes:
    """The picture's file after that mishap, which is the same each time for one name."""
    picture = Image.open(io.BytesIO(data)).convert("RGB")
    scale = picture.height // 1500 + 1
    first, *_, last = find_grids(edge_strength(np.asarray(picture.reduce(scale))))[0].tiles
    around = (first.left, first.top, last.right - first.left, last.bottom - first.top)
    tiles = Box(*(scale * length for length in around))
    changed = MISHAPS[mishap](picture, tiles, random.Random(f"{mishap} {name}"))
    changed.save(file := io.BytesIO(), "JPEG", quality=88)
    return file.getvalue()
