"""Reads the user's maps one file at a time, so that a search can stop between any two."""

import gc
from collections.abc import Iterable, Iterator
from pathlib import Path
from threading import Event

from game.screens.lobby.courses import UsersMaps, users_maps

MAPS_A_FREEZE = 10

_read_before: set[Path] = set()


def read_each(files: Iterable[Path], stopped: Event) -> Iterator[UsersMaps]:
    """The library remembers each map, and the collector would stall a frame to look through many.

    So they are frozen out of its sight. That pins whatever screen is open too, so it is done only
    after several new maps, and not at every search.
    """
    unfrozen = 0
    for file in files:
        if stopped.is_set():
            return
        maps = users_maps([file])
        new = {listing.path for listing in maps.whole} - _read_before
        _read_before.update(new)
        unfrozen += len(new)
        if unfrozen >= MAPS_A_FREEZE:
            gc.collect()
            gc.freeze()
            unfrozen = 0
        yield maps
