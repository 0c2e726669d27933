"""What a time trial adds to the track: its ghosts, and the marks at which splits are taken."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from pygame import SRCALPHA, Rect, Surface

from game.match.trail import Trail
from game.match.trials import RUNNER
from game.rules.grid import HALF_TILE, TILE
from game.view.progress_strip import STRIP, height_on_strip
from game.view.runner_pose import FEET
from game.view.scene import Scene
from game.view.sprites import Blit
from game.view.style import GOLD, HEIGHT, ICE, WHITE, Colour
from game.view.text import LINE, rendered
from game.view.tints import faded, gilded

TAG_ASIDE, TAG_ABOVE = 24, 14
"""From a ghost's feet to the middle of its name."""
PIN_ASIDE = 9
MARK_ALPHA, MARK_HEIGHT, DASH = 150, 2, 8


class GhostLook(NamedTuple):
    name: str
    colour: Colour
    tint: Callable[[Surface], Surface]
    side: int
    """Its name is on this side, so that two ghosts who run together can both be read."""


GOLD_GHOST = GhostLook("Gold", GOLD, gilded, side=1)
BEST_GHOST = GhostLook("Best", ICE, faded, side=-1)


def ghost_blits(scene: Scene, trail: Trail, look: GhostLook) -> list[Blit]:
    """One that is too far ahead to see leaves its name at the top of its lane."""
    world, camera = scene.world, scene.camera
    before, now = trail.at(world.tick - 1), trail.at(world.tick)
    between = 1 if world.outcome else camera.between
    x, y = camera.point(
        before.x + (now.x - before.x) * between, before.y + (now.y - before.y) * between
    )
    sprites = scene.runner_sprites[RUNNER].identity.character.sprites
    blits: list[Blit] = []
    if finish_row := world.course.finish_row:
        pin_y = height_on_strip(now.y, finish_row)
        pin, corner = sprites["pin"].at(STRIP.centerx + PIN_ASIDE, pin_y)
        blits.append((look.tint(pin), corner))
    if y < 0:
        tag = rendered(f"↑ {look.name}", look.colour)
        return [*blits, (tag, tag.get_rect(midtop=(x, LINE * (look.side < 0))).topleft)]
    image, corner = sprites["ride_sit" if now.is_riding else "run_up"].at(x, y + FEET, world.tick)
    tag = rendered(look.name, look.colour)
    tag_box = tag.get_rect(center=(x + look.side * TAG_ASIDE, y + FEET - TAG_ABOVE))
    body = world.bodies[RUNNER]
    # One that is level with the runner would hide them, so only its name shows.
    if max(abs(now.x - body.x), abs(now.y - body.y)) > HALF_TILE:
        blits.append((look.tint(image), corner))
    return [*blits, (tag, tag_box.topleft)]


def mark_blits(scene: Scene, marks: Sequence[int]) -> list[Blit]:
    """Only those still to come, so that none is drawn over the runner or the chaser."""
    camera, blits = scene.camera, []
    for row in marks:
        _, y = camera.point(0, row * TILE)
        if 0 <= y < HEIGHT and row * TILE > scene.world.bodies[RUNNER].y:
            blits.append((_dashes(camera.track_width), (camera.left, y)))
    return blits


@cache
def _dashes(width: int) -> Surface:
    line = Surface((width, MARK_HEIGHT), SRCALPHA)
    for left in range(0, width, 2 * DASH):
        line.fill((*WHITE, MARK_ALPHA), Rect(left, 0, DASH, MARK_HEIGHT))
    return line
