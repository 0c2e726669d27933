"""Tiles that harm whoever is on them, however long ago they arrived: pits and timed hazards."""

from game.core.components import NEVER
from game.core.events import Happening
from game.core.harm import hurt, put_out
from game.core.queries import is_grounded
from game.core.store import Entity
from game.core.terrain import is_on, is_over_pit, machine_clock
from game.core.world import World
from game.rules.outcome import Cause

EARSHOT = range(-1, 5)
"""In rows from a runner."""


def fall_into_pits(world: World) -> None:
    """A vehicle's track bears its rider over one."""
    for runner in list(world.in_play):
        body = world.bodies[runner]
        is_on_foot = is_grounded(world, runner) and runner not in world.rides
        if is_on_foot and is_over_pit(world, body.x, body.y):
            put_out(world, runner, Cause.FALL)


def announce_timed_hazards(world: World) -> None:
    """They come on only as a turn begins. One is heard, however many there are."""
    if machine_clock(world) % world.rules.timing.turn:
        return
    for row in sorted(_rows_in_earshot(world)):
        for column, tile in enumerate(world.course.row(row)):
            if tile.timed and is_on(world, tile.timed) and not is_on(world, tile.timed, -1):
                world.tell_at(Happening.TIMED_ON, (column, row))
                return


def _rows_in_earshot(world: World) -> set[int]:
    rows = {world.footing[runner].cell[1] for runner in world.in_play}
    return {row + ahead for row in rows for ahead in EARSHOT}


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
