"""How a bot moves in an arena: first to where it can outlast the carts, then to what it wants."""

from dataclasses import dataclass

from game.ai.arena_floor import ArenaFloor
from game.ai.mind import Mind, Threat
from game.core.queries import carts_by_turn, cell_of
from game.core.terrain import is_in_sight
from game.core.world import World
from game.rules.grid import COMPASS, HALF_TILE, HERE, TILE, Cell, cell_at, offset_to, shifted
from game.rules.weapons import can_reach

TURN_SURVIVED = 10.0
STEP = 0.6
STASH = 1.2
RIVAL = 0.5
IN_REACH = 2.0
CLOSING_IN = 0.9
SHOVE_CHANCE = 0.8
SHOVE_RISK = 4.0
CROWDING = 6.0
"""Two on one tile hide each other, and go under the same cart."""
AN_HP = 3.0
"""A wound is worse than any fight is good, and better than a cart."""
IDLE_TICKS = 16
"""How long a bot that is in no danger keeps to its choice."""
SIDES = COMPASS[::2]
NEIGHBOURS = frozenset(COMPASS)


@dataclass(slots=True)
class Scene:
    """What one look shows, by which every step is then judged."""

    timetable: list[set[Cell]]
    """The tiles that carts are on, turn by turn from now."""
    blocked: set[Cell]
    """Those that a cart is on, or will reach before the bot could leave."""
    danger: set[Cell]
    """Those that a cart is on or enters next."""
    rivals: list[Cell]
    items: list[Cell]


class ArenaNavigator:
    def __init__(self, mind: Mind, world: World) -> None:
        self._mind, self._world = mind, world
        self._floor = floor = ArenaFloor(mind, world)
        self._ways = {
            cell: [cell, *(shifted(cell, side) for side in SIDES if floor.allows(cell, side))]
            for cell in world.course.arena_cells()
        }
        self._next_look = 0
        self._looked_from = HERE
        self._turn_ends_at = self._distracted_until = 0

    def steer(self, threat: Threat | None) -> None:
        world, mind = self._world, self._mind
        seat, now = mind.seat, world.tick
        if not mind.can_step(world):
            return
        here = cell_of(world, seat)
        if now < self._next_look and here == self._looked_from and not threat:
            return
        self._next_look, self._looked_from = now + IDLE_TICKS, here
        ticks_left = self._ticks_until_carts_move_on()
        if now + ticks_left > self._turn_ends_at:
            self._turn_ends_at = now + ticks_left
            if world.carts and mind.lapses(world):
                self._distracted_until = now + mind.dice.between(
                    0, ticks_left + mind.skill.reaction
                )
        if now < self._distracted_until:
            self._next_look = self._distracted_until
            return

        timetable = carts_by_turn(world, mind.skill.sight, seen_by=now - mind.skill.reaction)
        blocked = timetable[0]
        if ticks_left < world.rules.runner.hop + mind.skill.reaction:
            blocked = blocked | timetable[1]
        seen = mind.recall(now)
        rivals = [cell_at(x, y) for x, y in seen.rivals]
        scene = Scene(timetable, blocked, timetable[0] | timetable[1], rivals, seen.items)
        merits = {HERE: self._merit(here, scene)}
        for step in COMPASS:
            column, row = there = shifted(here, step)
            # A diagonal brushes both tiles beside it.
            passed = {there, (column, here[1]), (here[0], row)} - {here}
            if passed.isdisjoint(timetable[0]) and self._floor.allows(here, step):
                merits[step] = self._merit(there, scene) - STEP
        if not self._floor.is_plain:
            self._mind_the_floor(here, merits, scene.danger)
        if threat:
            for step in merits.keys() & threat.offsets:
                merits[step] -= 2 * threat.weapon.effects.damage
        mind.take_best_step(now, merits)

    def _mind_the_floor(self, here: Cell, merits: dict[Cell, float], carts: set[Cell]) -> None:
        """A careless look misses all of it. Even then, it does not step into a pit."""
        mind, floor = self._mind, self._floor
        if mind.dice.chance(mind.skill.lapse):
            return
        # It must be off a timed hazard before its next look, with a hop in hand.
        ticks = IDLE_TICKS + self._world.rules.timing.turn // 2
        for step in merits:
            cell = shifted(here, step)
            merits[step] -= AN_HP * floor.harm_of_being(cell, ticks, is_there=step == HERE)
            if floor.after_belt(cell) != cell and floor.after_belt(cell) in carts:
                merits[step] -= TURN_SURVIVED

    def _ticks_until_carts_move_on(self) -> int:
        world = self._world
        for cart in world.carts.values():
            return (TILE - (cart.progress + HALF_TILE) % TILE) // cart.pace
        return world.rules.timing.turn

    def _merit(self, cell: Cell, scene: Scene) -> float:
        timetable = scene.timetable
        if cell in timetable[0]:
            return -2 * TURN_SURVIVED
        if cell in scene.blocked:
            return -TURN_SURVIVED
        survival = self._turns_survived(cell, timetable, 0)
        # Being clear of the next turn's carts already beats having to move again for them.
        hurry = TURN_SURVIVED / 2 if cell in timetable[1] else 0
        return TURN_SURVIVED * survival - hurry + self._appeal(cell, scene)

    def _turns_survived(self, cell: Cell, timetable: list[set[Cell]], turn: int) -> int:
        """By waiting, or by one step a turn onto a tile that no cart is on or entering."""
        last, best = len(timetable) - 1, turn
        for way in self._ways[cell]:
            if best == last:
                break
            if way not in timetable[turn] and way not in timetable[turn + 1]:
                best = max(best, self._turns_survived(way, timetable, turn + 1))
        return best

    def _appeal(self, cell: Cell, scene: Scene) -> float:
        world, mind, floor = self._world, self._mind, self._floor
        item, tastes = world.items.get(mind.seat), mind.personality
        appeal = -CROWDING * scene.rivals.count(cell)
        if not item and scene.items:
            appeal -= STASH * tastes.greed * floor.distance_to_item(cell, scene.items)
        weapon, distances, in_reach = item and item.as_weapon, [], False
        for rival in scene.rivals:
            distances.append(floor.distance(cell, rival))
            offset = offset_to(cell, rival)
            if offset in NEIGHBOURS:
                appeal += self._shoving_odds(cell, offset, scene.danger) * mind.skill.wits / 100
            if weapon and not in_reach:
                in_reach = can_reach(weapon, offset) and is_in_sight(world, cell, rival)
        nearest = min(distances) if distances else 1
        if not weapon:
            return appeal - RIVAL * tastes.company * abs(nearest - 1)
        return appeal + (IN_REACH if in_reach else -CLOSING_IN * nearest)

    def _shoving_odds(self, cell: Cell, to_rival: Cell, danger: set[Cell]) -> float:
        """The chance to shove a rival into harm, less the risk of being shoved into it."""
        (across, along), turn = to_rival, self._world.rules.timing.turn
        beyond = cell[0] + 2 * across, cell[1] + 2 * along
        behind = cell[0] - across, cell[1] - along
        gain = 0.0
        if beyond in danger or self._floor.is_deadly(beyond, turn):
            gain += SHOVE_CHANCE * self._mind.personality.shoving
        if behind in danger or self._floor.is_deadly(behind, turn):
            gain -= SHOVE_RISK
        return gain
