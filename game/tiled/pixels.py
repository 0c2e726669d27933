"""The pixels of a Picture. This needs no window, since `simulate` saves replays too."""

from collections.abc import Iterable
from threading import Lock

import pygame
from cachetools import LRUCache, cached
from pygame import Surface

from game.levels.level import Box, Picture, Tile
from game.tiled.limits import MOST_PIXELS

_Pieces = dict[Box, Surface]
_WHOLE = Box(0, 0, 0, 0)


def cut_out(picture: Picture) -> Surface:
    """A copy for the caller to change. It is empty if the image cannot be read."""
    image = Surface(picture.size, pygame.SRCALPHA)
    if isinstance(picture.image, bytes):
        image.blit(pygame.image.frombytes(picture.image, picture.size, "RGBA"))
    elif pieces := _pieces(picture.image, picture.among):
        if picture.among:
            image.blit(pieces[picture.box])
        else:
            image.blit(pieces[_WHOLE], (0, 0), picture.box)
    if picture.clear_colour:
        # Not a colour key, which would do away with any transparency that the image has itself.
        with pygame.PixelArray(image) as pixels:
            pixels.replace(pygame.Color(f"#{picture.clear_colour}"), pygame.Color(0, 0, 0, 0))
    return image


def pixels_of(picture: Picture) -> bytes:
    return pygame.image.tobytes(cut_out(picture), "RGBA")


def is_readable(picture: Picture) -> bool:
    return isinstance(picture.image, bytes) or bool(_pieces(picture.image, picture.among))


def load_images(tiles: Iterable[Tile]) -> None:
    """Those that the tiles are cut from. Decoding one takes most of a frame, or more."""
    for tile in tiles:
        for art in tile.all_art:
            is_readable(art.frames[0])


def forget_images() -> None:
    _pieces.cache_clear()


def _pixels_in(pieces: _Pieces) -> int:
    return 1 + sum(piece.width * piece.height for piece in pieces.values())


@cached(LRUCache(MOST_PIXELS, getsizeof=_pixels_in), lock=Lock())
def _pieces(image: str, boxes: frozenset[Box]) -> _Pieces:
    """Those boxes of the image, or with none the whole of it."""
    try:
        page = pygame.image.load(image)
    except (OSError, pygame.error):
        # It was sound when the map loaded, but its author may be saving over it at any time.
        return {}
    if not boxes:
        return {_WHOLE: page}
    pieces = {box: Surface((box.width, box.height), pygame.SRCALPHA) for box in boxes}
    for box, piece in pieces.items():
        piece.blit(page, (0, 0), box)
    return pieces
