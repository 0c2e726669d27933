"""The light that a scenery's lamps cast on the track, which is its picture "pool"."""

import pygame
from pygame import Surface

from game.view.backdrop.parallax import POOL, has_prop, places_of
from game.view.backdrop.props import Prop
from game.view.scenery_pictures import SceneryPictures, kept_with_the_scenery
from game.view.sprites import Animation
from game.view.style import MIDDLE
from game.view.surfaces import editable
from game.view.track_pictures import WIDE_TRACK

FLAME = "flame"
"""A scenery that has these is lit by fire."""
HEART = 0.7
"""This share of a pool is laid on twice, to be seen from across a room."""
FLICKER = (0.32, 0.36, 0.4, 0.36, 0.32, 0.26, 0.3, 0.36)
"""The size of the glow at a pool's heart, as a share of the pool's, frame by frame."""


def light_up(track: Surface, scenery: SceneryPictures, top: int) -> None:
    """Paints the pools that fall on that slice of the track."""
    if not has_prop(scenery, "near", POOL):
        return
    pool = _pool(scenery, track.width)
    left, reach = MIDDLE - track.width // 2, pool.height
    lamps = places_of(scenery, "near", POOL, track.width, top - reach, track.height + 2 * reach)
    track.fblits((pool, pool.get_rect(center=(x - left, y - top))) for x, y in lamps)


def flickers(scenery: SceneryPictures, track_width: int, top: int, height: int) -> list[Prop]:
    """A glow over each pool on that stretch, if flames cast them."""
    if not has_prop(scenery, "near", FLAME):
        return []
    return [
        Prop(_glow(scenery, x, track_width), x, y, head_start=x + y)
        for x, y in places_of(scenery, "near", POOL, track_width, top, height)
    ]


@kept_with_the_scenery
def _pool(scenery: SceneryPictures, track_width: int) -> Surface:
    """It lights the same lanes on a track of any width."""
    drawn = editable(scenery[POOL].frames[0])
    heart = pygame.transform.scale_by(drawn, HEART)
    drawn.blit(heart, heart.get_rect(center=drawn.get_rect().center))
    return pygame.transform.scale_by(drawn, (track_width / WIDE_TRACK, 1))


@kept_with_the_scenery
def _glow(scenery: SceneryPictures, x: int, track_width: int) -> Animation:
    """Only the part that falls on the track, since translucent pixels are the dearest to draw."""
    pool = _pool(scenery, track_width)
    whole = pool.get_rect().scale_by(max(FLICKER)).move_to(center=(x, 0))
    box = whole.clip(MIDDLE - track_width // 2, whole.top, track_width, whole.height)
    anchor = x - box.x, -box.y
    frames = {}
    for scale in set(FLICKER):
        glow = pygame.transform.scale_by(pool, scale)
        frames[scale] = Surface(box.size, pygame.SRCALPHA)
        frames[scale].blit(glow, glow.get_rect(center=anchor))
    in_turn = tuple(frames[scale] for scale in FLICKER)
    return Animation(in_turn, anchor, scenery[FLAME].ticks, {})
