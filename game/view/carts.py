"""Draws minecarts, their lit routes and the signals over their tunnels."""

from functools import lru_cache
from itertools import pairwise
from math import cos, pi, sin
from operator import itemgetter
from typing import NamedTuple

from pygame import Rect

from game.core.components import Cart
from game.core.world import World
from game.levels.rails import SIDE_NAMES
from game.rules.grid import HALF_TILE, TILE, Cell, heading, offset_to, shifted
from game.view.camera import Camera
from game.view.layers import Layers
from game.view.scenery_pictures import SceneryPictures
from game.view.sprites import Blit
from game.view.surfaces import editable
from game.view.track_pictures import on_arena_tile

TUNNEL_DEPTH = 22
"""Pixels beyond the arena at which a cart vanishes into the dark."""
BRIGHT_TILES = 1
FAINT_TILES = 5
DIAGONAL_FROM, DIAGONAL_UNTIL = 0.25, 0.75
"""The part of a bend for which a cart is drawn half turned."""
_HEADINGS = {
    (0, 1): "n", (1, 1): "ne", (1, 0): "e", (1, -1): "se",
    (0, -1): "s", (-1, -1): "sw", (-1, 0): "w", (-1, 1): "nw",
}  # fmt: skip

_unencoded = lru_cache(maxsize=32)(editable)


class CartPassage(NamedTuple):
    """How a route passes over one tile."""

    cell: Cell
    way_in: Cell
    way_out: Cell
    sides: str
    """The two that it crosses, as in "ns"."""


@lru_cache(maxsize=128)
def _crossings(route: tuple[Cell, ...]) -> list[CartPassage]:
    steps = [offset_to(one, other) for one, other in pairwise(route)]
    crossings = []
    for cell, way_in, way_out in zip(route, [steps[0], *steps], [*steps, steps[-1]], strict=True):
        sides = SIDE_NAMES[-way_in[0], -way_in[1]] + SIDE_NAMES[way_out]
        crossings.append(CartPassage(cell, way_in, way_out, sides))
    return crossings


def draw_carts(
    layers: Layers, world: World, camera: Camera, scenery: SceneryPictures, age: int
) -> None:
    width, height = camera.tile_width, camera.tile_height
    daylight = camera.arena_floor().inflate(2 * TUNNEL_DEPTH, 2 * TUNNEL_DEPTH)

    is_bright: dict[CartPassage, bool] = {}
    for cart in world.carts.values():
        crossings = _crossings(cart.route)
        now = (cart.progress + HALF_TILE) // TILE
        for index in range(max(now, 1), min(now + FAINT_TILES + 1, len(crossings) - 1)):
            if index <= now + BRIGHT_TILES:
                is_bright[crossings[index]] = True
            else:
                is_bright.setdefault(crossings[index], False)
        if now >= 0:
            _draw_cart(layers, cart, camera, scenery, daylight, age)
        if now == 0:
            layers.labels.append(scenery["signal"].at(*camera.cell(cart.route[0]), age))
    # The bright ones go last, so that they lie over the faint ones.
    for crossing, bright in sorted(is_bright.items(), key=itemgetter(1)):
        x, y = camera.cell(crossing.cell)
        marker = scenery[f"route_{crossing.sides}" if bright else f"route_far_{crossing.sides}"]
        marker = on_arena_tile(marker, camera.tile_size, joins=True)
        layers.ground.append(marker.at(x - width // 2, y - height // 2, age))


def _draw_cart(
    layers: Layers, cart: Cart, camera: Camera, scenery: SceneryPictures, daylight: Rect, age: int
) -> None:
    """The simulation turns corners squarely; the picture follows the curve of the rail."""
    progress = cart.progress - (1 - camera.between) * cart.pace
    index, part = divmod(max(0, progress + HALF_TILE) / TILE, 1)
    (column, row), way_in, way_out, _ = _crossings(cart.route)[int(index)]
    # How far it is from the tile's middle, in tiles, along each of the two directions.
    if way_in == way_out:
        along_in, along_out = part - 1 / 2, 0.0
        facing = way_in
    else:
        along_in, along_out = (sin(part * pi / 2) - 1) / 2, (1 - cos(part * pi / 2)) / 2
        facing = _facing_on_a_bend(way_in, way_out, part)
    x, y = camera.point(
        (column + way_in[0] * along_in + way_out[0] * along_out) * TILE,
        (row + way_in[1] * along_in + way_out[1] * along_out) * TILE,
    )
    pictures = scenery[f"cart_{_HEADINGS[facing]}"]
    blit = on_arena_tile(pictures, camera.tile_size).at(x, y, age)
    layers.standing[y] += _clipped(blit, daylight)


def _facing_on_a_bend(way_in: Cell, way_out: Cell, part: float) -> Cell:
    if part < DIAGONAL_FROM:
        return way_in
    if part > DIAGONAL_UNTIL:
        return way_out
    return heading(shifted(way_in, way_out))


def _clipped(blit: Blit, box: Rect) -> list[Blit]:
    image, corner = blit
    whole = image.get_rect(topleft=corner)
    if box.contains(whole):
        return [blit]
    seen = whole.clip(box)
    if not seen:
        return []
    return [(_unencoded(image).subsurface(seen.move(-whole.x, -whole.y)), seen.topleft)]
