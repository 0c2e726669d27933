"""The backdrop of a race: scenery in parallax, and the track as strips drawn once each."""

from dataclasses import dataclass

from pygame import Surface

from game.core.world import World
from game.rules.grid import shifted
from game.view.camera import Camera
from game.view.sprites import Animation, Blit, sheet
from game.view.style import HEIGHT, WIDTH
from game.view.tiles import moving_tiles, paint

PARALLAX = {"far": 0.25, "mid": 0.5, "near": 1.0}
OVERHANG_ROWS = 3
"""How far a tall picture may reach beyond its own row."""
UNDER_TRACK = 6
"""Pixels of the far layer kept on each side for when the track shakes."""
PROP_MARGIN = 72
TRAP_REACH = 8


@dataclass(frozen=True, slots=True)
class Strip:
    image: Surface
    extras: list[tuple[Animation, int]]
    """What is drawn over it each frame, and how far from the track's left edge."""


class Raceway:
    def __init__(self, world: World, camera: Camera, scenery: str) -> None:
        self._world, self._camera, self._sprites = world, camera, sheet(scenery)
        self._strips: dict[int, Strip] = {}
        side = (WIDTH - camera.track_width) // 2 + UNDER_TRACK
        far = self._sprites["far"].frames[0]
        self._far = [(far.subsurface(x, 0, side, far.height), x) for x in (0, WIDTH - side)]
        self._props = {
            name: [
                (self._sprites[prop], x, y)
                for prop, points in self._sprites[name].marks.items()
                for x, y in points
            ]
            for name in PARALLAX
        }

    def blits(self, age: int) -> list[Blit]:
        blits: list[Blit] = []
        for name, speed in PARALLAX.items():
            self._add_layer(blits, name, int(self._camera.scroll * speed), age)
        self._add_track(blits, age)
        return blits

    def _add_layer(self, blits: list[Blit], name: str, scroll: int, age: int) -> None:
        layer = self._sprites[name].frames[0]
        height = layer.height
        left = self._camera.shake[0] if name == "near" else 0
        top = scroll % height
        for image, x in self._far if name == "far" else [(layer, left)]:
            blits.append((image, (x, top - height)))
            if top < HEIGHT:
                blits.append((image, (x, top)))
        for prop, x, y in self._props[name]:
            down = (y + top + PROP_MARGIN) % height - PROP_MARGIN
            if down < HEIGHT + PROP_MARGIN:
                blits.append(prop.at(x + left, down, age + x + y))

    def _add_track(self, blits: list[Blit], age: int) -> None:
        camera, rows = self._camera, self._camera.visible_rows()
        if len(self._strips) > len(rows) + 2:
            self._strips = {row: strip for row, strip in self._strips.items() if row in rows}
        left, height = camera.left, camera.tile_height
        extras = []
        for row in rows:
            strip = self._strips.get(row) or self._strips.setdefault(row, self._bake(row))
            middle = camera.scroll - row * height
            blits.append((strip.image, (left, middle - height // 2)))
            for extra, x in strip.extras:
                extras.append(extra.at(left + x, middle, age))
        blits += extras

    def _bake(self, row: int) -> Strip:
        camera, course = self._camera, self._world.course
        width, height = size = camera.tile_width, camera.tile_height
        image = Surface((camera.track_width, height))
        near_rows = range(row + OVERHANG_ROWS, row - OVERHANG_ROWS - 1, -1)
        paint(
            image, course, near_rows, (width // 2, height // 2 + row * height), size, moving=False
        )

        target = sheet("effects")[f"target_{height}"]
        for plate_row in range(row - TRAP_REACH, row + TRAP_REACH + 1):
            for plate_column, tile in enumerate(course.row(plate_row)):
                for offset in tile.trap.targets if tile.trap else ():
                    column, target_row = shifted((plate_column, plate_row), offset)
                    if target_row == row:
                        image.blit(*target.at(column * width + width // 2, height // 2))

        extras = [(art, column * width + width // 2) for art, column in moving_tiles(course, row)]
        if "railing_left" in self._sprites:
            extras += self._railings(row)
        return Strip(image, extras)

    def _railings(self, row: int) -> list[tuple[Animation, int]]:
        tiles, railings = self._world.course.row(row), []
        for side, tile in (("left", tiles[0]), ("right", tiles[-1])):
            frames = self._sprites[f"railing_gap_{side}" if tile.gap else f"railing_{side}"].frames
            x = -frames[0].width if side == "left" else self._camera.track_width
            railings.append((Animation(frames, (0, frames[0].height // 2), 1, {}), x))
        return railings
