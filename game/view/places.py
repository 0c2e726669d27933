"""Where runners stand within a lane or a tile, so that those who share one are all seen."""

from collections import defaultdict

from game.core.queries import cell_of
from game.core.store import Entity
from game.core.world import World
from game.rules.grid import TILE, Cell, cell_at, shifted
from game.view.style import Point

# In pixels.
MEET_WITHIN, PART_BEYOND = 50, 64
"""Along a lane, for a runner with its labels. The two differ so that nobody dithers."""
WIDEST_GAP, RUNNER_WIDTH = 32, 20
STEP_A_TICK = 3

CENTRE = 0, 0
ON_A_TILE = {
    3: ((-15, 7), (0, -13), (15, 7)),
    4: ((-19, 12), (-8, -11), (6, 12), (19, -11)),
}
"""From the left. An arena's tile is too narrow for so many abreast, but it is deep."""


class Places:
    def __init__(self, world: World, tile_size: Point) -> None:
        self._world = world
        self._tile_width, self._tile_height = tile_size
        self._wanted: dict[Entity, Point] = dict.fromkeys(world.health, CENTRE)
        self.offsets = dict(self._wanted)
        """Each runner's pixels from where the world has it."""
        self.neighbours: dict[Entity, int] = dict.fromkeys(world.health, 0)
        self.share_out()
        self.offsets.update(self._wanted)

    def tick(self) -> None:
        if self.offsets != self._wanted:
            for runner, (x, y) in self.offsets.items():
                to_x, to_y = self._wanted[runner]
                self.offsets[runner] = _stepped(x, to_x), _stepped(y, to_y)

    def share_out(self) -> None:
        """Every few ticks is enough, and whenever something happens."""
        for group in self._groups():
            # Keeping the order in which they are seen means that nobody crosses anybody.
            group.sort(key=lambda one: (self._seen_x(one), one))
            self._wanted.update(zip(group, self._layout(len(group)), strict=True))
            self.neighbours.update(dict.fromkeys(group, len(group) - 1))

    def _seen_x(self, runner: Entity) -> int:
        world = self._world
        return world.bodies[runner].x * self._tile_width // TILE + self.offsets[runner][0]

    def _groups(self) -> list[list[Entity]]:
        world = self._world
        sharing: defaultdict[Cell, list[Entity]] = defaultdict(list)
        for runner in world.health:
            if runner in world.in_play or runner in world.finished_at:
                column, row = _destination(world, runner)
                sharing[column, 0 if world.is_race else row].append(runner)
        if not world.is_race:
            return list(sharing.values())
        return [group for lane in sharing.values() for group in self._huddles(lane)]

    def _huddles(self, lane: list[Entity]) -> list[list[Entity]]:
        """The runners of one lane, split wherever there is room between two of them."""
        last, *others = sorted(lane, key=lambda one: self._world.bodies[one].y)
        huddles = [[last]]
        for runner in others:
            if self._are_close(huddles[-1][-1], runner):
                huddles[-1].append(runner)
            else:
                huddles.append([runner])
        return huddles

    def _are_close(self, behind: Entity, ahead: Entity) -> bool:
        bodies = self._world.bodies
        apart = (bodies[ahead].y - bodies[behind].y) * self._tile_height // TILE
        already_aside = self._wanted[behind] != self._wanted[ahead]
        return apart < (PART_BEYOND if already_aside else MEET_WITHIN)

    def _layout(self, count: int) -> tuple[Point, ...]:
        if count == 1:
            return (CENTRE,)
        if not self._world.is_race and count in ON_A_TILE:
            return ON_A_TILE[count]
        gap = min(WIDEST_GAP, (self._tile_width - RUNNER_WIDTH) // (count - 1))
        left = -gap * (count - 1) // 2
        return tuple((left + gap * number, 0) for number in range(count))


def _destination(world: World, runner: Entity) -> Cell:
    """Going by where it will land lets the others make room before it gets there."""
    if flight := world.flights.get(runner):
        return cell_at(*flight.end)
    if hop := world.hops.get(runner):
        return shifted(hop.start, hop.offset)
    return cell_of(world, runner)


def _stepped(now: int, wanted: int) -> int:
    return now + max(-STEP_A_TICK, min(STEP_A_TICK, wanted - now))
