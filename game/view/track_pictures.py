"""A scenery's pictures that must match the size of the track, such as its chaser and its cliffs.

Ours are drawn twice: NAME for wide lanes, and NAME_narrow for narrow ones. A track gets whichever
was drawn for the nearer size, stretched only if the size still differs.
"""

from collections.abc import Iterable, Mapping
from math import log

import pygame
from pygame import Surface

from game.levels.tile_sizes import ARENA_TILE, difference
from game.scenery.roles import NARROW
from game.view.keeper import kept_for_this_screen
from game.view.refitting import refitted
from game.view.scenery_pictures import SceneryPictures, kept_with_the_scenery
from game.view.sprites import Animation
from game.view.style import Point
from game.view.surfaces import editable, run_length_encoded

WIDE_TRACK, NARROW_TRACK = 320, 192


@kept_with_the_scenery
def across_track(scenery: SceneryPictures, name: str, track_width: int) -> Animation:
    """One that spans all the lanes. It keeps its height."""
    names = {scenery.strips[one].table.track or WIDE_TRACK: one for one in _both(scenery, name)}
    nearest = _nearest(names, track_width)
    return _scaled(scenery[names[nearest]], track_width / nearest, 1)


def fitted_across(drawn_for: Mapping[int, Animation], track_width: int) -> Animation:
    """Given drawings by the width of track that each is for."""
    nearest = _nearest(drawn_for, track_width)
    return _scaled(drawn_for[nearest], track_width / nearest, 1)


def _nearest(widths: Iterable[int], track_width: int) -> int:
    return min(widths, key=lambda width: abs(log(width / track_width)))


@kept_for_this_screen(64)
def on_arena_tile(drawn: Animation, tile_size: Point, *, joins: bool = False) -> Animation:
    """One such as a cart, which shrinks as a large arena's tiles do. A rail's light `joins`."""
    if tile_size == ARENA_TILE:
        return drawn
    across, down = tile_size[0] / ARENA_TILE[0], tile_size[1] / ARENA_TILE[1]
    return _scaled(drawn, across, down, evenly=joins)


def _scaled(drawn: Animation, across: float, down: float, *, evenly: bool = False) -> Animation:
    if across == down == 1:
        return drawn
    width, height = drawn.frames[0].size
    size = max(1, round(width * across)), max(1, round(height * down))
    frames = refitted([editable(frame) for frame in drawn.frames], size, evenly=evenly)
    anchor = round(drawn.anchor[0] * across), round(drawn.anchor[1] * down)
    return Animation(tuple(map(run_length_encoded, frames)), anchor, drawn.ticks, {})


@kept_with_the_scenery
def over_tile(scenery: SceneryPictures, name: str, tile_size: Point) -> Surface:
    """One that covers a tile."""
    drawn = min(_stills(scenery, name), key=lambda one: difference(one.size, tile_size))
    return _stretched(drawn, tile_size)


@kept_with_the_scenery
def beside_row(scenery: SceneryPictures, name: str, tile_height: int) -> Surface:
    """One that is as tall as a row. It keeps its width."""
    drawn = min(_stills(scenery, name), key=lambda one: abs(one.height - tile_height))
    return _stretched(drawn, (drawn.width, tile_height))


def _both(scenery: SceneryPictures, name: str) -> list[str]:
    return [one for one in (name, name + NARROW) if one in scenery]


def _stills(scenery: SceneryPictures, name: str) -> list[Surface]:
    return [scenery[one].frames[0] for one in _both(scenery, name)]


def _stretched(image: Surface, size: Point) -> Surface:
    if image.size == size:
        return image
    return run_length_encoded(pygame.transform.scale(editable(image), size))
