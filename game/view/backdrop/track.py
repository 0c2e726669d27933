"""Draws a race's track, with the scenery and light beside it, a few rows at a time."""

from collections import defaultdict
from functools import lru_cache, partial

from pygame import Surface

from game.core.world import World
from game.levels.checks import TRAP_REACH
from game.levels.course import Course
from game.levels.level import Tile
from game.match.stand_ins import vehicle_shown
from game.rules.grid import Cell, shifted
from game.view.backdrop.lamplight import flickers, light_up
from game.view.backdrop.parallax import props_of, slice_of
from game.view.backdrop.props import Prop
from game.view.backdrop.scrolling import Slice
from game.view.camera import Camera
from game.view.keeper import kept_for_this_screen
from game.view.repainting import load_tileset
from game.view.scenery_pictures import SceneryPictures
from game.view.sprites import Animation, joined
from game.view.style import INK, MIDDLE, Point
from game.view.surfaces import encoded
from game.view.tile_marks import tile_mark
from game.view.tiles import lay_coats, moving_tiles, row_coats
from game.view.track_pictures import beside_row

SLICE_ROWS = 3
OVERHANG_ROWS = 3
"""How far a tall picture may reach beyond its own row."""
ROWS_REMEMBERED = 4 * TRAP_REACH
"""Several slices ask about each row, since pictures and traps reach beyond their own."""


class Track:
    def __init__(
        self, world: World, camera: Camera, scenery: SceneryPictures, *, plain: bool
    ) -> None:
        self._course, self._rules, self._camera = world.course, world.rules, camera
        self._scenery, self._plain = scenery, plain
        if scenery.scenery.repainted_from:
            load_tileset(scenery)
        self._left = MIDDLE - camera.track_width // 2
        self.slice_height = SLICE_ROWS * camera.tile_height
        recent = lru_cache(maxsize=ROWS_REMEMBERED)
        size = camera.tile_width, camera.tile_height
        self._coats = recent(
            partial(row_coats, world.course, size=size, scenery=scenery, moving=False)
        )
        self._trap_targets = recent(partial(trap_targets, world.course))

    def draw_slice(self, number: int) -> Slice:
        top, height = number * self.slice_height, self.slice_height
        rows = range(-number * SLICE_ROWS, -(number + 1) * SLICE_ROWS, -1)
        width = self._camera.track_width
        image = slice_of(self._scenery, "near", width, top, height, plain=self._plain)
        track = image.subsurface(self._left, 0, width, height)
        self._paint_track(track, rows)
        props = []
        if not self._plain:
            light_up(track, self._scenery, top)
            props += flickers(self._scenery, width, top, height)
            props += props_of(self._scenery, "near", width, top, height)
        if "railing_left" in self._scenery:
            self._paint_railings(image, rows)
        for row in rows:
            props += self._row_props(row)
        return Slice(encoded(image), props)

    def _paint_track(self, track: Surface, rows: range) -> None:
        width, height = self._camera.tile_width, self._camera.tile_height
        x, y = origin = width // 2, height // 2 + rows.start * height
        track.fill(INK)
        near_rows = range(rows.start + OVERHANG_ROWS, rows.stop - OVERHANG_ROWS, -1)
        lay_coats(track, (coat for row in near_rows for coat in self._coats(row)), origin)
        target = tile_mark("target", self._camera.tile_size)
        plate_rows = range(rows[-1] - TRAP_REACH, rows[0] + TRAP_REACH + 1)
        for column, row in set().union(*map(self._trap_targets, plate_rows)):
            track.blit(*target.at(x + column * width, y - row * height))

    def _paint_railings(self, image: Surface, rows: range) -> None:
        right = self._left + self._camera.track_width
        for row in rows:
            tiles, y = self._course.row(row), (rows.start - row) * self._camera.tile_height
            left_railing = self._railing("left", tiles[0])
            image.blit(left_railing, (self._left - left_railing.width, y))
            image.blit(self._railing("right", tiles[-1]), (right, y))

    def _railing(self, side: str, beside: Tile) -> Surface:
        name = f"railing_gap_{side}" if beside.gap else f"railing_{side}"
        return beside_row(self._scenery, name, self._camera.tile_height)

    def _row_props(self, row: int) -> list[Prop]:
        stacks: defaultdict[int, list[Animation]] = defaultdict(list)
        for sprite, column in moving_tiles(self._course, row, self._scenery):
            stacks[column].append(sprite)
        for column, tile in enumerate(self._course.row(row)):
            if tile.pad:
                vehicle = self._scenery[vehicle_shown(tile.pad.vehicle, self._rules)]
                stack = stacks[column]
                stack.append(_parked(vehicle, stack.pop() if stack else None))
        return [
            Prop(sprite, *self._middle_of((column, row)))
            for column, stack in stacks.items()
            for sprite in stack
        ]

    def _middle_of(self, cell: Cell) -> Point:
        width, height = self._camera.tile_width, self._camera.tile_height
        return self._left + cell[0] * width + width // 2, height // 2 - cell[1] * height


@kept_for_this_screen(16)
def _parked(vehicle: Animation, pad: Animation | None) -> Animation:
    """Standing still on its moving pad, as one sprite."""
    if not pad:
        return joined(vehicle.at(0, 0))
    stills = [joined(pad.frame_at(0, 0, n), vehicle.at(0, 0)) for n in range(len(pad.frames))]
    return Animation(tuple(one.frames[0] for one in stills), stills[0].anchor, pad.ticks, {})


def trap_targets(course: Course, row: int) -> list[Cell]:
    return [
        shifted((column, row), offset)
        for column, tile in enumerate(course.row(row))
        if tile.trap
        for offset in tile.trap.targets
    ]
