"""Keeps the window on the desktop."""

import warnings
from functools import cache

import pygame

from game.view.style import HEIGHT, SIZE, WIDTH

FURNITURE = 40
"""Pixels of the desktop left for a title bar."""


def fit_the_desktop() -> None:
    """A scaled window opens as large as the desktop, which pushes its foot off the screen."""
    desktop = pygame.display.get_desktop_sizes()[0]
    scale = max(
        1, min((room - FURNITURE) // side for room, side in zip(desktop, SIZE, strict=True))
    )
    if pygame.display.get_window_size()[0] > scale * WIDTH:
        window = _the_window()
        window.size = scale * WIDTH, scale * HEIGHT
        window.position = pygame.WINDOWPOS_CENTERED


@cache
def _the_window() -> pygame.Window:
    """Kept for good, since SDL's events go on pointing at it."""
    # It is the only way to resize a window that set_mode made.
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        return pygame.Window.from_display_module()
