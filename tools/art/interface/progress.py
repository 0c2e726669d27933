"""The gauge that shows how far everyone has run."""

from tools.art.canvas import Canvas
from tools.art.grids import drawn
from tools.art.palette import NIGHT, STONE
from tools.art.placing import inked

SIZE = (12, 200)
FINISH_Y, START_Y = 12, 194
DIVISIONS = 8
FLAG = """
    YWW00WW00.
    GWW00WW00.
    G00WW00WW.
    G00WW00WW.
    GWW00WW00.
    gWW00WW00.
    g.........
    g.........
    g.........
"""
CAP = """
    YYYYGGGGGg
    .gggggooo.
"""


def strip() -> Canvas:
    gauge = Canvas(*SIZE)
    length = START_Y - FINISH_Y
    for division in range(1, DIVISIONS):
        reach = 1 if division % 2 == 0 else 0
        y = FINISH_Y + length * division // DIVISIONS
        gauge.rect(3 - 2 * reach, y, 6 + 4 * reach, 1, STONE[3 + reach])
    gauge.rect(4, FINISH_Y, 4, length, STONE[3]).rect(4, FINISH_Y, 1, length, STONE[4])
    gauge = gauge.rect(5, FINISH_Y, 2, length, NIGHT).outlined()
    for y in (FINISH_Y - 2, START_Y):
        gauge.paste(inked(drawn(CAP)), 0, y)
    return gauge.paste(inked(drawn(FLAG)), 0, 0)
