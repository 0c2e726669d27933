"""Small things that several effects throw about."""

from collections.abc import Iterable
from math import sin, tau

from tools.art.canvas import Canvas, Mask
from tools.art.effects.cel import Cel, around, curve
from tools.art.items.drawings import Drawing
from tools.art.palette import Ramp
from tools.art.placing import inked


def sprite(grid: str) -> Canvas:
    """Outlined, from rows parted by white space and lettered like the items."""
    return inked(Drawing(tuple(grid.split())).picture)


STAR = sprite("..Y.. YYWGG .YGG. .G.g.")
BIG_STAR = sprite("...Y... ..YWG.. YYWWYGG .YYYGG. ..YGG.. .YG.Gg. .G...g.")
ROCK = sprite(".FFf. FFffE FfEEe fEEee .eed.")
PEBBLE = sprite("FFf fEe .e.")
WEIGHT = sprite(".hHh. hHWHV hHHhV VhhVv .VVv.")


def thrown(speeds: Iterable[complex], time: float, gravity: float = 1) -> list[complex]:
    return [speed * time + gravity * time * time * 1j for speed in speeds]


def scatter(cel: Cel, places: Iterable[complex], radius: float, ramp: Ramp) -> None:
    """Bright drops or embers."""
    centres = (complex(round(at.real), round(at.imag)) for at in places)
    cel.glow(cel.union(cel.disc(at, radius) for at in centres), ramp)


def twinkles(cel: Cel, places: Iterable[complex], reach: int, ramp: Ramp) -> None:
    """Every other one is smaller, which keeps a ring of them from looking mechanical."""
    for index, at in enumerate(places):
        cel.twinkle(at, reach - index % 2, ramp[1])


def tongue(cel: Cel, root: complex, tip: complex, radius: float, phase: float) -> Mask:
    """A flame, round at the root and wavering toward the tip."""
    sway = (tip - root) / abs(tip - root) * 1j * radius * 0.45
    path = curve(lambda t: root + (tip - root) * t + sway * t * sin((t - phase) * tau), 0, 1)
    return cel.stroke(path, radius, radius * 0.85, radius * 0.45, 0.5)


def crystal(cel: Cel, root: complex, tip: complex, radius: float, ramp: Ramp) -> None:
    """A pointed shard with a lit and a shaded face. The ramp is rim, shade, body, light."""
    rim, shade, body, light = ramp
    side = (tip - root) / abs(tip - root) * 1j * radius
    lit = side if side.real + side.imag < 0 else -side
    waist = root + (tip - root) * 0.35
    ridge = cel.stroke([root, tip], 0.6)
    cel.glow(cel.polygon([root, waist + lit, tip, waist - lit]) | ridge, (rim, shade))
    cel.paint(cel.polygon([root, waist + lit, tip]), body)
    cel.paint(ridge, light)


def snowflake(cel: Cel, radius: float, turn: float) -> Mask:
    arms = around(6, radius, turn + 0.25)
    barbs = ([arm * (0.8 + 0.27j), arm * 0.55, arm * (0.8 - 0.27j)] for arm in arms)
    return cel.union(cel.stroke(path, 0.65) for path in (*([0, arm] for arm in arms), *barbs))


def shield(cel: Cel, size: float) -> Mask:
    """A pointed shield that reaches `size` above and below the anchor."""
    right = [-1j, 0.35 - 0.8j, 0.85 - 0.8j, 0.85 + 0.1j, 0.55 + 0.65j, 1.1j]
    left = [-corner.conjugate() for corner in reversed(right)]
    return cel.polygon([corner * size for corner in (*right, *left)])
