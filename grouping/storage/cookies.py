"""The names of the player's cookies, and the signatures that keep them from being forged."""

import hashlib
import hmac
from contextlib import suppress
from functools import lru_cache

from django.conf import settings
from django.core.signing import BadSignature, Signer
from django.utils.crypto import salted_hmac

from grouping.engine.record import Record
from grouping.storage import game_packing, packing
from grouping.storage.cookie_jar import PREFIX
from grouping.storage.packing import Progress
from grouping.storage.saved_games import GameCookie
from grouping.storage.secret_keys import secret_keys

RECORD = f"{PREFIX}record"
PROGRESS = f"{PREFIX}done"
LINK_PROGRESS = f"{PREFIX}links"
ZONE = f"{PREFIX}zone"


class UnreadableError(Exception):
    """A cookie or code that is forged, cut, or signed with a key that the site has not got."""


def sign_game(name: str, packed: str) -> str:
    return f"{packed}.{_game_signature(name, packed, settings.SECRET_KEY)}"


def open_game(name: str, value: str, fingerprint: str = "") -> GameCookie:
    """Versions 1 and 2 were signed with their board's fingerprint. Raises UnreadableError."""
    if not value.startswith(game_packing.VERSION):
        signer = Signer(salt=f"grouping.game.{fingerprint}", sep=".")
        return game_packing.unpack_game(_unsigned(signer, value))
    packed, _dot, signature = value.partition(".")
    for key in secret_keys():
        if hmac.compare_digest(signature.encode(), _game_signature(name, packed, key).encode()):
            return game_packing.unpack_game(packed)
    raise UnreadableError


def _game_signature(name: str, packed: str, key: str) -> str:
    """Half as long as Django's, so that more games fit in a header, and quicker to make."""
    digest = hashlib.blake2s(f"{name}\n{packed}".encode(), key=_game_key(key), digest_size=16)
    return packing.as_text(digest.digest(), "")


@lru_cache(maxsize=8)
def _game_key(secret_key: str) -> bytes:
    return salted_hmac("grouping.game-key", "", secret_key, algorithm="sha256").digest()


def peek_at_game(value: str) -> GameCookie | None:
    """Without checking the signature: good only for choosing among cookies."""
    with suppress(ValueError):
        return game_packing.unpack_game(value.partition(".")[0])
    return None


def record_cookie(series: str) -> str:
    return f"{RECORD}_{hashlib.sha256(series.encode()).hexdigest()[:8]}" if series else RECORD


def record_code(record: Record, series: str = "") -> str:
    """The record as signed text: the cookie's value, and the code that moves it."""
    return _record_signer(series).sign(packing.pack_record(record))


def record_from_code(code: str, series: str = "") -> Record:
    """Raises UnreadableError."""
    try:
        return packing.unpack_record(_unsigned(_record_signer(series), code))
    except ValueError as error:
        raise UnreadableError from error


def open_progress(value: str) -> Progress:
    """Progress only ticks a player's own list, so it needs no signature and outlives any key."""
    with suppress(ValueError):
        return packing.unpack_progress(value.partition(".")[0])
    return {}


def _record_signer(series: str) -> Signer:
    return Signer(salt=f"grouping.record.{series}" if series else "grouping.record", sep=".")


def _unsigned(signer: Signer, value: str) -> str:
    try:
        return signer.unsign(value)
    except BadSignature as error:
        raise UnreadableError from error
