"""Frees what closed screens have left behind, at a moment when a frame has time for it.

A screen and its menu refer to each other, so only the garbage collector can free them. It counts
objects and not pixels, so left to itself it would let their pictures pile up, and then stall a
frame to look through everything.
"""

import ctypes
import gc
import platform
from time import perf_counter

FRAMES_AFTER_A_LOAD = 4
"""A screen's first few have more to do than the rest."""
LONGEST_COLLECTION = 0.005
"""Seconds. What outlives a longer one is not looked through again."""
OLDEST = 2
M_ARENA_MAX, M_MMAP_THRESHOLD = -8, -3
LARGE_PICTURE = 240_000
"""Bytes. It is more than a slice of the track, of which new ones are needed all the time."""

_glibc = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


class _Freezer:
    """Once much is alive, it is put out of the collector's sight. Most is maps and modules."""

    def __init__(self) -> None:
        self._began = 0.0

    def __call__(self, phase: str, collection: dict[str, int]) -> None:
        if collection["generation"] != OLDEST:
            return
        # Timed, as gc.get_objects would break a tuple that another thread is still building.
        if phase == "start":
            self._began = perf_counter()
        elif perf_counter() - self._began > LONGEST_COLLECTION:
            gc.freeze()


_freeze_survivors = _Freezer()


class Tidier:
    def __init__(self) -> None:
        self._frames_left = 0
        young, middling, _ = gc.get_threshold()
        gc.set_threshold(young, middling, 1)
        if _freeze_survivors not in gc.callbacks:
            gc.callbacks.append(_freeze_survivors)
        if _glibc:
            # Otherwise each thread has a heap of its own, and cannot reuse what another has freed.
            _glibc.mallopt(M_ARENA_MAX, 1)
            # These then go back to the system when they are freed, and leave no holes.
            _glibc.mallopt(M_MMAP_THRESHOLD, LARGE_PICTURE)

    def tidy_soon(self) -> None:
        self._frames_left = FRAMES_AFTER_A_LOAD

    def update(self) -> None:
        self._frames_left -= 1
        if self._frames_left == 0:
            gc.collect()
            if _glibc:
                _glibc.malloc_trim(0)
