"""The pixels of a Picture. This needs no window, since `simulate` saves replays too."""

from functools import lru_cache

import pygame
from pygame import Surface

from game.levels.level import Picture


def cut_out(picture: Picture) -> Surface:
    """A copy for the caller to change. It is empty if the image cannot be read."""
    if isinstance(picture.image, bytes):
        page = pygame.image.frombytes(picture.image, picture.size, "RGBA")
    else:
        page = _page(picture.image)
    image = Surface(picture.size, pygame.SRCALPHA)
    image.blit(page, (0, 0), picture.box)
    if picture.clear_colour:
        # Not a colour key, which would do away with any transparency that the image has itself.
        with pygame.PixelArray(image) as pixels:
            pixels.replace(pygame.Color(f"#{picture.clear_colour}"), pygame.Color(0, 0, 0, 0))
    return image


def pixels_of(picture: Picture) -> bytes:
    return pygame.image.tobytes(cut_out(picture), "RGBA")


def is_readable(picture: Picture) -> bool:
    return isinstance(picture.image, bytes) or _page(picture.image).width > 0


def forget_images() -> None:
    _page.cache_clear()


@lru_cache(maxsize=8)
def _page(image: str) -> Surface:
    try:
        return pygame.image.load(image)
    except (OSError, pygame.error):
        # It was sound when the map loaded, but its author may be saving over it at any time.
        return Surface((0, 0), pygame.SRCALPHA)
