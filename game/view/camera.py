"""Where things in the world are on the screen, between two ticks."""

from game.core.store import Entity
from game.core.world import World
from game.rules.grid import HALF_TILE, TILE, Cell
from game.view.style import HEIGHT, MIDDLE, Point

ROWS_AHEAD = 5.5
"""Visible beyond a leader who is as far from the chaser as it allows."""
ARENA_MIDDLE_Y = 184
LOWEST_CHASER_Y = HEIGHT - 36
MOST_SHAKE = 5
CATCHING_UP = TILE // 8


class Camera:
    """In a race it is fixed to the chaser, so that lower on the screen always means more danger."""

    def __init__(self, world: World) -> None:
        self._world = world
        self.tile_width, self.tile_height = self.tile_size = world.course.tile_size
        self._across, self._down = self.tile_width / TILE, self.tile_height / TILE
        self._chaser = next(iter(world.chasers), None)
        self._before: dict[Entity, Point] = {}
        self._trailing = 0
        self.track_width = world.course.columns * self.tile_width
        if self._chaser is None:
            self._anchor_y = ARENA_MIDDLE_Y
        else:
            rows = world.chasers[self._chaser].most_gap / TILE + ROWS_AHEAD
            self._anchor_y = min(round(rows * self.tile_height), LOWEST_CHASER_Y)
        self.aim(1, (0, 0))

    def remember(self) -> None:
        """Call before each tick."""
        self._before.clear()
        for entity, body in self._world.bodies.items():
            self._before[entity] = body.x, body.y
        if self._trailing:
            self._trailing = max(0, self._trailing - CATCHING_UP)

    def aim(self, between: float, shake: Point) -> None:
        """Call before each frame, with how far it is from the last tick but one to the last."""
        self.between, self.shake = between, shake
        if self._chaser is None:
            self._focus: float = (self._world.course.columns - 1) * HALF_TILE
        else:
            # In Orders mode the chaser is dragged on in one leap, which is followed gently.
            front = self._world.bodies[self._chaser]
            _, y_before = self._before.get(self._chaser, (front.x, front.y))
            step = front.y - y_before
            if step > HALF_TILE:
                self._before[self._chaser] = front.x, front.y
                self._trailing += step
                step = 0
            self._focus = front.y - step + step * between - self._trailing
        self.left = MIDDLE - self.track_width // 2 + shake[0]
        self._origin_x, self._origin_y = self.left + self.tile_width // 2, self._anchor_y + shake[1]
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

    def beside(self, point: Point, offset: Cell) -> Point:
        return point[0] + offset[0] * self.tile_width, point[1] - offset[1] * self.tile_height
