"""Where things in the world are on the screen, between two ticks."""

from pygame import Rect

from game.core.store import Entity
from game.core.world import World
from game.levels.tile_sizes import LEAST_ROWS_AHEAD, ROOM_ABOVE_CHASER
from game.rules.grid import HALF_TILE, TILE, Cell
from game.view.style import HEIGHT, MIDDLE, Point

SIGHT = TILE * 11 // 2
"""From the leader to the top of the screen: five whole rows."""
SIGHT_BEHIND = 2 * TILE
ARENA_MIDDLE_Y = 184
HIGHEST_CHASER_Y, LOWEST_CHASER_Y = HEIGHT - 96, ROOM_ABOVE_CHASER
MOST_SHAKE = 5
# The most that it moves in a tick, to show more of the way ahead or more of the chaser.
CATCHING_UP, FALLING_BACK = TILE // 4, TILE // 60


class Camera:
    """In a race it follows the leader, so the chaser rises into the picture as it gains."""

    def __init__(self, world: World) -> None:
        self._world = world
        self.tile_width, self.tile_height = self.tile_size = world.course.tile_size
        self._across, self._down = self.tile_width / TILE, self.tile_height / TILE
        self._chaser = next(iter(world.chasers), None)
        self._before: dict[Entity, Point] = {}
        self.track_width = world.course.columns * self.tile_width
        if self._chaser is None:
            self._top = (world.course.arena_rows - 1) * HALF_TILE + ARENA_MIDDLE_Y / self._down
        else:
            self._top = self._top_wanted(self._chaser)
        self._top_before = self._top
        """The world's y at the top of the screen, a tick ago."""
        self.aim(1, (0, 0))

    def remember(self) -> None:
        """Call before each tick."""
        self._before.clear()
        for entity, body in self._world.bodies.items():
            self._before[entity] = body.x, body.y
        self._top_before = self._top

    def follow(self) -> None:
        """Call after each tick. It never leaps, though the lead may change hands at a stroke."""
        if self._chaser is None:
            return
        front = self._world.bodies[self._chaser]
        _, front_before = self._before.get(self._chaser, (front.x, front.y))
        travelled = min(front.y - front_before, self._world.chasers[self._chaser].pace)
        least, most = self._top + travelled - FALLING_BACK, self._top + CATCHING_UP
        self._top = max(least, min(self._top_wanted(self._chaser), most))

    def aim(self, between: float, shake: Point) -> None:
        """Call before each frame, with how far it is from the last tick but one to the last."""
        self.between, self.shake = between, shake
        self._focus = self._top_before + (self._top - self._top_before) * between
        self.left = MIDDLE - self.track_width // 2 + shake[0]
        self._origin_x, self._origin_y = self.left + self.tile_width // 2, shake[1]
        self.scroll = self._origin_y + round(self._focus * self._down)
        """The screen y of the middle of row 0."""

    def point(self, x: float, y: float) -> Point:
        return (
            self._origin_x + round(x * self._across),
            self._origin_y + round((self._focus - y) * self._down),
        )

    def entity(self, entity: Entity) -> Point:
        body, between = self._world.bodies[entity], self.between
        x, y = self._before.get(entity) or (body.x, body.y)
        return self.point(x + (body.x - x) * between, y + (body.y - y) * between)

    def cell(self, cell: Cell) -> Point:
        return self._origin_x + cell[0] * self.tile_width, self.scroll - cell[1] * self.tile_height

    def arena_floor(self) -> Rect:
        rows = self._world.course.arena_rows
        first_tile = Rect((0, 0), self.tile_size).move_to(center=self.cell((0, rows - 1)))
        return Rect(first_tile.topleft, (self.track_width, rows * self.tile_height))

    def beside(self, point: Point, offset: Cell) -> Point:
        return point[0] + offset[0] * self.tile_width, point[1] - offset[1] * self.tile_height

    def _top_wanted(self, chaser: Entity) -> float:
        world = self._world
        front = world.bodies[chaser].y
        top = front + HIGHEST_CHASER_Y / self._down
        for runner in world.health:
            if runner not in world.fates:
                top = max(top, world.bodies[runner].y + SIGHT)
        return min(top, front + LOWEST_CHASER_Y / self._down + self._out_of_sight(chaser))

    def _out_of_sight(self, chaser: Entity) -> float:
        """How far the chaser may drop from the picture, where it allows a lead too long to fit."""
        world = self._world
        needed = world.chasers[chaser].most_gap + LEAST_ROWS_AHEAD * TILE
        front = world.bodies[chaser].y
        hindmost = min((world.bodies[runner].y for runner in world.in_play), default=front)
        return max(0, min(needed - LOWEST_CHASER_Y / self._down, hindmost - front - SIGHT_BEHIND))
