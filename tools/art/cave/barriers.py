"""What bars the way in the cave: a fallen temple's wall, a shaft, and jets of fire."""

from random import Random

from tools.art.canvas import Canvas
from tools.art.cave.beds import FRAMES
from tools.art.cave.layout import TILE_HEIGHT, TILE_WIDTH, WIDE_TILE, blank_tile
from tools.art.fields import noise
from tools.art.fittings.hazards import hole, housing, ragged_opening
from tools.art.light import tint
from tools.art.masks import edge, grown
from tools.art.palette import EARTH, GOLD, GREEN, INK, RED, STONE, TEAL, WHITE
from tools.art.shading import bevel
from tools.art.shapes import box_mask, oval_mask
from tools.art.sheet import Animation, still

COPING = 12
"""How much of a wall is its top."""
NOZZLES = (16, 32, 47, 63)
NOZZLE_LEVEL = 19
GLIMMERS = ((17, 21), (31, 23), (44, 20), (58, 23), (66, 19))


def tiles() -> dict[str, Animation]:
    return {
        "wall": still(_wall()),
        "pit": still(_pit()),
        "timed": Animation([_jets(frame) for frame in range(FRAMES)], ticks=4),
        "timed_off": still(_vents(on=False)),
    }


def _wall() -> Canvas:
    tile, dice = Canvas(TILE_WIDTH, TILE_HEIGHT, INK), Random(4)
    for course, top in enumerate(range(COPING, TILE_HEIGHT - 3, 6)):
        for left in range(-8 * (course % 2), TILE_WIDTH, 16):
            darker = course == 2 or dice.random() < 0.3
            bevel(tile, box_mask(tile, left + 1, top, 15, 5), STONE[:3] if darker else STONE[1:4])
            tile.rect(left + dice.randint(3, 11), top + 2, dice.randint(1, 3), 1, STONE[0])
    for left in range(0, TILE_WIDTH, 20):
        bevel(tile, box_mask(tile, left + 1, 1, 19, COPING - 2, 1), STONE[2:])
        fret = [(5, 8), (5, 3), (15, 3), (15, 8), (9, 8), (9, 6), (12, 6)]
        tile.line([(left + x, y) for x, y in fret], STONE[2])
    _, y = tile.coordinates()
    damp = noise(*WIDE_TILE, 6, 2, seed=8) + 0.4 * noise(*WIDE_TILE, 40, 6, seed=1)
    moss = damp - abs(y - COPING) / 22 > 0.86
    return tile.fill(moss, GREEN[1]).fill(edge(moss, 0, -1), GREEN[2])


def _pit() -> Canvas:
    opening = ragged_opening(WIDE_TILE, seed=5)
    tile = hole(WIDE_TILE, opening, EARTH[:5])
    for x, y in GLIMMERS:
        tint(tile, oval_mask(tile, x, y, 4, 2) & opening, TEAL[0], 120).dot(x, y, TEAL[1])
    return tile


def _vents(*, on: bool) -> Canvas:
    tile = housing(WIDE_TILE, 10, on=on)
    for x in NOZZLES:
        mouth = oval_mask(tile, x, NOZZLE_LEVEL, 4.4, 2.4)
        bevel(tile, grown(mouth), EARTH[2:5]).fill(mouth, INK)
        tile.rect(x - 1, NOZZLE_LEVEL + 1, 3, 1, RED[1])
    return tile


def _jets(frame: int) -> Canvas:
    tile = _vents(on=True)
    for number, x in enumerate(NOZZLES):
        age = (frame + number) % FRAMES
        jet, tip, lean = blank_tile(), (1, 3, 2, 4)[age], (-1, 0, 1, 0)[age]
        for inset, colour in enumerate((RED[2], GOLD[1], GOLD[3], WHITE)):
            half, top = 5 - inset * 3 // 2, tip + 4 * inset
            jet.ellipse(x, 14 + inset, half + 0.4, 6.4 - inset, colour)
            jet.polygon([(x + lean, top), (x + half, 13 + inset), (x - half, 13 + inset)], colour)
        tile.paste(jet.outlined(RED[0]), 0, 0).dot(x + 6 * (lean or 1), 7 - age, GOLD[3])
    return tile
