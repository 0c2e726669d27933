"""Blows on their way, in their makers' colours: an arrow to the victim, and a mark to beware of.

A shove's mark is a ring that shuts as it lands. An attack's is a line round the tiles it covers.
"""

from collections.abc import Mapping

from game.core.command import CONVERT
from game.core.components import WindUp
from game.core.queries import is_helpless, offset_between
from game.core.store import Entity
from game.core.world import World
from game.rules.grid import HERE, shifted, steps
from game.rules.weapons import area
from game.view.area_marks import area_mark
from game.view.arrows import arrow
from game.view.camera import Camera
from game.view.layers import Layers
from game.view.runner_pose import HEAD
from game.view.runner_signs import MIDDLE_UP, is_safe
from game.view.runner_sprite import RunnerSprite
from game.view.sprites import sheet
from game.view.style import DIM
from game.view.tints import coloured

PROMPT_UP = HEAD - MIDDLE_UP + 17
"""Pixels from the victim's middle to the bottom of the picture of their button."""

Runners = Mapping[int, RunnerSprite]


def draw_blow_warnings(layers: Layers, world: World, camera: Camera, runners: Runners) -> None:
    for seat, wind_up in world.wind_ups.items():
        if wind_up.weapon:
            _warn_of_attack(layers, world, camera, runners[seat])
        else:
            _warn_of_shove(layers, world, camera, runners, seat)


def _warn_of_attack(layers: Layers, world: World, camera: Camera, attacker: RunnerSprite) -> None:
    seat = attacker.seat
    wind_up, cell = world.wind_ups[seat], world.footing[seat].cell
    assert wind_up.weapon
    covered = area(wind_up.weapon.shape, wind_up.weapon.reach, wind_up.aim)
    # Its own tile is left out unless it is the aim, so that the mark points away from its maker.
    marked = frozenset(
        offset
        for offset in covered
        if (offset != HERE or wind_up.aim == HERE) and world.course.contains(shifted(cell, offset))
    )
    if marked:
        mark = area_mark(marked, camera.tile_size, attacker.identity.character, attacker.shown_seat)
        layers.ground.append(mark.at(*camera.entity(seat)))


def _warn_of_shove(
    layers: Layers, world: World, camera: Camera, runners: Runners, shover: Entity
) -> None:
    wind_up, victim = world.wind_ups[shover], victim_of(world, shover)
    start, colour = runners[shover].middle(camera), runners[shover].identity.character.colour
    if victim is None:
        toward = camera.beside(start, wind_up.aim)
        layers.effects.append(arrow(start, toward, DIM, landed=False, part=(0, 0.5)))
        return
    x, y = runners[victim].middle(camera)
    done = wind_up.elapsed / max(1, wind_up.ticks)
    ring = sheet("effects")["shove_ring"]
    image, corner = ring.frame_at(x, y, int((len(ring.frames) - 1) * done))
    if not is_time_to_parry(world, wind_up):
        image = coloured(image, colour)
    layers.effects.append((image, corner))
    layers.labels.append(arrow(start, (x, y), colour, landed=False, part=(0, (1 + done) / 2)))
    prompt = runners[victim].identity.prompt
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
