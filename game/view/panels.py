"""Backgrounds for menus."""

from functools import cache

import pygame
from pygame import Rect, Surface

from game.view.sprites import Blit, nine_slice
from game.view.style import HEIGHT, INK, SIZE, WIDTH

HINT_BAR = Rect(0, HEIGHT - 20, WIDTH, 20)


def panel(box: Rect, frame: str = "panel") -> Blit:
    return nine_slice(frame, box.size), box.topleft


@cache
def veil(size: tuple[int, int] = SIZE, alpha: int = 150) -> Surface:
    surface = Surface(size, pygame.SRCALPHA)
    surface.fill((*INK, alpha))
    return surface


def dimmed(picture: Surface) -> Surface:
    copy = picture.copy()
    copy.blit(veil())
    return copy


def hint_bar() -> Blit:
    return veil(HINT_BAR.size, 210), HINT_BAR.topleft
