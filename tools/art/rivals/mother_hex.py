"""Mother Hex: a green grandmother in a flowered hat, with something in her teacup."""

from tools.art.masks import shrunk
from tools.art.palette import BLUE, GOLD, GREEN, INDIGO, INK, PINK, PURPLE, RED, STONE, TEAL, WHITE
from tools.art.rivals.bust import Bust
from tools.art.rivals.features import (
    LEFT,
    RIGHT,
    Expression,
    Eye,
    paint_brow,
    paint_eye,
    paint_feeling,
    paint_mouth,
    ring,
    star,
)

FLESH = GREEN[2:]
HAIR = (STONE[3], STONE[4], WHITE)
FELT = INDIGO[1:4]
EYES = Eye(47, 59, 5.5, 6, LEFT), Eye(69, 59, 5, 6, RIGHT)


def paint(bust: Bust, face: Expression) -> None:
    _shawl(bust)
    for x, y in ((24, 74), (85, 68), (20, 62), (87, 57), (25, 51)):
        bust.lay(bust.oval(x, y, 8, 8), HAIR, 2, cast=2)
        bust.mark(bust.stroke(x - 3, y + 2, x - 2, y - 4, x + 4, y - 2, x + 1, y + 2), STONE[3])
    bust.lay(bust.blob(30, 38, 82, 38, 85, 72, 76, 84, 72, 98, 56, 96, 44, 86, 27, 76), FLESH)
    bust.mark(bust.oval(39, 73, 4.5, 3), PINK[1])
    bust.mark(bust.stroke(48, 73, 44, 78, 46, 84) | bust.stroke(60, 91, 64, 92, 68, 90), GREEN[2])
    _hat(bust)
    for eye in EYES:
        paint_eye(bust, eye, face, GOLD[1:], PURPLE[2], droop=0.25)
        bust.mark(ring(bust.oval(eye.x, eye.y + 1, 10, 9.5)), RED[1])
        paint_brow(bust, eye, face, WHITE)
    bust.mark(bust.stroke(37, 59, 30, 56), RED[1])
    teeth = paint_mouth(bust, 60, 81, 11, face)
    bust.mark(teeth & (bust.coordinates()[0] % 9 > 3), RED[0])
    nose = bust.blob(56, 62, 64, 62, 80, 68, 85, 80, 85, 80, 72, 75, 56, 76)
    bust.lay(nose, FLESH, 2, cast=2)
    bust.coat(bust.box(55, 62, 5, 8), (GREEN[3],) * 3)
    bust.inlay(bust.oval(74, 67, 1.5, 1.5), GREEN[2])
    _teacup(bust)
    paint_feeling(bust, face, 100, 28)


def _shawl(bust: Bust) -> None:
    shawl = bust.lay(bust.blob(8, 126, 14, 86, 50, 76, 88, 88, 98, 126), PINK, 5)
    columns, rows = bust.coordinates()
    bust.mark(shrunk(shawl, 2) & ((rows + abs(columns % 6 - 3)) % 7 == 0), PINK[0])
    bust.lay(bust.shard(40, 84, 78, 84, 66, 112, 54, 112), FELT, 2, cast=0)
    for x, y in ((42, 90), (46, 95), (51, 99), (72, 98), (57, 102), (67, 102), (62, 103)):
        bust.inlay(bust.oval(x, y, 2.2, 2.2), WHITE)


def _hat(bust: Bust) -> None:
    brim = bust.blob(2, 50, 14, 34, 56, 30, 96, 32, 110, 46, 84, 45, 56, 43, 28, 47)
    bust.lay(brim, FELT, 3, cast=4)
    tip = 30, 13, 14, 22, 14, 22, 24, 2
    cone = bust.blob(32, 38, 32, 38, 40, 18, *tip, 54, 0, 70, 16, 80, 36, 80, 36, 56, 40)
    bust.lay(cone, FELT, 5, cast=0)
    bust.coat(bust.stroke(30, 32, 56, 35, 82, 30, width=7), PINK, 4, on=cone)
    bust.inlay(bust.shard(48, 12, 57, 11, 59, 20, 50, 21), TEAL[2])
    bust.mark(bust.stroke(46, 16, 50, 16) | bust.stroke(56, 15, 60, 15), WHITE)
    bust.inlay(star(bust, 13, 26, 4), GOLD[2])
    for across, down in ((0, -5), (5, -2), (3, 4), (-3, 4), (-5, -2)):
        bust.inlay(bust.oval(74 + across, 29 + down, 3, 3), WHITE)
    bust.inlay(bust.oval(74, 29, 2.5, 2.5), GOLD[2])


def _teacup(bust: Bust) -> None:
    china = (STONE[4], WHITE, WHITE)
    newt = bust.oval(97, 90, 5, 6) | bust.oval(94, 84, 2.5, 2.5) | bust.oval(100, 84, 2.5, 2.5)
    bust.lay(newt, GOLD[:3], 1)
    bust.mark(bust.box(93, 83, 2, 2) | bust.box(99, 83, 2, 2) | bust.box(95, 88, 4, 1), INK)
    bust.lay(bust.blob(78, 120, 84, 104, 104, 106, 100, 120), FLESH, 2)
    bust.lay(bust.oval(96, 105, 13, 2.5), china, 1)
    cup = bust.lay(bust.oval(96, 92, 10.5, 12) & bust.box(80, 92, 32, 12), china, 2)
    bust.mark(cup & bust.box(80, 95, 32, 2), BLUE[3])
