"""The skyline's buildings, each a stack of boxes with a roof and a lit front."""

import random
from dataclasses import dataclass

from tools.art.bridge.grids import drawn
from tools.art.canvas import Canvas
from tools.art.palette import (
    BLUE,
    EARTH,
    GOLD,
    INK,
    NIGHT,
    PINK,
    PURPLE,
    STEEL,
    STONE,
    TEAL,
    Colour,
)
from tools.art.placing import inked, paste_standing
from tools.art.shapes import box_mask
from tools.art.tones import darken

HEADROOM = 36
"""Space above the main roof for upper tiers and masts."""


@dataclass(frozen=True)
class Style:
    wall: Colour
    roof: Colour
    edge: Colour
    dim: Colour
    bright: Colour
    window: tuple[int, int]
    pitch: tuple[int, int]


DECO = Style(STONE[0], STONE[1], STONE[2], EARTH[3], EARTH[5], (1, 3), (3, 5))
GLASS = Style(BLUE[0], BLUE[1], BLUE[2], BLUE[2], BLUE[3], (3, 1), (4, 3))
OFFICE = Style(STEEL[0], STEEL[1], STEEL[2], TEAL[1], TEAL[2], (2, 2), (3, 4))
BRICK = Style(EARTH[0], STONE[0], EARTH[2], GOLD[0], GOLD[1], (2, 3), (5, 6))
FLATS = Style(NIGHT, STONE[0], STONE[2], EARTH[2], EARTH[4], (2, 2), (4, 4))
VIOLET = Style(PURPLE[0], STONE[1], PURPLE[2], PURPLE[2], PINK[1], (1, 2), (3, 5))
TALL_STYLES = (DECO, GLASS, VIOLET, DECO, OFFICE, GLASS, FLATS)
LOW_STYLES = (BRICK, BRICK, FLATS, DECO)

_ROOF_CLUTTER = (
    """
    ...c...
    .ccbba.
    dcbbbaa
    .cbbaa.
    .aaaaa.
    .cbbaa.
    .n.n.n.
    .n...n.
    """,
    """
    2222.....
    1n1n.2222
    1111.1001
    nnnn.nnnn
    """,
    """
    222222
    222222
    10d100
    10d100
    """,
)
_SPIRE = """
    ...3...
    ...3...
    ...2...
    ...2...
    ..f2d..
    ..f1d..
    .ffedd.
    .e1e1d.
    feeeddc
    e1e1d1c
"""


def building(width: int, height: int, style: Style, chance: random.Random) -> Canvas:
    canvas = Canvas(width, height + HEADROOM)
    paste_standing(
        canvas, _box(width, height, style, chance, height // 3), width // 2, canvas.height
    )
    roof = HEADROOM + width // 5
    if height < 45 or style is FLATS:
        clutter = drawn(chance.choice(_ROOF_CLUTTER))
        return paste_standing(canvas, clutter, chance.randint(7, width - 7), roof)
    for _ in range(2 if style is DECO else 1):
        width -= 8
        tier = _box(width, 12 + width // 4, style, chance, 0)
        paste_standing(canvas, tier, canvas.width // 2, roof + 1)
        roof += 1 - tier.height + width // 5
    if style is DECO:
        return paste_standing(canvas, drawn(_SPIRE), canvas.width // 2, roof + 1)
    return canvas.rect(canvas.width // 2 - 3, roof - 11, 1, 11, style.edge)


def _box(width: int, height: int, style: Style, chance: random.Random, shadow: int) -> Canvas:
    inner = width - 2
    eaves, side = width // 4 + 1, max(width // 5, 2)
    canvas = Canvas(inner, height - 2, style.wall)
    _, y = canvas.coordinates()
    if shadow:
        # Walls sink into shadow, which sets off the roof of the building in front.
        depth = (y - canvas.height + 2 * shadow) / (2 * shadow)
        canvas.shade(canvas.solid, depth, (style.wall, style.wall, NIGHT), 0.5)
    canvas.rect(inner - side, 0, side, height, NIGHT if style.wall != NIGHT else INK)
    across, down = style.pitch
    for top in range(eaves + 3, height - 5, down):
        lit = chance.random() < 0.6
        for left in range(2, inner - side - style.window[0] + 1, across):
            lit ^= chance.random() < 0.25
            colour = chance.choice((style.dim, style.dim, style.bright)) if lit else style.roof
            canvas.rect(left, top, *style.window, colour)
        if lit:
            canvas.rect(inner - side + 1, top, 1, style.window[1], style.dim)
    darken(canvas, y > canvas.height - shadow // 2)
    canvas.rect(0, eaves, 1, height, style.roof).rect(0, 0, inner, eaves, style.edge)
    canvas.fill(box_mask(canvas, 1, 1, inner - 1, eaves - 2), style.roof)
    return inked(canvas.rect(1, 1, inner - 2, 1, style.wall).rect(0, eaves, inner, 1, INK))
