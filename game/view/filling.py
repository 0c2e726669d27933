"""Makes an author's picture fill the screen or the track, whatever its shape."""

from collections.abc import Sequence
from statistics import mean

import pygame
from pygame import SRCALPHA, Surface

from game.view.style import HEIGHT, INK, WIDTH, Point
from game.view.surfaces import NEARLY_OPAQUE, editable

HERD_WIDTH = 320
ROWS_SAMPLED = 8
SEAM_TIMES_USUAL, FAINTEST_SEAM = 3, 6
"""A seam shows if it is that much sharper than the usual step from row to row, out of 255."""


def as_layer(name: str, picture: Surface, *, made_to_join: bool) -> Surface:
    """As wide as the screen, and fit to be repeated down it."""
    size = WIDTH, picture.height
    layer = filled(picture, size) if name == "far" else _hard_edged(_tiled(picture, size))
    if made_to_join or joins_up(layer) or (name == "far" and layer.height >= HEIGHT):
        return layer
    both = Surface((WIDTH, 2 * layer.height), SRCALPHA)
    both.blit(layer)
    both.blit(pygame.transform.flip(layer, False, True), (0, layer.height))
    return both


def filled(picture: Surface, size: Point) -> Surface:
    """With nothing to be seen through."""
    image = Surface(size, SRCALPHA)
    image.fill(INK)
    image.blit(_tiled(picture, size))
    return image


def herd(frames: Sequence[Surface]) -> list[Surface]:
    """As many abreast as span a track, out of step with each other."""
    width, height = frames[0].size
    count, span = max(1, round(HERD_WIDTH / width)), max(HERD_WIDTH, width)
    herds = [Surface((span, height), SRCALPHA) for _ in frames]
    for number in range(count):
        left = (2 * number + 1) * span // (2 * count) - width // 2
        for step, image in enumerate(herds):
            image.blit(frames[(step + number) % len(frames)], (max(0, min(left, span - width)), 0))
    return herds


def joins_up(layer: Surface) -> bool:
    """Whether its top follows on from its bottom."""
    plain, last = editable(layer).premul_alpha(), layer.height - 1
    sampled = (last * number // ROWS_SAMPLED for number in range(ROWS_SAMPLED))
    usual = mean(_step(plain, row, min(row + 1, last)) for row in sampled)
    return _step(plain, 0, last) <= SEAM_TIMES_USUAL * usual + FAINTEST_SEAM


def _step(image: Surface, *rows: int) -> float:
    one, other = (pygame.image.tobytes(image.subsurface(0, y, WIDTH, 1), "RGB") for y in rows)
    return sum(abs(a - b) for a, b in zip(one, other, strict=True)) / len(one)


def _tiled(picture: Surface, size: Point) -> Surface:
    """From the middle outward. A larger picture loses its edges."""
    if picture.size == size:
        return picture
    image = Surface(size, SRCALPHA)
    across, down = map(_starts, picture.size, size)
    image.fblits((picture, (x, y)) for x in across for y in down)
    return image


def _starts(length: int, whole: int) -> range:
    return range(-((length - whole) // 2 % length), whole, length)


def _hard_edged(picture: Surface) -> Surface:
    """Layers are drawn with a colour key, so each pixel is either solid or clear."""
    seen = pygame.mask.from_surface(picture, 0).count()
    if seen == pygame.mask.from_surface(picture, NEARLY_OPAQUE).count():
        return picture
    solid = picture.copy()
    solid.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MAX)
    return pygame.mask.from_surface(picture).to_surface(setsurface=solid, unsetcolor=(0, 0, 0, 0))
