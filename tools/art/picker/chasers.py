"""The truck and the cart from the side, as only the modes' cards show them."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.palette import BLUE, EARTH, GOLD, INK, NIGHT, RED, STEEL, STONE, WHITE
from tools.art.placing import inked
from tools.art.shading import bevel, mould, panel
from tools.art.shapes import box_mask, oval_mask, polygon_mask

CHROME = (STONE[2], STONE[4], WHITE)


def truck(turn: float) -> Canvas:
    """Its wheels have gone `turn` of the way from one spoke to the next."""
    rig = Canvas(78, 60)
    panel(rig, box_mask(rig, -2, 6, 21, 40), STEEL[1:])
    for x in range(2, 17, 4):
        rig.rect(x, 9, 1, 34, STEEL[1])
    rig.rect(0, 44, 70, 6, NIGHT)
    panel(rig, box_mask(rig, 19, 0, 5, 44), CHROME)
    body = [(24, 12), (45, 12), (50, 26), (69, 28), (71, 31), (71, 48), (24, 48)]
    panel(rig, polygon_mask(rig, body), RED[1:], depth=2)
    rig.polygon([(29, 16), (43, 16), (46, 26), (29, 26)], INK)
    rig.polygon([(30, 17), (42, 17), (45, 25), (30, 25)], BLUE[1])
    rig.ellipse(36, 22, 3, 3.5, INK).rect(32, 19, 10, 1, INK).rect(37, 21, 3, 1, GOLD[3])
    rig.rect(27, 29, 1, 16, RED[0]).rect(46, 29, 1, 12, RED[0]).rect(30, 30, 4, 1, WHITE)
    flame = [(69, 32), (49, 31), (56, 34), (36, 35), (52, 37), (44, 40), (69, 38)]
    bevel(rig, polygon_mask(rig, flame), GOLD[1:])
    panel(rig, box_mask(rig, 69, 29, 6, 17, 1), CHROME)
    for y in range(37, 45, 2):
        rig.rect(70, y, 4, 1, INK)
    rig.rect(70, 31, 5, 4, GOLD[3]).rect(72, 32, 3, 2, WHITE)
    panel(rig, box_mask(rig, 66, 45, 12, 7, 1), CHROME)
    panel(rig, box_mask(rig, 28, 44, 17, 8, 2), CHROME)
    for x in (26, 33, 40):
        rig.rect(x, 10, 3, 2, GOLD[2])
    for x in (12, 56):
        _wheel(rig, x, 50, 9, turn)
    return inked(rig)


def cart(turn: float) -> Canvas:
    tub = Canvas(54, 46)
    for x, y, radius in ((13, 13, 7), (39, 13, 7), (22, 9, 8), (31, 11, 7)):
        mould(tub, oval_mask(tub, x, y, radius, radius - 1), GOLD, 2)
    tub.dot(19, 4, WHITE).dot(30, 8, WHITE).dot(10, 10, WHITE)
    panel(tub, polygon_mask(tub, [(3, 16), (50, 16), (45, 38), (8, 38)]), EARTH[2:5], depth=2)
    for y in (24, 30):
        tub.rect(8, y, 38, 1, EARTH[1])
    for x in (11, 38):
        panel(tub, box_mask(tub, x, 16, 6, 22), STEEL[1:])
        tub.dot(x + 2, 23, WHITE).dot(x + 2, 29, WHITE)
    panel(tub, box_mask(tub, 0, 13, 53, 7, 1), (STEEL[2], STEEL[3], STONE[4]))
    panel(tub, box_mask(tub, 46, 21, 8, 8, 1), (GOLD[2], GOLD[3], WHITE))
    for x in (15, 38):
        _wheel(tub, x, 38, 7, turn)
    return inked(tub)


def _wheel(canvas: Canvas, x: int, y: int, radius: int, turn: float) -> None:
    for size, colour in ((0.4, INK), (-1, STEEL[1]), (-3, STONE[4])):
        canvas.ellipse(x, y, radius + size, radius + size, colour)
    for spoke in range(4):
        angle, reach = (spoke + turn) * np.pi / 2, radius - 3
        tip = x + round(reach * np.cos(angle)), y + round(reach * np.sin(angle))
        canvas.line([(x, y), tip], STEEL[1])
    canvas.dot(x, y, GOLD[2])
