"""The maze years: walls behind walls, pipes, chalk and a brazier."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.lastday.brushes import (
    HORIZON,
    WIDTH,
    backdrop,
    beam,
    block,
    column,
    crowd,
    shine,
    tile_floor,
    weather,
)
from tools.art.light import wash
from tools.art.palette import BLUE, EARTH, GOLD, GREEN, INK, NIGHT, PINK, STEEL, TEAL, WHITE, Ramp
from tools.art.shading import bevel
from tools.art.shapes import box_mask, oval_mask, polygon_mask
from tools.art.tones import darken, lighten

CELL = 11


def maze() -> Canvas:
    view = backdrop((INK, NIGHT, BLUE[0], BLUE[1]), 70)
    _add_labyrinth(view)
    wash(view, 1 - abs(view.coordinates()[1] - 26) / 50, BLUE[1], 200)
    beam(view, (300, -6), (226, 122), 70, BLUE[4])
    beam(view, (170, -6), (330, 84), 40, BLUE[4])
    crowd(view, [(164, 98), (178, 97), (292, 106)], (INK, BLUE[3]), 2)
    for left, top, width in ((128, 96, 66), (266, 104, 80)):
        _add_wall(view, left, top, width, BLUE[:3])
    for left, top, width in ((-4, 20, 92), (88, 62, 48), (340, 70, 44), (384, 14, 90)):
        _add_wall(view, left, top, width, STEEL[:3])
    tile_floor(view, (STEEL[:3], (NIGHT, *BLUE[:2])), 44)
    weather(view, view.coordinates()[1] >= HORIZON, 5)
    for x, y, reach in ((226, 156, 34), (60, 168, 22)):
        view.ellipse(x, y, reach, 4, BLUE[1]).rect(x - reach // 2, y - 1, reach, 1, BLUE[3])
    _add_pipes(view)
    _add_chalk(view)
    _add_brazier(view, 312, 156)
    return view


def _add_labyrinth(view: Canvas) -> None:
    """A binary-tree maze in perspective, raised by stamping it upward."""
    x, y = view.coordinates()
    depth = 150 / (y + 50)
    across, along = (x - WIDTH / 2) * depth / (2 * CELL) + 60, depth * 9
    turns = np.random.RandomState(21).rand(40, 140) < 0.55
    turn = turns[along.astype(int), across.astype(int)]
    walls = np.where(turn, along % 1 < 0.24, across % 1 < 0.24) & (y > 26) & (y < HORIZON + 12)
    view.fill(y > 26, NIGHT)
    for rise in range(9):
        raised = np.roll(walls & (y > 14 * rise - 30), -rise, 0)
        view.fill(raised, BLUE[0] if rise < 4 else BLUE[1])
    tops = np.zeros_like(walls)
    rows, columns = walls.nonzero()
    tops[rows - np.minimum(9, (rows + 30) // 14 + 1), columns] = True
    bevel(view, tops, (BLUE[2], BLUE[2], BLUE[3]))


def _add_wall(view: Canvas, left: int, top: int, width: int, ramp: Ramp) -> None:
    wall = block(view, left, top, width, HORIZON - top, ramp)
    x, y = view.coordinates()
    course = (y - top) // 11
    along = (x + course * 13) % 26
    lighten(view, wall & ((y - top) % 11 == 1) & (along < 16))
    view.fill(wall & (((y - top) % 11 == 0) | (along == 25)), ramp[0])
    weather(view, wall, left + 9)
    darken(view, wall & (x > left + width - 6))
    block(view, left - 2, top - 3, width + 4, 4, (*ramp[1:], BLUE[3]))


def _add_pipes(view: Canvas) -> None:
    for left, top in ((14, 0), (26, 40), (448, 0)):
        column(view, left, top, 8, HORIZON + 2, (INK, *TEAL[:3]))
        for joint in range(top + 2, HORIZON, 34):
            block(view, left - 1, joint, 10, 4, TEAL[:3])
    for rung in range(74, HORIZON, 7):
        view.rect(354, rung, 13, 1, EARTH[4]).rect(354, rung + 1, 13, 1, INK)
    for left in (353, 366):
        column(view, left, 60, 2, HORIZON + 3, EARTH[2:5])
    line = [(88 + 37 * n, 26 + round(18 * np.sin(n / 8 * np.pi))) for n in range(9)]
    view.line(line, INK)
    for number, (x, y) in enumerate(line[1:-1]):
        rag = polygon_mask(
            view, [(x - 5, y), (x + 5, y), (x + 4, y + 9), (x, y + 13), (x - 4, y + 8)]
        )
        bevel(view, rag, (PINK, EARTH[3:], TEAL[1:])[number % 3])


def _add_chalk(view: Canvas) -> None:
    for tally in range(4):
        view.rect(48 + 4 * tally, 104, 1, 10, BLUE[4])
    view.line([(45, 112), (63, 105)], BLUE[4])
    view.line([(398, 112), (428, 110), (421, 104), (428, 110), (422, 117)], PINK[1], 2)
    view.line(
        [(96, 88), (95, 77), (101, 83), (105, 75), (109, 83), (115, 77), (114, 88), (96, 88)],
        GOLD[1],
    )
    shine(view, 60, 66, (70, 54), GREEN[3])
    block(view, 46, 58, 28, 15, GREEN[1:4], 1)
    view.line([(51, 70), (55, 66), (56, 63), (55, 66), (58, 70)], WHITE).rect(56, 60, 2, 2, WHITE)
    view.line([(62, 65), (70, 65), (67, 62), (70, 65), (67, 68)], WHITE)


def _add_brazier(view: Canvas, x: int, ground: int) -> None:
    shine(view, x, ground - 22, (120, 84), GOLD[1])
    view.fill(box_mask(view, x - 10, ground - 22, 20, 23), INK)
    column(view, x - 9, ground - 21, 18, ground, EARTH[:4])
    for hoop in (5, 15):
        darken(view, box_mask(view, x - 9, ground - hoop, 18, 1))
    for reach, colour in ((8, GOLD[0]), (6, GOLD[1]), (3, GOLD[3])):
        base = ground - 22
        tongues = [(-1, 0), (-0.8, 1.7), (-0.3, 1.1), (0.1, 2.6), (0.5, 1.2), (0.9, 1.6), (1, 0)]
        view.polygon([(round(x + a * reach), round(base - b * reach)) for a, b in tongues], colour)
    lighten(view, oval_mask(view, x, ground + 3, 30, 4))
