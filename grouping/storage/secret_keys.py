"""The site's secret keys, and short stamps that only their holder can make."""

from functools import lru_cache

from django.conf import settings
from django.utils.crypto import salted_hmac


def secret_keys() -> tuple[str, ...]:
    """The key in use, then the earlier ones that are still accepted."""
    return (settings.SECRET_KEY, *settings.SECRET_KEY_FALLBACKS)


def stamps(purpose: str, text: str, length: int) -> tuple[str, ...]:
    """Hex digits that depend on the text, under each of `secret_keys` in turn."""
    return _stamps(purpose, text, length, secret_keys())


@lru_cache(maxsize=256)
def _stamps(purpose: str, text: str, length: int, keys: tuple[str, ...]) -> tuple[str, ...]:
    digests = (salted_hmac(f"grouping.{purpose}", text, key, algorithm="sha256") for key in keys)
    return tuple(digest.hexdigest()[:length] for digest in digests)
