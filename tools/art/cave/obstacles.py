"""The six obstacles: something red on a striped base. Chevrons count the rows thrown back."""

import numpy as np

from tools.art.canvas import Canvas, noise, warning_stripes
from tools.art.cave.brushes import blank_tile, edge, grown, mould, oval, painted, shard, slab
from tools.art.palette import BLUE, EARTH, GOLD, INK, RED, STEEL, STONE, WHITE, Colour
from tools.art.sheet import Animation

FRAMES = 4
CENTRE = 23.5
BOUNCE = (0, 1, 2, 1)
CHEVRON = """
    ##........##
    ####....####
    .##########.
    ...######...
    .....##.....
"""
SMALL_CHEVRON = """
    ##....##
    ###..###
    .######.
    ...##...
"""
BRAMBLE = """
    ....w....w.....
    ....lllllr.....
    .w.llrrrrrr..w.
    ..llrd...drrr..
    ..lrd.w...drr..
    wllr.......rr..
    ..lr.....w.rrw.
    ..lrr.....lrd..
    ...rrr..llrd...
    ..w.drllrrd....
    ..lllrrrdrrrl..
    .lrrdd....ddrr.
"""


def tiles() -> dict[str, Animation]:
    drawings = {
        "thorns": _thorns,
        "spikes": _spikes,
        "lava": _lava,
        "mushroom": _mushroom,
        "geyser": _geyser,
        "urchin": _urchin,
    }
    return {
        name: Animation([draw(frame) for frame in range(FRAMES)], ticks=9)
        for name, draw in drawings.items()
    }


def _base(top: int = 10) -> Canvas:
    tile = blank_tile()
    rim = slab(tile, 3, top, 42, 23 - top, chamfer=3)
    bed = slab(tile, 7, top + 3, 34, 16 - top, chamfer=1)
    warning_stripes(tile, rim, GOLD[2])
    tile.fill(edge(rim, 0, 1) & painted(tile, GOLD[2]), GOLD[0])
    return tile.fill(grown(bed), INK).fill(bed, RED[0]).outlined()


def _stack(tile: Canvas, part: Canvas) -> Canvas:
    return tile.paste(part.outlined(), 0, 0)


def _chevron(tile: Canvas, grid: str, y: int, colour: Colour, shadow: Colour) -> Canvas:
    for drop, paint in ((1, shadow), (0, colour)):
        mark = Canvas.from_grid(grid, {"#": paint})
        tile.paste(mark, (tile.width - mark.width) // 2, y + drop)
    return tile


def _thorns(frame: int) -> Canvas:
    tile = _base().rect(8, 9, 32, 6, RED[0])
    coil = Canvas.from_grid(BRAMBLE, {"w": WHITE, "l": RED[3], "r": RED[2], "d": RED[1]})
    for index, (x, y) in enumerate(((4, 5), (29, 5), (16, 3))):
        sway = BOUNCE[(frame + index) % FRAMES] // 2
        _stack(tile, blank_tile().paste(coil, x, y + 1 - sway))
    return tile


def _spikes(frame: int) -> Canvas:
    tile = _base()
    tile.fill(painted(tile, RED[0]), RED[2])
    _, y = tile.coordinates()
    for index, x in enumerate((10, 19, 28, 37)):
        tip = (1, 1, 4, 2)[(frame + index % 2 * 2) % FRAMES]
        spike = shard(blank_tile(), (x, 16), (x, tip), 3, (STEEL[3], WHITE))
        for steel, red in ((WHITE, RED[3]), (STEEL[3], RED[2])):
            spike.fill(painted(spike, steel) & (y < tip + 6), red)
        tile.paste(spike, 0, 0)
    return tile


def _lava(frame: int) -> Canvas:
    tile = _base(top=2)
    pool = painted(tile, RED[0])
    swirl = noise(tile.width, tile.height, 6, 5, seed=3)
    heat = 0.5 + 0.5 * np.sin(2 * np.pi * (1.3 * swirl + frame / FRAMES))
    tile.shade(pool, heat, (RED[2], RED[2], RED[2], RED[3], GOLD[1]))
    tile.fill(edge(pool, 0, -2), RED[1]).fill(edge(pool, 0, -1), RED[0])
    for index, (x, y) in enumerate(((14, 13), (25, 10), (34, 14))):
        age = (frame + index) % FRAMES
        if age < FRAMES - 1:
            tile.ellipse(x, y + 1, age + 2.4, age + 1.4, RED[1])
            mould(tile, oval(tile, x, y, age + 1.4, age + 1.2), GOLD[1:], roundness=1)
        else:
            for dx, dy in ((-4, -2), (0, -5), (3, -3)):
                tile.rect(x + dx, y + dy, 2, 2, GOLD[3])
    return tile


def _mushroom(frame: int) -> Canvas:
    squash = BOUNCE[frame]
    stalk = blank_tile().rect(19, 11, 10, 7, EARTH[5]).rect(26, 11, 3, 7, EARTH[4])
    tile = _stack(_base(), stalk.rect(19, 11, 10, 5, EARTH[3]))
    _, y = tile.coordinates()
    dome = oval(tile, CENTRE, 11, 15 + squash, 10.4 - squash) & (y <= 11)
    dome |= oval(tile, CENTRE, 11, 15 + squash, 2.6)
    cap = mould(blank_tile(), dome, (RED[1], RED[2], RED[2], RED[3]))
    for x, down, radius in ((13 - squash, 8, 1.6), (34 + squash, 9, 1.6), (31, 5, 1)):
        cap.ellipse(x, down + squash // 2, radius + 0.5, radius, EARTH[5])
    return _stack(tile, _chevron(cap, CHEVRON, 4 + squash, WHITE, RED[0]))


def _geyser(frame: int) -> Canvas:
    tile = _base()
    _stack(tile, mould(blank_tile(), oval(tile, CENTRE, 15, 15, 3.6), RED[1:], roundness=1))
    jet = slab(tile, 16, 3, 16, 14, chamfer=2)
    for index, (x, y) in enumerate(((12, 7), (17, 5), (CENTRE, 5), (30, 5), (35, 7))):
        radius = 3.2 + BOUNCE[(frame + 2 * index + index // 2) % FRAMES] * 0.6
        jet = jet | oval(tile, x, y, radius + 0.6, radius)
    water = mould(blank_tile(), jet, (BLUE[3], BLUE[4], WHITE, WHITE), roundness=2)
    for x in (5 + (frame < 2), 41 + (frame > 1)):
        water.rect(x, 4 + 2 * frame, 1, 2, BLUE[4])
    for top in (3, 9):
        _chevron(water, CHEVRON, top + BOUNCE[frame] // 2, RED[2], RED[1])
    return _stack(tile, water)


def _urchin(frame: int) -> Canvas:
    tile = _base()
    middle = 7 + BOUNCE[frame]
    spring = blank_tile()
    for y in (14, 16, 18):
        spring.rect(19, y, 10, 1, STONE[4]).rect(20, y, 3, 1, WHITE)
    _stack(tile, spring)
    ball = blank_tile()
    for dx, dy in ((17, 0), (14, -6), (7, -8), (14, 6)):
        ball.polygon([(27, middle - 3), (24 + dx, max(middle + dy, 1)), (26, middle + 3)], STONE[4])
    ball.paste(ball.mirrored().recoloured({STONE[4]: WHITE}), 0, 0)
    body = mould(blank_tile(), oval(tile, CENTRE, middle, 7.6, 5.6), RED[1:], roundness=2)
    _chevron(body, SMALL_CHEVRON, middle - 2, WHITE, RED[0])
    return _stack(_stack(tile, ball), body)
