"""Marks that frame a tile, such as an attack's brackets, fitted to tiles of any size."""

from functools import lru_cache

from pygame import SRCALPHA, Rect, Surface

from game.view.sprites import Animation, sheet
from game.view.style import Point
from game.view.surfaces import run_length_encoded


@lru_cache(maxsize=64)
def tile_mark(name: str, tile_size: Point) -> Animation:
    """The effect of that name, round its NAME_sign if it has one, anchored in the tile's middle."""
    effects = sheet("effects")
    border, sign = effects[name], effects.get(f"{name}_sign")
    middle = tile_size[0] // 2, tile_size[1] // 2
    frames = []
    for number, frame in enumerate(border.frames):
        image = _corners_of(frame, tile_size)
        if sign:
            image.blit(*sign.frame_at(*middle, number))
        frames.append(run_length_encoded(image))
    return Animation(tuple(frames), middle, border.ticks, {})


def _corners_of(border: Surface, size: Point) -> Surface:
    """A border is drawn for the largest tile. Leaving out its middle stretches no pixel."""
    image = Surface(size, SRCALPHA)
    width, height = size
    spare_width, spare_height = border.width - width, border.height - height
    for left, right, across in ((0, width // 2, 0), (width // 2, width, spare_width)):
        for top, bottom, down in ((0, height // 2, 0), (height // 2, height, spare_height)):
            quarter = Rect(left, top, right - left, bottom - top)
            image.blit(border, quarter, quarter.move(across, down))
    return image
