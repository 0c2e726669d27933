"""Tiles that do something when stepped on, other than obstacles and vehicles' pads."""

from tools.art.bridge.grids import drawn
from tools.art.bridge.layout import FRAMES, TILE_MIDDLE, blank_tile, looped
from tools.art.canvas import Canvas
from tools.art.masks import edge, moved, shrunk, symmetrical
from tools.art.palette import EARTH, GOLD, INK, RED, STEEL, TEAL, WHITE, faded
from tools.art.patterns import twinkle, warning_stripes
from tools.art.placing import inked, paste_centred, paste_standing
from tools.art.shading import panel
from tools.art.shapes import box_mask, oval_mask
from tools.art.sheet import Animation, still

_EXCLAMATION = """
    wwww
    wwww
    wwww
    wwww
    .ww.
    .ww.
    ....
    .ww.
    .ww.
"""
_QUESTION = """
    .wwwww.
    www.www
    ww...ww
    ....www
    ..wwww.
    ..www..
    .......
    ..www..
    ..www..
"""


def marker_tiles() -> dict[str, Animation]:
    return {
        "plate": still(_plate()),
        "maybe_obstacle": still(_maybe_obstacle()),
        "sanctuary": looped(_sanctuary, 10),
        "stash": still(_pallet()),
    }


def _striped_rim() -> Canvas:
    tile = blank_tile()
    plate = box_mask(tile, 5, 2, 70, 21, 3)
    warning_stripes(tile.fill(plate, INK), shrunk(plate), GOLD[2])
    return tile.fill(box_mask(tile, 10, 5, 60, 15, 1), STEEL[0])


def _maybe_obstacle() -> Canvas:
    tile = _striped_rim()
    for x in (22, TILE_MIDDLE, 58):
        paste_standing(tile, inked(drawn(_QUESTION)), x, 18)
    return tile


def _plate() -> Canvas:
    """A raised treadplate, with a red button in the middle."""
    tile = _striped_rim()
    x, y = tile.coordinates()
    tread = box_mask(tile, 10, 4, 60, 16, 1)
    panel(tile, tread, STEEL[1:], 2)
    ribs = shrunk(tread, 3) & (y % 3 == 1) & ((x + y) % 6 < 2)
    tile.fill(moved(ribs, 1, 1), STEEL[1]).fill(ribs, STEEL[3])
    panel(tile, box_mask(tile, 21, 2, 38, 17, 2), RED[1:], 3)
    for across in (-11, 0, 11):
        paste_standing(tile, inked(drawn(_EXCLAMATION)), TILE_MIDDLE + across, 15)
    return tile


def _sanctuary(frame: int) -> Canvas:
    """A traffic island of light."""
    tile = blank_tile().ellipse(39.5, 11.5, 40, 12.4, faded(TEAL[2], 60))
    x, _ = tile.coordinates()
    island = oval_mask(tile, 39.5, 10.5, 36, 10)
    kerb = moved(island, 0, 2)
    tile.fill(kerb, TEAL[0]).fill(kerb & (x % 8 < 4) & shrunk(kerb), TEAL[1])
    tile.fill(island, TEAL[3]).fill(shrunk(island), TEAL[2]).ellipse(39.5, 10.5, 31, 7.6, TEAL[1])
    ripple = oval_mask(tile, 39.5, 10.5, 12 + 5.5 * frame, 3.6 + 1.1 * frame)
    tile.fill(ripple & ~shrunk(ripple), TEAL[2])
    cross = box_mask(tile, 37, 5, 6, 12) | box_mask(tile, 31, 9, 18, 4)
    tile.fill(moved(cross, 0, 1), TEAL[0]).fill(cross, TEAL[3]).fill(shrunk(cross), WHITE)
    for number, left in enumerate((13, 66, 23, 57)):
        age = (frame + number) % FRAMES
        paste_centred(tile, twinkle((1, 3, 2, 0)[age], TEAL[3]), left, 12 - 3 * age)
    return tile


def _pallet() -> Canvas:
    """Fallen off a lorry, with its straps cut."""
    tile = blank_tile().rect(11, 8, 62, 16, faded(INK, 80))
    tile.rect(9, 5, 62, 18, INK).rect(10, 6, 60, 13, EARTH[0]).rect(10, 11, 60, 2, EARTH[1])
    for number, x in enumerate(range(10, 70, 6)):
        tile.rect(x, 6, 5, 12, EARTH[3]).rect(x, 6, 1, 12, EARTH[4]).rect(x, 6, 5, 1, EARTH[4])
        tile.rect(x + 2 + number % 2, 9 + number * 2 % 3, 1, 4, EARTH[2])
        tile.dot(x + 2, 7, EARTH[1]).dot(x + 2, 16, EARTH[1])
    tile.rect(10, 18, 60, 1, EARTH[2])
    for x in (10, 36, 63):
        tile.rect(x, 19, 7, 3, EARTH[2]).rect(x, 21, 7, 1, EARTH[1])
    straps = symmetrical(box_mask(tile, 17, 5, 3, 15))
    tile.fill(straps, STEEL[2]).fill(edge(straps, -1, 0), STEEL[3])
    return tile.fill(straps & box_mask(tile, 0, 12, tile.width, 2), WHITE)
