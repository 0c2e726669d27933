"""How a bot moves in an arena: first to where it can outlast the carts, then to what it wants."""

from game.ai.arena_floor import ArenaFloor
from game.ai.mind import Mind, Threat
from game.core.queries import carts_by_turn, cell_of, weapon_of
from game.core.terrain import is_in_sight
from game.core.world import World
from game.rules.grid import COMPASS, HALF_TILE, HERE, TILE, Cell, cell_at, offset_to, shifted, steps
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


class ArenaNavigator:
    def __init__(self, mind: Mind, world: World) -> None:
        self._mind, self._world = mind, world
        self._floor = floor = ArenaFloor(mind, world)
        self._beside = {
            cell: [shifted(cell, side) for side in SIDES if floor.allows(cell, side)]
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
        merits = {HERE: self._merit(here, timetable, blocked)}
        for step in COMPASS:
            # A diagonal brushes both tiles beside it.
            passed = (
                shifted(here, step),
                (here[0] + step[0], here[1]),
                (here[0], here[1] + step[1]),
            )
            if self._floor.allows(here, step) and all(
                c == here or c not in timetable[0] for c in passed
            ):
                merits[step] = self._merit(passed[0], timetable, blocked) - STEP
        if not self._floor.is_plain:
            self._mind_the_floor(here, merits, timetable[0] | timetable[1])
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

    def _merit(self, cell: Cell, timetable: list[set[Cell]], blocked: set[Cell]) -> float:
        if cell in timetable[0]:
            return -2 * TURN_SURVIVED
        if cell in blocked:
            return -TURN_SURVIVED
        survival = self._turns_survived(cell, timetable, 0)
        # Being clear of the next turn's carts already beats having to move again for them.
        hurry = TURN_SURVIVED / 2 if cell in timetable[1] else 0
        return TURN_SURVIVED * survival - hurry + self._appeal(cell, timetable[0] | timetable[1])

    def _turns_survived(self, cell: Cell, timetable: list[set[Cell]], turn: int) -> int:
        """By waiting, or by one step a turn onto a tile that no cart is on or entering."""
        last = len(timetable) - 1
        best = turn
        for way in (cell, *self._beside[cell]):
            if best < last and way not in timetable[turn] and way not in timetable[turn + 1]:
                best = max(best, self._turns_survived(way, timetable, turn + 1))
        return best

    def _appeal(self, cell: Cell, danger: set[Cell]) -> float:
        world, mind, floor = self._world, self._mind, self._floor
        item, tastes = world.items.get(mind.seat), mind.personality
        weapon = weapon_of(world, mind.seat)
        seen = mind.recall(world.tick)
        rivals = [cell_at(x, y) for x, y in seen.rivals]
        offsets = [offset_to(cell, rival) for rival in rivals]
        appeal = -CROWDING * offsets.count(HERE)
        if not item and seen.items:
            appeal -= STASH * tastes.greed * floor.distance_to_item(cell, seen.items)
        for across, along in offsets:
            if steps((across, along)) == 1:
                gain = 0.0
                beyond = cell[0] + 2 * across, cell[1] + 2 * along
                behind = cell[0] - across, cell[1] - along
                if beyond in danger or floor.is_deadly(beyond, world.rules.timing.turn):
                    gain += SHOVE_CHANCE * tastes.shoving
                if behind in danger or floor.is_deadly(behind, world.rules.timing.turn):
                    gain -= SHOVE_RISK
                appeal += gain * mind.skill.wits / 100
        nearest = min((floor.distance(cell, rival) for rival in rivals), default=1)
        if not weapon:
            return appeal - RIVAL * tastes.company * abs(nearest - 1)
        in_reach = any(
            can_reach(weapon, offset) and is_in_sight(world, cell, shifted(cell, offset))
            for offset in offsets
        )
        return appeal + (IN_REACH if in_reach else -CLOSING_IN * nearest)
