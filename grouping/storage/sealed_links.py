"""Seals a puzzle into the token of a link, and opens it again. docs/formats.md has the format."""

import json
import string
import zlib
from contextlib import suppress
from functools import lru_cache
from typing import Any, Literal

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESSIV
from django.conf import settings
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from grouping.engine import Decoy, Group, InputError, Puzzle
from grouping.storage.secret_keys import secret_keys

# An edit link shows the answers, so a play token must never open as one.
Purpose = Literal["play", "edit"]

VERSION = "1"
MAX_TOKEN_LENGTH = 3800  # servers commonly refuse a request line over 4,094 bytes
MAX_UNPACKED_BYTES = 32_768
# Letters and digits only: chat apps take _ for italics and leave a final - out of a link.
_ALPHABET = string.digits + string.ascii_letters
_DIGITS = {character: digit for digit, character in enumerate(_ALPHABET)}


def seal(puzzle: Puzzle, purpose: Purpose = "play") -> str:
    """The same puzzle and key give the same token. Raises InputError if it would be too long."""
    text = json.dumps(_flatten(puzzle), ensure_ascii=False, separators=(",", ":"))
    try:
        return seal_text(text, purpose)
    except InputError:
        message = _("This puzzle has too much text to fit in a link. Shorten some of it.")
        raise InputError(message) from None


def unseal(token: str, purpose: Purpose = "play") -> Puzzle:
    """Raises InputError for a token that is damaged or was sealed under another key."""
    return _unseal(token, purpose, secret_keys())


def seal_text(text: str, purpose: str) -> str:
    """A token that only this site can open, and only for this purpose. Raises InputError."""
    data = text.encode()
    if len(data) <= MAX_UNPACKED_BYTES:
        packed = zlib.compress(data, level=9, wbits=-15)
        if len(packed) <= MAX_TOKEN_LENGTH:  # encoding takes quadratic time
            sealed = _cipher(settings.SECRET_KEY).encrypt(packed, [purpose.encode()])
            if len(token := VERSION + _encode(sealed)) <= MAX_TOKEN_LENGTH:
                return token
    raise InputError(_("That is too much text to fit in a link."))


def unseal_text(token: str, purpose: str) -> str:
    """Raises InputError for a token that is damaged or was sealed under another key."""
    if len(token) > MAX_TOKEN_LENGTH:
        raise InputError(_("This link is longer than any puzzle link."))
    if token.startswith(VERSION) and token.isascii() and token.isalnum():
        sealed = _decode(token.removeprefix(VERSION))
        for secret in secret_keys():
            with suppress(InvalidTag, ValueError, zlib.error):
                packed = _cipher(secret).decrypt(sealed, [purpose.encode()])
                data = zlib.decompressobj(wbits=-15).decompress(packed, MAX_UNPACKED_BYTES + 1)
                if len(data) <= MAX_UNPACKED_BYTES:
                    return data.decode()
    raise InputError(_("This link is damaged or cut short, or it was made on another site."))


@lru_cache(maxsize=256)
def _unseal(token: str, purpose: Purpose, keys: tuple[str, ...]) -> Puzzle:
    """The keys are an argument so that the cache forgets a link when its key is withdrawn."""
    return _rebuild(*json.loads(unseal_text(token, purpose)))


def _cipher(secret: str) -> AESSIV:
    return AESSIV(salted_hmac("grouping.links", VERSION, secret, algorithm="sha512").digest())


def _flatten(puzzle: Puzzle) -> list[object]:
    place = puzzle.words.index
    return [
        puzzle.title,
        puzzle.author,
        puzzle.rules,
        puzzle.date,
        int(puzzle.hints),
        int(puzzle.proved),
        [[group.label, *group.words, group.kind, group.note] for group in puzzle.groups],
        [place(word) for word in puzzle.layout],
        [[decoy.label, *decoy.words] for decoy in puzzle.decoys],
        # Left out unless they are needed, so that a puzzle keeps the token that it had.
        *([int(puzzle.keep_case), puzzle.dealt_as] if puzzle.keep_case or puzzle.dealt_as else []),
    ]


def _rebuild(
    title: str,
    author: str,
    rules: str,
    date: str,
    hints: int,
    proved: int,
    groups: list[list[Any]],
    layout: list[int],
    decoys: list[list[str]],
    keep_case: int = 0,
    dealt_as: str = "",
) -> Puzzle:
    words_in_order = [word for _label, *words, _kind, _note in groups for word in words]
    return Puzzle(
        groups=tuple(
            Group(label, tuple(words), kind, note) for label, *words, kind, note in groups
        ),
        title=title,
        author=author,
        layout=tuple(words_in_order[place] for place in layout),
        rules=rules,
        hints=bool(hints),
        date=date,
        decoys=tuple(Decoy(label, tuple(words)) for label, *words in decoys),
        proved=bool(proved),
        keep_case=bool(keep_case),
        dealt_as=dealt_as,
    )


def _encode(data: bytes) -> str:
    number = int.from_bytes(b"\x01" + data)  # the 1 keeps leading zero bytes
    characters = []
    while number:
        number, digit = divmod(number, len(_ALPHABET))
        characters.append(_ALPHABET[digit])
    return "".join(reversed(characters))


def _decode(text: str) -> bytes:
    number = 0
    for character in text:
        number = number * len(_ALPHABET) + _DIGITS[character]
    return number.to_bytes((number.bit_length() + 7) // 8)[1:]
