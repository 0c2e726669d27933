"""The obstacles that only hurt: jagged things on a square, red bed."""

import math

import numpy as np

from tools.art.canvas import Canvas, Point
from tools.art.cave.beds import BOUNCE, FRAMES, SQUARE, bed, hollow, stack
from tools.art.cave.layout import CENTRE, blank_tile
from tools.art.masks import edge, grown, moved, symmetrical
from tools.art.palette import EARTH, GOLD, GREEN, INK, RED, STONE, WHITE
from tools.art.shapes import box_mask, oval_mask, polygon_mask
from tools.art.sheet import Animation

BRIARS = ((math.pi, 1), (0, 0))
"""Two stems that twine: each one's phase, and whether it lies behind."""
TWINE = 26
THORNS = ((11, -6, 9), (18, -2, 5), (27, -2, 2), (34, 0, 5), (40, 0, 1))
"""Those on the left: each one's root, its lean and the height of its tip."""
SPIKE = """
    ....w....
    ....r....
    ...lrd...
    ...lrd...
    ...lrd...
    ..llrdd..
    ..lwrdd..
    ..wwsdt..
    ..wwsrt..
    .wwwsstu.
    .wwwsstu.
    .wwssstu.
    wwwsssttu
    wwssssttu
    .sssttuu.
"""
SPIKE_LEGEND = {
    "l": RED[3], "r": RED[2], "d": RED[1], "w": WHITE, "s": STONE[4], "t": STONE[3], "u": STONE[2],
}  # fmt: skip
SPIKE_RANKS = ((range(16, 60, 13), 1), (range(9, 65, 13), 7))
"""Where the spikes of each rank stand, and the height of their tips, from the back."""
FLAMES = ((15, 10), (27, 13), (40, 11), (53, 13), (65, 10))
"""Each one's root and full height."""
CRUSTS = ((19, 20, 5), (47, 20, 6), (63, 18, 3), (33, 18, 3))
MAGMA = (RED[1], RED[2], RED[2], GOLD[1], GOLD[2], GOLD[3])


def tiles() -> dict[str, Animation]:
    drawings = {"thorns": _thorns, "spikes": _spikes, "lava": _lava}
    return {
        name: Animation([draw(frame) for frame in range(FRAMES)], ticks=9)
        for name, draw in drawings.items()
    }


def _thorns(frame: int) -> Canvas:
    tile = bed(12, SQUARE, RED[0])
    for index, (root, lean, height) in enumerate(THORNS):
        tip = root + lean, height + BOUNCE[(frame + index) % FRAMES] // 2
        thorn = blank_tile().polygon([(root - 3, 14), tip, (root + 3, 14)], RED[2])
        thorn.paste(thorn.mirrored(), 0, 0)
        thorn.fill(edge(thorn.solid, -1, 0), RED[3]).fill(edge(thorn.solid, 1, 0), RED[1])
        stack(tile, thorn.fill(symmetrical(box_mask(thorn, *tip, 1, 2)) & thorn.solid, WHITE))
    x, y = tile.coordinates()
    leaves = oval_mask(tile, CENTRE, 17, 33, 6.4)
    stack(tile, blank_tile().fill(leaves, GREEN[0]).fill(leaves & ((x + 2 * y) % 6 < 2), GREEN[1]))
    for phase, behind in BRIARS:
        stem = [_on_briar(along, phase) for along in range(8, 72)]
        wood = grown(blank_tile().line(stem, INK).solid)
        briar = blank_tile().fill(wood, GREEN[3]).fill(edge(wood, 0, 1 + behind), GREEN[2])
        briar.fill(edge(wood, 0, -1), GREEN[4 - behind])
        for along, level in stem[2::7]:
            briar.rect(along, level - 3, 1, 2, GREEN[4 - behind])
        stack(tile, briar)
    return tile


def _on_briar(x: int, phase: float) -> Point:
    return x, round(16 - 4.4 * math.cos(math.tau * (x - CENTRE) / TWINE + phase))


def _spikes(frame: int) -> Canvas:
    tile = bed(11, SQUARE, RED[1])
    spike = Canvas.from_grid(SPIKE, SPIKE_LEGEND)
    for rank, (places, tip) in enumerate(SPIKE_RANKS):
        sunk = BOUNCE[(frame + 2 * rank) % FRAMES]
        showing = spike.cropped(0, 0, spike.width, spike.height - sunk)
        for x in places:
            stack(tile, blank_tile().paste(showing, x, tip + sunk))
    return tile


def _lava(frame: int) -> Canvas:
    tile, pool = bed(7, SQUARE, RED[0]), hollow(7, SQUARE)
    x, y = tile.coordinates()
    ripple = 0.13 * np.sin(x / 3 + y + math.tau * frame / FRAMES)
    tile.shade(pool, 1.05 - np.hypot((x - CENTRE) / 44, (y - 16) / 9) + ripple, MAGMA)
    for index, (root, height) in enumerate(FLAMES):
        flame = _flame(root, height, age=(frame + 3 * index) % FRAMES)
        tile.fill(grown(flame.solid) & ~pool, INK).paste(flame, 0, 0)
    for index, (middle, level, half) in enumerate(CRUSTS):
        drift = BOUNCE[(frame + index) % FRAMES] // 2
        crust = oval_mask(tile, middle + drift, level, half + 0.4, 1.5)
        tile.fill(grown(crust) & pool, RED[2]).fill(crust, RED[0])
        tile.fill(edge(crust, 0, -1) & moved(crust, -2, -1), EARTH[2])
    return tile


def _flame(root: int, height: int, age: int) -> Canvas:
    flame, foot = blank_tile(), 15
    lean, top = (-2, 1, 3, 0)[age], foot - height + (2, -1, 0, 4)[age]
    for inset, colour in ((0, RED[2]), (2, GOLD[1]), (4, GOLD[3])):
        half, tip = 6 - inset, (root + lean * (4 - inset) // 4, min(top + 2 * inset, foot - 2))
        waist = (tip[1] + foot) // 2 + 1
        sides = [(root + half - 1, waist), (root + half, foot), (root - half, foot)]
        shape = polygon_mask(flame, [tip, *sides, (root - half + 1, waist + 1)])
        flame.fill(shape, colour)
    _, y = flame.coordinates()
    return flame.recolour(y > foot - 3, {RED[2]: GOLD[1], GOLD[1]: GOLD[2]})
