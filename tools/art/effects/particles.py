"""Puffs, sparks and scraps."""

from tools.art.canvas import Canvas
from tools.art.effects.cel import Cel, animate, around
from tools.art.effects.paints import DUST, SMOKE, SWIFT
from tools.art.effects.pieces import twinkles
from tools.art.palette import BLUE, GOLD, GREEN, INK, PINK, PURPLE, TEAL, faded
from tools.art.sheet import Sheet

SCRAPS = (
    ("aaa\naab\nabb", GOLD),
    ("aa\naab\n.bb", PINK),
    ("aaab\nabbb", BLUE[:4]),
    ("..aa\naabb\nbb", GREEN[:4]),
    ("aa\nab\nab\nbb", PURPLE),
    (".a\naab\n.b", TEAL),
)
SHADOW_ALPHA = 100


def _dust(cel: Cel, frame: int) -> None:
    spread, radius = ((3, 2.6), (5, 3.4), (7, 3), (8, 2.4), (9, 1.4))[frame]
    for side in (-1, 1):
        outer, inner = side * spread - 0.5j * frame, side * spread * 0.45 + 1.5j
        cel.cloud([(inner, radius * 0.65), (outer, radius)], DUST, max(0, frame - 2) * 0.3)


def _step(cel: Cel, frame: int) -> None:
    radius, hollow = ((1.8, 0), (2.8, 0), (2.6, 0.45), (1.5, 0.4))[frame]
    cel.cloud([(-0.5 - 0.5j, radius)], DUST, hollow)


def _smoke(cel: Cel, frame: int) -> None:
    spread = (1.5, 2.6, 3.4, 4, 4.6, 5.2)[frame]
    radius = (3, 4.4, 4.6, 4, 3.2, 2)[frame]
    places = around(3, spread, 0.72 + frame * 0.02)
    puffs = [(at - 0.5, radius - index * 0.35) for index, at in enumerate(places)]
    cel.cloud(puffs, SMOKE, max(0, frame - 2) * 0.22)


def _spark(cel: Cel, frame: int) -> None:
    cel.twinkle(0, (2, 2, 1, 0)[frame], GOLD[(3, 2, 1, 0)[frame]])


def _pickup(cel: Cel, frame: int) -> None:
    if frame < 3:
        cel.paint(cel.ring(0, 5.5 + 3 * frame, 3 - frame), GOLD[3])
    if frame < 4:
        reach = (7, 11, 7, 4)[frame]
        cel.glow(cel.star(0, 4, reach, reach * 0.27), SWIFT[1:])
    if frame > 1:
        places = [at - (frame - 2) * 1j for at in around(5, 6 + frame, 0.05)]
        twinkles(cel, places, (3, 3, 2, 1)[frame - 2], SWIFT)


def _confetti(cel: Cel, frame: int) -> None:
    grid, ramp = SCRAPS[frame]
    cel.stamp(Canvas.from_grid(grid, {"a": ramp[-1], "b": ramp[-2]}), 0)


def _shadow(cel: Cel, _frame: int) -> None:
    cel.paint(cel.disc(-0.5, 9.2, 0.38), faded(INK, SHADOW_ALPHA))


def particles() -> Sheet:
    return {
        "dust": animate(_dust, (23, 11), 5),
        "step": animate(_step, (6, 6), 4),
        "smoke": animate(_smoke, (16, 16), 6, 4),
        "spark": animate(_spark, (5, 5), 4, 2),
        "pickup": animate(_pickup, (27, 29), 6),
        "confetti": animate(_confetti, (4, 4), len(SCRAPS), 4),
        "shadow": animate(_shadow, (18, 7), 1),
    }
