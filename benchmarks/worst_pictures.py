"""The pictures that cost most to open, of each format that the solver takes."""

import io
import random
from collections.abc import Callable
from typing import Any

from PIL import ExifTags, Image, ImageDraw, PngImagePlugin

LARGEST = (4000, 4000)
LARGEST_JPEG = (6240, 4160)
PHONES_PHOTO = (5712, 4284)


def saved(picture: Image.Image, kind: str, **options: Any) -> bytes:
    """On its side, since standing it upright takes another copy."""
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    picture.save(file := io.BytesIO(), kind, exif=exif, **options)
    return file.getvalue()


def board(size: tuple[int, int]) -> Image.Image:
    """One that can be read, so that the recogniser runs too."""
    picture = Image.new("RGB", (800, 800), "white")
    draw = ImageDraw.Draw(picture)
    for tile in range(16):
        left, top = 10 + tile % 4 * 196, 10 + tile // 4 * 196
        draw.rectangle((left, top, left + 186, top + 186), "#ddd")
        draw.text((left + 93, top + 93), f"WORD {tile}", "black", anchor="mm", font_size=30)
    return picture.rotate(90).resize(size, Image.Resampling.BILINEAR)


def clear(shade: int = 0) -> Image.Image:
    return Image.new("RGBA", LARGEST, (shade, 0, 0, 128))


def noisy() -> Image.Image:
    """With as much noise as a lossless file of under 10 MB holds."""
    picture, side = clear(), 1100
    picture.paste(Image.frombytes("RGBA", (side, side), random.Random(1).randbytes(4 * side**2)))
    return picture


def comments() -> PngImagePlugin.PngInfo:
    """As much compressed text as Pillow unpacks."""
    info = PngImagePlugin.PngInfo()
    for number in range(63):
        info.add_text(str(number), "x" * 1_000_000, zip=True)
    return info


PICTURES: dict[str, Callable[[], bytes]] = {
    "a tiny WebP, half clear": lambda: saved(clear(), "WEBP", lossless=True),
    "a full WebP, half clear": lambda: saved(noisy(), "WEBP", lossless=True, method=0, quality=0),
    "an animated WebP": lambda: saved(clear(), "WEBP", append_images=[clear(99)], method=0),
    "a WebP of a board": lambda: saved(board(LARGEST), "WEBP", method=0),
    "a PNG with 63 MB of text": lambda: saved(clear(), "PNG", pnginfo=comments()),
    "an animated PNG": lambda: saved(clear(), "PNG", append_images=[clear(99)], disposal=1),
    "a PNG of a board": lambda: saved(board(LARGEST), "PNG", compress_level=1),
    "a 24-megapixel photo of a board": lambda: saved(board(PHONES_PHOTO), "JPEG"),
    "a progressive JPEG in CMYK": lambda: saved(
        board(LARGEST_JPEG).convert("CMYK"), "JPEG", progressive=True
    ),
}
