"""Turns one of a world's files into an Animation, at the size that its part calls for."""

from contextlib import suppress

import pygame
from pygame import SRCALPHA, Surface

from game.scenery.fitting import CARD, scale_of, scaled_size
from game.scenery.folder import Strip
from game.scenery.headers import picture_size
from game.scenery.roles import BACKDROP, LAYERS, VEHICLES, role_of, usual_anchor
from game.view.filling import as_layer, filled, herd
from game.view.sprites import Animation
from game.view.style import SIZE, Point
from game.view.surfaces import keep_from_clearing, packed


def load_strip(name: str, strip: Strip) -> Animation:
    table, role, page = strip.table, role_of(name), _page(strip)
    drawn_size = width, _ = page.width // table.frames, page.height
    scale, size = (
        scale_of(name, drawn_size, table.track),
        scaled_size(name, drawn_size, table.track),
    )
    frames = [
        _resized(page.subsurface((number * width, 0), drawn_size), size)
        for number in range(table.frames)
    ]
    anchor = _times(table.anchor, scale) if table.anchor else usual_anchor(name, size)
    if strip.mirrored:
        frames = [pygame.transform.flip(frame, True, False) for frame in frames]
        anchor = size[0] - anchor[0], anchor[1]
    if role in LAYERS:
        frames = [as_layer(role, frames[0], made_to_join=bool(table.track))]
    elif role in (BACKDROP, "card"):
        frames = [filled(frame, SIZE if role == BACKDROP else CARD) for frame in frames]
    elif role in ("chaser", "chaser_lunge") and not table.track:
        frames = herd(frames)
        anchor = frames[0].width // 2, anchor[1]
    marks = {prop: list(places) for prop, places in strip.props.items()}
    if role in VEHICLES:
        marks["seat"] = [_times(table.seat, scale) if table.seat else anchor]
    if table.runners:
        marks["runners"] = list(table.runners)
    for frame in frames:
        keep_from_clearing(frame)
    return Animation(tuple(map(packed, frames)), anchor, table.ticks, marks)


def _page(strip: Strip) -> Surface:
    """It was sound when its world was checked, but its author may be saving over it at any time."""
    with suppress(ValueError, OSError, pygame.error):
        if picture_size(strip.path)[0] >= strip.table.frames:
            return pygame.image.load(strip.path).convert_alpha()
    return Surface((strip.table.frames, 1), SRCALPHA)


def _resized(frame: Surface, size: Point) -> Surface:
    """Pixel art is enlarged as it is. What is reduced is smoothed, to keep its detail."""
    if size == frame.size:
        return frame
    resize = pygame.transform.scale if size > frame.size else pygame.transform.smoothscale
    return resize(frame, size)


def _times(point: Point, scale: float) -> Point:
    return round(point[0] * scale), round(point[1] * scale)
