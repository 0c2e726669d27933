"""Players who are out steer a marker, and now and then drop a hazard on the others."""

from collections.abc import Callable

from game.core.command import ATTACK, DIRECTIONS, SHOVE, direction_of
from game.core.components import Strike
from game.core.events import Happening
from game.core.store import Entity
from game.core.world import World
from game.rules.grid import TILE, Cell, cell_at, shifted
from game.rules.outcome import Cause

FIRST_MARKER_ROW = 3

Hazard = Callable[[World, Entity, Cell], bool]
"""Drops a ghost's hazard at its marker, and says whether it could."""


def haunt(world: World, hazard: Hazard, recharge: int) -> None:
    figures = world.rules.ghosts
    for seat, ghost in world.ghosts.items():
        if seat in world.in_play or seat in world.finished_at:
            continue
        command = world.commands[seat]
        pressed, ghost.held = command & ~ghost.held, command
        if ghost.marker is None:
            ghost.marker = _within_reach(world, (seat, FIRST_MARKER_ROW))
            ghost.ready_at = world.tick + recharge // 2
        if pressed & DIRECTIONS or (command & DIRECTIONS and world.tick >= ghost.repeat_at):
            step = direction_of(pressed if pressed & DIRECTIONS else command)
            ghost.marker = _within_reach(world, shifted(ghost.marker, step))
            ghost.repeat_at = world.tick + figures.marker_repeat
            # The first repeat waits longer, so that a tap is one step.
            if pressed & DIRECTIONS:
                ghost.repeat_at += figures.marker_repeat
        if not pressed & (SHOVE | ATTACK):
            continue
        if world.tick >= ghost.ready_at and hazard(world, seat, ghost.marker):
            ghost.ready_at = world.tick + recharge
            world.tell(Happening.HAUNTED, seat)
        else:
            world.tell(Happening.REFUSED, seat)


def drop_rock(world: World, ghost: Entity, marker: Cell) -> bool:
    """It lands on the tile that will be under the marker by then, so aiming needs no lead."""
    rules, [(entity, chaser)] = world.rules, world.chasers.items()
    ahead = world.bodies[entity].y + chaser.pace * rules.timing.turn
    column, middle = cell_at(marker[0] * TILE, ahead + marker[1] * TILE)
    finish = world.course.finish_row
    if finish is not None and middle >= finish - rules.ghosts.finish_margin:
        return False
    lands_at = world.tick + rules.timing.turn
    for row in range(middle - rules.ghosts.spread, middle + rules.ghosts.spread + 1):
        strike = Strike(
            (column, row), rules.ghosts.damage, Cause.GHOST, ghost, world.tick, lands_at
        )
        world.strikes[world.spawn()] = strike
    return True


def _within_reach(world: World, marker: Cell) -> Cell:
    last_column = world.course.columns - 1
    lowest, highest = 0, world.course.arena_rows - 1
    for chaser in world.chasers.values():
        lowest, highest = 1, chaser.most_gap // TILE
    return min(max(marker[0], 0), last_column), min(max(marker[1], lowest), highest)
