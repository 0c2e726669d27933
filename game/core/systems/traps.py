"""Traps announce strikes on their tiles, and the strikes land a moment later."""

from game.core.components import Strike
from game.core.events import Happening
from game.core.harm import blame, hurt
from game.core.queries import cell_of
from game.core.store import Entity
from game.core.world import World
from game.levels.level import Trap
from game.rules.grid import Cell, shifted
from game.rules.outcome import Cause


def spring_trap(world: World, runner: Entity, plate: Cell, trap: Trap) -> None:
    world.tell(Happening.TRAP_SPRUNG, runner)
    doomed = {strike.cell for strike in world.strikes.values() if strike.cause is Cause.TRAP}
    lands_at = world.tick + world.rules.hazards.trap_warning
    for cell in (shifted(plate, offset) for offset in trap.targets):
        if cell not in doomed:
            strike = Strike(cell, trap.damage, Cause.TRAP, runner, world.tick, lands_at)
            world.strikes[world.spawn()] = strike


def land_strikes(world: World) -> None:
    if not world.strikes:
        return
    for entity, strike in list(world.strikes.items()):
        if world.tick >= strike.lands_at:
            world.despawn(entity)
            world.tell_at(Happening.STRUCK, strike.cell, strike.cause)
            for runner in world.in_play:
                if cell_of(world, runner) == strike.cell:
                    blame(world, runner, strike.culprit)
                    hurt(world, runner, strike.damage, strike.cause)
