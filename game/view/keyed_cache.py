"""Keeps a picture until what it shows has changed."""

from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")


class KeyedCache(Generic[T]):
    """The key is everything that the picture depends on, so nobody has to remember to clear it."""

    def __init__(self) -> None:
        self._entry: tuple[object, T] | None = None

    def get(self, key: object, make: Callable[[], T]) -> T:
        """The key is compared, not hashed. It must not be something that is changed in place."""
        if self._entry is None or self._entry[0] != key:
            self._entry = key, make()
        return self._entry[1]
