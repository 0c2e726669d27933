"""Keeps a picture until what it shows has changed."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from game.view.keeper import Keeper

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class _Kept(Generic[T]):
    key: object
    value: T


class KeyedCache(Keeper, Generic[T]):
    """The key is everything that the picture depends on, so nobody has to remember to clear it."""

    def __init__(self) -> None:
        super().__init__()
        self._kept: _Kept[T] | None = None

    def let_go(self) -> None:
        self._kept = None

    def get(self, key: object, make: Callable[[], T]) -> T:
        """The key is compared, not hashed. It must not be something that is changed in place."""
        if self._kept is None or self._kept.key != key:
            self._kept = _Kept(key, make())
        return self._kept.value
