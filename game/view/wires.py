"""The dotted wire that leads from a switch to the gates that it opens."""

from functools import lru_cache

from pygame import Rect

from game.rules.grid import Cell
from game.view.sprites import Animation
from game.view.style import GOLD, GREEN, ICE, INK, PINK, Colour, Point
from game.view.surfaces import encoded, keyed

WIRE_ROWS = 12
"""It is drawn for no more than this many, which is more than the screen shows."""
COLOURS = GOLD, ICE, PINK, GREEN
DOT, SPACING = 3, 8
SOCKET = 7
"""In pixels. A wire ends in one on each gate's edge."""


def colour_of(plate: Cell) -> Colour:
    """Switches that are side by side, or one behind the other, differ."""
    return COLOURS[(plate[0] + plate[1]) % len(COLOURS)]


@lru_cache(maxsize=24)
def wire(gates: tuple[Cell, ...], tile_size: Point, colour: Colour, *, live: bool) -> Animation:
    """It is anchored on the switch, from which the gates are offsets. Live, it is unbroken."""
    dots: list[Rect] = []
    for gate in gates:
        dots += _dots_to(gate, tile_size, DOT if live else SPACING)
    whole = Rect(0, 0, 1, 1).unionall(dots).inflate(2, 2)
    picture = keyed(whole.size)
    for dot in dots:
        picture.fill(INK, dot.inflate(2, 2).move(-whole.x, -whole.y))
    for dot in dots:
        picture.fill(colour, dot.move(-whole.x, -whole.y))
    return Animation((encoded(picture),), (-whole.x, -whole.y), 1, {})


def _dots_to(gate: Cell, tile_size: Point, spacing: int) -> list[Rect]:
    """Along the switch's lane, and then along the edge of the gate's row."""
    (width, height), (across, along) = tile_size, gate
    along = max(-WIRE_ROWS, min(WIRE_ROWS, along))
    x = across * width
    y = -along * height + (-height if along < 0 else height) // 2
    up_the_lane = [(0, one) for one in _every(spacing, y) if abs(one) >= height // 3]
    along_the_edge = [(one, y) for one in _every(spacing, x)]
    dots = [Rect(0, 0, DOT, DOT).move_to(center=at) for at in up_the_lane + along_the_edge]
    return [*dots, Rect(0, 0, SOCKET, SOCKET).move_to(center=(x, y))]


def _every(spacing: int, end: int) -> range:
    return range(0, end, spacing if end > 0 else -spacing)
