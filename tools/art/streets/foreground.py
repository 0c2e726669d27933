"""Dark shapes that sweep by close to the eye. Each hangs from the left edge of the screen."""

from tools.art.canvas import Canvas
from tools.art.masks import edge, shrunk
from tools.art.palette import INK, NIGHT
from tools.art.shapes import box_mask
from tools.art.sheet import Animation
from tools.art.streets.colours import COLD_NEON, HOT_NEON, LAMPLIGHT, LEAVES

SIZE = 76, 90
"""Small, since the shop fronts behind them are the point of the place."""


def foreground() -> Animation:
    return Animation([_signal(), _wires(), _prowler(), _lanterns()])


def _rim_lit(shape: Canvas) -> Canvas:
    solid = shape.solid
    shape.fill(solid, INK).fill(shrunk(solid, 2), NIGHT)
    return shape.fill(edge(solid, 1, 0), HOT_NEON[3]).fill(edge(solid, 0, -1), COLD_NEON[3])


def _signal() -> Canvas:
    shape = Canvas(*SIZE).rect(0, 12, 52, 5, INK).line([(-3, 40), (26, 15)], INK, 3)
    shape.rect(42, 16, 4, 8, INK).fill(box_mask(shape, 34, 22, 20, 48, 3), INK)
    _rim_lit(shape)
    for y, colour in ((32, HOT_NEON[1]), (46, LAMPLIGHT[1]), (60, COLD_NEON[4])):
        shape.ellipse(43.5, y, 6, 6, INK).ellipse(43.5, y + 1, 4.4, 4.4, colour)
    return shape.ellipse(43, 60, 2, 2, COLD_NEON[5])


def _wires() -> Canvas:
    """A pole's arm, with pigeons asleep on it."""
    shape = Canvas(*SIZE).rect(0, 40, 64, 5, INK).line([(-3, 74), (36, 43)], INK, 4)
    shape.line([(60, 36), (44, 20), (22, 9), (-2, 4)], INK, 2).rect(57, 32, 6, 8, INK)
    for x in (12, 27, 44):
        shape.ellipse(x, 34, 5, 6, INK).ellipse(x + 2, 26, 3, 3, INK).rect(x + 4, 26, 3, 1, INK)
        shape.polygon([(x - 3, 36), (x - 7, 49), (x - 2, 47)], INK)
    return _rim_lit(shape)


def _prowler() -> Canvas:
    """A cat on a hoist's beam."""
    shape = Canvas(*SIZE).rect(0, 50, 66, 7, INK).line([(-4, 86), (30, 55)], INK, 5)
    shape.ellipse(30, 35, 14, 6, INK).ellipse(47, 30, 6.5, 5.5, INK)
    for hip, paw in ((20, 15), (22, 25), (38, 35), (40, 46)):
        shape.line([(hip, 36), (paw, 50)], INK, 4)
    shape.polygon([(41, 28), (42, 20), (47, 26)], INK).polygon([(48, 26), (53, 20), (53, 29)], INK)
    shape.line([(18, 34), (11, 27), (10, 17), (14, 12)], INK, 3)
    return _rim_lit(shape).rect(44, 29, 2, 2, LEAVES[3]).rect(49, 29, 2, 2, LEAVES[3])


def _lanterns() -> Canvas:
    shape = Canvas(*SIZE).line([(-4, 30), (64, 8)], INK, 4)
    hung = ((18, 44), (48, 34))
    for x, y in hung:
        shape.rect(x - 1, y - 20, 2, 40, INK).ellipse(x, y, 10, 11, INK)
        shape.rect(x - 4, y - 13, 9, 26, INK)
    _rim_lit(shape)
    for x, y in hung:
        for radius, colour in ((8.6, HOT_NEON[1]), (6, HOT_NEON[3]), (2.6, HOT_NEON[4])):
            shape.ellipse(x, y, radius, 9, colour)
        for rib in (-5, 0, 5):
            shape.rect(x - 7, y + rib, 15, 1, HOT_NEON[1])
    return shape
