"""What the game stands on the map: stops, their badges, gates and stars."""

import math

import numpy as np

from tools.art.canvas import Canvas, Mask
from tools.art.grids import drawn
from tools.art.interface.carving import GOLDEN, carved
from tools.art.light import glow, wash
from tools.art.masks import edge, moved, shrunk
from tools.art.menus.scenery import paving, rays, sky
from tools.art.palette import (
    BLUE,
    EARTH,
    GOLD,
    GREEN,
    INK,
    NIGHT,
    PINK,
    PURPLE,
    RED,
    STEEL,
    STONE,
    TEAL,
    WHITE,
    Ramp,
)
from tools.art.placing import inked, paste_centred
from tools.art.screen import SCREEN_HEIGHT
from tools.art.shading import bevel, panel
from tools.art.shapes import box_mask, oval_mask, polygon_mask
from tools.art.sheet import Animation, Sheet, centred, standing, still
from tools.art.streets.brickwork import bricks
from tools.art.tour.emblems import EMBLEMS

PAINTS = {
    "race": BLUE[1:4],
    "arena": EARTH[1:4],
    "duel": PURPLE[:3],
    "hunt": (RED[0], GOLD[0], GOLD[1]),
    "survival": GREEN[:3],
    "team_up": (PURPLE[0], *PINK[:2]),
    "puzzle": TEAL[:3],
    "showdown": RED[:3],
}
DISCS = {"locked": STONE[:3], "open": BLUE[2:], "passed": GREEN[2:], "perfect": GOLD[1:]}
GATE_FRAMES = 8
GLOOM, GLOOM_EDGE = 150, 48
_STAR = """
    ...Y...
    ..YGg..
    YYYGGgg
    .GGGGg.
    ..GGg..
    .GGogg.
    .g...o.
"""
_TICK = """
    ......W
    .....WW
    W...WW.
    WW.WW..
    .WWW...
    ..W....
"""
_CROSS = """
    WW..WW
    .WWWW.
    ..WW..
    .WWWW.
    WW..WW
"""
_FLAG = """
    4WnWnW
    4nWnWn
    4WnWnW
    4nWnWn
    4.....
    4.....
    4.....
"""


def pieces() -> Sheet:
    star = drawn(_STAR)
    return {
        **{f"badge_{kind}": centred([_badge(kind, _shield())]) for kind in PAINTS},
        **{f"optional_{kind}": centred([_badge(kind, _diamond())]) for kind in PAINTS},
        **{f"disc_{state}": Animation([_disc(ramp)], (18, 8)) for state, ramp in DISCS.items()},
        "halo": centred([_halo(frame) for frame in range(6)], 7),
        "gate": standing([_gate(frame) for frame in range(GATE_FRAMES)]),
        "step": centred([inked(Canvas(4, 3, GOLD[2]).rect(0, 0, 3, 1, GOLD[3]))]),
        "star": centred([inked(star)]),
        "star_slot": centred([inked(star.copy().fill(star.solid, STONE[2]))]),
        "star_plate": centred([_star_plate()]),
        "stage_bright": centred([_stage(bright=True)]),
        "stage_dull": centred([_stage(bright=False)]),
        "big_star": centred([_big_star(GOLD)]),
        "big_star_slot": centred([_big_star((NIGHT, NIGHT, STONE[0], STONE[0]))]),
        "tick": centred([inked(drawn(_TICK).recoloured({WHITE: GREEN[3]}))]),
        "cross": centred([inked(drawn(_CROSS).recoloured({WHITE: RED[3]}))]),
        "flag": centred([inked(drawn(_FLAG))]),
        "versus": centred([carved("VS", GOLDEN)]),
        "gloom_edge": still(_gloom_edge()),
    }


def _shield() -> Mask:
    return polygon_mask(
        Canvas(23, 26),
        [(0, 1), (1, 0), (21, 0), (22, 1), (22, 16), (18, 21), (11, 25), (4, 21), (0, 16)],
    )


def _diamond() -> Mask:
    return polygon_mask(Canvas(29, 29), [(14, 0), (28, 14), (14, 28), (0, 14)])


