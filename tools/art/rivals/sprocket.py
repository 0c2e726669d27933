"""Sprocket: a brass commuter in a bowler hat, with a key in his back."""

from game.match.banter import Mood
from tools.art.masks import edge, grown, moved
from tools.art.palette import (
    EARTH,
    GOLD,
    INK,
    NIGHT,
    RED,
    STEEL,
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
    lid_of,
    paint_feeling,
    paint_mouth,
    ring,
)

BRASS = EARTH[3:]
FELT = STEEL[1:]
LINEN = (STONE[4], WHITE, WHITE)
EYES = Eye(50, 55, 5.5, 7, LEFT), Eye(72, 55, 5, 7, RIGHT)


def paint(bust: Bust, face: Expression) -> None:
    _key(bust)
    _body(bust)
    bust.lay(bust.box(84, 49, 8, 16, 2), STONE[2:], 2)
    bust.lay(bust.box(27, 34, 61, 51, 5), BRASS, 4)
    bust.mark(bust.box(34, 36, 1, 47), EARTH[3])
    _cog(bust, 26, 58)
    for x, y in ((38, 80), (82, 79), (31, 78), (31, 42)):
        bust.mark(bust.box(x, y, 2, 2), EARTH[2])
    _screen(bust, face)
    paint_mouth(bust, 61, 76, 8, face)
    droop = round(-face.smile)
    for side in (LEFT, RIGHT):
        tip = 61 + 23 * side, 68 + droop
        corners = (61, 66, 61 + 9 * side, 65, 61 + 15 * side, 72, *tip, *tip, 61 + 16 * side, 78)
        bust.lay(bust.blob(*corners, 61, 73), STONE[2:], 2, cast=2)
    _hat(bust)
    _watch(bust)
    paint_feeling(bust, face, 97, 42)


def _key(bust: Bust) -> None:
    bust.lay(bust.stroke(14, 86, 34, 98, width=5), GOLD[1:], 1)
    bows = bust.oval(15, 78, 8, 8) | bust.oval(9, 92, 8, 8)
    bust.lay(bows & ~bust.oval(15, 77, 3.5, 3.5) & ~bust.oval(8, 93, 3.5, 3.5), GOLD[1:], 2)


def _body(bust: Bust) -> None:
    coat = bust.lay(bust.box(23, 91, 70, 40, 7), FELT, 4)
    bust.mark(coat & (bust.coordinates()[0] % 6 == 0), STEEL[3])
    bust.lay(bust.box(50, 82, 18, 10), STONE[2:], 2)
    bust.lay(bust.shard(45, 90, 74, 90, 64, 112, 55, 112), LINEN, 2, cast=0)
    bust.lay(bust.shard(56, 93, 63, 93, 61, 98, 64, 112, 55, 112, 58, 98), TEAL[1:], 1, cast=2)
    bust.lay(bust.shard(45, 90, 55, 112, 47, 112, 39, 101, 43, 99, 38, 94), FELT, 1)
    bust.lay(bust.shard(74, 90, 64, 112, 72, 112, 79, 101, 76, 99, 80, 94), FELT, 1)


def _cog(bust: Bust, x: int, y: int) -> None:
    teeth = bust.box(x - 2, y - 10, 5, 21) | bust.box(x - 8, y - 2, 17, 5)
    teeth |= bust.stroke(x - 6, y - 7, x + 6, y + 7, width=4)
    teeth |= bust.stroke(x - 6, y + 7, x + 6, y - 7, width=4)
    bust.lay(bust.oval(x, y, 6.5, 8) | teeth, STONE[2:], 1)
    bust.inlay(bust.oval(x, y, 2, 2.5), GOLD[2])


def _screen(bust: Bust, face: Expression) -> None:
    screen, rows = bust.box(39, 43, 44, 25, 3), bust.coordinates()[1]
    bust.inlay(screen, NIGHT)
    bust.mark(edge(screen, 0, 3), TEAL[0])
    for eye in EYES:
        lamp = bust.oval(eye.x, eye.y, eye.across, eye.down)
        if face.mood is Mood.FOND:
            lamp = edge(moved(lamp, 0, 3), 0, -3) & (rows < eye.y + 3)
        elif face.mood is Mood.BEATEN:
            lamp = bust.stroke(eye.x - 4, 51, eye.x + 4, 59, width=2)
            lamp |= bust.stroke(eye.x - 4, 59, eye.x + 4, 51, width=2)
        elif face.mood is Mood.SHOCKED:
            lamp = ring(grown(lamp), 2) | bust.box(eye.x, eye.y - 1, 2, 2)
        else:
            lamp &= ~lid_of(bust, eye, face, 0.3) & ~bust.oval(eye.x + 2, eye.y + 1, 2, 3)
        glow, light = (RED[1], RED[3]) if face.mood is Mood.CROSS else (TEAL[1], TEAL[3])
        bust.mark(grown(lamp), glow)
        bust.mark(lamp, light)
    if face.mood is not Mood.SHOCKED:
        bust.mark(ring(bust.oval(72, 55, 10, 10), 2), GOLD[2])
    bust.mark(bust.stroke(82, 58, 88, 76, 84, 92), GOLD[2])


def _hat(bust: Bust) -> None:
    crown = bust.lay(bust.blob(33, 36, 33, 36, 31, 12, 56, 2, 82, 12, 81, 36, 81, 36), FELT, 6)
    bust.coat(bust.box(0, 25, 112, 6), TEAL[1:], 5, on=crown)
    bust.inlay(bust.shard(39, 17, 47, 15, 49, 27, 41, 28), WHITE)
    bust.mark(bust.stroke(41, 20, 46, 19) | bust.stroke(42, 23, 46, 22), RED[2])
    bust.lay(bust.blob(18, 25, 30, 32, 84, 32, 96, 25, 97, 36, 80, 39, 34, 39, 17, 36), FELT, 2)


def _watch(bust: Bust) -> None:
    bust.lay(bust.box(91, 100, 13, 14), FELT, 2)
    bust.lay(bust.oval(98, 99, 9, 7), BRASS, 2)
    bust.lay(bust.box(96, 73, 5, 5, 1), GOLD[1:], 1)
    bust.lay(bust.oval(98, 87, 10.5, 10.5), GOLD[1:], 2)
    bust.inlay(bust.oval(98, 87, 7, 7), WHITE)
    bust.mark(bust.box(98, 82, 1, 6) | bust.stroke(98, 87, 102, 89), INK)
