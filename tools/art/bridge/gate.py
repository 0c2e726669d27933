"""The toll gantry over the finish line."""

from tools.art.bridge.grids import drawn
from tools.art.canvas import Canvas
from tools.art.palette import EARTH, GOLD, GREEN, INK, STEEL, STONE, TEAL
from tools.art.patterns import chequer
from tools.art.placing import inked, paste_standing
from tools.art.shading import panel
from tools.art.shapes import box_mask
from tools.art.sheet import Animation

WIDTH, HEIGHT = 240, 70
BOOTH_WIDTH = 24

_WORD = """
    wwwwww.www.ww...ww.www..wwwww.ww..ww
    wwwwww.www.www..ww.www.wwwwww.ww..ww
    ww.....www.wwww.ww.www.ww.....ww..ww
    wwwww..www.wwwwwww.www.wwwww..wwwwww
    iiiii..iii.ii.iiii.iii..iiiii.iiiiii
    ii.....iii.ii..iii.iii.....ii.ii..ii
    ii.....iii.ii...ii.iii.iiiiii.ii..ii
    ii.....iii.ii...ii.iii.iiiii..ii..ii
"""


def finish_gate() -> Animation:
    return Animation([_gate(frame) for frame in range(2)], (WIDTH // 2, HEIGHT), 14)


def _gate(frame: int) -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT)
    for left in (0, WIDTH - BOOTH_WIDTH):
        panel(canvas, box_mask(canvas, left + 7, 2, 10, 44), STEEL[1:], 2)
        for y in range(16, 42, 5):
            canvas.line([(left + 9, y), (left + 13, y + 4)], STEEL[0])
        canvas.paste(_booth(), left, HEIGHT - 30)
    canvas.rect(22, 11, WIDTH - 44, 14, INK)
    chequer(canvas, box_mask(canvas, 23, 12, WIDTH - 46, 12), 6, 6)
    panel(canvas, box_mask(canvas, 3, 5, WIDTH - 6, 8, 1), STEEL[1:], 2)
    for number, x in enumerate(range(8, WIDTH - 8, 10)):
        canvas.rect(x + 1, 8, 2, 2, GOLD[3] if (number + frame) % 2 else GOLD[0])
    panel(canvas, box_mask(canvas, WIDTH // 2 - 27, 0, 54, 20, 2), GREEN[1:4], 2)
    return paste_standing(canvas, inked(drawn(_WORD)), WIDTH // 2, 15)


def _booth() -> Canvas:
    canvas = Canvas(BOOTH_WIDTH, 30)
    panel(canvas, box_mask(canvas, 1, 7, 22, 23), STONE[2:], 3)
    canvas.rect(4, 12, 15, 9, INK).rect(5, 13, 13, 7, EARTH[5]).rect(5, 13, 13, 2, GOLD[1])
    canvas.rect(11, 13, 1, 7, INK).rect(2, 24, 20, 2, TEAL[1])
    return panel(canvas, box_mask(canvas, 0, 0, BOOTH_WIDTH, 10, 2), TEAL[1:], 2)
