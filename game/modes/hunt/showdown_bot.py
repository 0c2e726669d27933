"""How a bot faces the Hunter in an arena: off the stripes, to a mark or a weapon, into reach."""

from game.ai.arena_floor import ArenaFloor
from game.ai.mind import Mind, Threat
from game.core.queries import cell_of
from game.core.terrain import is_in_sight
from game.core.world import World
from game.modes.hunt.figures import ArenaGoal
from game.modes.hunt.hunter import targets_in_play, the_hunter
from game.modes.hunt.marks import marks_in
from game.rules.grid import COMPASS, HERE, Cell, offset_to, shifted
from game.rules.weapons import can_reach

MARKED = 20.0
UNDERFOOT = 8.0
IN_REACH = 3.0
SAFE_DISTANCE = 2
STEP = 0.4
AN_HP = 2.0
DISTRACTION = 5
"""A volley comes amid a fight, so it is misread this many times as often as a row is."""


class ShowdownNavigator:
    def __init__(self, mind: Mind, world: World) -> None:
        self._mind, self._world = mind, world
        self._floor = ArenaFloor(mind, world)
        self._volley, self._misread = 0, False

    def steer(self, threat: Threat | None) -> None:
        world, mind = self._world, self._mind
        seat, now = mind.seat, world.tick
        if not mind.can_step(world):
            return
        hunter = the_hunter(world)
        if hunter.volleys != self._volley:
            self._volley = hunter.volleys
            self._misread = mind.dice.chance(mind.skill.lapse * DISTRACTION)
        seen_by = now - mind.skill.reaction
        marked = {
            strike.cell
            for strike in world.strikes.values()
            if strike.announced_at <= seen_by and not self._misread
        }
        here, foe = cell_of(world, seat), hunter.heading_for or cell_of(world, hunter.entity)
        if seat in world.wind_ups and here not in marked:
            return
        merits = {}
        for step in (HERE, *COMPASS):
            cell = shifted(here, step)
            if self._floor.allows(here, step):
                merits[step] = self._appeal(cell, foe)
                if not self._floor.is_plain:
                    merits[step] -= self._floor_harm(cell, is_there=step == HERE)
                if cell in marked:
                    merits[step] -= MARKED
                if step != HERE:
                    merits[step] -= STEP
        mind.take_best_step(now, merits)

    def _floor_harm(self, cell: Cell, *, is_there: bool) -> float:
        ticks = self._world.rules.machines.warning
        return AN_HP * self._floor.harm_of_being(cell, ticks, is_there=is_there)

    def _appeal(self, cell: Cell, foe: Cell) -> float:
        world, mind = self._world, self._mind
        offset, item = offset_to(cell, foe), world.items.get(mind.seat)
        if offset == HERE:
            return -UNDERFOOT
        needs_marks = the_hunter(world).figures.arena_goal is ArenaGoal.MARKS
        is_target = mind.seat in targets_in_play(world)
        if is_target and (marks := marks_in(world)) and (not item or needs_marks):
            return -self._floor.distance(cell, marks[0].cell)
        if mind.seat in world.unarmed:
            return min(self._floor.distance(cell, foe), SAFE_DISTANCE)
        if item:
            in_reach = can_reach(item.weapon, offset) and is_in_sight(world, cell, foe)
            return IN_REACH if in_reach else -self._floor.distance(cell, foe)
        items = mind.recall(world.tick).items
        return -self._floor.distance_to_item(cell, items) if items else 0
