"""Pasted words and puzzle files in, puzzle files out. docs/files.md describes the formats."""

from grouping.engine.formats.drafts import Draft
from grouping.engine.formats.files import Found, read_drafts, read_puzzles
from grouping.engine.formats.limits import MAX_FILE_BYTES, MAX_PASTE_BYTES, SUFFIXES
from grouping.engine.formats.paste import Paste, read_paste, read_words
from grouping.engine.formats.writers import (
    puzzle_from_dict,
    puzzle_to_dict,
    write_collection,
    write_csv,
    write_json,
    write_text,
)
from grouping.engine.puzzle import BOARD_SIZES, MAX_LABEL_LENGTH, MAX_TILE_LENGTH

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
