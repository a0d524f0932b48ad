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
_LONGEST_SIDE = 16_000
_MOST_JPEG_SCANS = 64  # each is a pass over the whole picture, and encoders write about ten
_DAMAGE = (OSError, SyntaxError, TypeError, ValueError, struct.error)  # Pillow raises each
_SIGNATURE = re.compile(rb"\x89PNG\r\n|\xff\xd8\xff|RIFF....WEBP", re.DOTALL)
_START_OF_SCAN = re.compile(rb"\xff\xda\x00[\x08\x0a\x0c\x0e]")


def is_picture(data: bytes) -> bool:
    """Whether it starts as a PNG, JPEG or WebP file does."""
    return bool(_SIGNATURE.match(data))


def open_picture(data: bytes) -> Image:
    """Upright, opaque and in RGB. Raises InputError."""
    from PIL import Image, ImageOps

    if len(data) > MAX_PICTURE_BYTES:
        message = gettext("The picture is over the limit of %(limit)d MB. Crop it to the board.")
        raise InputError(message % {"limit": MAX_PICTURE_BYTES // _MB})
    if not is_picture(data):
        raise InputError(gettext("That file is not a PNG, JPEG or WebP picture."))
    try:
        picture: Image.Image = Image.open(io.BytesIO(data), formats=["PNG", "JPEG", "WEBP"])
        if picture.width * picture.height > MAX_PICTURE_PIXELS or max(picture.size) > _LONGEST_SIDE:
            raise Image.DecompressionBombError
        if (
            picture.format in ("JPEG", "MPO")
            and len(_START_OF_SCAN.findall(data)) > _MOST_JPEG_SCANS
        ):
            raise OSError
        ImageOps.exif_transpose(picture, in_place=True)
        if not picture.has_transparency_data:
            return picture if picture.mode == "RGB" else picture.convert("RGB")
        layer, paper = picture.convert("RGBA"), Image.new("RGB", picture.size, "white")
        paper.paste(layer, mask=layer)
        return paper
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        message = gettext(
            "The picture is over the limit of %(limit)d million pixels, or %(side)s on a side. "
            "Crop it to the board."
        )
        limits = {"limit": MAX_PICTURE_PIXELS // 10**6, "side": figure(_LONGEST_SIDE)}
        raise InputError(message % limits) from None
    except _DAMAGE:
        raise InputError(gettext("The picture’s file is damaged or cut short.")) from None
