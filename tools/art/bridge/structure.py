"""The near layer: the bridge's trusses, towers, suspension cables and street lamps."""

import numpy as np

from tools.art.bridge.grids import drawn
from tools.art.bridge.layout import SIDE_WIDTH
from tools.art.canvas import Canvas, Point
from tools.art.fields import noise
from tools.art.light import falloff, tint, wash
from tools.art.palette import CLEAR, EARTH, GOLD, INK, NIGHT, PINK, RED, STONE, WHITE
from tools.art.patterns import twinkle
from tools.art.placing import inked, paste_standing, paste_wrapped
from tools.art.screen import SCREEN_WIDTH
from tools.art.shading import panel
from tools.art.shapes import box_mask, oval_mask
from tools.art.sheet import Animation, centred
from tools.art.tones import darken, lighten

HEIGHT = 720
BAY = 20
OUTER_CHORD, INNER_CHORD = 192, 205
TOWER_X, TOWER_FOOT, TOWER_HEIGHT = 180, 250, 132
CABLE_LOW_X = 193
LAMP_X = 197
LAMP_FEET = (range(150, HEIGHT, 180), range(60, HEIGHT, 180))
"""On the left and on the right, by turns."""
LAMP_HEAD = (8, -31)
"""From the foot of a lamp on the left side."""
POOL = (250, 104)
POOL_X = SIDE_WIDTH + 22

_LAMP_POST = """
    ...3333.....
    ..32..2333..
    .32....3221.
    .3....322211
    .3.....YwY..
    .3.....fYf..
    .32.....f...
"""


