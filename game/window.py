"""Opens the window with the title picture in it, before anything slow is imported."""

import os
import warnings

import pygame

from game.errors import BadInputError
from game.paths import SPRITES
from game.view.fitting import desktop_is_cramped, fit_the_desktop
from game.view.style import SIZE

UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
"""With no display, SDL falls back on one of these, whose windows nobody can see."""
NO_DISPLAY = (
    "Runaway cannot open a window: there is no display. `runaway simulate` needs none;"
    " to play unseen, set SDL_VIDEODRIVER=dummy."
)


def open_window() -> pygame.Surface:
    # Setting a scaled mode twice corrupts pygame's memory.
    if opened := pygame.display.get_surface():
        return opened
    # Otherwise Nintendo pads swap their buttons, and Windows blurs the pixels.
    os.environ.setdefault("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0")
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    try:
        pygame.display.init()
        if pygame.display.get_driver() in UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
            raise BadInputError(NO_DISPLAY)
        pygame.display.set_caption("Runaway")
        pygame.display.set_icon(pygame.image.load(SPRITES / "icon.png"))
        if desktop_is_cramped():
            _allow_any_scale()
        surface = _set_mode()
    except pygame.error as error:
        raise BadInputError(f"Runaway cannot open a window: {error}") from None
    fit_the_desktop()
    # Without this, full screen from a maximised window keeps a wide border. Where there is room
    # it comes after opening, so that the window starts at a whole multiple of the pixels.
    _allow_any_scale()
    pygame.display.set_allow_screensaver(False)
    surface.blit(pygame.image.load(SPRITES / "splash.png"))
    pygame.display.flip()
    return surface


def _allow_any_scale() -> None:
    # The name is pygame's own, and not the one that SDL documents.
    os.environ.setdefault("SDL_HINT_RENDER_SCALE_QUALITY", "1")


def _set_mode() -> pygame.Surface:
    flags = pygame.SCALED | pygame.RESIZABLE
    # The game runs well enough without a GPU, so its absence is not worth a warning.
    warnings.filterwarnings("ignore", "no fast renderer")
    try:
        return pygame.display.set_mode(SIZE, flags, vsync=1)
    except pygame.error:
        return pygame.display.set_mode(SIZE, flags)
