"""Tiles that harm whoever is on them, however long ago they arrived: pits and timed hazards."""

from game.core.components import NEVER
from game.core.harm import hurt, put_out
from game.core.queries import is_grounded
from game.core.store import Entity
from game.core.terrain import is_on, is_over_pit, machine_clock
from game.core.world import World
from game.rules.outcome import Cause


def fall_into_pits(world: World) -> None:
    """A vehicle's track bears its rider over one."""
    for runner in list(world.in_play):
        body = world.bodies[runner]
        is_on_foot = is_grounded(world, runner) and runner not in world.rides
        if is_on_foot and is_over_pit(world, body.x, body.y):
            put_out(world, runner, Cause.FALL)


def burn_standers(world: World) -> None:
    for runner in world.in_play:
        if is_grounded(world, runner):
            burn(world, runner)


def burn(world: World, runner: Entity) -> None:
    """One rest covers every timed hazard, so that a deep band of them is one mistake."""
    timed, now = world.course.tile(world.footing[runner].cell).timed, machine_clock(world)
    if timed and is_on(world, timed) and now >= world.burnt_until.get(runner, NEVER):
        world.burnt_until[runner] = now + world.rules.machines.timed_rest
        hurt(world, runner, timed.damage, Cause.TIMED)
