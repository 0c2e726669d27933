"""What makes the city a place: neon signs, the big wheel and the clock tower."""

import math

from tools.art.bridge.grids import drawn
from tools.art.canvas import Canvas
from tools.art.masks import shrunk
from tools.art.palette import EARTH, GOLD, INK, NIGHT, PINK, PURPLE, STONE, TEAL, WHITE
from tools.art.placing import inked, paste_standing
from tools.art.shapes import box_mask, oval_mask
from tools.art.tones import darken

WHEEL_RADIUS = 23
WHEEL_SPOKES = 12
WHEEL_FRAMES = 12

_SIGNS = {
    "neon_hotel": """
        z.z.zzz.zzz.zzz.z..
        z.z.z.z..z..z...z..
        zzz.z.z..z..zz..z..
        S.S.S.S..S..S...S..
        S.S.SSS..S..SSS.SSS
    """,
    "neon_cocktail": """
        .......z.
        UUUUUUzUU
        .U...z.U.
        ..TSSST..
        ...TST...
        ....T....
        ....T....
        ..TTTTT..
    """,
    "neon_noodles": """
        ..Q..Q....f
        .Q..Q...ff.
        ..Q..Qff...
        ...........
        OOOOOOOOOOO
        O.........O
        .O.......O.
        ..OOOOOOO..
    """,
    "neon_jazz": """
        ..Q..Q..QQQ.QQQ
        ..Q.Q.Q...Q...Q
        ..Q.QQQ..Q...Q.
        P.P.P.P.P...P..
        .P..P.P.PPP.PPP
    """,
}
_BELFRY = """
    ........T........
    ........u........
    .......Tut.......
    .......Tut.......
    ......Tuutt......
    ......Tuutt......
    .....Tuuuttt.....
    .....TuOuOtt.....
    ....Tuuuutttt....
    ...Tuuuuuttttt...
    .TTuuuuuuttttttt.
    ddddddddddddcccbb
    .cbbbbbbbbbbbbba.
    .cbbbbfffffbbbba.
    .cbbbfffafffbbba.
    .cbbffffaffffbba.
    .cbbffffaffffbba.
    .cbbffffaaaffbba.
    .cbbffffffffebba.
    .cbbfffffffeebba.
    .cbbbffffeeebbba.
    .cbbbbeeeeebbbba.
    .cbbbbbbbbbbbbba.
    ddddddddddddcccbb
"""


def neon_signs() -> dict[str, list[Canvas]]:
    """Each sign's frames, which stutter at a different moment from the others'."""
    signs = {}
    for number, (name, letters) in enumerate(_SIGNS.items()):
        tubes = drawn(letters)
        lit = Canvas(tubes.width + 8, tubes.height + 8)
        board = box_mask(lit, 0, 0, lit.width, lit.height, 2)
        lit.fill(board, INK).fill(shrunk(board), (PINK[0], TEAL[1])[number % 2])
        lit.fill(shrunk(board, 2), NIGHT).paste(
            tubes.cropped(-4, -4, 40, 20).outlined(PURPLE[0]), 0, 0
        )
        dim = darken(darken(lit.copy(), board), board)
        signs[name] = [dim if frame == 2 * number + 1 else lit for frame in range(8 + number)]
    return signs


def clock_tower() -> Canvas:
    canvas = Canvas(33, 66)
    canvas.rect(0, 46, 33, 7, TEAL[0]).rect(0, 46, 33, 1, TEAL[1]).rect(0, 53, 33, 13, EARTH[1])
    canvas.rect(0, 53, 33, 1, EARTH[3]).rect(10, 24, 13, 42, EARTH[1]).rect(20, 24, 3, 42, EARTH[0])
    canvas.rect(10, 24, 1, 42, EARTH[2]).rect(11, 48, 9, 18, EARTH[2])
    for x in (13, 17):
        canvas.rect(x, 27, 1, 7, INK).rect(x, 38, 1, 6, GOLD[1])
    for x in (2, 6, 24, 28):
        canvas.rect(x, 57, 2, 6, GOLD[1])
    canvas.fill(box_mask(canvas, 13, 56, 5, 12, 1), EARTH[5])
    return inked(paste_standing(canvas, drawn(_BELFRY), 16, 24))


def big_wheel(frame: int) -> Canvas:
    """Turns by two spokes in a loop, since the spokes alternate in colour."""
    hub = WHEEL_RADIUS + 3
    canvas = Canvas(2 * hub + 1, 2 * hub + 10)
    for radius, colour in ((WHEEL_RADIUS, PINK[0]), (WHEEL_RADIUS - 8, PURPLE[1])):
        disc = oval_mask(canvas, hub, hub, radius + 0.4, radius + 0.4)
        canvas.fill(disc & ~shrunk(disc), colour)
    for spoke in range(WHEEL_SPOKES):
        angle = math.tau * (spoke + 2 * frame / WHEEL_FRAMES) / WHEEL_SPOKES
        x = hub + round(WHEEL_RADIUS * math.cos(angle))
        y = hub + round(WHEEL_RADIUS * math.sin(angle))
        beam, cabin = ((PURPLE[2], PINK[1]), (TEAL[1], TEAL[2]))[spoke % 2]
        canvas.line([(hub, hub), (x, y)], beam)
        canvas.rect(x - 2, y, 5, 4, cabin).rect(x - 1, y + 1, 3, 1, EARTH[5])
    ground = canvas.height - 1
    canvas.line([(hub - 11, ground), (hub, hub), (hub + 11, ground)], STONE[2], 2)
    canvas.rect(hub - 14, ground - 1, 29, 2, STONE[1])
    return canvas.ellipse(hub, hub, 2.4, 2.4, PINK[1]).dot(hub, hub, WHITE)
