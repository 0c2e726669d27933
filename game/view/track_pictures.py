"""A scenery's pictures that must match the size of the track, such as its chaser and its cliffs.

Each is drawn twice: NAME for wide lanes, and NAME_narrow for narrow ones. A track gets whichever
was drawn for the nearer size, stretched only if the size still differs.
"""

from functools import lru_cache

import pygame
from pygame import Surface

from game.levels.tile_sizes import difference
from game.view.sprites import Animation, sheet
from game.view.style import Point
from game.view.surfaces import editable, run_length_encoded

WIDE_TRACK, NARROW_TRACK = 320, 192


@lru_cache(maxsize=8)
def across_track(scenery: str, name: str, track_width: int) -> Animation:
    """One that spans all the lanes. It keeps its height."""
    sprites = sheet(scenery)
    drawn_for = {WIDE_TRACK: sprites[name]}
    if narrow := sprites.get(f"{name}_narrow"):
        drawn_for[NARROW_TRACK] = narrow
    nearest = min(drawn_for, key=lambda width: abs(width - track_width))
    drawn, scale = drawn_for[nearest], track_width / nearest
    frames = tuple(_stretched(one, (round(one.width * scale), one.height)) for one in drawn.frames)
    return Animation(frames, (round(drawn.anchor[0] * scale), drawn.anchor[1]), drawn.ticks, {})


@lru_cache(maxsize=64)
def over_tile(scenery: str, name: str, tile_size: Point) -> Surface:
    """One that covers a tile."""
    drawn = min(_both(scenery, name), key=lambda one: difference(one.size, tile_size))
    return _stretched(drawn, tile_size)


@lru_cache(maxsize=16)
def beside_row(scenery: str, name: str, tile_height: int) -> Surface:
    """One that is as tall as a row. It keeps its width."""
    drawn = min(_both(scenery, name), key=lambda one: abs(one.height - tile_height))
    return _stretched(drawn, (drawn.width, tile_height))


def _both(scenery: str, name: str) -> list[Surface]:
    sprites = sheet(scenery)
    return [sprites[one].frames[0] for one in (name, f"{name}_narrow") if one in sprites]


def _stretched(image: Surface, size: Point) -> Surface:
    if image.size == size:
        return image
    return run_length_encoded(pygame.transform.scale(editable(image), size))
