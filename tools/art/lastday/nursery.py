"""Early childhood: cots under a painted sky, and a nanny on a rail."""

from tools.art.canvas import Canvas
from tools.art.lastday.brushes import (
    HORIZON,
    WIDTH,
    backdrop,
    ball,
    beam,
    block,
    column,
    puff,
    shine,
    tile_floor,
)
from tools.art.palette import BLUE, EARTH, GOLD, INK, PINK, SKIN, STEEL, STONE, TEAL, WHITE
from tools.art.placing import inked, paste_centred
from tools.art.shading import bevel, mould
from tools.art.shapes import box_mask, oval_mask, polygon_mask
from tools.art.tones import darken

ENAMEL = (STONE[2], STONE[3], STONE[4], WHITE)


def nursery() -> Canvas:
    room = backdrop((EARTH[2], EARTH[3], EARTH[4], EARTH[4], EARTH[3]))
    x, y = room.coordinates()
    darken(room, (y < HORIZON) & (abs(x % 16 - 8) + abs(y % 16 - 8) == 2))
    for left in range(-6, WIDTH, 24):
        block(room, left, 112, 23, 28, (EARTH[1], GOLD[0], GOLD[1]), 2)
    block(room, -2, 108, WIDTH + 4, 4, EARTH[3:])
    for number, middle in enumerate((78, 234, 390)):
        _add_painted_window(room, middle, sunny=number == 1)
    tile_floor(room, (EARTH[2:5], EARTH[3:]))
    for middle in (156, 312):
        _add_mobile(room, middle)
    block(room, -2, 8, WIDTH + 4, 4, STEEL[1:])
    for radius, colour in zip(
        (92, 86, 72, 66, 44), (INK, *TEAL[1:3], EARTH[5], TEAL[1]), strict=True
    ):
        room.ellipse(150, 166, radius, radius / 6.5, colour)
    for number, left in enumerate((8, 72, 218, 282, 346, 410)):
        room.ellipse(left + 28, 150, 28, 3, EARTH[1])
        room.paste(_cot(empty=number == 3), left, 112)
    room.paste(_nanny(), 272, 6)
    beam(room, (303, 56), (310, 140), 56, TEAL[3])
    for left, top, ramp in ((28, 158, BLUE[2:]), (41, 160, PINK), (34, 147, TEAL[1:])):
        block(room, left, top, 11, 11, ramp, 1)
        room.ellipse(left + 5, top + 5, 2.2, 2.2, WHITE)
    return paste_centred(room, ball(6, (*PINK, WHITE)), 256, 164)


def _add_painted_window(room: Canvas, middle: int, *, sunny: bool) -> None:
    def arch(radius: int) -> Canvas:
        shape = Canvas(room.width, room.height).ellipse(middle, 62, radius, radius, INK)
        return shape.rect(middle - radius, 62, 2 * radius + 1, radius - 4, INK)

    room.fill(arch(44).solid, EARTH[1])
    bevel(room, arch(43).solid, (EARTH[4], EARTH[5], WHITE))
    view = backdrop(BLUE[2:], 100)
    if sunny:
        for across, down in (
            (-22, 0),
            (22, 0),
            (0, -22),
            (-16, -16),
            (16, -16),
            (16, 16),
            (-16, 16),
        ):
            view.line([(middle, 56), (middle + across, 56 + down)], GOLD[3], 2)
        paste_centred(view, ball(13, GOLD[1:]), middle, 56)
        view.rect(middle - 5, 52, 2, 3, GOLD[0]).rect(middle + 4, 52, 2, 3, GOLD[0])
        view.line([(middle - 6, 59), (middle - 3, 62), (middle + 3, 62), (middle + 6, 59)], GOLD[0])
    else:
        duck = [
            (middle - 16, 54, 7),
            (middle - 6, 58, 11),
            (middle + 7, 58, 10),
            (middle + 13, 45, 7),
        ]
        puff(view, [*duck, (middle + 22, 47, 3)], (BLUE[4], WHITE, WHITE))
        view.line([(middle - 9, 24), (middle - 3, 38), (middle - 7, 46), (middle, 60)], BLUE[1])
    puff(view, [(middle - 24, 104, 26), (middle + 22, 108, 30)], TEAL[1:])
    glass = arch(38).solid
    room.pixels[glass] = view.pixels[glass]
    darken(room, glass & ~arch(36).solid)


def _add_mobile(room: Canvas, middle: int) -> None:
    room.line([(middle, 10), (middle, 40)], EARTH[1])
    room.line([(middle - 16, 43), (middle, 39), (middle + 16, 41)], EARTH[0])
    for across, drop, ramp in ((-16, 62, BLUE[1:]), (0, 74, GOLD), (16, 56, PINK)):
        room.line([(middle + across, 42), (middle + across, drop)], EARTH[1])
        paste_centred(room, ball(4, ramp), middle + across, drop)


def _cot(*, empty: bool) -> Canvas:
    cot = Canvas(50, 37)
    bevel(cot, box_mask(cot, 2, 21, 46, 7), ENAMEL[1:])
    if not empty:
        mould(cot, oval_mask(cot, 29, 20, 14, 6), BLUE[1:])
        mould(cot, oval_mask(cot, 12, 17, 5, 5), (EARTH[3], *SKIN))
        shine(cot, 24, 15, (14, 14), GOLD[2])
    for left in range(7, 45, 7):
        cot.rect(left, 8, 1, 20, WHITE)
    for top in (7, 27):
        bevel(cot, box_mask(cot, 0, top, 50, 3), ENAMEL[1:])
    for left in (0, 46):
        column(cot, left, 2, 4, 37, ENAMEL)
        cot.ellipse(left + 1.5, 2, 2, 2, GOLD[2])
    return inked(cot)


def _nanny() -> Canvas:
    nanny = Canvas(62, 104)
    column(nanny, 28, 4, 6, 34, STEEL)
    bevel(nanny, box_mask(nanny, 20, 0, 22, 8, 2), STEEL[1:])
    for side in (-1, 1):
        arm = [(31 + 9 * side, 62), (31 + 25 * side, 72), (31 + 20 * side, 92)]
        nanny.line(arm, STEEL[2], 3).line(arm, STEEL[3])
        mould(nanny, oval_mask(nanny, *arm[-1], 4, 5), PINK)
    mould(nanny, polygon_mask(nanny, [(24, 56), (38, 56), (48, 90), (14, 90)]), TEAL, 5)
    bevel(nanny, polygon_mask(nanny, [(27, 62), (35, 62), (40, 85), (22, 85)]), ENAMEL[1:])
    for left in range(16, 48, 5):
        nanny.ellipse(left, 91, 2.5, 2, WHITE)
    mould(nanny, oval_mask(nanny, 31, 43, 17, 15), ENAMEL, 6)
    nanny.ellipse(31, 46, 12, 8, INK)
    for left in (24, 34):
        nanny.line([(left, 46), (left + 2, 43), (left + 4, 46)], TEAL[3])
    nanny.line([(28, 50), (31, 51), (34, 50)], TEAL[2])
    bevel(nanny, polygon_mask(nanny, [(19, 33), (22, 25), (40, 25), (43, 33)]), PINK)
    return inked(nanny)
