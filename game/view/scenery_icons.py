"""A world's small pictures, which menus show without loading the rest of it."""

from functools import lru_cache

import pygame
from pygame import Surface

from game.levels.tile_sizes import Size
from game.scenery.roles import BACKDROP, ICON_SIZES, LAYERS, Look
from game.scenery.scenery import Scenery
from game.view.scenery_pictures import SceneryPictures
from game.view.sprites import Animation
from game.view.style import INK, MIDDLE, SIZE
from game.view.surfaces import editable


@lru_cache(maxsize=32)
def icon_of(scenery: Scenery, name: str) -> Animation:
    """One that the world lacks is made from its other pictures."""
    pictures, size = SceneryPictures(scenery), ICON_SIZES[name]
    if name in pictures:
        return pictures[name]
    if name == "card":
        return Animation((_view_of(pictures, size),), (0, 0), 1, {})
    threat = pictures["chaser" if scenery.look is Look.RACE else "cart_e"].frames[0]
    return Animation((_middle_of(threat, size),), (size[0] // 2, size[1] // 2), 1, {})


def _middle_of(picture: Surface, size: Size) -> Surface:
    plain = editable(picture)
    drawn = plain.get_bounding_rect() or plain.get_rect()
    square = pygame.Rect((0, 0), size).fit(drawn)
    return pygame.transform.smoothscale(plain.subsurface(square), size)


def _view_of(pictures: SceneryPictures, size: Size) -> Surface:
    view = Surface(SIZE)
    view.fill(INK)
    for name in (*LAYERS, BACKDROP):
        if name in pictures:
            layer = pictures[name].frames[0]
            view.fblits((layer, (0, top)) for top in range(0, view.height, layer.height))
    if "chaser" in pictures:
        chaser = pictures["chaser"].frames[0]
        view.blit(chaser, chaser.get_rect(midbottom=(MIDDLE, view.height)))
    return pygame.transform.smoothscale(view, size)
