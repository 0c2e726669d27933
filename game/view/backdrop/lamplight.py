"""The light that a scenery's lamps cast on the track, in the shape of its picture "pool"."""

from functools import cache, lru_cache

import pygame
from pygame import Rect, Surface

from game.view.backdrop.parallax import POOL, places_of
from game.view.backdrop.props import Prop
from game.view.sprites import Animation, sheet
from game.view.style import MIDDLE
from game.view.surfaces import editable

STRENGTH = 180
"""Out of 255: how much of the ground's own colour is added to it, at the heart of a pool."""
FLAME = "flame"
"""A scenery that has these is lit by fire."""
FLICKER = (1.0, 1.04, 1.08, 1.04, 1.0, 0.95, 1.0, 1.04)
"""The size of the glow over a pool, frame by frame."""
GLOW_ALPHA = 130


def light_up(track: Surface, scenery: str, top: int) -> None:
    """Brightens a slice of the track by its own colours, so that its texture still shows."""
    pool, light = sheet(scenery)[POOL], _light(scenery)
    left, reach = MIDDLE - track.width // 2, light.height
    lamps = places_of(scenery, "near", POOL, track.width, top - reach, track.height + 2 * reach)
    for x, y in lamps:
        _, corner = pool.at(x - left, y - top)
        lit = Rect(corner, light.size).clip(track.get_rect())
        if lit:
            gained = _room_to_brighten(track.subsurface(lit))
            gained.blit(light, (corner[0] - lit.x, corner[1] - lit.y), None, pygame.BLEND_RGB_MULT)
            track.fblits([(gained, lit.topleft)], pygame.BLEND_RGB_ADD)
            track.blit(pool.frames[0], corner)


def flickers(scenery: str, track_width: int, top: int, height: int) -> list[Prop]:
    """A glow over each pool on that stretch, if flames cast them."""
    if FLAME not in sheet(scenery):
        return []
    return [
        Prop(_glow(scenery, x, track_width), x, y, head_start=x + y)
        for x, y in places_of(scenery, "near", POOL, track_width, top, height)
    ]


def _room_to_brighten(ground: Surface) -> Surface:
    """Its own colours, but no more than is left below white, so that pale floors keep theirs."""
    room = pygame.transform.invert(ground)
    room.fblits([(ground, (0, 0))], pygame.BLEND_RGB_MIN)
    return room


@cache
def _light(scenery: str) -> Surface:
    """The pool on black, at full strength however faintly it was drawn."""
    pool = editable(sheet(scenery)[POOL].frames[0])
    most_alpha = max(pygame.image.tobytes(pool, "RGBA")[3::4])
    once = Surface(pool.size)
    once.blit(pool)
    light = Surface(pool.size)
    light.fblits([(once, (0, 0))] * round(STRENGTH / most_alpha), pygame.BLEND_RGB_ADD)
    return light


@lru_cache(maxsize=8)
def _glow(scenery: str, x: int, track_width: int) -> Animation:
    """Only the part that falls on the track, since translucent pixels are the dearest to draw."""
    sprites = sheet(scenery)
    pool = editable(sprites[POOL].frames[0])
    pool.fill((255, 255, 255, GLOW_ALPHA), special_flags=pygame.BLEND_RGBA_MULT)
    whole = pool.get_rect().scale_by(max(FLICKER)).move_to(center=(x, 0))
    box = whole.clip(MIDDLE - track_width // 2, whole.top, track_width, whole.height)
    frames = {}
    for scale in set(FLICKER):
        glow = pygame.transform.scale_by(pool, scale)
        frames[scale] = Surface(box.size, pygame.SRCALPHA)
        frames[scale].blit(glow, glow.get_rect(center=(x - box.x, -box.y)))
    in_turn = tuple(frames[scale] for scale in FLICKER)
    return Animation(in_turn, (x - box.x, -box.y), sprites[FLAME].ticks, {})
