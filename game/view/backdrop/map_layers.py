"""A map's own layers that have a parallax factor, placed as Tiled places them."""

from collections import defaultdict
from math import ceil, floor

from game.levels.level import LoosePicture, ParallaxLayer
from game.view.backdrop.props import Prop, add_props
from game.view.camera import Camera
from game.view.sprites import Blit
from game.view.style import HEIGHT
from game.view.tiles import animation_of


class MapLayer:
    def __init__(self, layer: ParallaxLayer, camera: Camera) -> None:
        self._layer, self._camera = layer, camera
        self._rows: defaultdict[int, list[LoosePicture]] = defaultdict(list)
        for picture in layer.pictures:
            self._rows[picture.cell[1]].append(picture)
        self._reach = max(
            (max(one.art.size) + abs(one.art.offset[1]) for one in layer.pictures), default=0
        )
        """The furthest that any picture shows from its own row, in pixels."""
        self._shown = range(0)
        self._props: list[Prop] = []

    def add_to(self, blits: list[Blit], age: int) -> None:
        layer, (width, height) = self._layer, self._camera.tile_size
        left, scroll = self._camera.cell((0, 0))
        to_go = layer.level_at * height - (scroll - HEIGHT / 2)
        top = round(scroll + to_go * (1 - layer.speed))
        highest = ceil((top + self._reach) / height)
        shown = range(highest, floor((top - HEIGHT - self._reach) / height) - 1, -1)
        if shown != self._shown:
            self._show(shown)
        add_props(blits, self._props, left + round(layer.aside * width), top, age)

    def _show(self, rows: range) -> None:
        width, height = self._camera.tile_size
        pictures = [one for row in rows for one in self._rows.get(row, ())]
        self._shown = rows
        self._props = [
            Prop(animation_of(one.art), one.cell[0] * width, -one.cell[1] * height)
            for one in sorted(pictures, key=lambda one: one.art.layer)
        ]
