"""Flat tiles that mean something: the trap plate, sanctuary, stash, start and finish."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.cave.layout import blank_tile
from tools.art.masks import edge, grown, moved
from tools.art.palette import GOLD, INK, NIGHT, RED, STONE, TEAL, WHITE, faded
from tools.art.patterns import warning_stripes
from tools.art.shading import bevel
from tools.art.shapes import box_mask, oval_mask
from tools.art.sheet import Animation

CHEQUER = 6
SANCTUARY_FRAMES = 4
EXCLAMATION = """
    ####
    ####
    ####
    .##.
    ....
    ....
    .##.
    .##.
"""
QUESTION = """
    .####.
    ##..##
    ...##.
    ..##..
    ..##..
    ......
    ..##..
    ..##..
"""
SHIELD = """
    ##########
    ####..####
    ###....###
    ####..####
    .###..###.
    ..######..
    ....##....
"""
RUNES = ("#.#\n.#.\n.#.", "##.\n.#.\n.##", ".#.\n#.#\n.#.", "#..\n###\n..#")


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
    return warning_stripes(tile, box_mask(tile, 7, 4, 34, 16), GOLD[2]).outlined()


def _plate() -> Canvas:
    tile = _striped_frame().rect(9, 6, 30, 12, INK)
    bevel(tile, box_mask(tile, 10, 6, 28, 12), (STONE[3], STONE[4], WHITE))
    for x in (12, 35):
        tile.dot(x, 8, STONE[2]).dot(x, 15, STONE[2])
    mark = blank_tile().paste(Canvas.from_grid(EXCLAMATION, {"#": RED[2]}), 22, 8)
    return tile.paste(mark.outlined(RED[0]), 0, 0)


def _maybe_obstacle() -> Canvas:
    tile = _striped_frame().rect(10, 6, 28, 12, faded(NIGHT, 170))
    return tile.paste(Canvas.from_grid(QUESTION, {"#": WHITE}), 21, 8)


def _sanctuary(frame: int) -> Canvas:
    tile = blank_tile()
    disc = oval_mask(tile, 23.5, 11.5, 20.5, 9.8)
    tile.fill(grown(grown(disc)), faded(TEAL[3], 70 + 40 * (frame % 2)))
    tile.fill(grown(disc), TEAL[0]).fill(disc, TEAL[3])
    tile.ellipse(23.5, 11.5, 18.5, 8.7, TEAL[2]).ellipse(23.5, 11.5, 17.5, 7.8, TEAL[1])
    tile.ellipse(23.5, 11.5, 9, 5.8, TEAL[2])
    tile.paste(Canvas.from_grid(SHIELD, {"#": WHITE}), 19, 8)
    for index, (x, y) in enumerate(((11, 8), (34, 8), (34, 13), (11, 13))):
        rune = Canvas.from_grid(RUNES[index], {"#": WHITE if index == frame else TEAL[3]})
        tile.paste(rune, x, y)
    for index, x in enumerate((7, 16, 31, 40)):
        tile.rect(x, 9 - 3 * ((frame + 3 * index) % SANCTUARY_FRAMES), 1, 2, WHITE)
    return tile


def _stash() -> Canvas:
    tile = blank_tile()
    top = box_mask(tile, 9, 7, 30, 11, corner=3)
    side = moved(top, 0, 3)
    tile.fill(side, STONE[1]).fill(edge(side, -4, 0), STONE[2])
    bevel(tile, top, GOLD[1:])
    bevel(tile, box_mask(tile, 11, 8, 26, 8, corner=2), STONE[2:])
    tile.ellipse(23.5, 11.5, 7, 2.4, STONE[2]).ellipse(23.5, 11.5, 5, 1.4, STONE[3])
    for x in (14, 23, 32):
        tile.rect(x, 19, 2, 1, GOLD[1])
    shadow = blank_tile().fill(moved(side, 3, 2), faded(NIGHT, 90))
    return shadow.paste(tile.outlined(), 0, 0)


def _start() -> Canvas:
    tile = blank_tile().rect(0, 2, 48, 3, faded(WHITE, 215))
    for x, y, length in ((3, 2, 4), (13, 4, 6), (22, 3, 2), (29, 2, 3), (38, 4, 5)):
        tile.rect(x, y, length, 1, faded(WHITE, 90))
    tile.line([(18, 14), (23, 9), (24, 9), (29, 14)], faded(WHITE, 130), width=2)
    return tile


def _finish() -> Canvas:
    tile = blank_tile()
    x, y = tile.coordinates()
    light = np.asarray((x // CHEQUER + y // CHEQUER) % 2 == 0)
    tile.fill(~light, NIGHT).fill(edge(~light, 0, -1), STONE[0])
    return tile.fill(light, WHITE).fill(edge(light, 0, 1), STONE[4])
