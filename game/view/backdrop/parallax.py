"""The three repeating pictures beside a race's track, cut into slices.

One may say what width of track it was drawn round. For a wider one, its two halves slide apart.
For a narrower, those of the nearest slide together.
"""

from dataclasses import dataclass
from functools import partial

import pygame
from pygame import Surface

from game.view.backdrop.props import Prop
from game.view.backdrop.scrolling import ScrollingPicture, Slice
from game.view.camera import MOST_SHAKE
from game.view.filling import joins_up
from game.view.scenery_pictures import SceneryPictures, kept_with_the_scenery
from game.view.style import MIDDLE, WIDTH, Point
from game.view.surfaces import NEARLY_OPAQUE, editable, encoded, keyed
from game.view.tints import darkened

SPEEDS = {"far": 0.25, "mid": 0.5}
"""As shares of the track's. The third picture, "near", moves with the track."""
SLICE_HEIGHT = 90
POOL = "pool"


@dataclass(frozen=True, slots=True)
class DistantPicture:
    picture: ScrollingPicture
    speed: float


def distant_pictures(
    scenery: SceneryPictures, track_width: int, *, plain: bool
) -> list[DistantPicture]:
    """From the furthest."""
    pictures = []
    for layer in SPEEDS:
        if layer in scenery:
            draw_slice = partial(_distant_slice, scenery, layer, track_width, plain)
            picture = ScrollingPicture(SLICE_HEIGHT, draw_slice)
            pictures.append(DistantPicture(picture, _speed(scenery, layer)))
    return pictures


@kept_with_the_scenery
def _speed(scenery: SceneryPictures, layer: str) -> float:
    """A picture that would show a seam stands still, as a sky does."""
    table = scenery.strips[layer].table
    if table.speed is not None:
        return table.speed
    return SPEEDS[layer] if table.track or joins_up(scenery[layer].frames[0]) else 0


def slice_of(
    scenery: SceneryPictures, layer: str, track_width: int, top: int, height: int, *, plain: bool
) -> Surface:
    """Still to be encoded."""
    if layer not in scenery:
        return keyed((WIDTH, height))
    source, image = _whole(scenery, layer, track_width, plain), Surface((WIDTH, height))
    image.fblits((source, (0, y)) for y in range(-(top % source.height), height, source.height))
    return image


def has_prop(scenery: SceneryPictures, layer: str, prop: str) -> bool:
    return layer in scenery and prop in scenery[layer].marks


def props_of(
    scenery: SceneryPictures, layer: str, track_width: int, top: int, height: int
) -> list[Prop]:
    if layer not in scenery:
        return []
    return [
        Prop(scenery[prop], x, y, head_start=x + y)
        for prop in scenery[layer].marks
        if prop != POOL
        for x, y in places_of(scenery, layer, prop, track_width, top, height)
    ]


def places_of(
    scenery: SceneryPictures, layer: str, mark: str, track_width: int, top: int, height: int
) -> list[Point]:
    """Where that stretch of the picture has the mark."""
    drawn = scenery[layer]
    period, outward = drawn.frames[0].height, _outward(scenery, layer, track_width)
    return [
        (_slid(x, outward), top + below_top)
        for x, y in drawn.marks.get(mark, ())
        for below_top in range((y - top) % period, height, period)
    ]


def _outward(scenery: SceneryPictures, layer: str, track_width: int) -> int:
    """How far each half slides."""
    drawn_round = scenery.strips[layer].table.track or track_width
    outward = (track_width - drawn_round) // 2
    return outward if layer == "near" else max(0, outward)


def _slid(x: int, outward: int) -> int:
    return x - outward if x < MIDDLE else x + outward


def _distant_slice(
    scenery: SceneryPictures, layer: str, track_width: int, plain: bool, number: int
) -> Slice:
    top = number * SLICE_HEIGHT
    image = slice_of(scenery, layer, track_width, top, SLICE_HEIGHT, plain=plain)
    props = [] if plain else props_of(scenery, layer, track_width, top, SLICE_HEIGHT)
    return Slice(encoded(image), props)


@kept_with_the_scenery
def _whole(scenery: SceneryPictures, layer: str, track_width: int, plain: bool) -> Surface:
    """Not encoded, since SDL encodes a picture afresh for each surface that it is drawn on."""
    source, outward = scenery[layer].frames[0], _outward(scenery, layer, track_width)
    image, gap = keyed(source.size), keyed((1, source.height))
    if plain:
        source = darkened(source)
    for left, outer_side in ((0, -MIDDLE), (MIDDLE, MIDDLE)):
        x, half = _slid(left, outward), (left, 0, MIDDLE, source.height)
        image.blit(source, (x, 0), half)
        if outward < 0:
            # Its reflection fills the strip that it leaves at the edge of the screen.
            reflection = pygame.transform.flip(editable(source).subsurface(half), True, False)
            image.blit(reflection, (x + outer_side, 0))
    if layer in SPEEDS:
        image.fblits((gap, (x, 0)) for x in _hidden_columns(scenery, layer, track_width))
    return image


def _hidden_columns(scenery: SceneryPictures, layer: str, track_width: int) -> set[int]:
    """Those that nearer things always cover, however the track shakes, and so need no drawing."""
    track = range(MIDDLE - track_width // 2, MIDDLE + track_width // 2)
    shaken = _solid_columns(scenery, "near", track_width).union(track)
    hidden = {x for x in shaken if shaken.issuperset(range(x - MOST_SHAKE, x + MOST_SHAKE + 1))}
    return hidden | _solid_columns(scenery, "mid", track_width) if layer == "far" else hidden


@kept_with_the_scenery
def _solid_columns(scenery: SceneryPictures, layer: str, track_width: int) -> set[int]:
    if layer not in scenery:
        return set()
    solid = pygame.mask.from_surface(scenery[layer].frames[0], NEARLY_OPAQUE)
    height, outward = solid.get_size()[1], _outward(scenery, layer, track_width)
    column = pygame.Mask((1, height), fill=True)
    columns = (x for x in range(WIDTH) if solid.overlap_area(column, (x, 0)) == height)
    return {_slid(x, outward) for x in columns}
