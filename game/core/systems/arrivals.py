"""What a tile does to a runner who arrives on it."""

from game.core.components import NEVER, Footing, Ride
from game.core.events import Happening
from game.core.harm import force, hurt
from game.core.store import Entity
from game.core.systems.perils import burn
from game.core.systems.stashes import pick_up
from game.core.systems.traps import spring_trap
from game.core.world import World
from game.levels.level import Obstacle
from game.rules.grid import BACKWARD, HALF_TILE, TILE, Cell, heading, offset_to, shifted
from game.rules.outcome import Cause


def enter_tiles(world: World) -> None:
    arrivals = []
    for runner in world.in_play:
        body, footing = world.bodies[runner], world.footing[runner]
        cell = (body.x + HALF_TILE) // TILE, (body.y + HALF_TILE) // TILE
        if cell != footing.cell and runner not in world.hops and runner not in world.flights:
            arrivals.append((runner, footing.cell))
            footing.cell = cell
    # The dice settle who gets a contested item.
    if len(arrivals) > 1:
        arrivals = world.dice.shuffled(arrivals)
    for runner, came_from in arrivals:
        _arrive(world, runner, world.footing[runner], came_from)


def _arrive(world: World, runner: Entity, footing: Footing, came_from: Cell) -> None:
    cell = footing.cell
    tile = world.course.tile(cell)
    pick_up(world, runner, cell)
    if tile.trap:
        spring_trap(world, runner, cell, tile.trap)
    if tile.pad:
        track = [cell, *(shifted(cell, offset) for offset in tile.pad.track)]
        world.rides[runner] = Ride(tile.pad.vehicle, track)
        world.tell(Happening.MOUNTED, runner, detail=tile.pad.vehicle)
    if tile.boost and not world.turn:
        _boost(world, runner)
    if tile.switch:
        world.tell(Happening.SWITCHED, runner)
    if tile.timed:
        burn(world, runner)
    if tile.obstacle:
        back = BACKWARD if world.is_race else heading(offset_to(cell, came_from))
        _collide(world, runner, footing, tile.obstacle, back)


def _boost(world: World, runner: Entity) -> None:
    """Nobody runs in an arena, so there it gives back every hop."""
    world.tell(Happening.BOOSTED, runner)
    if world.is_race:
        world.boosted[runner] = world.rules.machines.boost
    else:
        world.stamina[runner].hops_at = [world.tick] * world.rules.runner.moves


def _collide(
    world: World, runner: Entity, footing: Footing, obstacle: Obstacle, back: Cell
) -> None:
    hazards = world.rules.hazards
    resting = footing.resting_obstacles
    if world.tick < resting.get(footing.cell, NEVER):
        return
    footing.resting_obstacles = {cell: at for cell, at in resting.items() if world.tick < at}
    footing.resting_obstacles[footing.cell] = world.tick + hazards.obstacle_rest
    hurt(world, runner, obstacle.damage, Cause.OBSTACLE)
    if obstacle.knockback:
        world.tell(Happening.THROWN_BACK, runner, amount=obstacle.knockback)
        offset = back[0] * obstacle.knockback, back[1] * obstacle.knockback
        force(world, runner, offset, hazards.knockback_flight)
