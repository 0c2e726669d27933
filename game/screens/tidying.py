"""Frees what closed screens have left behind, at a moment when a frame has time for it.

A screen and its menu refer to each other, so only the garbage collector can free them. It counts
objects and not pixels, so left to itself it would let their pictures pile up, and then look through
everything in the middle of a round.
"""

import ctypes
import gc
import platform
from time import thread_time

FRAMES_AFTER_A_LOAD = 4
"""A screen's first few have more to do than the rest."""
LONGEST_LOOK = 0.004
"""Seconds. Once the collector takes longer, what is still alive is put out of its sight."""
NEVER = 1 << 30
M_ARENA_MAX, M_MMAP_THRESHOLD = -8, -3
LARGE_PICTURE = 240_000
"""Bytes. It is more than a slice of the track, of which new ones are needed all the time."""

_glibc = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


class Tidier:
    def __init__(self) -> None:
        self._frames_left = 0
        young, middling, _ = gc.get_threshold()
        gc.set_threshold(young, middling, NEVER)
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
            began = thread_time()
            gc.collect()
            if thread_time() - began > LONGEST_LOOK:
                gc.freeze()
