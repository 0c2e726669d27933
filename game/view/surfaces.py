"""Pictures in two forms: run-length encoded ones to draw fast, and plain ones to draw on."""

import pygame
from pygame import Surface

from game.view.style import Point

_CLEAR = (255, 0, 255)
"""Not in the palette, so it can stand for nothing at all."""
_NEARLY_CLEAR = (254, 0, 255)
NEARLY_OPAQUE = 254
"""As a mask's threshold, it lets only solid pixels through."""


def run_length_encoded(image: Surface) -> Surface:
    """A run-length encoded copy, which skips clear pixels and copies solid ones unblended."""
    visible = pygame.mask.from_surface(image, 0).count()
    solid = pygame.mask.from_surface(image, NEARLY_OPAQUE).count()
    if visible != solid:
        return image.copy()
    copy = keyed(image.size)
    copy.blit(image)
    return encoded(copy)


def keyed(size: Point) -> Surface:
    """A clear surface for pictures with no translucent pixels."""
    surface = Surface(size)
    surface.fill(_CLEAR)
    return surface


def encoded(surface: Surface) -> Surface:
    """Call once it is fully drawn."""
    surface.set_colorkey(_CLEAR, pygame.RLEACCEL)
    return surface


def packed(image: Surface) -> Surface:
    """For one that may wait long to be drawn: SDL frees its pixels when it first draws it."""
    copy = run_length_encoded(image)
    Surface((1, 1)).blit(copy)
    return copy


def keep_from_clearing(image: Surface) -> None:
    """An author's picture may use the very colour that stands for nothing."""
    with pygame.PixelArray(image) as pixels:
        pixels.replace(_CLEAR, _NEARLY_CLEAR)


def editable(image: Surface) -> Surface:
    """A plain copy with alpha, to draw on or tint."""
    copy = Surface(image.size, pygame.SRCALPHA)
    copy.blit(image)
    return copy
