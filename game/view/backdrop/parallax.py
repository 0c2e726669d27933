"""The three repeating pictures beside a race's track, cut into slices."""

from dataclasses import dataclass
from functools import cache, lru_cache, partial

import pygame
from pygame import Surface

from game.view.backdrop.props import Prop
from game.view.backdrop.scrolling import ScrollingPicture, Slice
from game.view.camera import MOST_SHAKE
from game.view.sprites import Animation, Blit, picture, sheet
from game.view.style import MIDDLE, WIDTH, Point
from game.view.surfaces import NEARLY_OPAQUE, encoded, keyed
from game.view.tints import darkened

SPEEDS = {"far": 0.25, "mid": 0.5}
"""As shares of the track's. The third picture, "near", moves with the track."""
SLICE_HEIGHT = 90
"""The heights of the two distant pictures are multiples of it."""
POOL = "pool"


@dataclass(frozen=True, slots=True)
class DistantPicture:
    picture: ScrollingPicture
    speed: float


def distant_pictures(scenery: str, track_width: int, *, plain: bool) -> list[DistantPicture]:
    """From the furthest."""
    pictures = []
    for layer, speed in SPEEDS.items():
        draw_slice = partial(_distant_slice, scenery, layer, track_width, plain)
        pictures.append(DistantPicture(ScrollingPicture(SLICE_HEIGHT, draw_slice), speed))
    return pictures


def slice_of(scenery: str, layer: str, top: int, height: int, *, plain: bool) -> Surface:
    """Still to be encoded."""
    source, image = _whole(scenery, layer, plain), Surface((WIDTH, height))
    image.fblits((source, (0, y)) for y in range(-(top % source.height), height, source.height))
    return image


def props_of(scenery: str, layer: str, top: int, height: int) -> list[Prop]:
    sprites = sheet(scenery)
    return [
        Prop(sprites[prop], x, y, head_start=x + y)
        for prop in sprites[layer].marks
        if prop != POOL
        for x, y in _marked(sprites[layer], prop, top, height)
    ]


def pools_of_light(scenery: str, top: int, height: int) -> list[Blit]:
    """Those that the near picture's lamps cast on this stretch of the track."""
    sprites = sheet(scenery)
    reach = sprites[POOL].frames[0].height
    lamps = _marked(sprites["near"], POOL, top - reach, height + 2 * reach)
    return [sprites[POOL].at(x, y - top) for x, y in lamps]


def _marked(layer: Animation, mark: str, top: int, height: int) -> list[Point]:
    period = layer.frames[0].height
    points = []
    for x, y in layer.marks[mark]:
        below_top = (y - top) % period
        if below_top < height:
            points.append((x, top + below_top))
    return points


def _distant_slice(scenery: str, layer: str, track_width: int, plain: bool, number: int) -> Slice:
    slices = _slice_images(scenery, layer, track_width, plain)
    props = [] if plain else props_of(scenery, layer, number * SLICE_HEIGHT, SLICE_HEIGHT)
    return Slice(slices[number % len(slices)], props)


@lru_cache(maxsize=1)
def _whole(scenery: str, layer: str, plain: bool) -> Surface:
    """Not encoded, since SDL encodes a picture afresh for each surface that it is drawn on."""
    source = picture(scenery, layer)
    image = keyed(source.size)
    image.blit(darkened(source) if plain else source)
    return image


@lru_cache(maxsize=4)
def _slice_images(scenery: str, layer: str, track_width: int, plain: bool) -> list[Surface]:
    slices = []
    gap = keyed((1, SLICE_HEIGHT))
    gaps = [(gap, (x, 0)) for x in _hidden_columns(scenery, layer, track_width)]
    for top in range(0, picture(scenery, layer).height, SLICE_HEIGHT):
        image = slice_of(scenery, layer, top, SLICE_HEIGHT, plain=plain)
        image.fblits(gaps)
        slices.append(encoded(image))
    return slices


@cache
def _hidden_columns(scenery: str, layer: str, track_width: int) -> set[int]:
    """Those that nearer things always cover, however the track shakes, and so need no drawing."""
    track = range(MIDDLE - track_width // 2, MIDDLE + track_width // 2)
    shaken = _solid_columns(scenery, "near").union(track)
    hidden = {x for x in shaken if shaken.issuperset(range(x - MOST_SHAKE, x + MOST_SHAKE + 1))}
    return hidden | _solid_columns(scenery, "mid") if layer == "far" else hidden


@cache
def _solid_columns(scenery: str, layer: str) -> set[int]:
    solid = pygame.mask.from_surface(picture(scenery, layer), NEARLY_OPAQUE)
    height = solid.get_size()[1]
    column = pygame.Mask((1, height), fill=True)
    return {x for x in range(WIDTH) if solid.overlap_area(column, (x, 0)) == height}
