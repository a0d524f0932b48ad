"""Seals bytes into a token that fits in an address, and that only this site can open."""

import string
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESSIV
from django.conf import settings
from django.utils.crypto import salted_hmac

from grouping.storage.secret_keys import secret_keys

# Letters and digits only: chat apps take _ for italics and leave a final - out of a link.
_ALPHABET = string.digits + string.ascii_letters
_DIGITS = {character: digit for digit, character in enumerate(_ALPHABET)}
# iMessage is reported to cut a link at a run of over 300 characters without a hyphen. This leaves
# room for the site's address before a run, or for a result code after it.
_LONGEST_RUN = 150


def seal(version: str, data: bytes, context: Sequence[str]) -> str:
    """The same data and key give the same token. It takes time quadratic in the data's length."""
    sealed = _cipher(settings.SECRET_KEY).encrypt(data, [part.encode() for part in context])
    return _hyphenated(version + _to_base_62(sealed))


def unseal(version: str, token: str, context: Sequence[str]) -> bytes | None:
    """None unless the token is whole, and was sealed in this context under a key of this site."""
    plain = token.replace("-", "")
    well_formed = plain.isascii() and plain.isalnum() and token in (plain, _hyphenated(plain))
    if well_formed and plain.startswith(version):
        sealed = _from_base_62(plain.removeprefix(version))
        for secret in secret_keys():
            with suppress(InvalidTag, ValueError):
                return _cipher(secret).decrypt(sealed, [part.encode() for part in context])
    return None


@lru_cache(maxsize=8)
def _cipher(secret: str) -> AESSIV:
    return AESSIV(salted_hmac("grouping.links", "1", secret, algorithm="sha512").digest())


def _hyphenated(text: str) -> str:
    return "-".join(text[at : at + _LONGEST_RUN] for at in range(0, len(text), _LONGEST_RUN))


def _to_base_62(data: bytes) -> str:
    number = int.from_bytes(b"\x01" + data)  # the 1 keeps leading zero bytes
    characters = []
    while number:
        number, digit = divmod(number, len(_ALPHABET))
        characters.append(_ALPHABET[digit])
    return "".join(reversed(characters))


def _from_base_62(text: str) -> bytes:
    """Empty if `_to_base_62` would not have written this."""
    number = 0
    for character in text:
        number = number * len(_ALPHABET) + _DIGITS[character]
    data = number.to_bytes((number.bit_length() + 7) // 8)
    return data[1:] if data.startswith(b"\x01") and not text.startswith("0") else b""
