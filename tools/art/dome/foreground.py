"""What hangs nearest of all: the dome's own girders, and the tops of the tallest palms."""

from tools.art.canvas import Canvas, Point
from tools.art.dome.colours import EYE, GLASS, LEAF, METAL
from tools.art.dome.garden import frond
from tools.art.masks import edge
from tools.art.palette import INK, NIGHT
from tools.art.sheet import Animation

SIZE = 64, 120
SHADED_LEAF = (INK, NIGHT, LEAF[0], LEAF[1], LEAF[1])


def silhouettes() -> Animation:
    return Animation(
        [_girders((30, 60)), _fronds(), _girders((20, 46)), _fronds().cropped(12, 0, *SIZE)]
    )


def _girders(hub: Point) -> Canvas:
    frame = Canvas(*SIZE)
    for end in ((-8, -4), (-8, hub[1]), (-8, SIZE[1] + 4)):
        frame.line([hub, end], GLASS[0], 7)
    frame.ellipse(*hub, 10, 10, GLASS[0])
    frame.fill(edge(frame.solid, 0, -2), GLASS[1]).fill(edge(frame.solid, 0, -1), GLASS[2])
    frame.ellipse(*hub, 6, 6, INK).ellipse(*hub, 4, 4, METAL[2]).ellipse(*hub, 2, 2, EYE[2])
    return frame.outlined()


def _fronds() -> Canvas:
    frame = Canvas(*SIZE)
    for angle, length in ((-1.15, 52), (-0.6, 58), (0.95, 52), (0.4, 56), (-0.1, 60)):
        frame.paste(frond(frame, -4, 48, angle, length, SHADED_LEAF), 0, 0)
    return frame
