"""Projectiles, each pointing eight ways: east first, then anticlockwise."""

from tools.art.canvas import Canvas
from tools.art.effects.cel import Cel, Painter, animate, polar
from tools.art.effects.paints import FIRE, FROST
from tools.art.effects.pieces import WEIGHT, crystal, sprite, tongue
from tools.art.palette import EARTH, GOLD, INK, WHITE
from tools.art.sheet import Sheet

HEADINGS = 8
SIZE = (17, 17)

ARROW = (
    sprite("""
        HH........W....
        .HHh......WWW..
        ..FFFFFFFFWWWWW
        .hhV......443..
        hV........3....
    """),
    sprite("""
        .......WWWW
        ........WW4
        ........F43
        .......F..3
        ......F....
        .....F.....
        ..H.F......
        .HHF.......
        HHFhV......
        ..hV.......
        ..V........
    """),
)
BOLT = (
    sprite("""
        hh.....WW....
        hHHHHHHWWWW..
        .WWWWWWWWWWWW
        VhhhhhhW443..
        VV.....33....
    """),
    sprite("""
        .....WWWWWW
        ......WWWW4
        ......HWW43
        .....HWh443
        ....HWh..33
        ...HWh....3
        .hHWh......
        hhWh.......
        ..VV.......
        ..V........
        ...........
    """),
)


def _heading(frame: int) -> complex:
    return polar(1, -frame / HEADINGS)


def _drawn(east: Canvas, north_east: Canvas) -> Painter:
    def paint(cel: Cel, frame: int) -> None:
        quarters, slanted = divmod(frame, 2)
        cel.stamp((north_east if slanted else east).turned(quarters), 0)

    return paint


def _bolas(cel: Cel, frame: int) -> None:
    heading = _heading(frame)
    left, knot, right = (place * heading for place in (2 - 4.5j, -6, 2 + 4.5j))
    cel.glow(cel.stroke([left, knot, right], 0.6), (INK, EARTH[5]))
    cel.stamp(WEIGHT, left)
    cel.stamp(WEIGHT, right)


def _fireball(cel: Cel, frame: int) -> None:
    heading = _heading(frame)
    head = 3 * heading
    tails = (tongue(cel, head, tip * heading, 4, 0) for tip in (-8, -5 + 4j, -5 - 4j))
    cel.glow(cel.union(tails) | cel.disc(head, 4.5), FIRE[:4])
    cel.glow(cel.disc(head, 2.2), (GOLD[3], WHITE))


def _icicle(cel: Cel, frame: int) -> None:
    crystal(cel, -7 * _heading(frame), 7 * _heading(frame), 3.4, FROST)


def shots() -> Sheet:
    painters = {
        "bow": _drawn(*ARROW),
        "crossbow": _drawn(*BOLT),
        "bolas": _bolas,
        "fireball": _fireball,
        "icicle": _icicle,
    }
    return {f"{name}_shot": animate(painter, SIZE, HEADINGS) for name, painter in painters.items()}
