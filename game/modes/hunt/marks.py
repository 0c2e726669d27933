"""Marks: tiles that the Targets must reach, which is their part while the Protectors fight."""

from dataclasses import dataclass
from itertools import pairwise

from game.core.distances import all_open_steps, distances_from
from game.core.events import Event, Happening
from game.core.queries import cell_of
from game.core.store import Entity
from game.core.world import World
from game.modes.hunt.hunter import targets_in_play, the_hunter
from game.rules.grid import Cell, offset_to, steps

FIRST_ROW, ROWS_BEFORE_THE_FINISH = 8, 2
STEPS_AWAY = 3
"""In an arena, from the nearest Target to a new mark."""


@dataclass(slots=True)
class Mark:
    cell: Cell
    worked: int = 0
    """Ticks for which it has been stood on."""


def marks_in(world: World) -> list[Mark]:
    return list(world.table_of(Mark).values())


def lay_marks_along(world: World) -> None:
    """One in each of so many equal stretches of a race."""
    figures, finish = the_hunter(world).figures, world.course.finish_row
    if not figures.marks or finish is None:
        return
    count, rows = figures.marks + figures.spare_marks, finish - ROWS_BEFORE_THE_FINISH - FIRST_ROW
    bounds = [FIRST_ROW + rows * number // count for number in range(count + 1)]
    for first, end in pairwise(bounds):
        # The last row of each is left out, so that there is time to cross to the next mark.
        if cells := _on_the_way(world, range(first, end - 1)):
            world.table_of(Mark)[world.spawn()] = Mark(world.dice.pick(cells))


def keep_a_mark_laid(world: World) -> None:
    """An arena has one at a time, across the floor from the Targets."""
    targets = [cell_of(world, seat) for seat in targets_in_play(world)]
    if marks_in(world) or not targets:
        return
    reachable = distances_from(targets[0], all_open_steps(world))
    safe = [cell for cell in reachable if _is_plain(world, cell)]
    far = [one for one in safe if all(steps(offset_to(one, at)) >= STEPS_AWAY for at in targets)]
    if cells := far or safe:
        cell = world.dice.pick(cells)
        world.table_of(Mark)[world.spawn()] = Mark(cell)
        world.tell_at(Happening.STASH_APPEARED, cell)


def take_marks(world: World) -> None:
    marks = world.table_of(Mark)
    standing = {cell_of(world, seat): seat for seat in targets_in_play(world)}
    work = 0 if world.is_race else the_hunter(world).figures.mark_work
    for entity, mark in list(marks.items()):
        if mark.cell in standing:
            mark.worked += 1
            if mark.worked >= work:
                world.despawn(entity)
                _take(world, standing[mark.cell])


def _take(world: World, target: Entity) -> None:
    hunter = the_hunter(world)
    hunter.marks_taken += 1
    world.tell(Happening.SWITCHED, target)
    if damage := hunter.figures.mark_damage:
        foe, body = hunter.foe, world.bodies[hunter.entity]
        foe.damage += damage
        foe.hit_at = world.tick
        foe.staggered_until = max(foe.staggered_until, world.tick + foe.stagger)
        world.events.append(Event(Happening.FOE_HIT, body.x, body.y, target, amount=damage))


def _on_the_way(world: World, rows: range) -> list[Cell]:
    """On a road only a ride keeps a runner ahead, so there the marks are where rides begin."""
    cells = [(column, row) for row in rows for column in range(world.course.columns)]
    rides = [cell for cell in cells if world.course.tile(cell).pad]
    return rides or [cell for cell in cells if _is_plain(world, cell)]


def _is_plain(world: World, cell: Cell) -> bool:
    tile = world.course.tile(cell)
    return tile.harmless and not (tile.is_machine or tile.stash)
