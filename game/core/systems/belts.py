"""Belts carry whoever is on foot on them. Being carried costs no move."""

from game.core.components import Hop, TurnStage
from game.core.events import Happening
from game.core.queries import cell_of, is_grounded
from game.core.store import Entity
from game.core.terrain import belt_step
from game.core.world import World
from game.rules.grid import HERE, Cell


def run_belts(world: World) -> None:
    """Along a race's track a belt changes your speed. Any other moves you a tile at a time."""
    figures = world.rules.machines
    wait = figures.belt_in_race if world.is_race else figures.belt_in_arena
    for runner in world.in_play:
        waited = world.on_belts.pop(runner, 0) + 1
        way = _belt_under(world, runner)
        if not way:
            continue
        if world.is_race and way[1]:
            world.bodies[runner].y += way[1] * world.rules.pace(figures.belt_speed)
        elif waited < wait or not _carry(world, runner):
            world.on_belts[runner] = waited


def turn_belts(world: World) -> None:
    """Orders mode: a belt moves whoever ends their moves on it, by one tile."""
    turn = world.turn
    assert turn
    if turn.stage is not TurnStage.MOVING or turn.elapsed < world.rules.timing.turn - 1:
        return
    for runner, order in world.orders.items():
        if not (order.moves or order.carried) and _belt_under(world, runner):
            order.carried = True
            _carry(world, runner)


def _belt_under(world: World, runner: Entity) -> Cell | None:
    if runner in world.rides or not is_grounded(world, runner):
        return None
    return world.course.tile(world.footing[runner].cell).conveyor


def _carry(world: World, runner: Entity) -> bool:
    """Whether there was room."""
    start = cell_of(world, runner)
    offset = belt_step(world, start)
    if offset == HERE:
        return False
    world.hops[runner] = Hop(start, offset, world.rules.runner.hop, carried=True)
    world.tell(Happening.CARRIED, runner, cells=(offset,))
    return True
