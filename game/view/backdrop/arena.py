"""The backdrop of an arena: one still picture, with its lamps and flames drawn over it."""

from game.core.world import World
from game.levels.course import FixedCourse
from game.levels.rails import SIDE_NAMES, rail_ends
from game.rules.grid import shifted
from game.view.backdrop.props import Prop, add_props
from game.view.camera import ARENA_MIDDLE_Y, Camera
from game.view.sprites import Blit, sheet
from game.view.style import MIDDLE, SIZE
from game.view.surfaces import encoded, keyed
from game.view.tiles import moving_tiles, paint
from game.view.tints import darkened


class ArenaBackdrop:
    def __init__(self, world: World, camera: Camera, scenery: str, *, plain: bool) -> None:
        course, sprites = world.course, sheet(scenery)
        assert isinstance(course, FixedCourse)
        self._camera = camera
        self._image = keyed(SIZE)
        backdrop = sprites["backdrop"].frames[0]
        self._image.blit(darkened(backdrop) if plain else backdrop)
        rows = range(course.columns)[::-1]
        size = camera.tile_width, camera.tile_height
        paint(self._image, course, rows, camera.cell((0, 0)), size, moving=False)
        if "lamplight" in sprites and not plain:
            self._image.blit(*sprites["lamplight"].at(MIDDLE, ARENA_MIDDLE_Y))
        self._paint_tunnel_mouths(course, scenery)
        encoded(self._image)

        self._props: list[Prop] = []
        if not plain:
            for name, points in sprites["backdrop"].marks.items():
                self._props += [Prop(sprites[name], x, y, head_start=x) for x, y in points]
        for row in rows:
            for animation, column in moving_tiles(course, row):
                x, y = camera.cell((column, row))
                self._props.append(Prop(animation, x, y, head_start=x))

    def blits(self, age: int) -> list[Blit]:
        across, down = self._camera.shake
        blits = [(self._image, (across, down))]
        add_props(blits, self._props, across, down, age)
        return blits

    def _paint_tunnel_mouths(self, course: FixedCourse, scenery: str) -> None:
        for cell, way_out in rail_ends(course.level):
            beyond = shifted(cell, way_out)
            if not course.contains(beyond):
                (x, y), (far_x, far_y) = self._camera.cell(cell), self._camera.cell(beyond)
                mouth = sheet(scenery)[f"mouth_{SIDE_NAMES[way_out]}"]
                self._image.blit(*mouth.at((x + far_x) // 2, (y + far_y) // 2))
