"""Flat tiles that mean something: the trap plate, sanctuary, stash, start and finish."""

from tools.art.canvas import Canvas
from tools.art.cave.layout import CENTRE, TILE_WIDTH, blank_tile
from tools.art.fields import noise
from tools.art.light import tint
from tools.art.masks import edge, grown, moved
from tools.art.palette import GOLD, INK, NIGHT, RED, STONE, TEAL, WHITE, faded
from tools.art.patterns import chequer, down_chevron, warning_stripes
from tools.art.shading import bevel
from tools.art.shapes import box_mask, oval_mask
from tools.art.sheet import Animation

CHEQUER = 10
SANCTUARY_FRAMES = 4
EXCLAMATION = """
    .####.
    ######
    ######
    ######
    .####.
    .####.
    ..##..
    ......
    ..##..
    .####.
    ..##..
"""
QUESTION = """
    ..#####..
    .#######.
    ###...###
    ......###
    ....####.
    ...###...
    ...###...
    .........
    ...###...
    ...###...
"""
SHIELD = """
    ....######....
    ##############
    ######..######
    ######..######
    ####......####
    ####......####
    .#####..#####.
    .#####..#####.
    ..##########..
    ....######....
    ......##......
"""
RUNES = (
    "#.#.#\n.###.\n..#..\n..#..",
    "###..\n..#..\n..#.#\n..###",
    "..#..\n.#.#.\n#...#\n.###.",
    "#....\n#####\n..#.#\n..#..",
)
RUNE_PLACES = ((13, 13), (22, 8), (53, 8), (62, 13), (53, 18), (22, 18))


def tiles() -> dict[str, Animation]:
    return {
        "plate": Animation([_plate()]),
        "sanctuary": Animation([_sanctuary(frame) for frame in range(SANCTUARY_FRAMES)], ticks=10),
        "stash": Animation([_stash()]),
        "start": Animation([_start()]),
        "finish": Animation([_finish()]),
        "maybe_obstacle": Animation([_maybe_obstacle()]),
    }


def _striped_frame() -> Canvas:
    tile = blank_tile()
    return warning_stripes(tile, box_mask(tile, 5, 3, 70, 22, corner=1), GOLD[2]).outlined()


def _plate() -> Canvas:
    tile = _striped_frame().rect(8, 5, 64, 18, INK)
    tile.rect(9, 19, 62, 3, STONE[2]).rect(9, 21, 62, 1, STONE[1])
    bevel(tile, box_mask(tile, 9, 5, 62, 15), (STONE[3], STONE[4], WHITE))
    for left in (24, 46):
        for y in (9, 12, 15):
            tile.rect(left, y, 10, 1, STONE[3]).rect(left, y + 1, 10, 1, WHITE)
    for x in (14, 37, 60):
        mark = blank_tile().paste(Canvas.from_grid(EXCLAMATION, {"#": RED[2]}), x, 7)
        tile.fill(moved(mark.solid, 1, 1), STONE[3]).paste(mark, 0, 0)
        tile.fill(edge(mark.solid, 1, 0), RED[1])
    return tile


def _maybe_obstacle() -> Canvas:
    tile = _striped_frame().rect(9, 6, 62, 16, faded(NIGHT, 170))
    for x, colour in ((16, STONE[3]), (36, WHITE), (56, STONE[3])):
        tile.paste(Canvas.from_grid(QUESTION, {"#": colour}), x, 9)
    return tile


def _sanctuary(frame: int) -> Canvas:
    tile = blank_tile()
    disc = oval_mask(tile, CENTRE, 14.5, 35.5, 12.4)
    tile.fill(grown(grown(disc)), faded(TEAL[3], 70 + 40 * (frame % 2)))
    tile.fill(grown(disc), TEAL[0]).fill(disc, TEAL[2]).fill(edge(disc, 0, -2), TEAL[3])
    basin = oval_mask(tile, CENTRE, 14.5, 31.5, 9.8)
    tile.fill(moved(basin, 0, 1), TEAL[3]).fill(basin, TEAL[1]).fill(edge(basin, 0, -1), TEAL[0])
    swell = 14 + frame
    ring = oval_mask(tile, CENTRE, 14.5, swell, swell / 2)
    tint(tile, ring & basin, TEAL[2], 130 - 30 * frame).ellipse(CENTRE, 14.5, 12, 7.6, TEAL[2])
    for drop, colour in ((1, TEAL[0]), (0, WHITE)):
        tile.paste(Canvas.from_grid(SHIELD, {"#": colour}), 33, 9 + drop)
    for index, place in enumerate(RUNE_PLACES):
        colour = WHITE if index % SANCTUARY_FRAMES == frame else TEAL[3]
        tile.paste(Canvas.from_grid(RUNES[index % len(RUNES)], {"#": colour}), *place)
    for index, x in enumerate((9, 19, 30, 50, 60, 70)):
        tile.rect(x, 10 - 3 * ((frame + 3 * index) % SANCTUARY_FRAMES), 1, 2, WHITE)
    return tile


def _stash() -> Canvas:
    """A low dais, inlaid with gold, for the chest to stand on."""
    tile = blank_tile()
    top = box_mask(tile, 11, 7, 58, 16, corner=5)
    side = moved(top, 0, 4)
    tile.fill(side, STONE[1]).fill(edge(side, -6, 0), STONE[2]).fill(edge(side, 0, 1), STONE[0])
    bevel(tile, top, GOLD[1:])
    bevel(tile, box_mask(tile, 13, 8, 54, 13, corner=4), STONE[2:])
    recess = box_mask(tile, 26, 10, 28, 9, corner=2)
    tile.fill(moved(recess, 0, 1), STONE[4]).fill(recess, STONE[2])
    tile.fill(edge(recess, 0, -1), STONE[1])
    for x in (17, 57):
        bevel(tile, box_mask(tile, x, 11, 6, 6, corner=2), GOLD[1:])
    for x in range(19, 62, 8):
        tile.rect(x, 24, 2, 1, GOLD[1])
    shadow = blank_tile().fill(moved(side, 3, 2), faded(NIGHT, 90))
    return shadow.paste(tile.outlined(), 0, 0)


def _start() -> Canvas:
    """Chalk, scuffed by those who set off before."""
    chalk = blank_tile().rect(0, 2, TILE_WIDTH, 4, faded(WHITE, 215))
    arrow = down_chevron(18, 3, faded(WHITE, 130)).flipped()
    chalk.paste(arrow, 31, 9).paste(arrow, 31, 16)
    scuffs = noise(chalk.width, chalk.height, 16, 30, seed=3) > 0.74
    return chalk.fill(scuffs & chalk.solid, faded(WHITE, 90))


def _finish() -> Canvas:
    """Three squares deep, in polished marble."""
    tile = blank_tile()
    x, y = tile.coordinates()
    chequer(tile, y >= 0, CHEQUER, CHEQUER)
    light = tile.painted(WHITE)
    tile.fill(edge(~light, 0, -1) | edge(~light, -1, 0), STONE[1])
    tile.fill(~light & ((x + y) % (2 * CHEQUER) // 2 == 8), STONE[0])
    return tile.fill(edge(light, 0, 1) | edge(light, 1, 0), STONE[4])
