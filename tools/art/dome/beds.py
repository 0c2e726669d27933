"""The striped bed under every hazard, for a race's tile or an arena's."""

from tools.art.canvas import Canvas, Mask, Point
from tools.art.masks import edge, grown, moved
from tools.art.palette import GOLD, INK, NIGHT, Colour, faded
from tools.art.patterns import warning_stripes
from tools.art.shapes import box_mask

SQUARE, ROUND = 1, 5
"""The corners of a bed that hurts, and of one that only throws back."""
MARGIN, RIM = 3, 4


class Bed:
    def __init__(self, size: Point, corner: int, colour: Colour, stripe: Colour = GOLD[2]) -> None:
        width, height = self.size = size
        top = height // 3 - 1
        self.middle = (width - 1) / 2
        self.floor = height - 2 * RIM
        """Where things in the front of it stand."""
        tile = self.blank()
        rim = box_mask(tile, MARGIN, top, width - 2 * MARGIN, height - top - 2, corner)
        inset = MARGIN + RIM
        self.hollow: Mask = box_mask(
            tile, inset, top + 3, width - 2 * inset, height - top - 10, corner // 2
        )
        warning_stripes(tile, rim, stripe).recolour(edge(rim, 0, 1), {GOLD[2]: GOLD[0]})
        tile.fill(grown(self.hollow), INK).fill(self.hollow, colour)
        self.tile = self.blank().fill(moved(rim, 2, 2), faded(NIGHT, 90))
        self.add(tile)

    def blank(self) -> Canvas:
        return Canvas(*self.size)

    def add(self, part: Canvas) -> Canvas:
        return self.tile.paste(part.outlined(), 0, 0)

    def places(self, spacing: int) -> list[int]:
        """As many as fit across it."""
        count = (self.size[0] - 2 * MARGIN - RIM) // spacing
        return [round(self.middle + (n - (count - 1) / 2) * spacing) for n in range(count)]

    def ranks(self) -> range:
        """Where rows of things stand, from the back. Only an arena's tile has room for two."""
        return range(self.floor - (self.size[1] - 30), self.floor + 1, 10)
