"""Roxy: the champion, in her crown and a studded jacket, chewing gum."""

from game.match.banter import Mood
from tools.art.palette import (
    EARTH,
    GOLD,
    INK,
    PINK,
    PURPLE,
    RED,
    SNOW,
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
    ring,
    star,
)

FLESH = (EARTH[3], EARTH[4], EARTH[4])
HAIR = SNOW[2:]
LEATHER = STONE[:3]
EYES = Eye(48, 58, 7, 6.5, LEFT), Eye(70, 58, 6, 6, RIGHT)


def paint(bust: Bust, face: Expression) -> None:
    _bunches(bust)
    _jacket(bust)
    bust.lay(bust.oval(57, 48, 30, 28), HAIR, 4)
    bust.lay(bust.blob(33, 36, 82, 36, 84, 66, 76, 82, 61, 91, 42, 82, 32, 68), FLESH)
    bust.lay(bust.oval(31, 64, 4, 6), FLESH, 1, cast=0)
    bust.inlay(ring(bust.oval(30, 76, 5.5, 7), 2), GOLD[2])
    parting = 78, 44, 68, 34, 68, 34, 54, 45, 36, 47
    fringe = bust.blob(28, 62, 28, 62, 26, 28, 56, 14, 86, 26, 87, 60, 87, 60, *parting)
    bust.lay(fringe, HAIR, 3)
    bust.coat(bust.stroke(66, 27, 52, 38, 33, 43, width=4), PINK, on=fringe)
    bust.mark(bust.stroke(58, 26, 42, 30, 34, 38) | bust.stroke(72, 30, 80, 38, 83, 48), SNOW[2])
    bust.mark(star(bust, 42, 71, 4), PINK[1])
    for eye in EYES:
        paint_eye(bust, eye, face, PINK, PURPLE[1], droop=0.42)
        corner = eye.x + round(eye.across) * eye.side
        bust.mark(bust.stroke(corner, eye.y - 1, corner + 3 * eye.side, eye.y - 4, width=2), INK)
        paint_brow(bust, eye, face, INK)
    bust.mark(bust.stroke(62, 66, 64, 70, 60, 70), EARTH[2])
    paint_mouth(bust, 60, 77, 9, face)
    if face.mood is Mood.CALM and not face.gape:
        bust.lay(bust.oval(68, 78, 9, 8.5), PINK, 2, cast=2)
        bust.mark(bust.oval(65, 74, 2, 1.5), WHITE)
    # Whoever beats her gets the crown.
    if face.mood is not Mood.FOND:
        _crown(bust)
    paint_feeling(bust, face, 98, 92)


def _bunches(bust: Bust) -> None:
    left = (36, 28, 20, 12, 2, 26, 2, 56, 12, 68, 6, 84, 6, 84, 26, 70, 24, 46)
    right = (78, 28, 92, 12, 110, 26, 110, 52, 101, 62, 106, 74, 106, 74, 88, 64, 90, 44)
    dye = bust.shard(0, 62, 8, 54, 14, 60, 22, 52, 92, 50, 98, 56, 104, 48, 112, 54, 112, 90, 0, 90)
    for corners in (left, right):
        bunch = bust.lay(bust.blob(*corners), HAIR, 4)
        bust.coat(dye, PINK, on=bunch)
    bust.mark(bust.stroke(26, 26, 12, 28, 11, 48) | bust.stroke(88, 26, 100, 28, 100, 44), SNOW[2])
    for x in (31, 83):
        bust.lay(bust.oval(x, 29, 4, 5), GOLD[1:], 1)


def _jacket(bust: Bust) -> None:
    bust.lay(bust.blob(12, 126, 14, 92, 56, 86, 98, 92, 102, 126), LEATHER, 4)
    bust.lay(bust.shard(44, 92, 74, 92, 70, 112, 48, 112), PINK, 2, cast=0)
    bust.lay(bust.blob(49, 76, 67, 76, 69, 96, 59, 101, 47, 96), FLESH, 2)
    bust.inlay(bust.stroke(48, 94, 58, 108, 69, 94), GOLD[2])
    bust.lay(bust.oval(59, 107, 5.5, 5.5), GOLD[1:], 2)
    bust.lay(bust.shard(47, 86, 34, 82, 28, 94, 38, 98, 35, 102, 47, 112), LEATHER, 2)
    bust.lay(bust.shard(70, 86, 82, 82, 88, 94, 79, 98, 82, 102, 71, 112), LEATHER, 2)
    for x, y in ((20, 101), (25, 98), (34, 89), (39, 91), (78, 91), (82, 89), (90, 98), (94, 101)):
        bust.mark(star(bust, x, y, 2), GOLD[2])


def _crown(bust: Bust) -> None:
    points = (42, 26, 36, 8, 47, 15, 53, 2, 62, 13, 72, 4, 73, 22, 58, 22)
    crown = bust.lay(bust.shard(*points), GOLD[1:], 2)
    bust.mark(crown & bust.stroke(40, 22, 56, 18, 74, 18), GOLD[0])
    bust.inlay(bust.oval(55, 15, 2, 2.5), RED[2])
    for x, y in ((36, 7), (53, 3), (72, 4)):
        bust.inlay(bust.oval(x, y, 1.8, 1.8), WHITE)
