"""The near layer: the walkway's kerbs, and the balconies from which the city watches the run."""

from tools.art.canvas import Canvas
from tools.art.dome.colours import AGES, BLOSSOM, BRASS, GLASS, LEAF, METAL, NEON, SHELL, WATER
from tools.art.dome.garden import citizen, palm, tree
from tools.art.dome.lathe import Band, coved, domed, turn
from tools.art.dome.layers import LEFT, RIGHT, Layer, beside
from tools.art.palette import INK
from tools.art.placing import paste_standing
from tools.art.shading import bevel
from tools.art.shapes import box_mask
from tools.art.sheet import Animation

HEIGHT = 640
SPACING = 160
KERB_WIDTH, KERB_LENGTH = 16, 40
BALCONY = 75, 110
FLOOR = 37, 58
"""The middle of a balcony's floor."""


def layer() -> Animation:
    scene = Layer(HEIGHT)
    for side, first, order in (
        (LEFT, 50, (_grove, _onlookers, _spring, _watchpost)),
        (RIGHT, 130, (_spring, _watchpost, _grove, _onlookers)),
    ):
        for number, furnish in enumerate(order):
            furnish(scene, beside(side, 37), first + number * SPACING)
        kerb = _kerb() if side == LEFT else _kerb().mirrored()
        for y in range(0, HEIGHT, KERB_LENGTH):
            scene.put(kerb, beside(side, KERB_WIDTH // 2), y)
        for number in range(len(order)):
            _lamp(scene, side, first + number * SPACING + SPACING // 2, age=number)
    return scene.finished()


def _kerb() -> Canvas:
    """For the left side, with a strip of light let into it."""
    kerb = Canvas(KERB_WIDTH, KERB_LENGTH)
    across = (SHELL[0], SHELL[2], SHELL[4], SHELL[4], *[SHELL[3]] * 7, SHELL[2], SHELL[1], SHELL[0])
    for x, colour in enumerate((*across, METAL[1], INK)):
        kerb.rect(x, 0, 1, KERB_LENGTH, colour)
    kerb.fill(box_mask(kerb, 5, 8, 5, 28, corner=1), NEON[1]).rect(6, 9, 3, 26, NEON[2])
    kerb.rect(7, 11, 1, 22, NEON[3]).rect(1, 4, 12, 1, SHELL[1])
    return bevel(kerb, box_mask(kerb, 0, 0, 14, 4), BRASS[1:4])


def _balcony(*inlay: Band) -> Canvas:
    """A dish on a tapering bracket."""
    bracket = Band(14, 10, SHELL[:3], domed), Band(12, 27, SHELL[:4], coved, 12, SHELL[0])
    rim = Band(2, 28, NEON[1:4]), Band(4, 29, SHELL), Band(0, 27, SHELL[2:]), Band(0, 25, SHELL[:3])
    return turn(Canvas(*BALCONY), FLOOR[0], FLOOR[1] + 32, 1, *bracket, *rim, *inlay)


def _place(scene: Layer, balcony: Canvas, x: int, y: int) -> None:
    scene.put(balcony, x, y - FLOOR[1])


def _grove(scene: Layer, x: int, y: int) -> None:
    balcony = _balcony(Band(0, 0, LEAF[:3]))
    paste_standing(balcony, tree(7, BLOSSOM, y), FLOOR[0] + 11, FLOOR[1] + 1)
    paste_standing(balcony, palm(34, 21, -4), FLOOR[0] - 3, FLOOR[1] + 3)
    for across, down, ramp in ((-16, 7, BLOSSOM), (9, 12, LEAF), (-5, 13, LEAF)):
        paste_standing(balcony, tree(5, ramp, across), FLOOR[0] + across, FLOOR[1] + down)
    _place(scene, balcony, x, y)


def _onlookers(scene: Layer, x: int, y: int) -> None:
    rings = Band(0, 20, SHELL), Band(0, 18, BRASS[:4]), Band(0, 0, GLASS[:3])
    balcony = _balcony(*rings)
    for age, across, down in ((0, -13, -2), (2, 3, -5), (1, 13, 0)):
        paste_standing(balcony, citizen(age), FLOOR[0] + across, FLOOR[1] + down)
    _place(scene, balcony, x, y)
    scene.mark("citizens", x, y + 10)


def _spring(scene: Layer, x: int, y: int) -> None:
    balcony = _balcony(Band(0, 22, WATER[:2]), Band(0, 0, WATER[:3]))
    cup = Band(7, 2, SHELL, coved), Band(5, 10, SHELL, domed), Band(1, 11, BRASS)
    turn(balcony, *FLOOR, 6, *cup, Band(0, 9, SHELL), Band(0, 0, WATER[:4]))
    _place(scene, balcony, x, y)
    scene.mark("spray", x, y)


def _watchpost(scene: Layer, x: int, y: int) -> None:
    balcony = _balcony(Band(0, 0, METAL[:4], ribs=12, rib_colour=METAL[3]))
    post = Band(3, 13, BRASS), Band(18, 3, SHELL, coved), Band(4, 8, SHELL, domed)
    _place(scene, turn(balcony, *FLOOR, 14, *post), x, y)
    scene.mark("watcher", x, y - 33)


def _lamp(scene: Layer, side: int, y: int, age: int) -> None:
    """A life-clock floats over each."""
    foot = Band(4, 10, METAL[1:]), Band(2, 10, BRASS), Band(0, 8, BRASS), Band(0, 6, METAL[:3])
    stem = Band(9, 2, SHELL, coved), Band(3, 6, SHELL, domed), Band(0, 0, AGES[age])
    x = beside(side, 12)
    scene.put(turn(Canvas(29, 44), 14, 33, 10, *foot, *stem), x, y - 27)
    scene.mark(f"clock_{age}", x, y - 27)
    scene.mark("pool", x - side * 10, y)
