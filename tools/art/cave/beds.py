"""What the obstacles share: a striped bed, and chevrons that count the rows thrown back."""

from tools.art.canvas import Canvas, Mask
from tools.art.cave.layout import blank_tile
from tools.art.masks import edge, grown, moved
from tools.art.palette import GOLD, INK, NIGHT, Colour, faded
from tools.art.patterns import down_chevron, warning_stripes
from tools.art.shapes import box_mask

FRAMES = 4
BOUNCE = (0, 1, 2, 1)
LEFT, WIDTH, BOTTOM = 3, 74, 28
SQUARE, ROUND = 1, 5
"""The corners of a bed that hurts, and of one that only throws back."""


def hollow(top: int, corner: int) -> Mask:
    """The part of a bed that lies inside its stripes."""
    return box_mask(blank_tile(), LEFT + 5, top + 3, WIDTH - 10, BOTTOM - top - 8, corner // 2)


def bed(top: int, corner: int, colour: Colour) -> Canvas:
    tile = blank_tile()
    rim = box_mask(tile, LEFT, top, WIDTH, BOTTOM - top, corner)
    warning_stripes(tile, rim, GOLD[2])
    stripes = tile.painted(GOLD[2])
    tile.fill(edge(rim, 0, -1) & stripes, GOLD[3]).fill(edge(rim, 0, 1) & stripes, GOLD[0])
    inside = hollow(top, corner)
    tile.fill(grown(inside), INK).fill(inside, colour)
    shadow = blank_tile().fill(moved(rim, 2, 2), faded(NIGHT, 90))
    return shadow.paste(tile.outlined(), 0, 0)


def stack(tile: Canvas, part: Canvas) -> Canvas:
    return tile.paste(part.outlined(), 0, 0)


def chevron(part: Canvas, x: float, y: int, width: int, colour: Colour, shadow: Colour) -> Canvas:
    """Centred on x."""
    for drop, paint in ((1, shadow), (0, colour)):
        mark = down_chevron(width, 3 if width > 12 else 2, paint)
        part.paste(mark, round(x - (width - 1) / 2), y + drop)
    return part
