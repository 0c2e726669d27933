"""What the three layers of scenery share: where the track lies, and fading with depth."""

from collections import defaultdict

from tools.art.canvas import Canvas, Point
from tools.art.cave.layout import TRACK_LEFT, TRACK_RIGHT
from tools.art.dome.colours import GLASS, HAZE
from tools.art.light import wash
from tools.art.palette import CLEAR, Colour
from tools.art.placing import paste_wrapped
from tools.art.screen import SCREEN_WIDTH
from tools.art.sheet import Animation

LEFT, RIGHT = -1, 1
DISSOLVE = 8


class Layer:
    """It wraps from top to bottom."""

    def __init__(self, height: int, colour: Colour = CLEAR) -> None:
        self.canvas = Canvas(SCREEN_WIDTH, height, colour)
        self._marks: defaultdict[str, list[Point]] = defaultdict(list)

    def put(self, piece: Canvas, x: int, top: int) -> None:
        """Centred on x."""
        paste_wrapped(self.canvas, piece, x - piece.width // 2, top)

    def stand(self, piece: Canvas, x: int, foot: int) -> None:
        self.put(piece, x, foot - piece.height)

    def mark(self, prop: str, x: int, y: int) -> None:
        self._marks[prop].append((x, y % self.canvas.height))

    def finished(self) -> Animation:
        return Animation([self.canvas], marks=dict(self._marks))


def beside(side: int, distance: int) -> int:
    """The x that is so far from the track."""
    return (TRACK_LEFT if side == LEFT else TRACK_RIGHT) + side * distance


def sunk_in_haze(piece: Canvas, depth: int) -> Canvas:
    """Its foot fades away, since the ground below it scrolls at another speed."""
    _, y = piece.coordinates()
    solid, from_foot = piece.solid, piece.height - y
    wash(piece, (1 - from_foot / depth) * solid, GLASS[0], 200)
    veil = Canvas(piece.width, piece.height)
    veil.shade(solid, from_foot / DISSOLVE, (CLEAR, HAZE), dither=1)
    return piece.fill(~veil.solid, CLEAR)
