"""The sights on the strongrooms' roofs: the Bursar in gold, his scales, and his prizes."""

from tools.art.canvas import Canvas
from tools.art.heist.pictures import SKETCHES
from tools.art.light import tint
from tools.art.masks import edge
from tools.art.palette import BLUE, INK, RED, STONE, TEAL
from tools.art.placing import paste_standing, trimmed
from tools.art.shapes import box_mask, oval_mask
from tools.art.sketch import draw, read_sketches
from tools.art.vault.furniture import gold_heap, ingots
from tools.art.vault.materials import BRASS, domed, slab, upright

STATUE = """
grey r 8 70 48 9; grey r 12 64 40 7; tan r 24 72 16 4
orange me 15 57 9 7; orange e 32 49 18 16; gold e 32 52 11 12; gold me 15 63 8 2
orange ml 5 17 42 22 54; gold e 32 54 7 7; orange.0 r 31 50 2 8 + r 29 52 6 1 + r 29 55 6 1
gold me 24 55 3 2; gold e 32 32 19 10 + me 20 23 6 6; orange.1 e 32 39 12 2
cream.2 me 20 23 4 3; black.0 mr 18 23 5 2 + ml 1 15 19 25 22 + ml 1 17 35 21 33 32 33
orange r 23 2 18 17; gold.1 r 25 3 3 12; green r 23 14 18 3; orange r 18 18 28 2
teal.2 l 1 41 19 47 19 49 23 47 27 41 27 39 23 41 19; red mp 31 43 25 41 25 46
"""
SCALES = """
tan r 26 62 28 5; tan r 32 58 16 4; tan r 38 12 4 46; tan e 40 46 4 5
cream.0 l 1 14 20 3 48 + l 1 14 20 25 48 + l 1 66 10 55 36 + l 1 66 10 77 36
cream l 3 13 19 40 13 67 9; gold e 40 13 4 4; tan p 40 1 43 8 37 8
tan p 2 48 26 48 21 53 7 53; tan p 54 36 78 36 73 41 59 41
"""


def statue() -> Canvas:
    return draw(Canvas(64, 80), STATUE)


def scales() -> Canvas:
    """Gold outweighs a goose's feather."""
    balance = draw(Canvas(80, 68), SCALES + "white p 59 34 66 29 74 27 70 33")
    return paste_standing(balance, ingots(2), 14, 48)


def prize(card: str) -> Canvas:
    """The picture on one of the Heist's cards."""
    _, sketch = read_sketches(SKETCHES / "his.txt")[card]
    return trimmed(draw(Canvas(40, 38), sketch, margin=2))


def showcase(card: str) -> Canvas:
    """A prize on a cushion, under a bell jar."""
    case = Canvas(50, 68)
    _, y = case.coordinates()
    jar = oval_mask(case, 24.5, 24, 21.5, 19) | box_mask(case, 4, 24, 42, 26)
    case.fill(jar, BLUE[0]).fill(jar & (y > 36), TEAL[0])
    upright(case, box_mask(case, 8, 52, 34, 11), STONE)
    slab(case, (4, 62, 42, 5), STONE[1:4])
    slab(case, (7, 44, 36, 6), (INK, RED[0], RED[1]), corner=2)
    paste_standing(case, prize(card), 25, 47)
    tint(case, edge(jar, 3, 0), TEAL[2], 60).fill(edge(jar, 1, -1) | edge(jar, -1, 0), TEAL[1])
    case.line([(9, 34), (9, 20), (12, 14), (17, 10)], TEAL[3])
    upright(case, box_mask(case, 2, 49, 46, 4), BRASS)
    return domed(case, oval_mask(case, 24.5, 3.5, 3, 2.6), BRASS)


def hoard() -> Canvas:
    """The Old Master, propped on a heap."""
    pile = Canvas(76, 56)
    paste_standing(pile, gold_heap(66, 3), 40, 52)
    paste_standing(pile, prize("old-master"), 30, 48)
    return paste_standing(pile, gold_heap(34, 5), 20, 56)
