"""What lies flat on the road: shelter, a stash's cardboard, and litter."""

from functools import partial

from tools.art.bridge.layout import FRAMES, WIDE, blank_tile, looped
from tools.art.canvas import Canvas, Point
from tools.art.masks import moved, shrunk
from tools.art.palette import INK, NIGHT, TEAL, WHITE, Ramp, faded
from tools.art.patterns import twinkle
from tools.art.placing import doubled, paste_centred
from tools.art.shapes import box_mask, oval_mask, polygon_mask
from tools.art.sheet import Animation, still
from tools.art.streets.colours import (
    ASPHALT,
    COLD_NEON,
    HOT_NEON,
    MASONRY,
    ROAD_PAINT,
    SCREEN_LIGHT,
    TIMBER,
)
from tools.art.streets.lighting import words

PAINT_ALPHA = 90


def marking_tiles() -> dict[str, Animation]:
    decor = {f"decor_{number}": picture for number, picture in enumerate(litter(WIDE))}
    return decor | {
        "decor_6": still(_zebra()),
        "decor_7": still(paste_centred(blank_tile(), _stencil("SLOW"), 40, 12)),
        "sanctuary": looped(_refuge, 10),
        "stash": still(cardboard(WIDE)),
    }


def litter(size: Point) -> list[Animation]:
    """Faint, and none of it round or dark, so that it is not taken for a pit."""
    puddles = [looped(partial(_puddle, size, light), 8) for light in (HOT_NEON, COLD_NEON)]
    return [*puddles, *(still(draw(size)) for draw in (_newspaper, _leaves, _hopscotch, _skid))]


def cardboard(size: Point) -> Canvas:
    """A box that has burst open."""
    tile = Canvas(*size)
    width, height = size
    x, y = tile.coordinates()
    left, right, top, bottom = width // 4, width * 3 // 4, height // 4, height - 4
    sheet = box_mask(tile, left, top, right - left + 1, bottom - top + 1)
    for hinge, reach in ((left, -8), (right, 8)):
        flap = [
            (hinge, top),
            (hinge + reach, top - 2),
            (hinge + reach, bottom - 4),
            (hinge, bottom),
        ]
        tile.fill(polygon_mask(tile, flap), TIMBER[4 if reach < 0 else 3])
    tile.fill(sheet, TIMBER[2]).fill(shrunk(sheet), TIMBER[3])
    tile.fill(shrunk(sheet, 2) & (x % 3 == 0) & (y > bottom - 5), TIMBER[2])
    return tile.rect(left - 8, (top + bottom) // 2 - 2, right - left + 17, 2, TIMBER[5]).outlined()


def _refuge(frame: int) -> Canvas:
    """A pedestrians' island, between two lit bollards."""
    tile = blank_tile().ellipse(39.5, 12, 40, 12.4, faded(TEAL[2], 60))
    island = box_mask(tile, 4, 3, 72, 17, 5)
    tile.fill(moved(island, 0, 3), TEAL[0]).fill(island, TEAL[3]).fill(shrunk(island), TEAL[2])
    tile.fill(shrunk(island, 3), TEAL[1])
    cross = box_mask(tile, 37, 6, 6, 11) | box_mask(tile, 31, 9, 18, 5)
    tile.fill(moved(cross, 0, 1), TEAL[0]).fill(cross, TEAL[3]).fill(shrunk(cross), WHITE)
    for number, x in enumerate((13, 66)):
        tile.rect(x - 3, 2, 7, 13, TEAL[0]).rect(x - 2, 3, 5, 11, TEAL[3])
        tile.rect(x - 2, 3, 5, 4, WHITE)
        paste_centred(tile, twinkle((1, 3, 2, 0)[(frame + 2 * number) % FRAMES]), x, 4)
    return tile


def _stencil(text: str) -> Canvas:
    return doubled(words(text, faded(ROAD_PAINT[2], PAINT_ALPHA)))


def _zebra() -> Canvas:
    tile = blank_tile()
    for left in range(4, tile.width, 20):
        tile.rect(left, 1, 12, 21, faded(MASONRY[4], PAINT_ALPHA))
    return tile


def _puddle(size: Point, light: Ramp, frame: int) -> Canvas:
    tile = Canvas(*size)
    x, y = size[0] // 2, size[1] // 2
    _, rows = tile.coordinates()
    water = oval_mask(tile, x - 4, y - 1, x * 0.6, 5) | oval_mask(tile, x + 7, y + 3, x * 0.45, 4)
    tile.fill(water, faded(SCREEN_LIGHT[4], 30)).fill(water & (rows % 2 == 0), faded(light[4], 60))
    for across, age in ((-8, frame), (7, (frame + 2) % FRAMES)):
        ring = oval_mask(tile, x + across, y + across // 5, 2 + 2 * age, 1 + 0.7 * age)
        tile.fill(ring & ~shrunk(ring), faded(light[5], 150 - 35 * age))
    return tile


def _newspaper(size: Point) -> Canvas:
    page = Canvas(22, 11).polygon([(3, 0), (21, 2), (18, 10), (0, 8)], MASONRY[2])
    for y in (3, 5, 7):
        page.rect(4, y, 6, 1, ASPHALT[2]).rect(12, y + 1, 5, 1, ASPHALT[2])
    return paste_centred(Canvas(*size), page, size[0] // 3, size[1] // 2)


def _leaves(size: Point) -> Canvas:
    tile = Canvas(*size)
    for number in range(7):
        x, y = 6 + number * 23 % (size[0] - 14), 4 + number * 11 % (size[1] - 9)
        tile.rect(x, y + 1, 4, 2, faded(NIGHT, 110)).rect(x, y, 3, 2, TIMBER[2 + number % 2])
    return tile


def _hopscotch(size: Point) -> Canvas:
    chalk = Canvas(21, 19)
    for left, top in ((5, 0), (0, 6), (10, 6), (5, 12)):
        square = box_mask(chalk, left, top, 11, 7)
        chalk.fill(square & ~shrunk(square), faded(HOT_NEON[5], PAINT_ALPHA))
    return paste_centred(Canvas(*size), chalk, size[0] // 2, size[1] // 2)


def _skid(size: Point) -> Canvas:
    tile = Canvas(*size)
    for left in (size[0] // 3, size[0] // 3 + 14):
        tile.line([(left, size[1] - 2), (left + 2, size[1] // 2), (left + 8, 2)], faded(INK, 60), 3)
    return tile
