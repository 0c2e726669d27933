"""Paints a level's tiles as Tiled shows them, and adds the cliffs between elevations."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import chain
from math import gcd, inf
from operator import attrgetter
from typing import NamedTuple

import pygame
from cachetools import LRUCache, cached
from pygame import Surface

from game.levels.course import Course
from game.levels.level import Art, Picture
from game.levels.signs import area_of
from game.rules.grid import TICKS_PER_SECOND, Cell, shifted
from game.tiled.pixels import cut_out, forget_images, load_images
from game.view.refitting import refitted_tile
from game.view.repainting import own_pictures, repainted_art
from game.view.scenery_pictures import SceneryPictures
from game.view.signs import sign_picture
from game.view.sprites import Animation, keep_from_clearing, run_length_encoded
from game.view.style import Point
from game.view.track_pictures import over_tile

FADED = 0.25
_MOST_BEATS = 128
_MOST_PIXELS_KEPT = 3_000_000
_SIDES = {"north": (0, 1), "south": (0, -1), "west": (-1, 0), "east": (1, 0)}


class TileImage(NamedTuple):
    layer: float
    image: Surface
    corner: Point


class MovingTile(NamedTuple):
    animation: Animation
    column: int


def _pixels_in(animation: Animation) -> int:
    return sum(frame.width * frame.height for frame in set(animation.frames))


@cached(LRUCache(_MOST_PIXELS_KEPT, getsizeof=_pixels_in))
def animation_of(art: Art) -> Animation:
    def frame(source: Picture) -> Surface:
        image = cut_out(source)
        if art.tint:
            image.fill(f"#{art.tint}", special_flags=pygame.BLEND_RGB_MULT)
        if art.flip_diagonal:
            image = pygame.transform.flip(pygame.transform.rotate(image, 90), False, True)
        return pygame.transform.flip(image, art.flip_x, art.flip_y)

    def placed(image: Surface) -> Surface:
        image = pygame.transform.rotate(pygame.transform.scale(image, art.size), -art.rotation)
        keep_from_clearing(image)
        image.set_alpha(round(255 * art.opacity))
        return image

    drawn = [frame(source) for source in art.frames]
    frames = tuple(map(placed, refitted_tile(drawn, art.size) if art.squeezed else drawn))
    anchor = (frames[0].width + 1) // 2 - art.offset[0], (frames[0].height + 1) // 2 - art.offset[1]
    ticks = [max(1, round(one.milliseconds / 1000 * TICKS_PER_SECOND)) for one in art.frames]
    # An Animation keeps one beat, so a frame that is shown for longer is repeated.
    beat = max(gcd(*ticks), sum(ticks) // _MOST_BEATS)
    repeated = ([one] * max(1, round(n / beat)) for one, n in zip(frames, ticks, strict=True))
    return Animation(tuple(chain.from_iterable(repeated)), anchor, beat, {})


@cached(LRUCache(_MOST_PIXELS_KEPT, getsizeof=_pixels_in))
def _run_length_encoded_animation(art: Art) -> Animation:
    plain = animation_of(art)
    if art.opacity != 1:
        return plain
    return replace(plain, frames=tuple(map(cache(run_length_encoded), plain.frames)))


def both_looks(art: Art) -> tuple[Animation, Animation]:
    """As it was painted, and its other picture. One that has none fades instead."""
    other = (
        replace(art, frames=art.other) if art.other else replace(art, opacity=art.opacity * FADED)
    )
    return _run_length_encoded_animation(art), _run_length_encoded_animation(other)


def forget_pictures() -> None:
    """For when an author's tileset has changed on disk."""
    forget_images()
    animation_of.cache_clear()
    _run_length_encoded_animation.cache_clear()


def paint(
    target: Surface,
    course: Course,
    rows: Iterable[int],
    origin: Point,
    size: Point,
    *,
    scenery: SceneryPictures | None = None,
    moving: bool = True,
) -> None:
    """The rows go from the top down, and the origin is the middle of column 0 in row 0."""
    images = (row_coats(course, row, size, scenery=scenery, moving=moving) for row in rows)
    lay_coats(target, chain.from_iterable(images), origin)


def row_coats(
    course: Course,
    row: int,
    size: Point,
    *,
    scenery: SceneryPictures | None = None,
    moving: bool = True,
) -> list[TileImage]:
    """With no scenery there are no cliffs, and nothing is repainted.

    Without `moving`, tiles that are animated or change their look are left for the caller.
    """
    width, height = size
    images: list[TileImage] = []
    for column, tile in enumerate(course.row(row)):
        x, y = column * width, -row * height
        if scenery:
            for layer, own in own_pictures(scenery, tile, (column, row), size):
                images.append(TileImage(layer, own, own.get_rect(center=(x, y)).topleft))
        for art in repainted_art(scenery, tile):
            if moving or (len(art.frames) == 1 and art.other is None):
                images.append(TileImage(art.layer, *animation_of(art).at(x, y)))
        for sign in tile.signs:
            area = area_of(sign, column, course.columns, size)
            corner = area.left - width // 2, y - height // 2 + area.top
            images.append(TileImage(inf, sign_picture(sign, (area.width, area.height)), corner))
        if scenery and tile.art:
            corner = x - width // 2, y - height // 2
            just_above_floor = tile.art[0].layer + 0.5
            for face in _cliffs(scenery, course, (column, row)):
                images.append(TileImage(just_above_floor, face, corner))
    return images


def load_for(course: Course, rows: Iterable[int], scenery: SceneryPictures) -> None:
    """Reads the files that those rows will be painted from."""
    for row in rows:
        load_images(course.row(row))
        for column in range(course.columns):
            list(_cliffs(scenery, course, (column, row)))


def lay_coats(target: Surface, images: Iterable[TileImage], origin: Point) -> None:
    across, down = origin
    in_order = sorted(images, key=attrgetter("layer"))
    target.fblits([(image, (x + across, y + down)) for _, image, (x, y) in in_order])


def _cliffs(scenery: SceneryPictures, course: Course, cell: Cell) -> Iterator[Surface]:
    elevation = course.tile(cell).elevation
    for side, offset in _SIDES.items():
        beside = shifted(cell, offset)
        rise = course.tile(beside).elevation - elevation if course.contains(beside) else 0
        if rise:
            name = f"cliff_{side}_{rise}" if rise > 0 else f"lip_{side}"
            yield over_tile(scenery, name, course.tile_size)


def moving_tiles(course: Course, row: int, scenery: SceneryPictures) -> list[MovingTile]:
    return [
        MovingTile(_run_length_encoded_animation(art), column)
        for column, tile in enumerate(course.row(row))
        for art in repainted_art(scenery, tile)
        if len(art.frames) > 1 and art.other is None
    ]
