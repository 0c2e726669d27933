"""The stick both moves and aims. This decides which of the two a direction was meant for."""

from game.core.command import ATTACK, DIRECTIONS, SHOVE, direction_of
from game.core.components import WindUp
from game.core.store import Entity
from game.core.systems.hopping import forget_hop, take_back_hop
from game.core.targeting import blow_options, choose, points_at
from game.core.world import World
from game.rules.grid import HERE, heading
from game.rules.weapons import Weapon


def is_aiming(world: World, runner: Entity, weapon: Weapon | None) -> bool:
    """Whether the stick, with a blow's button, points at someone whom that blow could reach."""
    if not world.rules.runner.aim_needs_target:
        return True
    intent = world.intents[runner]
    stick = direction_of(intent.held)
    if stick == HERE or not (intent.held & (SHOVE | ATTACK) or intent.aiming):
        return False
    return any(points_at(stick, option.aim) for option in blow_options(world, runner, weapon))


def aim(world: World, runner: Entity, wind_up: WindUp) -> None:
    if is_aiming(world, runner, wind_up.weapon):
        keep_stick_for_aiming(world, runner)
    body, stick = world.bodies[runner], direction_of(world.intents[runner].held)
    if option := choose(blow_options(world, runner, wind_up.weapon), stick):
        wind_up.target, wind_up.aim = option.target, option.aim
    else:
        wind_up.aim = body.facing if stick == HERE else stick
    if wind_up.aim != HERE:
        body.facing = heading(wind_up.aim)


def keep_stick_for_aiming(world: World, runner: Entity) -> None:
    intent = world.intents[runner]
    # Someone who has already stopped stays stopped.
    stopping = intent.steering & world.movement.brake & ~intent.pressed
    intent.aiming = intent.held & DIRECTIONS & ~stopping
    if intent.aiming:
        take_back_hop(world, runner)
    intent.aiming_until = world.tick + world.rules.runner.aim_hold
    intent.steering = stopping
    forget_hop(world, runner, refused=not intent.hop & intent.aiming)
