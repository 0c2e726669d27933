"""What the cave's builders left: pillars, arches, braziers and statues."""

from random import Random

import numpy as np

from tools.art.canvas import Canvas, Mask, Point
from tools.art.cave.scenery import ROCK
from tools.art.masks import edge
from tools.art.palette import CLEAR, EARTH, GOLD, GREEN, INK, NIGHT, STONE, TEAL, Ramp
from tools.art.placing import inked
from tools.art.shading import bevel, mould
from tools.art.shapes import box_mask, oval_mask, polygon_mask

FLUTES = (2, 3, 3, 2, 3, 2, 1, 2, 1, 0, 1, 0)
"""The shade of each pixel across a pillar's shaft."""
ARCH_SPAN = 26
LEGEND = {
    **{str(tone): colour for tone, colour in enumerate(ROCK)},
    "e": TEAL[3],
    "g": GOLD[0],
    "G": GOLD[1],
    "b": EARTH[1],
}
GUARDIAN = """
    .........554.........
    ........56544........
    .......5655443.......
    ......565111443......
    ......551000133......
    ......551e0e133......
    ......551000133......
    ....5555410133333....
    ..55665554143344433..
    .5666555446533444433.
    .5655544326423344332.
    .4444432226422233222.
    ..55435556654443332..
    ..55435665554443332..
    ..55554433643333332..
    ...444322254222222...
    ...533666665555422...
    ...554333364222232...
    ...554544364233232...
    ...554544364233232...
    ...554544364233232...
    ...554544364233232...
    ..5554544364233232...
    ..55455443642332332..
    ..55455443642332332..
    ..55455443642332332..
    ..54455443642333232..
    .554554443642333232..
    .5545544436423332332.
    .5445544433423332332.
    .3333333322222222222.
    666666665555555555554
    544444444444443333332
    543343343343323323322
    544444444444443333332
    333333333322222222222
"""
BRAZIER = """
    ..gGGGGGGGg..
    5ggGGGGGGGgg3
    6555555444433
    .32222211111.
    ..343222111..
    ....32211....
    .....421.....
    .....421.....
    ....54321....
    ..554443322..
    ..322222111..
"""


def guardian() -> Canvas:
    return inked(Canvas.from_grid(GUARDIAN, LEGEND))


def brazier() -> Canvas:
    return inked(Canvas.from_grid(BRAZIER, LEGEND))


def pillar(height: int, ramp: Ramp, *, broken: bool) -> Canvas:
    """A fluted pillar on its plinth, in a ramp of four."""
    piece = Canvas(len(FLUTES) + 6, height)
    for x, shade in enumerate(FLUTES, 3):
        piece.rect(x, 0, 1, height, ramp[shade])
    for y in range(height - 17, 8, -12):
        piece.rect(4, y, len(FLUTES) - 2, 1, ramp[0])
    blocks = [(2, height - 7, 3), (0, height - 5, 5)]
    if broken:
        piece.polygon([(3, 0), (6, 0), (9, 3), (11, 3), (14, 8), (17, 8), (17, 0)], CLEAR)
        piece.fill(edge(piece.solid, 0, -2), ramp[3])
    else:
        blocks += [(2, 5, 3), (0, 0, 6)]
    for inset, y, thickness in blocks:
        bevel(piece, box_mask(piece, inset, y, piece.width - 2 * inset, thickness), ramp[1:])
    return inked(piece)


def arcade(arches: int, height: int, ramp: Ramp, seed: int) -> Canvas:
    """A length of aqueduct with crumbled ends, in a ramp of four."""
    random = Random(seed)
    piece = Canvas(arches * ARCH_SPAN + 8, height)
    x, y = piece.coordinates()
    bay = (x - 4) % ARCH_SPAN - (ARCH_SPAN - 1) / 2
    from_arch = np.hypot(bay, np.minimum(y - 24, 0))
    wall = (from_arch > 9) & (y < height - 8 * np.abs(np.sin(x)))
    piece.fill(wall, ramp[1]).fill(wall & (from_arch < 12) & (y < 25), ramp[2])
    joints = (y % 5 == 2) | ((x + y // 5 * 4) % 9 == 0)
    piece.fill(wall & joints & (from_arch >= 12), ramp[0])
    piece.fill(edge(wall, 2, 0) | wall & (y > height * 0.75 + 3 * (x % 2)), ramp[0])
    bevel(piece, box_mask(piece, 0, 0, piece.width, 7), (ramp[0], ramp[2], ramp[3]))
    for _ in range(arches):
        piece.rect(random.randrange(piece.width), 0, random.randint(3, 7), 2, CLEAR)
    return piece


def colossus() -> Canvas:
    """The crowned head of a buried king, still staring."""
    head = Canvas(56, 72)
    carved, raised = ROCK[2:6], ROCK[3:6]
    x, y = head.coordinates()

    def pair(points: list[Point]) -> Mask:
        half = polygon_mask(head, points)
        return half | half[:, ::-1]

    lappets = pair([(10, 16), (3, 30), (0, 66), (4, 71), (27, 71), (27, 16)])
    mould(head, lappets, ROCK[1:5]).fill(lappets & (y % 5 == 0), NIGHT)
    face = pair([(11, 18), (10, 44), (14, 58), (21, 65), (27, 65), (27, 18)])
    head.paste(mould(Canvas(56, 72), face, carved, roundness=12).outlined(NIGHT), 0, 0)
    head.fill(pair([(13, 29), (24, 31), (24, 37), (15, 36)]), NIGHT)
    head.fill(pair([(16, 33), (22, 34), (21, 35), (17, 35)]), TEAL[2])
    head.fill(pair([(18, 34), (20, 34)]), TEAL[3])
    bevel(head, pair([(11, 25), (27, 28), (27, 31), (11, 28)]), raised)
    head.polygon([(30, 32), (36, 48), (24, 49)], STONE[0])
    nose = pair([(26, 30), (25, 41), (22, 45), (23, 47), (27, 47), (27, 30)])
    head.fill(nose, STONE[3]).fill(nose & (x > 27), STONE[1]).fill(edge(nose, 0, 1), STONE[0])
    bevel(head, oval_mask(head, 27.5, 55, 8.5, 3.4), raised)
    head.line([(18, 56), (22, 54), (33, 54), (37, 56)], NIGHT)
    crown = pair([(8, 22), (5, 4), (13, 11), (17, 2), (22, 10), (27, 0), (27, 22)])
    mould(head, crown, carved, roundness=2)
    bevel(head, box_mask(head, 7, 16, 42, 7, corner=1), raised).rect(11, 23, 34, 1, NIGHT)
    for stud in range(11, 46, 8):
        head.rect(stud, 18, 2, 3, STONE[0])
    head.line([(39, 37), (37, 42), (40, 46), (38, 53)], INK)
    for left, top, length in ((9, 16, 9), (11, 16, 14), (13, 15, 6), (44, 21, 11), (46, 20, 6)):
        head.rect(left, top, 2, length, GREEN[0]).rect(left, top, 1, length - 2, GREEN[1])
    return inked(head)
