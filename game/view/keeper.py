"""Pictures that can be made again, and so need not be kept for a screen that is out of sight."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar, cast
from weakref import WeakSet

Maker = TypeVar("Maker", bound=Callable[..., object])


class Keeper(ABC):
    def __init__(self) -> None:
        _keepers.add(self)

    @abstractmethod
    def let_go(self) -> None:
        """Of its pictures, which it makes again if it is ever asked for them."""


_keepers: WeakSet[Keeper] = WeakSet()
_caches: list[Any] = []


def kept_for_this_screen(most: int) -> Callable[[Maker], Maker]:
    """Like `lru_cache`, for large pictures that the next screen is unlikely to want."""

    def keeping(make: Maker) -> Maker:
        _caches.append(lru_cache(most)(make))
        return cast(Maker, _caches[-1])

    return keeping


def let_go_of_pictures() -> None:
    """This also reaches closed screens that the collector has been told not to look at."""
    for keeper in _keepers:
        keeper.let_go()
    for cache in _caches:
        cache.cache_clear()
