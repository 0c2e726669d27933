"""The three repeating pictures beside a race's track, cut into slices.

Each is drawn round a narrow track. For a wider one, its two halves slide apart. For a narrower,
those of the nearest slide together.
"""

from dataclasses import dataclass
from functools import cache, lru_cache, partial

import pygame
from pygame import Surface

from game.view.backdrop.props import Prop
from game.view.backdrop.scrolling import ScrollingPicture, Slice
from game.view.camera import MOST_SHAKE
from game.view.sprites import picture, sheet
from game.view.style import MIDDLE, WIDTH, Point
from game.view.surfaces import NEARLY_OPAQUE, editable, encoded, keyed
from game.view.tints import darkened
from game.view.track_pictures import NARROW_TRACK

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


def slice_of(
    scenery: str, layer: str, track_width: int, top: int, height: int, *, plain: bool
) -> Surface:
    """Still to be encoded."""
    source, image = _whole(scenery, layer, track_width, plain), Surface((WIDTH, height))
    image.fblits((source, (0, y)) for y in range(-(top % source.height), height, source.height))
    return image


def props_of(scenery: str, layer: str, track_width: int, top: int, height: int) -> list[Prop]:
    sprites = sheet(scenery)
    return [
        Prop(sprites[prop], x, y, head_start=x + y)
        for prop in sprites[layer].marks
        if prop != POOL
        for x, y in places_of(scenery, layer, prop, track_width, top, height)
    ]


def places_of(
    scenery: str, layer: str, mark: str, track_width: int, top: int, height: int
) -> list[Point]:
    """Where that stretch of the picture has the mark."""
    drawn = sheet(scenery)[layer]
    period = drawn.frames[0].height
    points = []
    for x, y in drawn.marks[mark]:
        below_top = (y - top) % period
        if below_top < height:
            points.append((_slid(x, layer, track_width), top + below_top))
    return points


def _slid(x: int, layer: str, track_width: int) -> int:
    outward = (track_width - NARROW_TRACK) // 2
    if layer != "near":
        outward = max(0, outward)
    return x - outward if x < MIDDLE else x + outward


def _distant_slice(scenery: str, layer: str, track_width: int, plain: bool, number: int) -> Slice:
    slices = _slice_images(scenery, layer, track_width, plain)
    top = number * SLICE_HEIGHT
    props = [] if plain else props_of(scenery, layer, track_width, top, SLICE_HEIGHT)
    return Slice(slices[number % len(slices)], props)


@lru_cache(maxsize=1)
def _whole(scenery: str, layer: str, track_width: int, plain: bool) -> Surface:
    """Not encoded, since SDL encodes a picture afresh for each surface that it is drawn on."""
    source = picture(scenery, layer)
    image = keyed(source.size)
    if plain:
        source = darkened(source)
    for left, outer_side in ((0, -MIDDLE), (MIDDLE, MIDDLE)):
        x, half = _slid(left, layer, track_width), (left, 0, MIDDLE, source.height)
        image.blit(source, (x, 0), half)
        if track_width < NARROW_TRACK:
            # Its reflection fills the strip that it leaves at the edge of the screen.
            reflection = pygame.transform.flip(editable(source).subsurface(half), True, False)
            image.blit(reflection, (x + outer_side, 0))
    return image


@lru_cache(maxsize=4)
def _slice_images(scenery: str, layer: str, track_width: int, plain: bool) -> list[Surface]:
    slices = []
    gap = keyed((1, SLICE_HEIGHT))
    gaps = [(gap, (x, 0)) for x in _hidden_columns(scenery, layer, track_width)]
    for top in range(0, picture(scenery, layer).height, SLICE_HEIGHT):
        image = slice_of(scenery, layer, track_width, top, SLICE_HEIGHT, plain=plain)
        image.fblits(gaps)
        slices.append(encoded(image))
    return slices


@cache
def _hidden_columns(scenery: str, layer: str, track_width: int) -> set[int]:
    """Those that nearer things always cover, however the track shakes, and so need no drawing."""
    track = range(MIDDLE - track_width // 2, MIDDLE + track_width // 2)
    shaken = _solid_columns(scenery, "near", track_width).union(track)
    hidden = {x for x in shaken if shaken.issuperset(range(x - MOST_SHAKE, x + MOST_SHAKE + 1))}
    return hidden | _solid_columns(scenery, "mid", track_width) if layer == "far" else hidden


@cache
def _solid_columns(scenery: str, layer: str, track_width: int) -> set[int]:
    solid = pygame.mask.from_surface(picture(scenery, layer), NEARLY_OPAQUE)
    height = solid.get_size()[1]
    column = pygame.Mask((1, height), fill=True)
    columns = (x for x in range(WIDTH) if solid.overlap_area(column, (x, 0)) == height)
    return {_slid(x, layer, track_width) for x in columns}
