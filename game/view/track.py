"""Bakes a race's track, with the scenery and light beside it, a few rows at a time."""

from collections import defaultdict
from functools import lru_cache, partial

from pygame import Surface

from game.core.world import World
from game.levels.checks import TRAP_REACH
from game.levels.course import Course
from game.rules.grid import Cell, shifted
from game.view.camera import Camera
from game.view.parallax import pools_of_light, props_of, slice_of
from game.view.scrolling import Pin, Slice
from game.view.sprites import Animation, encoded, joined, picture, sheet
from game.view.style import INK, MIDDLE, Point
from game.view.tiles import lay_coats, moving_tiles, row_coats

BAND_ROWS = 3
OVERHANG_ROWS = 3
"""How far a tall picture may reach beyond its own row."""
VERGE = 14
"""Pixels on each side of the track, for railings."""


class Track:
    def __init__(self, world: World, camera: Camera, scenery: str, *, plain: bool) -> None:
        self._course, self._camera = world.course, camera
        self._scenery, self._plain = scenery, plain
        self._left = MIDDLE - camera.track_width // 2
        self.band_height = BAND_ROWS * camera.tile_height
        # Several bands ask about each row, since pictures and traps reach beyond their own.
        recent = lru_cache(maxsize=4 * TRAP_REACH)
        size = camera.tile_width, camera.tile_height
        self._coats = recent(partial(row_coats, world.course, size=size, moving=False))
        self._trap_targets = recent(partial(_trap_targets, world.course))

    def bake(self, band: int) -> Slice:
        top, height = band * self.band_height, self.band_height
        rows = range(-band * BAND_ROWS, -(band + 1) * BAND_ROWS, -1)
        image = slice_of(self._scenery, "near", top, height, plain=self._plain)
        track = image.subsurface(self._left, 0, self._camera.track_width, height)
        self._paint_track(track, rows)
        for pool, (x, y) in () if self._plain else pools_of_light(self._scenery, top, height):
            track.blit(pool, (x - self._left, y))
        if "railing_left" in sheet(self._scenery):
            self._paint_railings(image, rows)
        pins = [] if self._plain else props_of(self._scenery, "near", top, height)
        for row in rows:
            pins += self._pins(row)
        return Slice(encoded(image), pins)

    def _paint_track(self, track: Surface, rows: range) -> None:
        width, height = self._camera.tile_width, self._camera.tile_height
        x, y = origin = width // 2, height // 2 + rows.start * height
        track.fill(INK)
        near_rows = range(rows.start + OVERHANG_ROWS, rows.stop - OVERHANG_ROWS, -1)
        lay_coats(track, (coat for row in near_rows for coat in self._coats(row)), origin)
        target = sheet("effects")[f"target_{height}"]
        plate_rows = range(rows[-1] - TRAP_REACH, rows[0] + TRAP_REACH + 1)
        for column, row in set().union(*map(self._trap_targets, plate_rows)):
            track.blit(*target.at(x + column * width, y - row * height))

    def _paint_railings(self, image: Surface, rows: range) -> None:
        sides = (
            ("left", 0, self._left - VERGE),
            ("right", -1, self._left + self._camera.track_width),
        )
        for row in rows:
            for side, column, x in sides:
                gap = "_gap" if self._course.row(row)[column].gap else ""
                y = (rows.start - row) * self._camera.tile_height
                image.blit(picture(self._scenery, f"railing{gap}_{side}"), (x, y))

    def _pins(self, row: int) -> list[Pin]:
        stacks: defaultdict[int, list[Animation]] = defaultdict(list)
        for sprite, column in moving_tiles(self._course, row):
            stacks[column].append(sprite)
        for column, tile in enumerate(self._course.row(row)):
            if tile.pad:
                stack, vehicle = stacks[column], sheet(self._scenery)[tile.pad.vehicle]
                stack.append(_parked(vehicle, stack.pop() if stack else None))
        return [
            (sprite, *self._on_reel((column, row)), 0)
            for column, stack in stacks.items()
            for sprite in stack
        ]

    def _on_reel(self, cell: Cell) -> Point:
        width, height = self._camera.tile_width, self._camera.tile_height
        return self._left + cell[0] * width + width // 2, height // 2 - cell[1] * height


@lru_cache(maxsize=16)
def _parked(vehicle: Animation, pad: Animation | None) -> Animation:
    """Standing still on its moving pad, as one sprite."""
    if not pad:
        return joined(vehicle.at(0, 0))
    stills = [joined(pad.frame_at(0, 0, n), vehicle.at(0, 0)) for n in range(len(pad.frames))]
    return Animation(tuple(one.frames[0] for one in stills), stills[0].anchor, pad.ticks, {})


def _trap_targets(course: Course, row: int) -> list[Cell]:
    return [
        shifted((column, row), offset)
        for column, tile in enumerate(course.row(row))
        if tile.trap
        for offset in tile.trap.targets
    ]
