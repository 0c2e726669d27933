"""A small picture for each way that a round can end for a runner."""

from collections.abc import Callable

from tools.art.canvas import Canvas
from tools.art.masks import edge, moved, symmetrical
from tools.art.palette import BLUE, EARTH, GOLD, INK, NIGHT, PINK, RED, STONE, WHITE
from tools.art.patterns import chequer, warning_stripes
from tools.art.placing import inked
from tools.art.shading import bevel, mould
from tools.art.shapes import box_mask, oval_mask, polygon_mask

SIZE = 26
BONE = STONE[3], STONE[4], WHITE


def pictures() -> dict[str, Canvas]:
    drawings = (river, swords, spikes, trap, ledge, ghost, skull, flag, heart)
    return {draw.__name__: picture(draw) for draw in drawings}


def picture(draw: Callable[[Canvas], Canvas]) -> Canvas:
    return inked(draw(Canvas(SIZE, SIZE)))


def boulder(canvas: Canvas) -> Canvas:
    x, y = canvas.coordinates()
    rock = box_mask(canvas, 0, 0, SIZE, SIZE, 7) & oval_mask(canvas, 12.5, 12.5, 13.4, 13.4)
    canvas.shade(rock, 1.05 - ((x - 7) ** 2 + (y - 5) ** 2) ** 0.5 / 24, STONE[1:])
    canvas.line([(14, 0), (12, 3), (14, 6)], RED[2])
    canvas.fill(symmetrical(polygon_mask(canvas, [(3, 7), (11, 10), (10, 13), (4, 12)])), INK)
    canvas.fill(symmetrical(polygon_mask(canvas, [(5, 9), (9, 11), (9, 12), (5, 11)])), GOLD[3])
    mouth = symmetrical(polygon_mask(canvas, [(5, 16), (12, 16), (12, 22), (8, 21)]))
    canvas.fill(mouth, INK).fill(mouth & (y > 19), RED[1])
    for tooth in (7, 10, 14, 17):
        canvas.rect(tooth, 17, 2, 2, WHITE)
    return canvas


def truck(canvas: Canvas) -> Canvas:
    for x in (0, 20):
        bevel(canvas, box_mask(canvas, x, 16, 6, 10, 1), STONE[:3])
    for x in (1, 23):
        canvas.rect(x, 1, 2, 12, STONE[3]).rect(x, 1, 1, 12, WHITE)
    bevel(canvas, box_mask(canvas, 4, 2, 18, 12, 2) | box_mask(canvas, 2, 11, 22, 11, 1), RED[1:])
    canvas.rect(6, 4, 14, 6, INK).rect(7, 5, 12, 4, BLUE[2]).line([(9, 8), (12, 5)], BLUE[4])
    canvas.fill(symmetrical(polygon_mask(canvas, [(3, 12), (7, 14), (7, 16), (3, 16)])), GOLD[3])
    canvas.rect(9, 13, 8, 6, INK)
    for x in (9, 12, 15):
        canvas.rect(x, 13, 2, 2, WHITE).rect(x, 17, 2, 2, STONE[4])
    return warning_stripes(canvas, box_mask(canvas, 2, 20, 22, 3), GOLD[2])


def cart(canvas: Canvas) -> Canvas:
    for x, y in ((7, 7), (18, 7), (12, 5)):
        bevel(canvas, oval_mask(canvas, x, y, 4.4, 4.4), GOLD[:3])
    bevel(canvas, polygon_mask(canvas, [(1, 9), (24, 9), (21, 20), (4, 20)]), STONE[1:4])
    bevel(canvas, box_mask(canvas, 0, 8, 26, 3), STONE[2:])
    canvas.rect(4, 13, 18, 2, RED[1])
    for x in (7, 18):
        canvas.ellipse(x, 21, 4.6, 4.6, INK)
        bevel(canvas, oval_mask(canvas, x, 21, 3.6, 3.6), STONE[2:]).rect(x - 1, 20, 2, 2, INK)
    return canvas


def river(canvas: Canvas) -> Canvas:
    x, y = canvas.coordinates()
    ring = oval_mask(canvas, 12.5, 11, 10.5, 10.5) & ~oval_mask(canvas, 12.5, 11, 5, 5)
    bevel(canvas, ring, BONE)
    bevel(canvas, ring & ((abs(x - 12.5) < 3) | (abs(y - 11) < 3)), RED[1:])
    water = (y >= 16 + abs(x % 9 - 4) ** 0.5 * 1.6) & box_mask(canvas, 0, 0, SIZE, SIZE, 3)
    canvas.fill(moved(water, 0, -1) & ring, INK).fill(water, BLUE[2])
    return canvas.fill(edge(water, 0, -3), BLUE[3]).fill(edge(water, 0, -1), WHITE)


