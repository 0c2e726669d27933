"""The backdrop of an arena: one still picture, with its lamps and flames drawn over it."""

from game.core.world import World
from game.levels.course import FixedCourse
from game.levels.rails import SIDE_NAMES, rail_ends
from game.rules.grid import shifted
from game.view.camera import ARENA_MIDDLE_Y, Camera
from game.view.sprites import Blit, darkened, encoded, keyed, sheet
from game.view.style import MIDDLE, SIZE
from game.view.tiles import moving_tiles, paint


class Hall:
    def __init__(self, world: World, camera: Camera, scenery: str, *, plain: bool) -> None:
        course, sprites = world.course, sheet(scenery)
        assert isinstance(course, FixedCourse)
        self._camera = camera
        self._image, backdrop = keyed(SIZE), sprites["backdrop"].frames[0]
        self._image.blit(darkened(backdrop) if plain else backdrop)
        rows, size = range(course.columns)[::-1], (camera.tile_width, camera.tile_height)
        paint(self._image, course, rows, camera.cell((0, 0)), size, moving=False)
        if (light := sprites.get("lamplight")) and not plain:
            self._image.blit(*light.at(MIDDLE, ARENA_MIDDLE_Y))
        for cell, out in rail_ends(course.level):
            if not course.contains(beyond := shifted(cell, out)):
                (x, y), (far_x, far_y) = camera.cell(cell), camera.cell(beyond)
                mouth = sprites[f"mouth_{SIDE_NAMES[out]}"]
                self._image.blit(*mouth.at((x + far_x) // 2, (y + far_y) // 2))
        encoded(self._image)
        marks = {} if plain else sprites["backdrop"].marks
        self._props = [(sprites[prop], x, y) for prop, points in marks.items() for x, y in points]
        self._props += [
            (art, *camera.cell((column, row)))
            for row in rows
            for art, column in moving_tiles(course, row)
        ]

    def blits(self, age: int) -> list[Blit]:
        across, down = self._camera.shake
        props = [prop.at(x + across, y + down, age + x) for prop, x, y in self._props]
        return [(self._image, (across, down)), *props]
