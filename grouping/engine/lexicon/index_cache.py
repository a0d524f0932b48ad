"""Keeps compiled arrays in the user's cache, under a digest of all that they are made from.

So an edit to a category file takes effect at the next start, with no step in between. A file is a
checksum, a table of contents and the arrays. One that fails its checksum is compiled again.
"""

import gc
import hashlib
import json
import logging
import os
import tempfile
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Arrays = dict[str, NDArray[Any]]
Bytes = NDArray[np.uint8]

_KEPT = 12  # files of each name, so that several checkouts can share a cache
_CHECKSUM_BYTES, _ALIGNED = 4, 8  # the size of the table of contents fills the next four
_logger = logging.getLogger(__name__)


def cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"), "word-grouping")


def cached_arrays(name: str, sources: Iterable[Path], build: Callable[[], Arrays]) -> Arrays:
    """What `build` returns. It is called only if the cache has no sound copy for these sources."""
    path = cache_folder() / f"{name}-{_digest(sources)}.arrays"
    with suppress(OSError):
        stored = np.fromfile(path, np.uint8)
        if stored[:_CHECKSUM_BYTES].tobytes() == _checksum([stored[_CHECKSUM_BYTES:]]):
            return _views(stored)
    arrays = build()
    gc.collect()  # empties Python's lists of spare tuples, which would pin the build's memory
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


def _checksum(parts: Iterable[Bytes]) -> bytes:
    """It starts from 1, so that a file of zeros does not pass."""
    checksum = 1
    for part in parts:
        checksum = zlib.crc32(part.data, checksum)
    return checksum.to_bytes(_CHECKSUM_BYTES)


def _parts(arrays: Arrays) -> list[Bytes]:
    """All that follows the checksum, with padding to align each array."""
    contents = json.dumps([(name, a.dtype.str, a.shape) for name, a in arrays.items()]).encode()
    parts = [
        np.frombuffer(b, np.uint8) for b in (len(contents).to_bytes(_CHECKSUM_BYTES), contents)
    ]
    for each in arrays.values():
        parts += np.zeros(-len(parts[-1]) % _ALIGNED, np.uint8), each.ravel().view(np.uint8)
    return parts


def _views(stored: Bytes) -> Arrays:
    size = int.from_bytes(stored[_CHECKSUM_BYTES:_ALIGNED].tobytes())
    arrays, end = {}, _ALIGNED + size
    for name, sort, shape in json.loads(stored[_ALIGNED:end].tobytes()):
        start = end + -end % _ALIGNED
        arrays[name] = np.ndarray(shape, sort, stored, start)
        end = start + arrays[name].nbytes
    return arrays


def _save(arrays: Arrays, path: Path, others: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    # Written aside and then moved, so that another process never reads half of it.
    with tempfile.TemporaryDirectory(dir=path.parent) as aside:
        with Path(aside, path.name).open("wb") as file:
            parts = _parts(arrays)
            file.writelines([_checksum(parts), *(part.data for part in parts)])
        Path(aside, path.name).replace(path)
    with suppress(FileNotFoundError):  # another process is clearing the same files
        for old in sorted(path.parent.glob(others), key=os.path.getmtime)[:-_KEPT]:
            old.unlink()
