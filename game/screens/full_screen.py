"""Switching between a window and the full screen."""

from contextlib import suppress

import pygame

from game.view.fitting import fit_the_desktop


def switches_full_screen(key_press: pygame.Event) -> bool:
    if key_press.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
        return bool(getattr(key_press, "mod", 0) & pygame.KMOD_ALT)
    return bool(key_press.key == pygame.K_F11)


def set_full_screen(wanted: bool) -> None:
    if wanted != pygame.display.is_fullscreen():
        # Some video drivers have no full screen to offer.
        with suppress(pygame.error):
            pygame.display.toggle_fullscreen()
            if not wanted:
                fit_the_desktop()
