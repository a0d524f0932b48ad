"""Opens a picture's file, and refuses one that is past the limits before any pixel is decoded."""

from __future__ import annotations

import io
import re
import struct
from typing import TYPE_CHECKING

from grouping.engine.errors import InputError
from grouping.engine.translation import figure, gettext

if TYPE_CHECKING:
    from PIL.Image import Image

_MB = 1024 * 1024
MAX_PICTURE_BYTES = 10 * _MB
MAX_PICTURE_PIXELS = 16_000_000  # a 5K screen has 14.7 million
# A JPEG can be decoded at half its size, so it may be a phone's photo of 24 million. It may be
# no larger, since a progressive one takes up to 8 bytes for each of its pixels even then.
_MOST_JPEG_PIXELS = 26_000_000
_LONGEST_SIDE = 16_000
_MOST_JPEG_SCANS = 64  # each is a pass over the whole picture, and encoders write about ten
_DAMAGE = (OSError, SyntaxError, TypeError, ValueError, struct.error)  # Pillow raises each
_JPEG_SIGNATURE = b"\xff\xd8\xff"
_SIGNATURE = re.compile(rb"\x89PNG\r\n|\xff\xd8\xff|RIFF....WEBP", re.DOTALL)
_START_OF_SCAN = re.compile(rb"\xff\xda\x00[\x08\x0a\x0c\x0e]")


def is_picture(data: bytes) -> bool:
    """Whether it starts as a PNG, JPEG or WebP file does."""
    return bool(_SIGNATURE.match(data))


def open_picture(data: bytes) -> Image:
    """Upright, opaque, in RGB, and of MAX_PICTURE_PIXELS at most. Raises InputError."""
    from PIL import Image, ImageOps

    if len(data) > MAX_PICTURE_BYTES:
        message = gettext("The picture is over the limit of %(limit)d MB. Crop it to the board.")
        raise InputError(message % {"limit": MAX_PICTURE_BYTES // _MB})
    if not is_picture(data):
        raise InputError(gettext("That file is not a PNG, JPEG or WebP picture."))
    is_jpeg = data.startswith(_JPEG_SIGNATURE)
    most_pixels = _MOST_JPEG_PIXELS if is_jpeg else MAX_PICTURE_PIXELS
    try:
        if is_jpeg and len(_START_OF_SCAN.findall(data)) > _MOST_JPEG_SCANS:
            raise OSError
        # Each step replaces `picture`, so that the copy before it is freed.
        picture = _decoded(data, most_pixels)
        ImageOps.exif_transpose(picture, in_place=True)
        if not picture.has_transparency_data:
            return picture if picture.mode == "RGB" else picture.convert("RGB")
        picture = picture.convert("RGBA")
        paper = Image.new("RGB", picture.size, "white")
        paper.paste(picture, mask=picture)
        return paper
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        message = gettext(
            "The picture is over the limit of %(limit)d million pixels, or %(side)s on a side. "
            "Crop it to the board."
        )
        limits = {"limit": most_pixels // 10**6, "side": figure(_LONGEST_SIDE)}
        raise InputError(message % limits) from None
    except _DAMAGE:
        raise InputError(gettext("The picture’s file is damaged or cut short.")) from None


def _decoded(data: bytes, most_pixels: int) -> Image:
    """The pixels without their decoder, which for a WebP holds two more copies of them."""
    from PIL import Image

    file = Image.open(io.BytesIO(data), formats=["PNG", "JPEG", "WEBP"])
    if file.width * file.height > most_pixels or max(file.size) > _LONGEST_SIDE:
        raise Image.DecompressionBombError
    if file.width * file.height > MAX_PICTURE_PIXELS:
        file.draft(None, (file.width // 2, file.height // 2))
    return file.copy()
