"""Draws minecarts, their lit routes and the signals over their tunnels."""

from functools import cache, lru_cache
from itertools import pairwise
from math import cos, pi, sin
from operator import itemgetter

from pygame import Rect

from game.core.components import Cart
from game.core.world import World
from game.levels.rails import SIDE_NAMES
from game.rules.grid import HALF_TILE, TILE, Cell, heading, offset_to
from game.view.camera import Camera
from game.view.layers import Layers
from game.view.sprites import Blit, editable, sheet

TUNNEL_DEPTH = 22
"""Pixels beyond the arena at which a cart vanishes into the dark."""
BRIGHT_TILES = 1
FAINT_TILES = 5
_HEADINGS = {
    (0, 1): "n", (1, 1): "ne", (1, 0): "e", (1, -1): "se",
    (0, -1): "s", (-1, -1): "sw", (-1, 0): "w", (-1, 1): "nw",
}  # fmt: skip

_unencoded = cache(editable)


@lru_cache(maxsize=128)
def _ways(route: tuple[Cell, ...]) -> list[tuple[Cell, Cell, str]]:
    """For each tile, the direction in, the direction out, and the sides that those cross."""
    steps = [offset_to(one, other) for one, other in pairwise(route)]
    return [
        (way_in, way_out, SIDE_NAMES[-way_in[0], -way_in[1]] + SIDE_NAMES[way_out])
        for way_in, way_out in zip([steps[0], *steps], [*steps, steps[-1]], strict=True)
    ]


def draw_carts(layers: Layers, world: World, camera: Camera, age: int) -> None:
    sprites, size = sheet("mine"), world.course.columns
    left, top = camera.cell((0, size - 1))
    width, height = camera.tile_width, camera.tile_height
    arena = Rect(left - width // 2, top - height // 2, size * width, size * height)
    daylight = arena.inflate(2 * TUNNEL_DEPTH, 2 * TUNNEL_DEPTH)

    lit: dict[tuple[Cell, str], bool] = {}
    for cart in world.carts.values():
        route, ways = cart.route, _ways(cart.route)
        now = (cart.progress + HALF_TILE) // TILE
        for index in range(max(now, 1), min(now + FAINT_TILES + 1, len(route) - 1)):
            key = route[index], ways[index][2]
            lit[key] = index <= now + BRIGHT_TILES or lit.get(key, False)
        if now >= 0:
            lag = (1 - camera.between) * cart.pace
            x, y, facing = _place(cart, cart.progress - lag, camera)
            blit = sprites[f"cart_{_HEADINGS[facing]}"].at(x, y, age)
            layers.standing.append((y, _clipped(blit, daylight)))
        if now == 0:
            layers.labels.append(sprites["signal"].at(*camera.cell(route[0]), age))
    for (cell, sides), bright in sorted(lit.items(), key=itemgetter(1)):
        x, y = camera.cell(cell)
        marker = sprites[f"route_{sides}" if bright else f"route_far_{sides}"]
        layers.ground.append(marker.at(x - width // 2, y - height // 2, age))


def _place(cart: Cart, progress: float, camera: Camera) -> tuple[int, int, Cell]:
    """The simulation turns corners squarely; the picture follows the curve of the rail."""
    index, part = divmod(max(0, progress + HALF_TILE) / TILE, 1)
    (column, row), (way_in, way_out, _) = cart.route[int(index)], _ways(cart.route)[int(index)]
    if way_in == way_out:
        before, after, facing = part - 0.5, 0.0, way_in
    else:
        before, after = (sin(part * pi / 2) - 1) / 2, (1 - cos(part * pi / 2)) / 2
        between = heading((way_in[0] + way_out[0], way_in[1] + way_out[1]))
        facing = way_in if part < 0.25 else way_out if part > 0.75 else between
    x = column + way_in[0] * before + way_out[0] * after
    y = row + way_in[1] * before + way_out[1] * after
    return *camera.point(x * TILE, y * TILE), facing


def _clipped(blit: Blit, box: Rect) -> list[Blit]:
    image, corner = blit
    whole = image.get_rect(topleft=corner)
    if box.contains(whole):
        return [blit]
    seen = whole.clip(box)
    return (
        [(_unencoded(image).subsurface(seen.move(-whole.x, -whole.y)), seen.topleft)]
        if seen
        else []
    )
