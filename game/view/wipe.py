"""The transition between screens: the old picture runs off in ragged bands."""

from pygame import Surface

from game.view.style import HEIGHT, INK, SIZE, WIDTH

SECONDS = 0.28
LONGEST_STEP = 1 / 30
"""In seconds. The new screen's first frame may be slow, and must not use up the transition."""
BAND = 20
EDGE = 28
"""The width of the dark stripe that follows each band."""
STAGGER = 0.35
"""The share of the time for which the latest band waits."""
SLANT, RAGGEDNESS = 0.7, 0.3
"""How much of a band's wait is for being low on the screen, and how much for being an odd one."""


class Wipe:
    """The new screen is live beneath it from the start, so it never delays a press."""

    def __init__(self) -> None:
        self._old = Surface(SIZE)
        self._progress = 1.0

    def begin(self, old: Surface) -> None:
        self._old.blit(old)
        self._progress = 0

    def draw(self, target: Surface, seconds: float) -> None:
        if self._progress >= 1:
            return
        self._progress += min(seconds, LONGEST_STEP) / SECONDS
        for top in range(0, HEIGHT, BAND):
            lag = STAGGER * (top / HEIGHT * SLANT + RAGGEDNESS * (top // BAND % 2))
            gone = round(max(0, self._progress - lag) / (1 - STAGGER) * (WIDTH + EDGE))
            target.blit(self._old, (gone, top), (gone, top, WIDTH, BAND))
            target.fill(INK, (max(0, gone - EDGE), top, min(gone, EDGE), BAND))
