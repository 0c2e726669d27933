"""The whole race in miniature, with a pin for the chaser and one for each runner."""

from collections.abc import Sequence

from pygame import Rect

from game.core.store import Entity
from game.match.replay import NEVER_REACHED
from game.rules.grid import TILE
from game.view.cast import Identity
from game.view.panels import panel
from game.view.scene import Scene
from game.view.sprites import Blit, joined, sheet
from game.view.style import WIDTH

STRIP = Rect(WIDTH - 28, 80, 12, 200)
FRAME = STRIP.inflate(26, 14)
FINISH_Y, START_Y = STRIP.top + 12, STRIP.bottom - 6
CHASER_DOWN, RUNNER_UP = 5, 2
RUNNERS_ASIDE = (-11, 11, -4, 4)
"""By seat, so that runners who are level can all be seen."""


def height_on_strip(y: int, finish_row: int) -> int:
    return START_Y - round(max(0, y) * (START_Y - FINISH_Y) / (finish_row * TILE))


def progress_strip(scene: Scene, identities: Sequence[Identity]) -> list[Blit]:
    """Nothing, if there is no finish to reach."""
    world, finish_row = scene.world, scene.world.course.finish_row
    if not finish_row or finish_row >= NEVER_REACHED:
        return []

    def y_of(entity: Entity) -> int:
        return height_on_strip(world.bodies[entity].y, finish_row)

    background = joined(panel(FRAME, "banner"), sheet("interface")["strip"].at(*STRIP.topleft))
    blits = [background.at(0, 0)]
    for chaser in world.chasers:
        blits.append(scene.mode_view.chaser_pin().at(STRIP.centerx, y_of(chaser) + CHASER_DOWN))
    for seat, identity in enumerate(identities):
        if seat not in world.fates:
            pin = identity.character.sprites["pin"]
            blits.append(pin.at(STRIP.centerx + RUNNERS_ASIDE[seat], y_of(seat) - RUNNER_UP))
    return blits
