"""What the clerks have dropped. It is faded, so that nobody swerves for it."""

from random import Random

from tools.art.canvas import Canvas
from tools.art.light import tint
from tools.art.palette import EARTH, INK
from tools.art.shapes import box_mask
from tools.art.vault.furniture import COIN, INKWELL, OPEN_LEDGER, drawn

DECORATIONS = 8
OPACITY = 0.62
NOTE = drawn("""
    wwwwwwwww
    wVwwVVwVw
    wwwwVVwww
    VVVVVVVVV
""")
KEY = drawn("""
    .FFf........
    F...fFFFFfff
    f...E...E.E.
    .fEE....E.E.
""")
LETTER = drawn("""
    FFFFFFFf
    FEFFFFEf
    FFEmmEFf
    ffffffff
""")
LITTER = (
    (COIN, COIN, COIN),
    (NOTE, NOTE),
    (KEY,),
    (LETTER, INKWELL),
    (OPEN_LEDGER,),
    (COIN, NOTE),
)


def decor(size: tuple[int, int], variant: int) -> Canvas:
    tile, random = Canvas(*size), Random(variant)
    if variant >= len(LITTER):
        return _grating(tile, on_left=variant % 2 == 0)
    left = 4 if variant % 2 else size[0] - 28
    for thing in LITTER[variant]:
        tile.paste(thing, left, random.randint(3, size[1] - 5 - thing.height))
        left += thing.width
    tile.pixels[..., 3] = tile.pixels[..., 3] * OPACITY
    return tile


def _grating(tile: Canvas, *, on_left: bool) -> Canvas:
    x, _ = tile.coordinates()
    tint(tile, box_mask(tile, 7, 8, 21, 11, corner=1), EARTH[3], 110)
    tint(tile, box_mask(tile, 9, 10, 17, 7) & (x % 2 == 1), INK, 170)
    return tile if on_left else tile.mirrored()
