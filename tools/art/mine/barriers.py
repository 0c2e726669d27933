"""What bars the way in the mine: a crib of timber, a shaft, and drills that rise from the floor."""

from tools.art.canvas import Canvas
from tools.art.fields import noise
from tools.art.fittings.hazards import hole, housing
from tools.art.masks import edge
from tools.art.mine.layout import TILE, TILE_HEIGHT, TILE_WIDTH
from tools.art.mine.timber import beam, iron_plate, ladder, post
from tools.art.palette import EARTH, GOLD, INK, RED, STEEL, STONE, WHITE
from tools.art.shading import mould
from tools.art.shapes import box_mask, oval_mask, polygon_mask
from tools.art.sheet import Animation, still
from tools.art.tones import darken

FRAMES = 4
RUBBLE = ((11, 7, 8), (25, 6, 8), (38, 8, 7), (8, 15, 6), (33, 15, 8), (19, 15, 7), (42, 17, 4))
"""Each stone's middle and half its width."""
SOCKETS = ((24, 18), (13, 28), (34, 28))


def barrier_tiles() -> dict[str, Animation]:
    return {
        "wall": still(_wall()),
        "pit": still(_pit()),
        "timed": Animation([_drills(frame) for frame in range(FRAMES)], ticks=3),
        "timed_off": still(_sockets(on=False)),
    }


def _wall() -> Canvas:
    tile = Canvas(*TILE).rect(1, 6, TILE_WIDTH - 2, TILE_HEIGHT - 6, INK)
    for x, y, half in RUBBLE:
        stone = Canvas(*TILE)
        mould(stone, oval_mask(stone, x, y, half, 5.4), STONE[1:], 2)
        stone.fill(stone.solid & (noise(*TILE, 24, 20, x) > 0.88), GOLD[1])
        tile.paste(stone.outlined(), 0, 0)
    for y in range(19, TILE_HEIGHT - 5, 7):
        tile.paste(beam(TILE_WIDTH, 7), 0, y)
    for x in (0, TILE_WIDTH - 7):
        tile.paste(post(25, 7), x, 15).paste(iron_plate(7), x, 19).paste(iron_plate(7), x, 33)
    return tile


def _pit() -> Canvas:
    tile = hole(TILE, box_mask(Canvas(*TILE), 5, 6, TILE_WIDTH - 10, TILE_HEIGHT - 11), STONE[:4])
    steps = ladder(18)
    _, y = steps.coordinates()
    for depth in (6, 11, 15):
        darken(steps, y > depth)
    tile.paste(steps, 25, 6)
    for x in (1, TILE_WIDTH - 6):
        tile.paste(post(TILE_HEIGHT - 4, 5), x, 2)
    for top in (1, TILE_HEIGHT - 7):
        tile.paste(beam(TILE_WIDTH - 2), 1, top)
    return tile


def _sockets(*, on: bool) -> Canvas:
    tile = housing(TILE, 9, on=on)
    for x, y in SOCKETS:
        tile.ellipse(x, y + 1, 5.4, 3.4, STEEL[3]).ellipse(x, y, 5.4, 3.4, INK)
        tile.rect(x - 1, y + 1, 3, 1, RED[1]).dot(x, y, EARTH[3])
    return tile


def _drills(frame: int) -> Canvas:
    tile = _sockets(on=True)
    across, down = tile.coordinates()
    for x, y in SOCKETS:
        cone = polygon_mask(tile, [(x, y - 17), (x + 5, y), (x, y + 2), (x - 5, y)])
        bit = Canvas(*TILE).fill(cone, STONE[4]).fill(cone & (across < x - 1), WHITE)
        bit.fill(edge(cone, 2, 0), STONE[3])
        bit.fill(cone & ((down + across // 2 + frame) % FRAMES == 0), STONE[1])
        bit.recolour(down < y - 8, {WHITE: RED[3], STONE[4]: RED[2], STONE[3]: RED[2]})
        tile.paste(bit.outlined(), 0, 0)
    return tile
