"""Does the slow part of changing screen on another thread, so that the transition keeps moving.

The two threads share nothing. While one loads, the other draws only the transition, and the App
puts events by for later. A load that is quick is over within its frame, and nobody sees it.
"""

import sys
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from time import perf_counter
from typing import TypeVar

from pygame import Surface

from game.view.wipe import Wipe

SWITCH_SECONDS = 0.001
"""How long a frame waits for Python to leave another thread. It is five times this as a rule."""
PATIENCE = 0.008
"""Seconds of a frame that a load may take before a transition hides it."""

Work = Callable[[], object]
Made = TypeVar("Made")

_thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="loader")


class Loader:
    def __init__(self, window: Surface) -> None:
        sys.setswitchinterval(SWITCH_SECONDS)
        self._window, self._backstage = window, window.copy()
        self.wipe = Wipe()
        self.wants_wipe = False
        """However quick the next load is."""
        self._wipe_has_begun = False
        self.waiting: list[Work] = []
        self.patience: float | None = PATIENCE
        """With none, a frame waits for the whole of its load."""
        self.is_loading = self._is_collecting = False
        self._running: Future[None] | None = None

    @property
    def surface(self) -> Surface:
        """The one that screens may draw on."""
        return self._backstage if self.is_loading else self._window

    @contextmanager
    def collecting(self) -> Iterator[None]:
        """For the part of a frame in which screens may ask for work."""
        self._is_collecting = True
        try:
            yield
        except Exception:
            self.waiting.clear()
            raise
        finally:
            self._is_collecting = False

    def add(self, work: Work) -> None:
        """At launch, on closing or within another load, it has no frame to hold up."""
        if self._is_collecting:
            self.waiting.append(work)
        else:
            work()

    def meanwhile(self, work: Callable[[], Made]) -> Future[Made]:
        """Frames go on beside it, so it must not change the App. A load waits behind it."""
        return _thread.submit(work)

    def awaited(self, work: Callable[[], Made]) -> Generator[None, None, Made]:
        """For a job that goes a step a frame: it yields until the work has been done meanwhile."""
        if self.is_loading or self.patience is None:
            return work()
        coming = self.meanwhile(work)
        while not coming.done():
            yield
        return coming.result()

    def start(self, draw: Work) -> None:
        """The work that is waiting, and then the first picture."""
        steps, self.waiting = [*self.waiting, draw], []
        self._backstage.blit(self._window)
        self._wipe_has_begun, self.is_loading = False, True
        self._running = _thread.submit(_in_turn, steps)

    def show(self, seconds: float, frame_began: float) -> None:
        """The first picture if it is ready, or else the transition. A load's error comes here."""
        assert self._running
        self.is_loading = not wait([self._running], self._seconds_to_wait(frame_began)).done
        if (self.wants_wipe or self.is_loading) and not self._wipe_has_begun:
            self._wipe_has_begun = True
            self.wipe.begin(self._window)
        if self.is_loading:
            self.wipe.draw(self._window, seconds, loading=True)
        else:
            self.wants_wipe = False
            self._running.result()
            self._window.blit(self._backstage)

    def _seconds_to_wait(self, frame_began: float) -> float | None:
        if self.patience is None:
            return None
        if self._wipe_has_begun:
            return 0
        return max(0, frame_began + self.patience - perf_counter())

    def close(self) -> None:
        """Waits for the thread, which takes its work in turn."""
        self.meanwhile(lambda: None).result()
        self.is_loading = False


def _in_turn(steps: list[Work]) -> None:
    for step in steps:
        step()
