"""What lies on the table: the die, the crystal, the tracks' parts and the Computer's eye."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.grids import drawn
from tools.art.lastday.brushes import ball, block
from tools.art.light import glow
from tools.art.palette import (
    BLUE,
    CLEAR,
    GOLD,
    GREEN,
    INK,
    NIGHT,
    PINK,
    RED,
    SKIN,
    STEEL,
    STONE,
    TEAL,
    WHITE,
    Ramp,
)
from tools.art.placing import inked, paste_centred
from tools.art.shading import bevel, mould
from tools.art.shapes import box_mask, oval_mask, polygon_mask

CRYSTALS: dict[str, Ramp] = {
    "orange": GOLD,
    "blue": BLUE[1:],
    "red": (RED[0], RED[1], RED[3], PINK[2]),
    "black": (NIGHT, STONE[0], STONE[1], STONE[3]),
    "clear": (TEAL[2], TEAL[3], BLUE[4], WHITE),
}
IVORY = (STONE[2], STONE[3], STONE[4], WHITE)
ICONS = {
    "social": """
        .WWWWWWW.
        WWWWWWWW4
        WW0W0W0W4
        WWWWWWWW4
        .4WW4444.
        ..W4.....
        ..4......""",
    "physical": """
        ...YGG.
        ..YGG..
        .YGG...
        YGGGGGg
        ...GGg.
        ..GGg..
        ..Gg...
        .g.....""",
    "mental": """
        ..LLLLL..
        .LWWBWWL.
        LWWB#BWWB
        LWWb#bWWB
        .BWWbWWB.
        ..BBBBB..""",
    "material": """
        .CCT.....
        C...T....
        C...TCCCT
        T...t.T.t
        .Ttt..t.t""",
    "asset": """
        ..C..
        ..C..
        CCWTT
        ..T..
        ..T..""",
    "liability": """
        ppppp
        prrrr""",
    "pip_full": """
        .YG.
        YGGg
        GGGg
        .gg.""",
    "pip_empty": """
        .22.
        2##2
        2##2
        .22.""",
    "score": """
        WWWWWWWW4
        .WWWWWW4.
        ..WWWW4..
        ...WW4...
        ....4....""",
}


def icon(name: str) -> Canvas:
    return inked(drawn(ICONS[name]))


def die(ramp: Ramp, turn: float) -> Canvas:
    """A d10, with its facets shaded by where they point after that part of a turn."""
    canvas, angle = Canvas(39, 39), 2 * np.pi * turn
    spin = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
    top, left, right, chin, foot = (0, -17), (-11, 6), (11, 6), (0, 12), (0, 17)
    facets = (
        [top, (-17, -3), (-17, 6), left],
        [top, (17, -3), (17, 6), right],
        [left, (-17, 6), foot, chin],
        [right, (17, 6), foot, chin],
        [top, left, chin, right],
    )
    for facet in facets:
        corners = np.array(facet) @ spin
        facing = corners.mean(axis=0).sum()
        shade = 3 if facet is facets[-1] else 2 if facing < -4 else 1 if facing < 10 else 0
        canvas.polygon([(round(x + 19), round(y + 19)) for x, y in corners], ramp[shade])
    return canvas.outlined()


def gem(radius: int, ramp: Ramp) -> Canvas:
    canvas = Canvas(2 * radius + 1, 2 * radius + 1)
    x, y = canvas.coordinates()
    cut = box_mask(canvas, 0, 0, canvas.width, canvas.height, radius * 2 // 3)
    canvas.fill(cut, ramp[1]).fill(cut & (x + y > 2.3 * radius), ramp[0])
    canvas.fill(cut & (x + y < 1.5 * radius), ramp[3])
    canvas.fill(abs(x - radius) + abs(y - radius) <= radius * 0.66, ramp[2])
    return inked(canvas.dot(radius - 1, radius - 1, WHITE))


def socket(ramp: Ramp) -> Canvas:
    """A bubble that is not yet filled."""
    canvas = Canvas(15, 15)
    canvas.fill(box_mask(canvas, 1, 1, 13, 13, 4), ramp[2] if ramp[0] == NIGHT else ramp[1])
    return canvas.fill(box_mask(canvas, 2, 2, 11, 11, 4), NIGHT)


def palm(ramp: Ramp, brightness: int) -> Canvas:
    hand, flesh = Canvas(36, 38), (SKIN[0], SKIN[1], SKIN[1])
    for left, top in ((9, 4), (15, 1), (21, 3), (27, 8)):
        bevel(hand, box_mask(hand, left, top, 5, 20, 1), flesh)
    bevel(hand, polygon_mask(hand, [(1, 17), (4, 15), (12, 24), (12, 32), (7, 28)]), flesh)
    mould(hand, box_mask(hand, 9, 16, 23, 19, 3), flesh, 2)
    bevel(hand, box_mask(hand, 11, 34, 19, 4), IVORY[1:])
    hand = inked(hand)
    paste_centred(hand, glow((24 + 4 * brightness,) * 2, ramp[2], 90 + 25 * brightness), 21, 26)
    return paste_centred(hand, gem(5, ramp), 21, 26)


def slot(ramp: Ramp) -> Canvas:
    canvas = Canvas(22, 20)
    block(canvas, 1, 1, 20, 18, ramp, 1)
    return canvas


def slots() -> dict[str, Canvas]:
    return {"slot_pass": slot(GREEN[1:4]), "slot_miss": slot((INK, NIGHT, STONE[1]))}


def token() -> Canvas:
    """A frame that sits round the margin's slot."""
    canvas = Canvas(24, 26)
    rim = box_mask(canvas, 0, 4, 24, 22, 2) & ~box_mask(canvas, 3, 7, 18, 16, 1)
    bevel(canvas, rim | polygon_mask(canvas, [(7, 4), (11, 0), (12, 0), (16, 4)]), GOLD[1:])
    return inked(canvas)


