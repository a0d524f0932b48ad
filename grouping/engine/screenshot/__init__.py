"""Reads the tiles of a board from a screenshot, offline. It needs the "ocr" extra.

Importing this package loads none of the extra: that waits for the first picture.
"""

import os
from functools import cache
from importlib.util import find_spec

from grouping.engine.errors import InputError
from grouping.engine.screenshot.picture_files import (
    MAX_PICTURE_BYTES,
    MAX_PICTURE_PIXELS,
    is_picture,
    open_picture,
)
from grouping.engine.screenshot.tile_text import Reading, SeenTile
from grouping.engine.translation import gettext

__all__ = [
    "MAX_PICTURE_BYTES",
    "MAX_PICTURE_PIXELS",
    "Reading",
    "SeenTile",
    "can_read_screenshots",
    "is_picture",
    "read_picture",
    "read_screenshot",
    "read_tiles",
]

# Otherwise importing onnxruntime writes a device id under the home folder and reports to Microsoft.
# It is set here because this runs before any module of the package.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

_EXTRA = ("PIL", "cv2", "onnxruntime", "rapidocr")


@cache
def can_read_screenshots() -> bool:
    return all(map(find_spec, _EXTRA))


def read_screenshot(data: bytes) -> list[str]:
    """The tiles in play, row by row, from a PNG, JPEG or WebP file. Raises InputError."""
    tiles, warning = read_picture(data)
    texts = [tile.text for tile in tiles]
    if warning:
        read = gettext("These were read: %(words)s") % {"words": ", ".join(filter(None, texts))}
        raise InputError(f"{warning} {read}")
    if "" in texts:
        message = gettext("Tile %(number)d of the picture has no text that can be read.")
        raise InputError(message % {"number": texts.index("") + 1})
    return texts


def read_tiles(data: bytes) -> list[SeenTile]:
    """As read_screenshot, but says which tiles are doubtful. An unreadable one has no text.

    All are doubtful if they may not be the whole board.
    """
    tiles, warning = read_picture(data)
    return [tile._replace(doubtful=True) for tile in tiles] if warning else tiles


def read_picture(data: bytes) -> Reading:
    """The tiles, and any doubt about the picture as a whole. Raises InputError."""
    if not can_read_screenshots():
        raise InputError(
            gettext(
                "Reading a picture needs the “ocr” extra. "
                'In the project’s folder, run: pip install ".[ocr]"'
            )
        )
    picture = open_picture(data)
    from grouping.engine.screenshot.board_reader import read_board

    return read_board(picture)
