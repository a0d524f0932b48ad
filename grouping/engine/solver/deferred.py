"""A field of a dataclass that may be given a function, which is called when it is first read."""

from collections.abc import Callable
from typing import Generic, TypeVar, cast

T = TypeVar("T")


class Deferred(Generic[T]):
    def __init__(self, *default: T) -> None:
        self._default = default

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, instance: object, owner: type | None = None) -> T:
        if instance is None:
            # This is how a dataclass asks for the field's default.
            if self._default:
                return self._default[0]
            raise AttributeError(self._name)
        value = vars(instance)[self._name]
        if callable(value):
            value = vars(instance)[self._name] = value()
        return cast("T", value)

    def __set__(self, instance: object, value: T | Callable[[], T]) -> None:
        vars(instance)[self._name] = value


class HasDeferred:
    def __getstate__(self) -> dict[str, object]:
        """A pickle holds the values, not the functions that would give them."""
        return {name: getattr(self, name) for name in list(vars(self))}
