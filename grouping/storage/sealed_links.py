"""Seals a puzzle into the token of a link, and opens it again. docs/formats.md has the format."""

import zlib
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from django.utils.translation import gettext as _

from grouping.engine import InputError, Puzzle
from grouping.storage import packed_puzzles, tokens
from grouping.storage.packed_puzzles import MAX_UNPACKED_BYTES
from grouping.storage.secret_keys import secret_keys

# An edit link shows the answers, so a play token must never open as one.
Purpose = Literal["play", "edit"]

MAX_TOKEN_LENGTH = 3800  # servers commonly refuse a request line over 4,094 bytes
_TEXT_VERSION, _PUZZLE_VERSION = "1", "2"


def seal(puzzle: Puzzle, purpose: Purpose = "play") -> str:
    """The same puzzle and key give the same token. Raises InputError if it would be too long."""
    packed = packed_puzzles.pack(puzzle)
    if packed and (token := _seal(_PUZZLE_VERSION, packed, [purpose, _PUZZLE_VERSION])):
        return token
    raise InputError(_("This puzzle has too much text to fit in a link. Shorten some of it."))


def unseal(token: str, purpose: Purpose = "play") -> Puzzle:
    """Raises InputError for a token that is damaged or was sealed under another key."""
    return _unseal_puzzle(token, purpose, secret_keys())


def seal_text(text: str, purpose: str) -> str:
    """A token that only this site can open, and only for this purpose. Raises InputError."""
    data = text.encode()
    if len(data) <= MAX_UNPACKED_BYTES:
        packed = zlib.compress(data, level=9, wbits=-15)
        if token := _seal(_TEXT_VERSION, packed, [purpose]):
            return token
    raise InputError(_("That is too much text to fit in a link."))


def unseal_text(token: str, purpose: str) -> str:
    """Raises InputError for a token that is damaged or was sealed under another key."""
    packed = _unseal(_TEXT_VERSION, token, [purpose])
    data = zlib.decompressobj(wbits=-15).decompress(packed, MAX_UNPACKED_BYTES + 1)
    if len(data) > MAX_UNPACKED_BYTES:
        raise _damaged()
    return data.decode()


@lru_cache(maxsize=256)
def _unseal_puzzle(token: str, purpose: Purpose, keys: tuple[str, ...]) -> Puzzle:
    """The keys are an argument so that the cache forgets a link when its key is withdrawn."""
    if token.startswith(_TEXT_VERSION):
        return packed_puzzles.unpack_version_1(unseal_text(token, purpose))
    return packed_puzzles.unpack(_unseal(_PUZZLE_VERSION, token, [purpose, _PUZZLE_VERSION]))


def _seal(version: str, packed: bytes, context: Sequence[str]) -> str:
    """Empty if the token would be too long."""
    token = tokens.seal(version, packed, context) if len(packed) <= MAX_TOKEN_LENGTH else ""
    return token if len(token) <= MAX_TOKEN_LENGTH else ""


def _unseal(version: str, token: str, context: Sequence[str]) -> bytes:
    if len(token) > MAX_TOKEN_LENGTH:
        raise InputError(_("This link is longer than any puzzle link."))
    packed = tokens.unseal(version, token, context)
    if packed is None:
        raise _damaged()
    return packed


def _damaged() -> InputError:
    return InputError(_("This link is damaged or cut short, or it was made on another site."))
