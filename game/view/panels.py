"""Backgrounds for menus."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.view.sprites import Blit, nine_slice
from game.view.style import GOLD, HEIGHT, INK, PALE, SIZE, WIDTH
from game.view.text import heading, label

HINT_BAR = Rect(0, HEIGHT - 20, WIDTH, 20)


def panel(box: Rect, frame: str = "panel") -> Blit:
    return nine_slice(frame, box.size), box.topleft


@lru_cache(maxsize=6)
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


def meter_blits(figure: str, beneath: str) -> list[Blit]:
    """A run's time or distance, where a second player's card would be."""
    box = Rect(WIDTH - 140, 4, 136, 50)
    return [
        panel(box),
        heading(figure, (box.x + 4, box.y + 6, box.width - 8, 22), GOLD),
        label(beneath, (box.x + 4, box.y + 30, box.width - 8, 12), PALE),
    ]