def swords(canvas: Canvas) -> Canvas:
    sword = Canvas(SIZE, SIZE).polygon([(24, 1), (23, 6), (10, 19), (6, 15), (19, 2)], STONE[3])
    sword.polygon([(24, 1), (8, 17), (6, 15), (19, 2)], WHITE)
    sword.line([(7, 18), (3, 22)], EARTH[3], 3).line([(4, 14), (11, 21)], GOLD[2], 3)
    sword.rect(1, 22, 3, 3, GOLD[1])
    return canvas.paste(sword.mirrored(), 0, 0).paste(sword.outlined(), 0, 0)


def spikes(canvas: Canvas) -> Canvas:
    x, y = canvas.coordinates()
    for middle, top in ((4, 7), (21, 7), (12, 1)):
        spike = polygon_mask(canvas, [(middle, top), (middle + 4, 20), (middle - 4, 20)])
        canvas.fill(spike, WHITE).fill(spike & (x > middle), STONE[3])
        canvas.fill(spike & (y < top + 6), RED[2])
    return warning_stripes(canvas, box_mask(canvas, 0, 21, SIZE, 4), GOLD[2])


def trap(canvas: Canvas) -> Canvas:
    warning_stripes(canvas, box_mask(canvas, 0, 1, SIZE, 24, 1), GOLD[2])
    bevel(canvas.rect(3, 4, 20, 18, INK), box_mask(canvas, 4, 5, 18, 16), BONE)
    return canvas.rect(11, 7, 4, 8, RED[1]).rect(11, 16, 4, 3, RED[1])


def ledge(canvas: Canvas) -> Canvas:
    cliff = polygon_mask(canvas, [(0, 9), (11, 9), (10, 14), (7, 17), (8, 21), (5, 25), (0, 25)])
    bevel(canvas, cliff, EARTH[1:4]).rect(0, 9, 12, 2, EARTH[5]).rect(1, 15, 5, 1, EARTH[1])
    canvas.line([(7, 4), (13, 2), (17, 4), (19, 9), (19, 16)], WHITE, 3)
    return bevel(canvas, polygon_mask(canvas, [(13, 16), (25, 16), (19, 24)]), BONE)


def ghost(canvas: Canvas) -> Canvas:
    x, y = canvas.coordinates()
    skirt = box_mask(canvas, 3, 10, 20, 16) & (y < 22 + abs(x % 6 - 3))
    mould(canvas, oval_mask(canvas, 12.5, 10, 10, 10) | skirt, (BLUE[3], BLUE[4], WHITE))
    for eye in (8.5, 16.5):
        canvas.ellipse(eye, 10, 2, 3, INK)
    return canvas.ellipse(12.5, 17, 2.2, 2.2, INK)


def skull(canvas: Canvas) -> Canvas:
    mould(canvas, oval_mask(canvas, 12.5, 11, 11, 10) | box_mask(canvas, 7, 16, 12, 9, 1), BONE)
    for eye in (8, 17):
        canvas.ellipse(eye, 12, 3.2, 3.2, INK)
    for gap in (10, 15):
        canvas.rect(gap, 21, 1, 4, NIGHT)
    return canvas.rect(12, 16, 2, 3, INK)


def flag(canvas: Canvas) -> Canvas:
    cloth = Canvas(20, 16)
    chequer(cloth, box_mask(cloth, 0, 0, 20, 16), 4, 4)
    for strip, drop in enumerate((2, 1, 2, 3, 2)):
        canvas.paste(cloth.cropped(4 * strip, 0, 4, 16), 5 + 4 * strip, drop)
    canvas.recolour(canvas.solid, {NIGHT: STONE[1]})
    return bevel(canvas, box_mask(canvas, 2, 0, 3, SIZE), GOLD[1:])


def heart(canvas: Canvas) -> Canvas:
    half = oval_mask(canvas, 7, 9, 6.2, 6.2) | polygon_mask(canvas, [(2, 13), (12, 9), (12, 23)])
    return mould(canvas, symmetrical(half), RED[1:]).rect(5, 6, 3, 2, PINK[2]).dot(5, 6, WHITE)
