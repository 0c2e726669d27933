"""The Hunter in an arena: it walks at a Target, marks tiles, fires on them, and must then vent."""

from collections.abc import Callable

from game.core.components import Strike
from game.core.distances import all_open_steps, distances_from
from game.core.events import Happening
from game.core.harm import force
from game.core.queries import cell_of, is_helpless, offset_between
from game.core.store import Entity
from game.core.world import World
from game.modes.hunt.figures import ArenaGoal
from game.modes.hunt.hunter import Hunter, targets_in_play, the_hunter
from game.rules.grid import COMPASS, TILE, Cell, heading, offset_to, shifted, steps
from game.rules.outcome import Cause, End, Verdict

Pattern = Callable[[Cell], bool]
"""Whether a volley covers a tile, given its offset from the tile aimed at."""

VOLLEYS: tuple[Pattern, ...] = (
    lambda offset: 0 in offset,
    lambda offset: abs(offset[0]) == abs(offset[1]),
    lambda offset: offset[1] % 2 == 0,
    lambda offset: abs(offset[0]) + abs(offset[1]) <= 1,
    lambda offset: offset[0] % 2 == 0,
)
"""A cross, a saltire, alternate rows, a burst and alternate columns: one step clears each."""


def stalk(world: World) -> None:
    hunter, targets = the_hunter(world), targets_in_play(world)
    entity = hunter.entity
    _brush_aside(world, entity)
    if not targets or world.tick < max(hunter.foe.exposed_until, world.rules.timing.truce):
        return
    if hunter.figures.stuns and world.tick < hunter.foe.staggered_until:
        return
    nearest = min(targets, key=lambda seat: steps(offset_between(world, entity, seat)))
    here, there = cell_of(world, entity), cell_of(world, nearest)
    if hunter.heading_for:
        _stride(world, hunter, hunter.heading_for)
        return
    if hunter.strides < hunter.figures.strides and steps(offset_to(here, there)) > 1:
        hunter.heading_for = _step_toward(world, here, there)
    if not hunter.heading_for:
        _take_aim(world, hunter, here, there)


def call_the_showdown(world: World) -> None:
    hunter = the_hunter(world)
    figures = hunter.figures
    if world.outcome:
        return
    if figures.arena_goal is ArenaGoal.LAST:
        is_won = world.tick - world.began_at >= figures.time_limit
    else:
        is_won = hunter.is_finished
        if is_won:
            world.tell_at(Happening.FOE_FELL, cell_of(world, hunter.entity))
    if is_won:
        world.outcome = Verdict(figures.targets[0], End.LAST_ALIVE)


def _step_toward(world: World, here: Cell, there: Cell) -> Cell | None:
    """Round walls and pits. With no way at all, it fires from where it is."""
    straight_on = shifted(here, heading(offset_to(here, there)))
    if not world.course.has_machines:
        return straight_on
    open_steps = all_open_steps(world)
    distances = distances_from(there, open_steps)
    ways = [near for step in open_steps[here] if (near := shifted(here, step)) in distances]
    return min(ways, key=lambda way: (distances[way], way != straight_on), default=None)


def _stride(world: World, hunter: Hunter, goal: Cell) -> None:
    """A hit slows its stride, but nothing stops it."""
    body, pace = world.bodies[hunter.entity], max(2, TILE // hunter.figures.stride)
    if world.tick < hunter.foe.staggered_until:
        pace //= 2
    body.x += max(-pace, min(pace, goal[0] * TILE - body.x))
    body.y += max(-pace, min(pace, goal[1] * TILE - body.y))
    if (body.x, body.y) == (goal[0] * TILE, goal[1] * TILE):
        hunter.heading_for = None
        hunter.strides += 1


def _take_aim(world: World, hunter: Hunter, here: Cell, there: Cell) -> None:
    figures, covers = hunter.figures, world.dice.pick(VOLLEYS)
    fires_at = world.tick + max(figures.least_warning, figures.warning - hunter.volleys)
    # After a volley it stands venting.
    hunter.foe.exposed_at = fires_at
    hunter.foe.exposed_until = fires_at + figures.recovery
    hunter.strides, hunter.volleys = 0, hunter.volleys + 1
    for cell in world.course.arena_cells():
        if cell != here and covers(offset_to(there, cell)):
            strike = Strike(cell, figures.damage, Cause.HUNTER, None, world.tick, fires_at)
            world.strikes[world.spawn()] = strike
    world.tell_at(Happening.FOE_AIMED, here)


def _brush_aside(world: World, entity: Entity) -> None:
    here = cell_of(world, entity)
    for runner in world.in_play:
        landed = runner not in world.hops and not is_helpless(world, runner)
        if landed and cell_of(world, runner) == here:
            way = world.dice.pick([w for w in COMPASS if world.course.contains(shifted(here, w))])
            world.tell(Happening.THROWN_BACK, runner, amount=1)
            force(world, runner, way, world.rules.combat.shove_flight)
