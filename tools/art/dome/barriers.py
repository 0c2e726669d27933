"""Walls, pits, and the gates that a brass ankh opens. Each covers a race's tile or an arena's."""

from tools.art.canvas import Canvas, Point
from tools.art.dome.colours import BRASS, EYE, GLASS, LAMP, METAL, NEON, SHELL
from tools.art.light import tint
from tools.art.masks import edge, grown, moved
from tools.art.palette import GOLD, INK, NIGHT, Colour
from tools.art.patterns import warning_stripes
from tools.art.placing import paste_centred
from tools.art.shading import bevel, mould
from tools.art.shapes import box_mask, oval_mask
from tools.art.sheet import Animation, still

FACE = 14
"""The height of a wall's front."""
POST = 7
ANKH = """
    ..###..
    .#...#.
    .#...#.
    ..#.#..
    #######
    ...#...
    ...#...
    ...#...
    ..###..
"""


def barriers(size: Point) -> dict[str, Animation]:
    return {
        "wall": still(_wall(size)),
        "pit": still(_pit(size)),
        "gate": still(_gate(size)),
        "gate_open": still(_gateposts(size, EYE[3])),
        "switch": still(_switch(size, down=False)),
        "switch_down": still(_switch(size, down=True)),
    }


def ankh(colour: Colour) -> Canvas:
    return Canvas.from_grid(ANKH, {"#": colour})


def _wall(size: Point) -> Canvas:
    """A ceramic block with a fluted front, brighter on top than any floor."""
    tile, (width, height) = Canvas(*size), size
    x, y = tile.coordinates()
    block, brow = box_mask(tile, 1, 1, width - 2, height - 2, corner=2), height - FACE - 1
    tile.fill(block, SHELL[1]).fill(block & (x % 8 < 2), SHELL[0]).fill(
        block & (x % 8 == 2), SHELL[2]
    )
    tile.fill(block & (y > height - 5), METAL[1]).rect(1, brow, width - 2, 3, BRASS[1])
    tile.rect(1, brow, width - 2, 1, BRASS[3]).rect(1, brow + 3, width - 2, 1, NIGHT)
    bevel(tile, block & (y < brow), (SHELL[3], SHELL[4], SHELL[4]))
    recess = box_mask(tile, 6, 4, width - 12, brow - 8, corner=2)
    tile.fill(recess, SHELL[3]).fill(edge(recess, 0, -1) | edge(recess, -1, 0), SHELL[2])
    return tile.fill(recess & ((x + y) % 40 // 3 == 7), SHELL[4]).outlined()


def _pit(size: Point) -> Canvas:
    """A panel is missing. Ribs go down into the dark."""
    tile, (width, height) = Canvas(*size, INK), size
    x, y = tile.coordinates()
    warning_stripes(tile, box_mask(tile, 1, 0, width - 2, height - 1), GOLD[2])
    hole = box_mask(tile, 5, 3, width - 10, height - 7)
    light = 1 - y / 13 - 0.25 * (x % 10 < 3)
    tile.shade(hole, light, (INK, NIGHT, *METAL[1:4]), dither=0.6).fill(edge(hole, -3, 0), INK)
    for lamp in range(11, width - 6, 17):
        tile.dot(lamp, height - 8 - lamp % 7, GLASS[1])
    return tile


def _gateposts(size: Point, lamp: Colour) -> Canvas:
    tile, (width, height) = Canvas(*size), size
    tile.rect(POST, height - 7, width - 2 * POST, 2, BRASS[1])
    for left in (1, width - POST - 1):
        mould(tile, box_mask(tile, left, 1, POST, height - 3, corner=2), SHELL[1:], roundness=2)
        tile.rect(left + 1, 4, POST - 2, 6, INK).rect(left + 2, 5, POST - 4, 4, lamp)
    return tile.outlined()


def _gate(size: Point) -> Canvas:
    tile, (width, height) = Canvas(*size), size
    x, y = tile.coordinates()
    door = box_mask(tile, POST, 3, width - 2 * POST, height - 7)
    tile.fill(door, NIGHT).fill(door & (x % 6 < 3), BRASS[1]).fill(door & (x % 6 == 0), BRASS[3])
    bevel(tile, door & ((y < 7) | (y > height - 9)), BRASS[1:4])
    lock = oval_mask(tile, width // 2, height // 2 - 1, 8.4, 8.4)
    bevel(tile.fill(grown(lock), INK), lock, BRASS[2:])
    paste_centred(tile, ankh(INK), width // 2, height // 2 - 1)
    return tile.outlined().paste(_gateposts(size, NEON[2]), 0, 0)


def _switch(size: Point, *, down: bool) -> Canvas:
    tile, (width, height) = Canvas(*size), size
    x, y, across, deep = width // 2, height // 2 + 1, width / 5 + 8, height / 3
    bevel(tile, oval_mask(tile, x, y, across + 3, deep + 2), SHELL[1:4])
    socket = oval_mask(tile, x, y, across, deep - 0.5)
    tile.fill(grown(socket), EYE[3] if down else INK)
    rise = 0 if down else 4
    tile.fill(socket | moved(socket, 0, -rise // 2), BRASS[0])
    bevel(tile, moved(socket, 0, -rise), BRASS[:3] if down else (BRASS[2], BRASS[3], LAMP))
    tint(tile, edge(socket, 0, -2) & down, INK, 120)
    return paste_centred(tile, ankh(EYE[3] if down else INK), x, y - rise).outlined()
