"""The transition between screens: the old picture runs off in ragged bands."""

from pygame import Surface

from game.view.style import HEIGHT, INK, SIZE, WIDTH

SECONDS = 0.28
LONGEST_STEP = 1 / 30
"""In seconds. A slow frame must not use up the transition."""
BAND = 20
EDGE = 28
"""The width of the dark stripe that follows each band. It grows while the new screen loads."""
STAGGER = 0.35
"""The share of the time for which the latest band waits."""
SLANT, RAGGEDNESS = 0.7, 0.3
"""How much of a band's wait is for being low on the screen, and how much for being an odd one."""


class Wipe:
    """The new screen is live beneath it as soon as it has loaded, so it never delays a press."""

    def __init__(self) -> None:
        self._old = Surface(SIZE)
        self._old_gone = self._new_come = 1.0
        """Each runs from 0 to 1."""

    @property
    def is_moving(self) -> bool:
        return self._new_come < 1

    def begin(self, old: Surface) -> None:
        self._old.blit(old)
        self._old_gone = self._new_come = 0

    def draw(self, target: Surface, seconds: float, *, loading: bool = False) -> None:
        if not self.is_moving:
            return
        step = min(seconds, LONGEST_STEP) / SECONDS
        self._old_gone += step
        if not loading:
            self._new_come += step
        for top in range(0, HEIGHT, BAND):
            gone = min(WIDTH, _reach(self._old_gone, top))
            come = max(0, _reach(self._new_come, top) - EDGE)
            target.blit(self._old, (gone, top), (gone, top, WIDTH, BAND))
            target.fill(INK, (come, top, max(0, gone - come), BAND))


def _reach(progress: float, top: int) -> int:
    """How far across the screen the band at that height has got."""
    lag = STAGGER * (top / HEIGHT * SLANT + RAGGEDNESS * (top // BAND % 2))
    return round(max(0, progress - lag) / (1 - STAGGER) * (WIDTH + EDGE))
