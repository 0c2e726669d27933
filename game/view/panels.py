"""Backgrounds for menus."""

import pygame
from pygame import Rect, Surface

from game.view.keeper import kept_for_this_screen
from game.view.sprites import Blit, nine_slice
from game.view.style import HEIGHT, INK, SIZE, WIDTH

HINT_BAR = Rect(0, HEIGHT - 20, WIDTH, 20)
DIMMED_ALPHA = 150
BAR_ALPHA = 210


def panel(box: Rect, frame: str = "panel") -> Blit:
    return nine_slice(frame, box.size), box.topleft


@kept_for_this_screen(6)
def veil(size: tuple[int, int] = SIZE, alpha: int = DIMMED_ALPHA) -> Surface:
    surface = Surface(size, pygame.SRCALPHA)
    surface.fill((*INK, alpha))
    return surface


def dimmed(picture: Surface) -> Surface:
    copy = picture.copy()
    copy.blit(veil())
    return copy


def dark_bar(box: Rect) -> Blit:
    return veil(box.size, BAR_ALPHA), box.topleft


def hint_bar() -> Blit:
    return dark_bar(HINT_BAR)
