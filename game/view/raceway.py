"""The backdrop of a race: scenery in parallax, and the track as strips drawn once each."""

from dataclasses import dataclass
from functools import cache

from pygame import Surface

from game.core.world import World
from game.levels.checks import TRAP_REACH
from game.rules.grid import shifted
from game.view.camera import Camera
from game.view.sprites import Animation, Blit, darkened, encoded, keyed, picture, sheet
from game.view.style import HEIGHT, INK, WIDTH
from game.view.tiles import moving_tiles, paint

PARALLAX = {"far": 0.25, "mid": 0.5, "near": 1.0}
OVERHANG_ROWS = 3
"""How far a tall picture may reach beyond its own row."""
UNDER_TRACK = 6
"""Pixels of scenery kept under each side of the track, for when it shakes."""
VERGE = 14
"""Pixels on each side of a strip, for railings."""
BAND = 60
PROP_MARGIN = 72


@dataclass(frozen=True, slots=True)
class Layer:
    bands: list[Surface]
    """From the top. A tall encoded picture would be read from its top on every blit."""
    height: int
    speed: float
    props: list[tuple[Animation, int, int]]


@dataclass(frozen=True, slots=True)
class Strip:
    image: Surface
    moving: list[tuple[Animation, int]]
    """What is drawn over it each frame, and how far from the track's left edge."""


@cache
def _layer(scenery: str, name: str, track_width: int, plain: bool) -> Layer:
    sprites = sheet(scenery)
    source = sprites[name].frames[0]
    image = keyed(source.size)
    clear, hidden = image.get_at((0, 0)), track_width - 2 * UNDER_TRACK
    image.blit(darkened(source) if plain else source)
    image.fill(clear, ((WIDTH - hidden) // 2, 0, hidden, image.height))
    marks = {} if plain else sprites[name].marks
    props = [(sprites[prop], x, y) for prop, points in marks.items() for x, y in points]
    tops = range(0, image.height, BAND)
    bands = [encoded(image.subsurface(0, top, WIDTH, BAND).copy()) for top in tops]
    return Layer(bands, image.height, PARALLAX[name], props)


class Raceway:
    def __init__(self, world: World, camera: Camera, scenery: str, *, plain: bool) -> None:
        self._world, self._camera, self._scenery = world, camera, scenery
        self._layers = [_layer(scenery, name, camera.track_width, plain) for name in PARALLAX]
        self._strips: dict[int, Strip] = {}

    def blits(self, age: int) -> list[Blit]:
        blits: list[Blit] = []
        for layer in self._layers:
            self._add_layer(blits, layer, age)
        self._add_track(blits, age)
        return blits

    def _add_layer(self, blits: list[Blit], layer: Layer, age: int) -> None:
        height, bands = layer.height, layer.bands
        left = self._camera.shake[0] if layer.speed == 1 else 0
        top = int(self._camera.scroll * layer.speed) % height
        for y in range(top % BAND - BAND, HEIGHT, BAND):
            blits.append((bands[(y - top) // BAND % len(bands)], (left, y)))
        for prop, x, y in layer.props:
            down = (y + top + PROP_MARGIN) % height - PROP_MARGIN
            if down < HEIGHT + prop.anchor[1]:
                blits.append(prop.at(x + left, down, age + x + y))

    def _add_track(self, blits: list[Blit], age: int) -> None:
        camera, rows = self._camera, self._camera.visible_rows()
        if len(self._strips) > len(rows) + 2:
            self._strips = {row: strip for row, strip in self._strips.items() if row in rows}
        left, height, strips = camera.left, camera.tile_height, self._strips
        moving = []
        for row in rows:
            strip = strips.get(row) or strips.setdefault(row, self._bake(row))
            middle = camera.scroll - row * height
            blits.append((strip.image, (left - VERGE, middle - height // 2)))
            for animation, x in strip.moving:
                moving.append(animation.at(left + x, middle, age))
        blits += moving

    def _bake(self, row: int) -> Strip:
        camera, course, sprites = self._camera, self._world.course, sheet(self._scenery)
        width, height = size = camera.tile_width, camera.tile_height
        tiles, image = course.row(row), keyed((camera.track_width + 2 * VERGE, height))
        if "railing_left" in sprites:
            for side, tile, x in (("left", tiles[0], 0), ("right", tiles[-1], image.width - VERGE)):
                railing = f"railing_gap_{side}" if tile.gap else f"railing_{side}"
                image.blit(picture(self._scenery, railing), (x, 0))

        track = image.subsurface(VERGE, 0, camera.track_width, height)
        track.fill(INK)
        near_rows = range(row + OVERHANG_ROWS, row - OVERHANG_ROWS - 1, -1)
        paint(
            track, course, near_rows, (width // 2, height // 2 + row * height), size, moving=False
        )
        for column in self._trap_targets(row):
            track.blit(
                *sheet("effects")[f"target_{height}"].at(column * width + width // 2, height // 2)
            )

        moving = moving_tiles(course, row)
        for column, tile in enumerate(tiles):
            if tile.pad:
                parked = sprites[tile.pad.vehicle]
                moving.append((Animation(parked.frames[:1], parked.anchor, 1, {}), column))
        return Strip(encoded(image), [(art, column * width + width // 2) for art, column in moving])

    def _trap_targets(self, row: int) -> set[int]:
        targets = (
            shifted((column, plate_row), offset)
            for plate_row in range(row - TRAP_REACH, row + TRAP_REACH + 1)
            for column, tile in enumerate(self._world.course.row(plate_row))
            if tile.trap
            for offset in tile.trap.targets
        )
        return {column for column, target_row in targets if target_row == row}
