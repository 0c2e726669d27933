"""A shove on its way: an arrow from the shover, and a ring on its victim that shuts as it lands."""

from collections.abc import Mapping
from math import atan2, cos, dist, sin, tau

from game.core.command import CONVERT
from game.core.components import WindUp
from game.core.queries import is_helpless, offset_between
from game.core.store import Entity
from game.core.world import World
from game.rules.grid import steps
from game.view.camera import Camera
from game.view.layers import Layers
from game.view.runner_pose import HEAD
from game.view.runner_signs import MIDDLE_UP, is_safe
from game.view.runner_sprite import RunnerSprite
from game.view.sprites import Blit, sheet
from game.view.style import Point

ARROW_OUT = 17
"""Pixels from the middle of the shover."""
ROOM_FOR_ARROW, ARROW_ASIDE = 32, 16
"""Between runners closer than the first it would hide them, so it passes beside them instead."""
PROMPT_UP = HEAD + 15
"""Pixels from the victim's feet to the bottom of the picture of their button."""


def draw_shove_warnings(
    layers: Layers, world: World, camera: Camera, runner_sprites: Mapping[int, RunnerSprite]
) -> None:
    for shover, wind_up in world.wind_ups.items():
        if wind_up.weapon:
            continue
        feet, victim = runner_sprites[shover].feet(camera), victim_of(world, shover)
        if victim is None:
            layers.above.append(
                _arrow("shove_arrow_astray", feet, camera.beside(feet, wind_up.aim))
            )
            continue
        x, y = toward = runner_sprites[victim].feet(camera)
        if toward == feet:
            toward = camera.beside(feet, wind_up.aim)
        suffix = "_now" if is_time_to_parry(world, wind_up) else ""
        ring = sheet("effects")[f"shove_ring{suffix}"]
        closed = (len(ring.frames) - 1) * wind_up.elapsed // max(1, wind_up.ticks)
        layers.above.append(ring.frame_at(x, y - MIDDLE_UP, closed))
        layers.above.append(_arrow(f"shove_arrow{suffix}", feet, toward))
        prompt = runner_sprites[victim].identity.prompt
        if prompt and can_parry(world, victim, wind_up):
            button = prompt(CONVERT)
            layers.labels.append((button, button.get_rect(midbottom=(x, y - PROMPT_UP)).topleft))


def victim_of(world: World, shover: Entity) -> Entity | None:
    """Whom its shove will land on, as things stand."""
    wind_up = world.wind_ups[shover]
    target = wind_up.target
    if target is None or target not in world.in_play:
        return None
    in_reach = steps(offset_between(world, shover, target)) <= 1
    return target if in_reach and not is_safe(world, target, _ticks_left(wind_up)) else None


def is_time_to_parry(world: World, wind_up: WindUp) -> bool:
    """Whether Guard, pressed on the next tick, would still be up when the shove lands."""
    return _ticks_left(wind_up) < world.rules.parry.window


def can_parry(world: World, victim: Entity, wind_up: WindUp) -> bool:
    lands_at = world.tick + _ticks_left(wind_up) + 1
    in_time = world.stamina[victim].action_at <= lands_at
    return in_time and world.rules.parry.window > 0 and not is_helpless(world, victim)


def _ticks_left(wind_up: WindUp) -> int:
    """Between this tick and the one on which it lands."""
    return wind_up.ticks - wind_up.elapsed


def _arrow(name: str, feet: Point, toward: Point) -> Blit:
    """It has a frame for each direction, anticlockwise from the right."""
    arrow, (x, y) = sheet("effects")[name], feet
    angle = atan2(y - toward[1], toward[0] - x)
    out, aside, apart = float(ARROW_OUT), 0, dist(feet, toward)
    if apart < ROOM_FOR_ARROW:
        out, aside = apart / 2, ARROW_ASIDE if toward[0] >= x else -ARROW_ASIDE
    across = round(out * cos(angle) + aside * sin(angle))
    up = round(out * sin(angle) - aside * cos(angle))
    return arrow.frame_at(x + across, y - MIDDLE_UP - up, round(angle / tau * len(arrow.frames)))
