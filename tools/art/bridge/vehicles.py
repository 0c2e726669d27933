"""The three rides. The rider is drawn over each, so what tells them apart is below the seat."""

import math

from tools.art.bridge.grids import drawn
from tools.art.bridge.layout import FRAMES
from tools.art.canvas import Canvas, Point
from tools.art.masks import edge
from tools.art.palette import EARTH, GOLD, INK, PINK, STONE, WHITE, faded
from tools.art.placing import inked, paste_standing
from tools.art.sheet import Animation
from tools.art.tones import darken

WIDTH = 34
MIDDLE = WIDTH // 2
FLAME_LENGTHS = (3, 5, 4, 6)
SHADED_FROM = 24
"""The column at which a body turns away from the light."""

_HALF_MOTORBIKE = """
    ..............23
    .w4...........12
    wmm4..........23
    .43..........k12
    ..4.........4kLm
    ..4.........wLmm
    ...4...ww44w4YYY
    233wwww44333k221
    122.......BLLmmm
    .........BLmwwmL
    .........BLLmmLL
    ..........BLLLLw
    .........43Bbccc
    ........4w3bcddd
    ........LLLbcddd
    .......LmwmLbccc
    .......LmwwmLLLL
    ....Yy.BLmLxRXXY
    ....yO44BLLxRRXX
    ........lBBBLLLL
    .....w43.lBBBBBB
    .....w43kwkk1111
    .....w43kwk12333
    .....w43k4k12333
    ....w4443wk12333
    ....4kkk34k12333
    .....332...12333
    ...........12222
    ...........12222
    ...........11222
    ...........11222
    ............1122
    .............111
"""
_HALF_TAXI = """
    .......YYYYYYYYY
    ....wwYyyyyyyyyw
    ..22wYyyyyyyyyyk
    ..21Yyyyyyyyyyyw
    ..11Yy44wwwwwwww
    ..21Y4mwwmLLLLLL
    ..11Y4wwmLLLLLLL
    Yy.Y4mmLLLLBBBBB
    yOyY433333333333
    ...Yyknnn222nnnn
    ...Yyknn2nnn2nnn
    ..Yyykaaaaaaaaaa
    ..Yyykbccbccbccb
    ..Yyykbccbccbccb
    .YYyykcddddddddd
    .YYyyykkkkkkkkkk
    YwYYYYYYYYYYYYYY
    YYyyyyyyyyyyyyyy
    Yyyyyyyyyyyyyyyy
    Yyyyyyyyyyyyyyyy
    yOOOOOOOOOOOOOOO
    wwkkwwkkwwkkwwkk
    kkwwkkwwkkwwkkww
    yXYXRyyyyyyyyyyy
    yRRRxyyyyyykwwww
    OOOOOOOOOOOk4444
    wwwww44444444444
    3333333222222222
    .122221.nn43nnnn
    .233332.........
    .122221.........
    ..1111..........
"""
_TAXI_SIGN = """
    wwwwwwwwwwwwwwww
    wkkkwwkwwkwkwwkw
    wwkwwkwkwwkwwwkw
    wwkwwkkkwwkwwwkw
    44k44k4k4k4k44k4
    4444444444444444
"""


def vehicle_sheet() -> dict[str, Animation]:
    frames = range(FRAMES)
    return {
        "skateboard": _vehicle([_skateboard(n) for n in frames], [], ground=9, seat=4),
        "motorbike": _vehicle([_motorbike(n) for n in frames], [(7, 27)], ground=25, seat=16),
        "taxi": _vehicle([_taxi(n) for n in frames], [(11, 30)], ground=24, seat=15),
    }


def _vehicle(bodies: list[Canvas], pipes: list[Point], *, ground: int, seat: int) -> Animation:
    """Each pipe has a twin on the right. `ground` and `seat` are rows of the picture."""
    frames = []
    for frame, body in enumerate(bodies):
        canvas = Canvas(WIDTH, body.height + 2)
        canvas.ellipse(MIDDLE - 0.5, body.height - 4, MIDDLE - 2, 5, faded(INK, 110))
        canvas.paste(inked(body), 0, 0)
        for left, y in pipes:
            for number, x in enumerate((left, WIDTH - 1 - left)):
                length = FLAME_LENGTHS[(frame + number) % FRAMES]
                canvas.rect(x - 1, y, 3, length - 1, GOLD[1]).rect(x, y, 1, length + 1, GOLD[1])
                canvas.rect(x, y, 1, length - 1, WHITE)
        frames.append(canvas)
    return Animation(frames, (MIDDLE, ground), 3, {"seat": [(MIDDLE, seat)]})


def _whole(left_half: str) -> Canvas:
    half = drawn(left_half)
    body = Canvas(2 * half.width, half.height).paste(half, 0, 0)
    body.paste(half.mirrored(), half.width, 0)
    x, _ = body.coordinates()
    return darken(body, edge(body.solid, 2, 0) & (x >= SHADED_FROM))


def _skateboard(frame: int) -> Canvas:
    """In a slide, since it is from the side that a board is known."""
    board = Canvas(WIDTH - 2, 15)
    angle = math.tau * frame / FRAMES
    for hub in (8, 23):
        board.rect(hub - 2, 7, 5, 3, STONE[3]).ellipse(hub, 11, 3.4, 3.4, GOLD[1])
        board.ellipse(hub - 0.4, 10.6, 2.6, 2.6, GOLD[3]).dot(hub, 11, INK)
        board.dot(hub + round(2 * math.cos(angle)), 11 + round(2 * math.sin(angle)), GOLD[0])
    for x in range(board.width):
        from_end = min(x, board.width - 1 - x)
        top, depth = (1, 0, 0, 1, 1, 2)[min(from_end, 5)], (2, 3, 4)[min(from_end, 2)]
        grip = WHITE if from_end in (3, 4) else PINK[1]
        board.rect(x, top, 1, depth, grip).dot(x, top, PINK[2]).dot(x, top + depth, EARTH[5])
        board.dot(x, top + depth + 1, PINK[0])
    return board


def _motorbike(frame: int) -> Canvas:
    bike = _whole(_HALF_MOTORBIKE)
    x, y = bike.coordinates()
    tyre = (abs(x - 15.5) < 4.5) & (y > 21) & bike.solid
    tread = (y - abs(x - 15.5) // 2 + frame) % FRAMES == 0
    return darken(darken(bike, tyre & tread), tyre & tread)


def _taxi(frame: int) -> Canvas:
    taxi = _whole(_HALF_TAXI)
    _, y = taxi.coordinates()
    darken(taxi, y == 28 + frame)
    return paste_standing(taxi, inked(drawn(_TAXI_SIGN)), taxi.width // 2, 22)
