"""The picture of the QR code."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.view.sprites import Blit

LIGHT, DARK = (255, 255, 255), (0, 0, 0)
VERSION = 3
"""The smallest that holds our longest address. Its side, with the quiet border, is 37 modules."""


def code_blit(url: str, box: Rect) -> Blit:
    picture = _picture(url, box.width)
    return picture, picture.get_rect(center=box.center).topleft


@lru_cache(maxsize=1)
def modules_of(url: str) -> list[list[int]]:
    import segno

    return [list(row) for row in segno.make_qr(url, version=VERSION).matrix_iter()]


@lru_cache(maxsize=2)
def _picture(url: str, room: int) -> Surface:
    """Each module is a whole number of pixels, or a camera could not read it."""
    modules = modules_of(url)
    side = len(modules)
    small = pygame.image.frombytes(b"".join(map(bytes, modules)), (side, side), "P")
    small.set_palette([LIGHT, DARK])
    return pygame.transform.scale_by(small.convert(), room // side)