def structure_sheet() -> dict[str, Animation]:
    truss, cables = _truss(), _cables()
    layer = Canvas(SCREEN_WIDTH, HEIGHT)
    for feet in LAMP_FEET:
        layer = layer.paste(_lit(truss.copy(), feet), 0, 0).mirrored()
    # Towers are not mirrored, so that both are lit from the left.
    for x, _ in _both_sides([(TOWER_X, 0)]):
        tower = _tower()
        paste_wrapped(layer, tower, x - tower.width // 2, TOWER_FOOT - TOWER_HEIGHT)
    pools: list[Point] = []
    for feet, x in zip(LAMP_FEET, (POOL_X, SCREEN_WIDTH - 1 - POOL_X), strict=True):
        layer.paste(cables, 0, 0)
        for foot in feet:
            _stand_lamp(layer, foot)
            pools.append((x, foot - 6))
        layer = layer.mirrored()
    marks = {"pool": pools, "beacon": _both_sides([(TOWER_X, TOWER_FOOT - TOWER_HEIGHT)])}
    return {
        "near": Animation([layer], marks=marks),
        "pool": centred([_pool()]),
        "beacon": centred([twinkle(size, PINK[1], PINK[2]) for size in (0, 0, 0, 2, 3, 1)], 9),
    }


def _both_sides(points: list[Point]) -> list[Point]:
    return points + [(SCREEN_WIDTH - 1 - x, y) for x, y in points]


def _truss() -> Canvas:
    """Open, so that the river shows through it, and through any gap in the railing."""
    bay = Canvas(SIDE_WIDTH, 2 * BAY)
    zigzag = [(OUTER_CHORD + 2, 0), (INNER_CHORD + 2, BAY), (OUTER_CHORD + 2, 2 * BAY)]
    bay.line(zigzag, INK, 4).line(zigzag, EARTH[1], 2)
    for y in (0, BAY):
        bay.rect(OUTER_CHORD, y, INNER_CHORD - OUTER_CHORD, 4, INK)
        bay.rect(OUTER_CHORD, y + 1, INNER_CHORD - OUTER_CHORD, 1, EARTH[1])
    for x in (OUTER_CHORD, INNER_CHORD):
        for offset, colour in enumerate((INK, EARTH[2], EARTH[1], EARTH[0], INK)):
            bay.rect(x + offset, 0, 1, bay.height, colour)
        for y in range(2, bay.height, 5):
            bay.dot(x + 2, y, EARTH[2])
    side = Canvas(SIDE_WIDTH, HEIGHT)
    for y in range(0, HEIGHT, bay.height):
        side.paste(bay, 0, y)
    return side


def _pool() -> Canvas:
    """Lamplight, which the wet road throws back in streaks."""
    canvas = Canvas(*POOL)
    strength, (_, y) = falloff(canvas).clip(0), canvas.coordinates()
    # It reddens as it fades, because thin yellow on blue asphalt is grey.
    wash(canvas, strength * 1.6, RED[3], 26)
    wash(canvas, strength * 1.7 - 0.6, GOLD[2], 50)
    gleam = strength * noise(*POOL, 28, POOL[1], 6) * (y % 3 == 0)
    tint(canvas, gleam > 0.42, GOLD[2], 34)
    return tint(canvas, gleam > 0.62, GOLD[3], 60)


def _lamp() -> Canvas:
    post = Canvas(14, 36).paste(drawn(_LAMP_POST), 2, 0)
    post.rect(3, 7, 1, 26, STONE[4]).rect(4, 7, 1, 26, STONE[2])
    return inked(post.rect(2, 29, 4, 5, STONE[2]).rect(1, 34, 6, 2, STONE[3]))


def _lit(truss: Canvas, feet: range) -> Canvas:
    for foot in feet:
        for reach in (48, 24):
            lighten(truss, oval_mask(truss, INNER_CHORD, foot - 12, 30, reach))
    return truss


def _stand_lamp(layer: Canvas, foot: int) -> None:
    """Its halo is stippled, since a scenery layer has no translucent pixels."""
    x, y = LAMP_X + LAMP_HEAD[0], foot + LAMP_HEAD[1]
    columns, rows = layer.coordinates()
    distance, stipple = np.hypot(columns - x, rows - y), (columns + rows) % 2 == 0
    layer.fill((distance < 13) & stipple & (rows % 2 == 0), GOLD[0])
    layer.fill((distance < 9) & stipple, GOLD[0]).fill(distance < 5.5, GOLD[0])
    layer.paste(_lamp(), LAMP_X - 3, foot - 37).fill(distance < 3.4, GOLD[2])
    layer.paste(twinkle(5, GOLD[3]), x - 5, y - 5).fill(distance < 1.5, WHITE)


def _tower() -> Canvas:
    canvas = Canvas(48, TOWER_HEIGHT + 38)
    _masonry(canvas, TOWER_HEIGHT - 14)
    shaft = Canvas(canvas.width, TOWER_HEIGHT)
    for width, top, bottom in ((28, 84, TOWER_HEIGHT), (24, 46, 88), (20, 12, 50)):
        left = (shaft.width - width) // 2
        panel(shaft, box_mask(shaft, left, top, width, bottom - top), EARTH[2:5], 4)
        for x in (left + 4, left + width - 8):
            for y in range(top + 8, bottom - 3, 4):
                shaft.dot(x - 1, y, EARTH[2]).dot(x + 3, y, EARTH[1])
        inner, span = left + 6, width - 14
        shaft.rect(inner, top + 8, span + 1, bottom - top - 14, NIGHT)
        for y in range(top + 8, bottom - 14, 9):
            shaft.line([(inner, y), (inner + span, y + 9)], EARTH[3])
            shaft.line([(inner + span, y), (inner, y + 9)], EARTH[2])
        panel(shaft, box_mask(shaft, left - 2, top, width + 4, 6), EARTH[2:5])
    panel(shaft, box_mask(shaft, 17, 5, 14, 9, 2), EARTH[2:5], 2)
    shaft.rect(23, 0, 2, 5, STONE[2])
    lighten(shaft, oval_mask(shaft, 24, TOWER_HEIGHT, 15, 14))
    return paste_standing(canvas, shaft, canvas.width // 2, TOWER_HEIGHT)


def _masonry(canvas: Canvas, top: int) -> None:
    """The pier under a tower, which sinks into the dark because the water scrolls apart from it."""
    x, y = canvas.coordinates()
    face = box_mask(canvas, 3, top + 18, 42, canvas.height)
    joints = (y % 5 == 0) | ((x + y // 5 * 5) % 10 == 0)
    canvas.fill(face, STONE[1]).fill(face & joints, STONE[0])
    for shadow in (x > 37, y > top + 30, y > top + 40):
        darken(canvas, face & shadow)
    canvas.fill(face & (y > top + 44) & (y % 2 == 1), CLEAR)
    panel(canvas, box_mask(canvas, 0, top, 48, 23, 3), STONE[1:4], 3)


def _cables() -> Canvas:
    """One span, which rises up the screen and outwards as it climbs to the tower."""
    side = Canvas(SIDE_WIDTH, 3 * HEIGHT)
    curve = []
    for along in range(0, 3 * HEIGHT + 1, BAY // 2):
        rise = abs(2 * ((along - TOWER_FOOT) % HEIGHT) / HEIGHT - 1) ** 3
        x = round(CABLE_LOW_X + (TOWER_X - CABLE_LOW_X) * rise)
        curve.append((x, along - round(rise * (TOWER_HEIGHT - 10))))
        if x < CABLE_LOW_X - 1 and along % BAY == 0:
            side.line([curve[-1], (OUTER_CHORD, curve[-1][1] + round(rise * 60))], STONE[2])
    side.line(curve, INK, 5).line(curve, EARTH[2], 3)
    side.line([(x - 1, y) for x, y in curve], EARTH[4])
    for x, y in curve[::2]:
        side.rect(x - 1, y, 2, 2, GOLD[3])
    return side.cropped(0, HEIGHT, SIDE_WIDTH, HEIGHT)
