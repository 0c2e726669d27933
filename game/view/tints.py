"""Recoloured copies of pictures."""

from functools import cache, lru_cache

import pygame
from pygame import Surface

from game.view.style import GOLD, INK, PALE, SIZE, WHITE, Colour
from game.view.surfaces import editable, run_length_encoded

_DARKNESS = (56, 56, 64)
_VEIL_ALPHA = 120
_FADED_BLUE, _FADED_ALPHA = (60, 70, 90), 130
_MOST_FRAMES = 800
"""More than a round's runners have, so that only the frames of earlier rounds are forgotten."""
_GILT_LIGHT, _GILT_ALPHA = (150, 150, 150), 190


@lru_cache(maxsize=_MOST_FRAMES)
def whitened(frame: Surface) -> Surface:
    copy = editable(frame)
    copy.fill(WHITE, special_flags=pygame.BLEND_RGB_MAX)
    return copy


@lru_cache(maxsize=_MOST_FRAMES)
def faded(frame: Surface) -> Surface:
    copy = editable(frame)
    copy.fill(_FADED_BLUE, special_flags=pygame.BLEND_RGB_ADD)
    copy.set_alpha(_FADED_ALPHA)
    return copy


@lru_cache(maxsize=_MOST_FRAMES)
def gilded(frame: Surface) -> Surface:
    """See-through, and all of gold."""
    copy = pygame.transform.grayscale(editable(frame))
    copy.fill(_GILT_LIGHT, special_flags=pygame.BLEND_RGB_ADD)
    copy.fill(GOLD, special_flags=pygame.BLEND_RGB_MULT)
    copy.set_alpha(_GILT_ALPHA)
    return copy


@cache
def greyed(frame: Surface) -> Surface:
    copy = pygame.transform.grayscale(editable(frame))
    copy.fill(PALE, special_flags=pygame.BLEND_RGB_MULT)
    return copy


@lru_cache(maxsize=_MOST_FRAMES)
def haloed(frame: Surface, colour: Colour = WHITE) -> Surface:
    """With a line round it."""
    copy = Surface(frame.size, pygame.SRCALPHA)
    copy.fblits([(whitened(frame), offset) for offset in ((-1, 0), (1, 0), (0, -1), (0, 1))])
    if colour != WHITE:
        copy.fill(colour, special_flags=pygame.BLEND_RGB_MIN)
    copy.blit(frame)
    return run_length_encoded(copy)


@cache
def coloured(frame: Surface, colour: Colour) -> Surface:
    """A picture that was drawn in white and ink, with the colour in place of the white."""
    copy = editable(frame)
    copy.fill(colour, special_flags=pygame.BLEND_RGB_MIN)
    return run_length_encoded(copy)


def silhouette(frame: Surface) -> Surface:
    """Of something that has yet to be earned."""
    copy = editable(frame)
    copy.fill(INK, special_flags=pygame.BLEND_RGB_MIN)
    return copy


def darkened(frame: Surface) -> Surface:
    copy = editable(frame)
    copy.fill(_DARKNESS, special_flags=pygame.BLEND_RGB_MULT)
    return run_length_encoded(copy)


@cache
def veil() -> Surface:
    """It dims whatever it is drawn over."""
    sheer = Surface(SIZE)
    sheer.fill(INK)
    sheer.set_alpha(_VEIL_ALPHA)
    return sheer


def forget_copies() -> None:
    """Each also keeps the picture that it was made from."""
    for kept in (whitened, faded, gilded, greyed, haloed, coloured):
        kept.cache_clear()