def cell(ramp: Ramp) -> Canvas:
    canvas = Canvas(152, 14)
    return bevel(canvas, box_mask(canvas, 0, 0, 152, 14, 1), ramp)


def cells() -> dict[str, Canvas]:
    lit = Canvas(152, 14, GOLD[2]).rect(1, 1, 150, 12, CLEAR)
    lost = cell((INK, NIGHT, NIGHT))
    x, y = lost.coordinates()
    lost.fill(box_mask(lost, 1, 1, 150, 12) & ((x + y) % 8 < 3), RED[0])
    return {
        "cell_lost": lost,
        "cell_open": cell((STONE[0], INK, INK)),
        "cell_asset": cell((INK, TEAL[0], TEAL[1])),
        "cell_liability": cell((INK, RED[0], RED[1])),
        "cell_dead": cell((STONE[3], INK, STONE[3])),
        "cell_crossed": cell((INK, STONE[0], STONE[0])),
        "cell_lit": lit,
    }


def eye(iris: Ramp, gaze: int, lid: int) -> Canvas:
    """The Master Computer, hanging from its cables."""
    canvas = Canvas(64, 74)
    for left, sway in ((20, 8), (44, 56)):
        canvas.line([(sway, 0), ((sway + left) // 2 + 1, 18), (left, 26)], STEEL[1], 2)
    block(canvas, 29, 0, 6, 22, STEEL[1:])
    for left in (2, 54):
        block(canvas, left, 36, 8, 16, STEEL[1:], 2)
        canvas.rect(left + 3, 40, 2, 2, iris[2]).rect(left + 3, 45, 2, 2, GOLD[2])
    paste_centred(canvas, ball(25, (*STEEL, STONE[4])), 32, 44)
    bevel(canvas, oval_mask(canvas, 31, 46, 19, 16), (STONE[4], STEEL[0], INK))
    lens = oval_mask(canvas, 31, 46, 16, 13)
    inner = Canvas(64, 74, INK)
    for radius, colour in zip((13, 11, 8, 5), iris, strict=True):
        inner.ellipse(29 + gaze, 47, radius, radius, colour)
    inner.ellipse(28 + gaze, 47, 2, 5, INK).rect(22 + gaze, 40, 3, 2, WHITE)
    x, y = inner.coordinates()
    brow = 34 + lid + (x - 31) * -0.12
    inner.fill(y < brow, STEEL[2]).fill(abs(y - brow) < 0.7, INK)
    canvas.pixels[lens] = inner.pixels[lens]
    return canvas
