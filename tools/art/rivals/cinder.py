"""Cinder: an ash-grey fox in a loud suit, with three aces."""

from dataclasses import replace

from tools.art.masks import grown, shrunk
from tools.art.palette import (
    GOLD,
    INK,
    NIGHT,
    RED,
    STONE,
    TEAL,
    WHITE,
)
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

FUR = STONE[2:]
BIB = (STONE[4], WHITE, WHITE)
SUIT = TEAL[1:]
EYES = Eye(46, 55, 6.5, 6, LEFT), Eye(68, 54, 5.5, 5.5, RIGHT)


def paint(bust: Bust, face: Expression) -> None:
    tail = bust.lay(bust.blob(30, 116, 2, 108, 0, 82, 8, 62, 8, 62, 20, 82, 32, 92), FUR, 3)
    bust.coat(bust.shard(0, 58, 22, 58, 22, 86, 14, 82, 11, 90, 6, 83, 0, 90), GOLD[:3], on=tail)
    _suit(bust)
    for ear in ((24, 48, 18, 4, 18, 4, 50, 30), (62, 28, 86, 2, 86, 2, 86, 46)):
        shape = bust.lay(bust.blob(*ear), FUR, 2)
        bust.coat(shrunk(shape, 4), (GOLD[0], GOLD[1], GOLD[1]), 2)
    cheeks = bust.shard(30, 52, 16, 66, 24, 67, 18, 75, 30, 76, 44, 86, 74, 84, 90, 66, 82, 52)
    head = bust.lay(bust.oval(55, 58, 28, 27) | cheeks, FUR, 4)
    bust.coat(bust.blob(10, 62, 36, 62, 54, 68, 70, 62, 96, 58, 80, 96, 30, 96), BIB, on=head)
    bust.lay(bust.blob(44, 74, 88, 70, 84, 82, 66, 91, 48, 86) & ~shrunk(head, 2), BIB, 2, cast=0)
    bust.coat(bust.blob(44, 72, 86, 70, 80, 82, 64, 88, 46, 84), (WHITE,) * 3)
    _hat(bust)
    for eye in EYES:
        paint_eye(bust, eye, face, GOLD[1:], STONE[2], droop=0.35)
        paint_brow(bust, eye, face, INK)
    teeth = paint_mouth(bust, 62, 76, 18, replace(face, smirk=-face.smirk))
    bust.mark(teeth & bust.box(53, 60, 4, 22), GOLD[2])
    snout = bust.blob(54, 58, 64, 60, 90, 63, 94, 70, 80, 73, 58, 71)
    bust.mark(grown(snout) & (bust.coordinates()[0] > 64), INK)
    bust.coat(snout, FUR, 1)
    bust.lay(bust.oval(91, 65, 5, 4), (INK, NIGHT, STONE[3]), 1, cast=0)
    _cards(bust)
    paint_feeling(bust, face, 98, 46)


def _suit(bust: Bust) -> None:
    coat = bust.lay(bust.blob(16, 126, 18, 90, 54, 80, 88, 90, 92, 126), SUIT, 4)
    bust.mark(coat & (bust.coordinates()[0] % 5 == 0), TEAL[1])
    bust.lay(bust.shard(42, 82, 72, 82, 62, 112, 52, 112), STONE[:3], 2, cast=0)
    bust.lay(bust.shard(54, 91, 61, 91, 59, 96, 63, 112, 52, 112, 56, 96), GOLD[:3], 1)
    bust.lay(bust.shard(42, 83, 52, 112, 42, 112, 27, 94, 36, 96, 33, 86), SUIT, 2)
    bust.lay(bust.shard(72, 84, 63, 112, 70, 112, 83, 95, 76, 96, 79, 88), SUIT, 2)


def _hat(bust: Bust) -> None:
    crown = bust.blob(35, 38, 35, 38, 36, 12, 48, 14, 54, 19, 62, 11, 72, 12, 77, 34, 77, 34)
    bust.lay(crown, SUIT, 5)
    bust.coat(bust.stroke(30, 32, 56, 32, 82, 27, width=7), STONE[:3], on=crown)
    bust.lay(bust.blob(41, 33, 32, 22, 28, 8, 28, 8, 42, 18), GOLD[:3], 1, cast=2)
    brim = bust.blob(14, 36, 34, 37, 66, 34, 98, 26, 92, 38, 60, 43, 26, 46)
    bust.lay(brim, SUIT, 2, cast=4)


def _cards(bust: Bust) -> None:
    fan = (
        ((80, 88, 89, 82, 99, 99, 91, 104), (87, 89)),
        ((90, 80, 101, 80, 101, 101, 91, 101), (95, 86)),
        ((100, 82, 110, 87, 102, 105, 93, 101), (103, 90)),
    )
    for corners, (x, y) in fan:
        bust.lay(bust.shard(*corners), BIB, 1, cast=0)
        bust.mark(bust.shard(x, y - 3, x + 2, y, x, y + 3, x - 2, y), RED[2])
    fist(bust, 96, 106, FUR)
