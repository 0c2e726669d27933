"""Boggs: a warty toad in a hard hat and a bright vest, with his mug of tea."""

from dataclasses import replace

from game.match.banter import Mood
from tools.art.palette import (
    BLUE,
    EARTH,
    GOLD,
    GREEN,
    INK,
    RED,
    STEEL,
    STONE,
    WHITE,
)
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
    star,
)

HIDE = EARTH[2:5]
THROAT = (EARTH[4], EARTH[5], EARTH[5])
EYES = Eye(39, 47, 8.5, 8.5, LEFT), Eye(77, 47, 8, 8, RIGHT)


def paint(bust: Bust, face: Expression) -> None:
    _body(bust)
    head = bust.blob(24, 36, 90, 36, 102, 62, 104, 84, 80, 96, 34, 96, 8, 84, 12, 60)
    bust.lay(head, HIDE, 5)
    bust.coat(bust.oval(60, 92, 42, 19), THROAT, 4, on=head)
    bust.mark(bust.stroke(42, 89, 60, 93, 80, 88), EARTH[3])
    for x, y, size in ((19, 64, 2.5), (26, 68, 1.6), (17, 73, 1.6), (94, 63, 2), (88, 66, 1.4)):
        bust.mark(bust.oval(x + 1, y + 1, size, size), EARTH[2])
        bust.mark(bust.oval(x, y, size, size), EARTH[4])
    _hat(bust, face)
    for eye in EYES:
        bust.lay(bust.oval(eye.x, eye.y, eye.across + 3.5, eye.down + 3.5), HIDE, 2)
        paint_eye(bust, eye, face, GREEN[2:], EARTH[2], droop=0.45)
        paint_brow(bust, eye, face, STONE[4], 4)
    bust.mark(bust.box(55, 62, 2, 2) | bust.box(64, 62, 2, 2), INK)
    # Even at his happiest, his mouth has a long way to go.
    paint_mouth(bust, 59, 74, 31, replace(face, smile=face.smile * 1.6 - 5 + 3 * (face.smile > 3)))
    _mug(bust)
    paint_feeling(bust, face, 98, 30)


def _body(bust: Bust) -> None:
    body = bust.lay(bust.blob(2, 126, 4, 90, 56, 78, 106, 90, 108, 126), BLUE[:3], 4)
    for vest in (bust.box(17, 80, 30, 40), bust.box(68, 80, 27, 40)):
        bust.lay(vest & body, GREEN[2:], 2, cast=0)
        bust.inlay(vest & bust.box(0, 104, 112, 4), WHITE)
    bust.mark(bust.stroke(50, 94, 57, 104, 65, 94), RED[3])
    bust.lay(bust.oval(57, 106, 3.5, 3.5) | bust.box(57, 102, 9, 3), STONE[2:], 1)


def _hat(bust: Bust, face: Expression) -> None:
    shell = bust.lay(bust.blob(27, 36, 27, 36, 28, 12, 57, 3, 86, 12, 88, 36, 88, 36), GOLD[1:], 6)
    for rib in (bust.stroke(44, 9, 38, 18, 38, 32), bust.stroke(74, 9, 79, 18, 79, 32)):
        bust.mark(rib & shell, GOLD[1])
    bust.lay(bust.blob(16, 38, 22, 30, 92, 30, 100, 38, 58, 40), GOLD[1:], 2, cast=4)
    bust.lay(bust.oval(60, 20, 9.5, 9.5), STEEL[1:], 2)
    is_lit = face.mood is not Mood.BEATEN
    bust.inlay(bust.oval(60, 20, 6, 6), GOLD[3] if is_lit else STEEL[1])
    bust.mark(star(bust, 59, 19, 4), WHITE if is_lit else INK)


def _mug(bust: Bust) -> None:
    bust.mark(bust.stroke(99, 86, 104, 81, 101, 76, 107, 70, width=2), STONE[4])
    bust.lay(bust.box(86, 90, 20, 21, 2), (STONE[4], WHITE, WHITE), 3)
    bust.inlay(bust.oval(95.5, 91, 9, 2.2), EARTH[1])
    bust.mark(bust.box(95, 97, 3, 9) | bust.box(92, 100, 9, 3), GREEN[2])
    for y in (98, 103, 108):
        bust.lay(bust.oval(84, y, 6, 2.5), HIDE, 1, cast=0)