def _badge(kind: str, shape: Mask) -> Canvas:
    height, width = shape.shape
    badge, paint = Canvas(width, height), PAINTS[kind]
    panel(badge, shape, GOLD[:3] if kind == "showdown" else (STONE[3], STONE[4], WHITE))
    face = shrunk(shape, 2)
    badge.fill(face, paint[1]).fill(edge(face, 0, -1) | edge(face, -1, 0), paint[2])
    emblem = paste_centred(Canvas(width, height), drawn(EMBLEMS[kind]), width // 2, width // 2)
    return badge.fill(moved(emblem.solid, 1, 1) & face, paint[0]).paste(emblem, 0, 0)


def _disc(ramp: Ramp) -> Canvas:
    disc = Canvas(37, 21)
    for drop in (3, 2, 1):
        disc.ellipse(18, 8 + drop, 16.6, 7.4, STONE[drop < 3])
    bevel(disc, oval_mask(disc, 18, 8, 16.6, 7.4), (STONE[3], STONE[4], WHITE))
    face = oval_mask(disc, 18, 8, 13.4, 5.4)
    disc.fill(face, ramp[1]).fill(edge(face, 0, -2), ramp[0]).fill(edge(face, 0, 1), ramp[2])
    return disc.outlined()


def _halo(frame: int) -> Canvas:
    halo = glow((64, 32), GOLD[2], 120)
    ring = oval_mask(halo, 31.5, 16, 19 + 2 * frame, 9 + frame)
    return halo.fill(ring & ~shrunk(ring), GOLD[3 - frame // 2])


def _gate(frame: int) -> Canvas:
    """Its portcullis rises, frame by frame."""
    gate = Canvas(36, 44)
    x, y = gate.coordinates()
    way = np.hypot(x - 17.5, np.minimum(y - 22, 0)) < 11
    foot = gate.height - frame * 27 // (GATE_FRAMES - 1)
    gate.fill(way & (y < foot - 3) & ((foot - y) % 6 == 0), STEEL[1])
    gate.fill(way & (y < foot) & (x % 4 == 0), INK).fill(way & (y < foot) & (x % 4 == 3), STONE[4])
    wall = bricks(gate.width, gate.height, STONE[1:], 1)
    built = ~way & ((y > 3) | (x % 10 < 6))
    gate.pixels[built] = wall.pixels[built]
    gate.fill(built & moved(way, 1, 1) | built & moved(way, -1, 0), STONE[0])
    return inked(gate.fill(edge(built, 0, -1) & (y < 6), WHITE))


def _big_star(ramp: Ramp) -> Canvas:
    """Each point has a lit side and a shaded one."""
    star = Canvas(33, 31)
    corners = []
    for number in range(11):
        angle, reach = math.tau * number / 10, 8 if number % 2 else 16.4
        corners.append((round(16 + reach * math.sin(angle)), round(16 - reach * math.cos(angle))))
    for number, tone in enumerate((1, 3, 1, 2, 0, 1, 1, 2, 3, 3)):
        star.polygon([(16, 16), corners[number], corners[number + 1]], ramp[tone])
    return inked(star)


def _star_plate() -> Canvas:
    plate = Canvas(35, 13)
    return panel(plate, box_mask(plate, 0, 0, 35, 13, corner=2), (NIGHT, NIGHT, STONE[0]))


def _stage(*, bright: bool) -> Canvas:
    """What the players stand in front of on the results: a sunburst, or rain."""
    stage = sky((116, 84), (GOLD[0], GOLD[1], GOLD[2]) if bright else (NIGHT, *STEEL[:2]), 70)
    x, y = stage.coordinates()
    if bright:
        rays(stage, (58, 56), GOLD[3], 70)
    else:
        stage.fill(((x + y // 2) % 13 == 0) & ((y + 7 * x) % 23 < 8), STEEL[2])
    return inked(paving(stage, 66, EARTH[1:4] if bright else STONE[:3]))


def _gloom_edge() -> Canvas:
    """Where the worlds that have not been reached begin to darken."""
    gloom = Canvas(GLOOM_EDGE, SCREEN_HEIGHT)
    return wash(gloom, (gloom.coordinates()[0] + 1) / GLOOM_EDGE, INK, GLOOM)
