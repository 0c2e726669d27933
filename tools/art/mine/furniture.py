"""The still things that the miners left lying about."""

from random import Random

from tools.art.canvas import Canvas
from tools.art.mine.grids import drawn, drawn_row
from tools.art.palette import EARTH, INK, STEEL
from tools.art.placing import inked

BARREL = inked(
    drawn("""
    ..cddddc..
    .dbbbbbbc.
    .dbccccbc.
    .cddddccb.
    6777666655
    cdcbccbcba
    cdcbccbcba
    cdcbccbcba
    cdcbccbcba
    6777666655
    .dcbccbba.
    .ccbcbbba.
    ..bbbbaa..
""")
)
SACK = inked(
    drawn("""
    ...gG.g...
    ..dogGoc..
    ..cdddcb..
    ...bbba...
    ..ddddcb..
    .deddddcb.
    deddddccbb
    dddddcccbb
    cdddccccbb
    .ccccbbbb.
""")
)
PICKAXE = inked(
    drawn("""
    ...88887...
    .8877d6677.
    87...d...66
    7....d....6
    .....d.....
    .....d.....
    .....c.....
    .....c.....
    .....c.....
    .....c.....
    .....b.....
""")
)
CRYSTALS = inked(
    drawn("""
    .....C......
    ....CTt.....
    ....CTt...C.
    .C..CTt..CTt
    CTt.TTt..Tts
    TTt.TTt.TTs.
    .TTtTtsTTts.
    .tTtTtsTts..
    ..ttttstss..
""")
)
NUGGETS = drawn_row("""
    ..YG.|YGG..|33...|.....
    .YGGo|GGggo|3221.|.YG..
    GGggo|.ggoo|22Gg1|.ggo.
    gggoo|...o.|.1go.|.....
    ooo..|.....|.....|.....
""")


def crate(size: int) -> Canvas:
    lid, right, bottom = 4, size - 2, size + 1
    box = Canvas(size, size + 3, INK).rect(1, lid, size - 2, size - 2, EARTH[1])
    for x in range(4, right, 3):
        box.rect(x, lid, 1, size - 2, EARTH[0])
    box.line([(2, bottom - 1), (right - 1, lid + 1)], EARTH[2], 2)
    box.line([(1, lid), (right, lid), (right, bottom), (1, bottom), (1, lid)], EARTH[2])
    box.rect(1, 1, size - 2, lid - 1, EARTH[3]).rect(2, 2, size - 4, 1, EARTH[2])
    for x in (1, right):
        box.dot(x, lid, STEEL[3]).dot(x, bottom, STEEL[2])
    return box


def ore_heap(rows: int) -> Canvas:
    dice = Random(rows)
    heap = Canvas(rows * 5 + 6, rows * 3 + 5)
    for row in range(rows):
        for place in range(row + 1):
            nugget = inked(dice.choice(NUGGETS)).recoloured({INK: EARTH[0]})
            heap.paste(nugget, (rows - row) * 5 // 2 + place * 5 - 2, row * 3 + dice.randint(0, 1))
    return heap


def lift_cage() -> Canvas:
    cage = Canvas(30, 42).paste(ore_heap(4), 2, 22)
    cage.line([(3, 10), (14, 1), (26, 10)], STEEL[2])
    for x in (1, 8, 14, 20, 27):
        cage.rect(x, 12, 1, 26, STEEL[2]).rect(x + 1, 12, 1, 26, STEEL[0])
    for y, height in ((10, 3), (26, 2), (37, 4)):
        cage.rect(1, y, 28, height, STEEL[1]).rect(1, y, 28, 1, STEEL[3])
    return cage.outlined()
