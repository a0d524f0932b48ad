"""Keeps compiled arrays in the user's cache, under a digest of all that they are made from.

So an edit to a category file takes effect at the next start, with no step in between. A file is a
checksum, the arrays' names and the arrays. One that fails its checksum is compiled again.
"""

import hashlib
import logging
import os
import tempfile
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray

Arrays = dict[str, NDArray[Any]]

_KEPT = 12  # files of each name, so that several checkouts can share a cache
_CHECKSUM_BYTES = 4
_logger = logging.getLogger(__name__)


def cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"), "word-grouping")


def cached_arrays(name: str, sources: Iterable[Path], build: Callable[[], Arrays]) -> Arrays:
    """What `build` returns. It is called only if the cache has no sound copy for these sources."""
    path = cache_folder() / f"{name}-{_digest(sources)}.arrays"
    with suppress(OSError), path.open("rb") as file:
        if file.read(_CHECKSUM_BYTES) == _checksum(file):
            file.seek(_CHECKSUM_BYTES)
            return {key: np.load(file) for key in np.load(file).tolist()}
    arrays = build()
    try:
        _save(arrays, path, f"{name}-*")
    except OSError as error:
        _logger.warning(
            "The %s cannot be saved, so each start will compile it again (%s). "
            "Set XDG_CACHE_HOME to a folder that can be written.",
            name,
            error,
        )
    return arrays


def _digest(sources: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for path in (Path(__file__), *sources):  # this file sets the format
        digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()[:16]


def _checksum(file: BinaryIO) -> bytes:
    """Of the rest of the file. It starts from 1, so that a file of zeros does not pass."""
    checksum = 1
    for block in iter(partial(file.read, 1 << 18), b""):
        checksum = zlib.crc32(block, checksum)
    return checksum.to_bytes(_CHECKSUM_BYTES)


def _save(arrays: Arrays, path: Path, others: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    # Written aside and then moved, so that another process never reads half of it.
    with tempfile.TemporaryDirectory(dir=path.parent) as aside:
        with Path(aside, path.name).open("w+b") as file:
            file.seek(_CHECKSUM_BYTES)
            for array in (np.array(list(arrays)), *arrays.values()):
                np.save(file, array, allow_pickle=False)
            file.seek(_CHECKSUM_BYTES)
            checksum = _checksum(file)
            file.seek(0)
            file.write(checksum)
        Path(aside, path.name).replace(path)
    with suppress(FileNotFoundError):  # another process is clearing the same files
        for old in sorted(path.parent.glob(others), key=os.path.getmtime)[:-_KEPT]:
            old.unlink()
