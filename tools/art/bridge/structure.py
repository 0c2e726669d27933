"""The near layer: the bridge's trusses, towers, suspension cables and street lamps."""

from tools.art.bridge.grids import drawn
from tools.art.bridge.layout import SIDE_WIDTH
from tools.art.canvas import Canvas, Point
from tools.art.light import glow
from tools.art.palette import CLEAR, EARTH, GOLD, INK, NIGHT, PINK, STONE, faded
from tools.art.patterns import twinkle
from tools.art.placing import inked, paste_standing, paste_wrapped
from tools.art.screen import SCREEN_WIDTH
from tools.art.shading import panel
from tools.art.shapes import box_mask, oval_mask
from tools.art.sheet import Animation, centred
from tools.art.tones import darken, lighten

HEIGHT = 720
BAY = 20
OUTER_CHORD, INNER_CHORD = 186, 203
TOWER_X, TOWER_FOOT, TOWER_HEIGHT = 162, 250, 132
CABLE_LOW_X = 185
LAMP_X = 196
LAMP_FEET = range(70, HEIGHT, 120)
LAMP_HEAD = (8, -31)
"""From the foot of a lamp on the left side."""
POOL = (110, 64)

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
    side = _truss()
    for foot in LAMP_FEET:
        for reach in (40, 20):
            lighten(side, oval_mask(side, INNER_CHORD, foot - 6, 30, reach))
        side.paste(_lamp(), LAMP_X - 3, foot - 37)
        _light_lamp(side, LAMP_X + LAMP_HEAD[0], foot + LAMP_HEAD[1])
    layer = Canvas(SCREEN_WIDTH, HEIGHT).paste(side, 0, 0)
    layer.paste(side.mirrored(), SCREEN_WIDTH - SIDE_WIDTH, 0)
    # Towers are not mirrored, so that both are lit from the left.
    for x, _ in _both_sides([(TOWER_X, 0)]):
        tower = _tower()
        paste_wrapped(layer, tower, x - tower.width // 2, TOWER_FOOT - TOWER_HEIGHT)
    cables = _cables()
    layer.paste(cables, 0, 0).paste(cables.mirrored(), SCREEN_WIDTH - SIDE_WIDTH, 0)
    marks = {
        "pool": _both_sides([(SIDE_WIDTH - 4, y - 6) for y in LAMP_FEET]),
        "beacon": _both_sides([(TOWER_X, TOWER_FOOT - TOWER_HEIGHT)]),
    }
    return {
        "near": Animation([layer], marks=marks),
        "pool": centred([glow(POOL, GOLD[2], 44)]),
        "beacon": centred([twinkle(size, PINK[1], PINK[2]) for size in (0, 0, 0, 2, 3, 1)], 9),
    }


def _both_sides(points: list[Point]) -> list[Point]:
    return points + [(SCREEN_WIDTH - 1 - x, y) for x, y in points]


def _truss() -> Canvas:
    bay = Canvas(SIDE_WIDTH, 2 * BAY).rect(OUTER_CHORD, 0, SIDE_WIDTH, 2 * BAY, NIGHT)
    zigzag = [(OUTER_CHORD + 2, 0), (INNER_CHORD + 2, BAY), (OUTER_CHORD + 2, 2 * BAY)]
    bay.line(zigzag, INK, 4).line(zigzag, EARTH[1], 2)
    for y in (0, BAY):
        bay.rect(OUTER_CHORD, y, INNER_CHORD - OUTER_CHORD, 4, INK)
        bay.rect(OUTER_CHORD, y + 1, INNER_CHORD - OUTER_CHORD, 1, EARTH[1])
    bay.rect(INNER_CHORD, 0, SIDE_WIDTH, 3, INK).rect(INNER_CHORD, 1, SIDE_WIDTH, 1, EARTH[0])
    for x in (OUTER_CHORD, INNER_CHORD):
        for offset, colour in enumerate((INK, EARTH[2], EARTH[1], EARTH[0], INK)):
            bay.rect(x + offset, 0, 1, bay.height, colour)
        for y in range(2, bay.height, 5):
            bay.dot(x + 2, y, EARTH[2])
    side = Canvas(SIDE_WIDTH, HEIGHT)
    for y in range(0, HEIGHT, bay.height):
        side.paste(bay, 0, y)
    return side


def _lamp() -> Canvas:
    post = Canvas(14, 36).paste(drawn(_LAMP_POST), 2, 0)
    post.rect(3, 7, 1, 26, STONE[4]).rect(4, 7, 1, 26, STONE[2])
    return inked(post.rect(2, 29, 4, 5, STONE[2]).rect(1, 34, 6, 2, STONE[3]))


def _light_lamp(side: Canvas, x: int, y: int) -> None:
    for radius, alpha in ((14.4, 24), (9.4, 52), (5.4, 110)):
        halo = Canvas(31, 31).ellipse(15, 15, radius, radius, faded(GOLD[1], alpha))
        side.paste(halo, x - 15, y - 15)
    side.paste(twinkle(2, GOLD[3]), x - 3, y - 3)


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
