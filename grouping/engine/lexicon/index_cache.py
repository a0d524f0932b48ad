"""Keeps the compiled category base in the user's cache, under a digest of all that it is made from.

So an edit to a category file takes effect at the next start, with no step in between.
"""

import hashlib
import logging
import os
import tempfile
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from grouping.engine.lexicon import base, compiled
from grouping.engine.lexicon.index_building import Arrays, build_index

_KEPT = 4  # indexes, so that a few checkouts can share a cache
_logger = logging.getLogger(__name__)


def cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"), "word-grouping")


def load_index() -> Arrays:
    path = cache_folder() / f"index-{_digest()}.npz"
    try:
        with path.open("rb") as file, np.load(file) as stored:
            return dict(stored)
    except (OSError, ValueError, EOFError, BadZipFile):
        arrays = build_index(compiled.load_lexicon(), base.read_categories())
    try:
        _save(arrays, path)
    except OSError as error:
        _logger.warning(
            "The solver's index cannot be saved, so each start will compile it again (%s). "
            "Set XDG_CACHE_HOME to a folder that can be written.",
            error,
        )
    return arrays


def _digest() -> str:
    here = Path(__file__).parent
    sources = [*sorted(base.FOLDER.glob("*.txt")), *sorted(here.glob("*.py"))]
    # A rebuild of the vectors changes their small map from the model too.
    sources += [compiled.FOLDER / "words.txt", compiled.FOLDER / "kin-from-model.npy"]
    digest = hashlib.sha256()
    for path in [*sources, here / "everyday.txt"]:
        digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()[:16]


def _save(arrays: Arrays, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    # Written aside and then moved, so that another process never reads half of it.
    with tempfile.TemporaryDirectory(dir=path.parent) as aside:
        np.savez(Path(aside, path.name), allow_pickle=False, **arrays)
        Path(aside, path.name).replace(path)
    for old in sorted(path.parent.glob("index-*.npz"), key=os.path.getmtime)[:-_KEPT]:
        old.unlink(missing_ok=True)
