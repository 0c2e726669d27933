"""Draws the cards on the table, lifting and outlining those that the cursor concerns."""

from collections.abc import Mapping

import pygame
from pygame import Surface

from game.campaigns.heist.legwork import Spot
from game.screens.campaigns.heist.cursor import Cursor
from game.screens.campaigns.heist.faces import CORNER_RADIUS
from game.screens.campaigns.heist.motion import Motion
from game.view.style import GOLD, WHITE

POINTED_LIFT, HELD_LIFT = 3, 9
CURSOR_WIDTH = 2


def draw_cards(
    target: Surface, motions: Mapping[Spot, Motion], cursor: Cursor, seconds: float
) -> None:
    lifts = {cursor.held: HELD_LIFT} if cursor.held else {}
    if cursor.at in motions:
        lifts.setdefault(cursor.at, POINTED_LIFT)
    flat = [spot for spot in motions if spot not in lifts]
    live = cursor.live
    for spot in [*flat, *lifts]:
        image, corner = motions[spot].blit(seconds, lifts.get(spot, 0))
        target.blit(image, corner)
        if spot == cursor.at:
            outline = image.get_rect(topleft=corner).inflate(2 * CURSOR_WIDTH, 2 * CURSOR_WIDTH)
            pygame.draw.rect(target, WHITE, outline, CURSOR_WIDTH, CORNER_RADIUS)
        elif spot in live:
            pygame.draw.rect(target, GOLD, image.get_rect(topleft=corner), 1, CORNER_RADIUS)
