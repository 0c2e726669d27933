"""Dark shapes that sweep by close to the eye. Each hangs from the left edge of the screen."""

from tools.art.bridge.grids import drawn
from tools.art.canvas import Canvas, Point
from tools.art.masks import edge, shrunk
from tools.art.palette import BLUE, EARTH, GOLD, GREEN, INK, NIGHT, STONE, TEAL
from tools.art.shapes import box_mask
from tools.art.sheet import Animation

SIZE = (90, 140)
WINGS: tuple[list[Point], ...] = (
    [(0, 0), (-7, -9), (-13, -11), (-23, -5), (-13, -6), (-8, -2), (-3, 4)],
    [(0, 0), (-8, -4), (-14, -2), (-21, 8), (-13, 2), (-8, 2), (-3, 4)],
)
"""A gull's left wing, up and down."""

_ARROW = """
    .....TT.....
    ....TTTT....
    ...TTTTTT...
    ..TTTTTTTT..
    .TTT.TT.TTT.
    .TT..TT..TT.
    .....TT.....
    .....TT.....
    .....TT.....
    .....TT.....
    .....TT.....
"""


def foreground() -> Animation:
    return Animation([_girder(), _cable(), _sign(), _gulls()])


def _rim_lit(shape: Canvas) -> Canvas:
    """By the moon from above, and by the lamps from the side of the road."""
    solid = shape.solid
    x, _ = shape.coordinates()
    shape.fill(solid, INK).fill(shrunk(solid, 2), NIGHT)
    shape.fill(edge(solid, 1, 0), EARTH[2]).fill(edge(solid, 1, 0) & (x > 50), GOLD[0])
    return shape.fill(edge(solid, 0, -2), BLUE[1]).fill(edge(solid, 0, -1), STONE[3])


def _girder() -> Canvas:
    shape = Canvas(*SIZE)
    shape.line([(-8, 6), (76, 62)], INK, 11).line([(-8, 132), (76, 74)], INK, 11)
    shape.line([(-4, 68), (76, 68)], INK, 7)
    for x, reach in ((12, 48), (42, 28)):
        shape.rect(x - 3, 68 - reach, 6, 2 * reach, INK)
    shape.line([(12, 22), (42, 68), (12, 114)], INK, 4)
    shape.polygon([(58, 48), (84, 56), (84, 80), (58, 88)], INK)
    _rim_lit(shape)
    rivets = [(x, y) for x in (63, 70, 77) for y in (60, 67, 74)]
    for step in range(7):
        rivets += [(2 + 8 * step, 12 + 16 * step // 3), (2 + 8 * step, 125 - 11 * step // 2)]
    for x, y in rivets:
        shape.rect(x, y, 2, 2, STONE[0]).dot(x, y, STONE[2])
    return shape


def _cable() -> Canvas:
    """Two swags of festival lights, slung from a mast."""
    shape = Canvas(*SIZE).line([(-8, 132), (78, 14)], INK, 9).ellipse(79, 12, 6, 6, INK)
    shape.line([(-2, 4), (78, 12)], INK, 3)
    bulbs: list[Point] = []
    for reach, top, sag in ((78, 16, 26), (44, 62, 16)):
        swag = [(x, top + round(sag * (1 - (x / reach) ** 3))) for x in range(0, reach + 1, 3)]
        shape.line(swag, INK, 3)
        bulbs += swag[2:-1:5]
    for x, y in bulbs:
        shape.rect(x - 2, y, 5, 8, INK)
    _rim_lit(shape)
    for x, y in bulbs:
        shape.ellipse(x, y + 11, 4.4, 5.4, INK).ellipse(x, y + 11, 3.4, 4.4, GOLD[0])
        shape.ellipse(x, y + 11, 1.8, 2.6, EARTH[5])
    return shape


def _sign() -> Canvas:
    shape = Canvas(*SIZE).rect(0, 30, 84, 5, INK).rect(0, 46, 84, 5, INK).rect(80, 28, 5, 25, INK)
    shape.line([(x, 32 + x % 20 * 16 // 10) for x in range(0, 81, 10)], INK, 3)
    shape.line([(-3, 4), (58, 31)], INK, 3).line([(-4, 128), (16, 50)], INK, 7)
    shape.rect(32, 50, 4, 10, INK).rect(70, 50, 4, 10, INK)
    board = box_mask(shape, 22, 58, 62, 40, 3)
    _rim_lit(shape.fill(board, INK))
    shape.fill(shrunk(board, 3), TEAL[0]).fill(shrunk(board, 4), GREEN[0])
    # Nothing is written on it, since it is mirrored for the right.
    for x in (30, 47, 64):
        shape.paste(drawn(_ARROW).recoloured({TEAL[2]: TEAL[1]}), x, 78)
    for x, length in ((30, 14), (47, 8), (58, 18)):
        shape.rect(x, 67, length, 4, TEAL[1])
    return shape


def _gulls() -> Canvas:
    shape = Canvas(*SIZE)
    for x, y, beat, size in ((54, 26, 0, 1.4), (26, 68, 1, 1.1), (58, 112, 0, 1)):
        for side in (-size, size):
            wing = [(x + round(across * side), y + round(up * size)) for across, up in WINGS[beat]]
            shape.polygon(wing, INK)
        shape.ellipse(x, y + 1, 3 * size, 7 * size, INK).rect(x, y - round(9 * size), 1, 5, INK)
        shape.polygon([(x, y), (x - 4, y + round(12 * size)), (x + 4, y + round(12 * size))], INK)
    return _rim_lit(shape)
