"""The backdrop of an arena: one still picture, with its lamps and flames drawn over it."""

from game.core.world import World
from game.levels.course import FixedCourse
from game.levels.rails import SIDE_NAMES, rail_ends
from game.levels.shapes import ARENA_SIDES
from game.levels.tile_sizes import ARENA_TILE
from game.rules.grid import shifted
from game.view.backdrop.arena_fit import DRAWN_FLOOR, ArenaFit
from game.view.backdrop.props import Prop, add_props
from game.view.backdrop.track import trap_targets
from game.view.camera import ARENA_MIDDLE_Y, Camera
from game.view.scenery_pictures import SceneryPictures
from game.view.sprites import Blit
from game.view.style import MIDDLE, SIZE
from game.view.surfaces import encoded, keyed
from game.view.tile_marks import tile_mark
from game.view.tiles import moving_tiles, paint
from game.view.tints import darkened
from game.view.track_pictures import on_arena_tile


class ArenaBackdrop:
    def __init__(
        self, world: World, camera: Camera, scenery: SceneryPictures, *, plain: bool
    ) -> None:
        course = world.course
        assert isinstance(course, FixedCourse)
        self._camera = camera
        self._image = keyed(SIZE)
        floor = camera.arena_floor()
        # The duel's ring is smaller than any arena, and its backdrop is drawn round it.
        fit = None
        if course.columns in ARENA_SIDES and floor != DRAWN_FLOOR:
            fit = ArenaFit(floor, course.columns, course.arena_rows)
        backdrop = scenery["backdrop"].frames[0]
        if fit:
            backdrop = fit.backdrop(backdrop)
        self._image.blit(darkened(backdrop) if plain else backdrop)
        rows = range(course.arena_rows)[::-1]
        size = camera.tile_width, camera.tile_height
        paint(self._image, course, rows, camera.cell((0, 0)), size, scenery=scenery, moving=False)
        if "lamplight" in scenery and not plain:
            light, corner = scenery["lamplight"].at(MIDDLE, ARENA_MIDDLE_Y)
            self._image.blit(*((fit.lamplight(light), floor) if fit else (light, corner)))
        self._paint_tunnel_mouths(course, scenery)
        self._mark_trap_targets(course)
        encoded(self._image)

        self._props: list[Prop] = []
        if not plain:
            for name, points in scenery["backdrop"].marks.items():
                places = [one for at in points for one in fit.places(at)] if fit else points
                self._props += [Prop(scenery[name], x, y, head_start=x) for x, y in places]
        for row in rows:
            for animation, column in moving_tiles(course, row, scenery):
                # Tiles keep in step, so that a run of belts joins up.
                self._props.append(Prop(animation, *camera.cell((column, row))))

    def blits(self, age: int) -> list[Blit]:
        across, down = self._camera.shake
        blits = [(self._image, (across, down))]
        add_props(blits, self._props, across, down, age)
        return blits

    def _mark_trap_targets(self, course: FixedCourse) -> None:
        mark = tile_mark("target", self._camera.tile_size)
        for row in range(course.arena_rows):
            for cell in trap_targets(course, row):
                self._image.blit(*mark.at(*self._camera.cell(cell)))

    def _paint_tunnel_mouths(self, course: FixedCourse, scenery: SceneryPictures) -> None:
        for cell, way_out in rail_ends(course.level):
            beyond = shifted(cell, way_out)
            if not course.contains(beyond):
                (x, y), (far_x, far_y) = self._camera.cell(cell), self._camera.cell(beyond)
                mouth = scenery[f"mouth_{SIDE_NAMES[way_out]}"]
                # It keeps its depth, and is as wide as its tile.
                width, height = self._camera.tile_size
                size = (ARENA_TILE[0], height) if way_out[0] else (width, ARENA_TILE[1])
                self._image.blit(*on_arena_tile(mouth, size).at((x + far_x) // 2, (y + far_y) // 2))
