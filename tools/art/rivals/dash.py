"""Dash: a boy in a winged crash helmet, with a plaster on his nose."""

from tools.art.masks import grown
from tools.art.palette import BLUE, EARTH, GOLD, INK, NIGHT, RED, SKIN, STEEL, STONE, WHITE
from tools.art.rivals.bust import Bust
from tools.art.rivals.features import (
    LEFT,
    RIGHT,
    Expression,
    Eye,
    fist,
    paint_brow,
    paint_eye,
    paint_feeling,
    paint_mouth,
)

FLESH = (*SKIN, SKIN[1])
CLOTH = (STONE[4], WHITE, WHITE)
EYES = Eye(50, 60, 6.5, 8, LEFT), Eye(71, 60, 5.5, 7.5, RIGHT)


def paint(bust: Bust, face: Expression) -> None:
    _body(bust)
    bust.lay(bust.blob(26, 44, 88, 44, 92, 62, 84, 72, 28, 76, 20, 66), GOLD[:3])
    head = bust.blob(28, 34, 86, 34, 88, 70, 78, 88, 58, 93, 36, 86, 28, 68)
    bust.lay(head, FLESH)
    bust.lay(bust.oval(28, 66, 6, 7), FLESH, 1, cast=0)
    bust.mark(bust.stroke(30, 63, 26, 64, 28, 69), SKIN[0])
    fringe = bust.shard(30, 40, 86, 40, 86, 54, 80, 46, 64, 46, 60, 53, 56, 46, 41, 46, 34, 60)
    bust.lay(fringe, GOLD[:3], 2, cast=2)
    _helmet(bust)
    for x, y in ((39, 71), (43, 73), (38, 75), (79, 70), (82, 72)):
        bust.mark(bust.box(x, y, 2, 1), GOLD[0])
    for eye in EYES:
        paint_eye(bust, eye, face, BLUE[2:], SKIN[0])
        paint_brow(bust, eye, face, INK)
    plaster = bust.shard(56, 70, 67, 68, 68, 71, 57, 73)
    bust.mark(grown(plaster), EARTH[3])
    bust.mark(plaster, WHITE)
    bust.mark(plaster & bust.box(61, 68, 3, 6), EARTH[5])
    teeth = paint_mouth(bust, 61, 80, 12, face)
    bust.mark(teeth & bust.box(62, 70, 3, 12), INK)
    paint_feeling(bust, face, 96, 50)


def _body(bust: Bust) -> None:
    scarf = bust.shard(40, 88, 24, 78, 12, 80, 2, 72, 5, 82, 1, 88, 12, 92, 24, 88, 36, 98)
    bust.lay(scarf, CLOTH, 2)
    columns, rows = bust.coordinates()
    bust.mark(scarf & ((columns // 4 + rows // 4) % 2 == 0), NIGHT)
    vest = bust.lay(bust.blob(20, 124, 22, 94, 56, 86, 88, 94, 92, 124), RED[1:], 5)
    bust.coat(bust.stroke(33, 94, 32, 112, width=4), CLOTH, on=vest)
    bust.inlay(bust.oval(61, 110, 10, 8), WHITE)
    bust.mark(bust.box(60, 105, 3, 7) | bust.box(58, 106, 2, 2), INK)
    bust.lay(bust.blob(34, 82, 80, 82, 80, 96, 58, 101, 34, 95), CLOTH)
    bust.lay(bust.blob(86, 120, 88, 96, 102, 96, 106, 120), RED[1:])
    bust.lay(bust.box(88, 97, 17, 5, 1), CLOTH, 1)
    fist(bust, 96, 89, FLESH)


def _helmet(bust: Bust) -> None:
    shell = bust.blob(21, 58, 21, 58, 18, 24, 44, 5, 78, 7, 93, 28, 92, 44, 92, 44, 60, 39, 34, 44)
    bust.lay(shell, RED[1:], 5)
    bust.coat(bust.stroke(52, 4, 64, 18, 66, 44, width=9), CLOTH, 4, on=shell)
    bust.lay(bust.stroke(21, 41, 50, 28, 92, 32, width=6) & shell, STEEL[:3], 1, cast=2)
    for x, across in ((53, 10), (76, 8.5)):
        bust.lay(bust.oval(x, 29, across, 9), GOLD[1:], 1)
        glass = bust.oval(x, 29, across - 3, 6)
        bust.lay(glass, BLUE[2:], 2, cast=0)
        bust.mark(glass & bust.stroke(x - 4, 31, x + 1, 24, width=2), WHITE)
    feathers = 4, 12, 8, 23, 15, 28, 4, 27, 9, 36, 17, 38, 10, 41
    wing = bust.shard(31, 44, 29, 30, 19, 19, *feathers, 20, 48)
    bust.lay(wing, CLOTH, 2)
    bust.mark(bust.stroke(15, 28, 24, 36) | bust.stroke(17, 38, 24, 42), STONE[3])
    bust.lay(bust.oval(28, 45, 4, 4), GOLD[1:], 1)
