"""What a bot knows of an arena's floor: where it can step, what hurts, and how far things are."""

from game.ai.mind import Mind
from game.ai.odds import stash_worth
from game.core.distances import all_open_steps, distances_from
from game.core.targeting import FATAL, tile_harm
from game.core.terrain import belt_step, ticks_until_on
from game.core.world import World
from game.rules.grid import HERE, Cell, offset_to, shifted, steps

# Harm is in HP.
ON_A_BELT = 0.3
A_STEP_DEEPER = 0.5
"""Into a field of timed hazards, so that the way out is downhill."""
BOOST = -0.2
FAR = 12
"""The steps to somewhere that there is no way to."""
STEPS_FOR_A_BETTER_WEAPON = 2


class ArenaFloor:
    def __init__(self, mind: Mind, world: World) -> None:
        self._mind, self._world = mind, world
        course = world.course
        tiles = {cell: course.tile(cell) for cell in course.arena_cells()}
        self.is_plain = not course.has_machines and all(tile.harmless for tile in tiles.values())
        """If so, there is nothing to know."""
        self._cells = set(tiles)
        self._switches = [cell for cell, tile in tiles.items() if tile.switch]
        self._safe = [cell for cell, tile in tiles.items() if tile.harmless]
        self._obstacles = {cell for cell, tile in tiles.items() if tile.obstacle}
        self._open_gates: set[Cell] | None = None
        self._steps: dict[Cell, list[Cell]] = {}
        self._distances: dict[Cell, dict[Cell, int]] = {}

    def allows(self, cell: Cell, step: Cell) -> bool:
        if self.is_plain:
            return shifted(cell, step) in self._cells
        return step == HERE or step in self._open_steps().get(cell, ())

    def distance(self, cell: Cell, goal: Cell) -> int:
        """With no way there, a switch may open one."""
        if self.is_plain:
            return steps(offset_to(cell, goal))
        if cell in (distances := self._distances_to(goal)):
            return distances[cell]
        to_switches = [self._distances_to(one).get(cell) for one in self._switches]
        direct = steps(offset_to(cell, goal))
        return FAR + min((one for one in to_switches if one is not None), default=direct)

    def distance_to_item(self, cell: Cell, items: list[Cell]) -> float:
        """A better weapon seems nearer."""
        course, rules = self._world.course, self._world.rules
        return min(
            self.distance(cell, item)
            - STEPS_FOR_A_BETTER_WEAPON * (stash_worth(rules, course.tile(item).weapon) - 1)
            for item in items
        )

    def harm_of_arriving(self, cell: Cell, ticks: int = 0) -> float:
        """Timed hazards count if they are on now, or will be within so many ticks."""
        tile = self._world.course.tile(cell)
        if tile.timed:
            harm = 0.0 if ticks_until_on(self._world, tile.timed) > ticks else tile.timed.damage
        else:
            harm = tile_harm(tile)
        damage = tile.obstacle.damage if tile.obstacle else harm
        return FATAL if damage >= self._world.health[self._mind.seat].hp else harm

    def harm_of_being(self, cell: Cell, ticks: int, *, is_there: bool) -> float:
        """For so many ticks. An obstacle or a trap has done its worst to one who is there."""
        world, mind = self._world, self._mind
        tile = world.course.tile(cell)
        harm = self.harm_of_arriving(cell, ticks) if tile.timed or not is_there else 0.0
        if tile.timed and harm:
            harm += A_STEP_DEEPER * self._depth(cell)
        seen_by = world.tick - mind.skill.reaction
        for strike in world.strikes.values():
            if strike.cell == cell and strike.announced_at <= seen_by:
                harm += strike.damage
        if (carried_to := self.after_belt(cell)) != cell:
            harm += ON_A_BELT + self.harm_of_arriving(carried_to, ticks) / (1 if is_there else 2)
        return harm + BOOST if tile.boost else harm

    def after_belt(self, cell: Cell) -> Cell:
        return shifted(cell, belt_step(self._world, cell))

    def is_deadly(self, cell: Cell, ticks: int) -> bool:
        """Whether it is a bad place to be shoved to, within so many ticks."""
        if self.is_plain or not self._world.course.contains(cell):
            return False
        tile = self._world.course.tile(cell)
        if tile.timed:
            return ticks_until_on(self._world, tile.timed) <= ticks
        return tile.pit or tile.obstacle is not None

    def _depth(self, cell: Cell) -> int:
        return min((steps(offset_to(cell, safe)) for safe in self._safe), default=0)

    def _open_steps(self) -> dict[Cell, list[Cell]]:
        world = self._world
        if world.open_gates.keys() != self._open_gates:
            self._open_gates = set(world.open_gates)
            self._steps, self._distances = all_open_steps(world), {}
        return self._steps

    def _distances_to(self, goal: Cell) -> dict[Cell, int]:
        open_steps = self._open_steps()
        if goal not in self._distances:
            shunned = self._obstacles - {goal}
            safe_steps = {cell: ways for cell, ways in open_steps.items() if cell not in shunned}
            self._distances[goal] = distances_from(goal, safe_steps)
        return self._distances[goal]
