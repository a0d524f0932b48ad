"""Which middleware a host site has."""

from functools import cache

from django.conf import settings
from django.utils.module_loading import import_string


def is_installed(path: str) -> bool:
    """Whether MIDDLEWARE has the class with this dotted path, or a subclass of it."""
    return path in _classes_and_bases(tuple(settings.MIDDLEWARE))


@cache
def _classes_and_bases(paths: tuple[str, ...]) -> frozenset[str]:
    classes = (base for path in paths for base in getattr(import_string(path), "__mro__", ()))
    return frozenset(f"{base.__module__}.{base.__qualname__}" for base in classes)
