"""Pasted words and puzzle files in, puzzle files out. docs/files.md describes the formats.

The forgiving readers and the writers load on first use: a daily needs only our own format.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from grouping.engine.formats.drafts import Draft
from grouping.engine.formats.limits import MAX_FILE_BYTES, MAX_PASTE_BYTES, SUFFIXES
from grouping.engine.formats.own_format import puzzle_from_dict, puzzle_to_dict
from grouping.engine.puzzle import BOARD_SIZES, MAX_LABEL_LENGTH, MAX_TILE_LENGTH

if TYPE_CHECKING:
    from grouping.engine.formats.files import Found, read_drafts, read_puzzles
    from grouping.engine.formats.pastes.paste import Paste, read_paste, read_words
    from grouping.engine.formats.writers import write_collection, write_csv, write_json, write_text
else:

    def __getattr__(name: str) -> object:
        for module, names in _LOADED_ON_USE.items():
            if name in names:
                return getattr(import_module(f"{__name__}.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


_LOADED_ON_USE = {
    "files": ("Found", "read_drafts", "read_puzzles"),
    "pastes.paste": ("Paste", "read_paste", "read_words"),
    "writers": ("write_collection", "write_csv", "write_json", "write_text"),
}
__all__ = [
    "BOARD_SIZES",
    "MAX_FILE_BYTES",
    "MAX_LABEL_LENGTH",
    "MAX_PASTE_BYTES",
    "MAX_TILE_LENGTH",
    "SUFFIXES",
    "Draft",
    "Found",
    "Paste",
    "puzzle_from_dict",
    "puzzle_to_dict",
    "read_drafts",
    "read_paste",
    "read_puzzles",
    "read_words",
    "write_collection",
    "write_csv",
    "write_json",
    "write_text",
]
