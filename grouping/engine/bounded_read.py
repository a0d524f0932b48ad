"""Reads a file that may be of any size, without holding more of it than a limit allows."""

import sys
from os import PathLike
from typing import IO

STANDARD_INPUT = "-"


def read_bounded(source: str | PathLike[str] | IO[bytes], limit: int) -> bytes:
    """At most `limit` + 1 bytes, which is enough for a reader to tell that a file is too long.

    The source is a path, "-" for standard input, or an open file. Raises OSError.
    """
    if source == STANDARD_INPUT:
        source = sys.stdin.buffer
    if not isinstance(source, str | PathLike):
        return source.read(limit + 1)
    with open(source, "rb") as file:
        return file.read(limit + 1)
