"""Keeps the window on the desktop."""

import warnings
from functools import cache

import pygame

from game.view.style import HEIGHT, WIDTH

BARS_HEIGHT = 80
"""Pixels of the desktop's height left for a title bar and a task bar."""
DOUBLE = 2


def desktop_is_cramped() -> bool:
    """Whether only those bars stop a window of double size, as on a 1366x768 laptop."""
    width, height = pygame.display.get_desktop_sizes()[0]
    return width >= DOUBLE * WIDTH and height >= DOUBLE * HEIGHT and _largest_scale() == 1


def fit_the_desktop() -> None:
    """A scaled window opens as large as the desktop, which pushes its foot off the screen."""
    largest = _largest_scale()
    scale = pygame.display.get_window_size()[0] / WIDTH
    if desktop_is_cramped():
        # Single size would be tiny. A maximised window gets exactly the room that there is.
        _resize(DOUBLE)
        _the_window().maximize()
    elif scale > largest:
        _resize(largest)
    elif scale == 1 and largest > 1:
        # pygame has made way for an unusually tall task bar.
        _resize(largest)


def bring_to_the_front() -> None:
    """Pads and keys reach only the window that has the focus."""
    if not pygame.display.get_active():
        _the_window().restore()
    _the_window().focus()


def _largest_scale() -> int:
    width, height = pygame.display.get_desktop_sizes()[0]
    return max(1, min(width // WIDTH, (height - BARS_HEIGHT) // HEIGHT))


def _resize(scale: int) -> None:
    window = _the_window()
    window.size = scale * WIDTH, scale * HEIGHT
    window.position = pygame.WINDOWPOS_CENTERED


@cache
def _the_window() -> pygame.Window:
    """Kept for good, since SDL's events go on pointing at it."""
    # It is the only way to resize a window that set_mode made.
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        return pygame.Window.from_display_module()
