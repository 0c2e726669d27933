"""Dark shapes that jut from the screen's left edge, so near that only their rims catch light."""

from tools.art.canvas import Canvas, Mask
from tools.art.masks import edge
from tools.art.palette import EARTH, INK, NIGHT, RED, STONE
from tools.art.placing import paste_centred
from tools.art.shapes import box_mask, oval_mask
from tools.art.sheet import Animation
from tools.art.sketch import draw
from tools.art.vault.materials import IRON, gear, lying, upright

SIZE = 72, 130
BRACKET = "black l 4 0 12 52 12 + l 3 0 44 14 36 22 22 38 14 + r 0 2 5 52 + e 54 12 4 4"
SHADE = """
green.0 p 36 58 52 58 64 76 24 76; green.1 p 37 59 44 59 38 75 26 75; green.2 l 1 37 60 28 73
gold.2 e 44 78 6 3; tan.1 r 23 76 43 2; black.0 r 40 53 9 5
"""
SOOTY = (INK, INK, INK, NIGHT, STONE[1])
PADLOCK = "black r 24 82 34 28 + e 41 110 17 8"


def silhouettes() -> Animation:
    return Animation([_lamp(), _gears(), _padlock(), _pipes()])


def _rimmed(shape: Mask) -> Canvas:
    """The gold below lights their undersides."""
    piece = Canvas(*SIZE).fill(shape, INK).fill(edge(shape, 0, -2), NIGHT)
    piece.fill(edge(shape, 0, -1), STONE[2]).fill(edge(shape, 2, 2), EARTH[0])
    return piece.fill(edge(shape, 1, 1), EARTH[3]).outlined()


def _shape(sketch: str) -> Mask:
    return draw(Canvas(*SIZE), sketch).solid


def _chain(x: int, top: int, bottom: int) -> Mask:
    """Every other link is seen edge on."""
    iron = Canvas(*SIZE)
    for y in range(top, bottom, 16):
        iron.fill(oval_mask(iron, x, y, 4.6, 6.4) & ~oval_mask(iron, x, y, 2.2, 4), INK)
        iron.rect(x - 1, y + 3, 3, 11, INK)
    return iron.solid


def _lamp() -> Canvas:
    return draw(_rimmed(_shape(BRACKET) | _chain(44, 22, 50)), SHADE)


def _gears() -> Canvas:
    piece = Canvas(*SIZE)
    for radius, teeth, x, y in ((24, 10, 22, 100), (42, 16, 2, 46)):
        piece.paste(
            _rimmed(paste_centred(Canvas(*SIZE), gear(radius, teeth, IRON), x, y).solid), 0, 0
        )
    return piece


def _padlock() -> Canvas:
    blank = Canvas(*SIZE)
    shackle = oval_mask(blank, 40.5, 80, 13, 18) & ~oval_mask(blank, 40.5, 80, 8, 13)
    lock = _rimmed(_shape(BRACKET) | _chain(41, 22, 60) | shackle | _shape(PADLOCK))
    return draw(lock, "orange.0 e 41 96 3 3 + p 40 97 38 106 43 106 41 97")


def _pipes() -> Canvas:
    """A pneumatic main, with its gauge and its stopcock."""
    piece = Canvas(*SIZE)
    for top in (14, 96):
        lying(piece, box_mask(piece, 0, top, 34, 14), SOOTY)
        lying(piece, box_mask(piece, 8, top - 3, 5, 20), SOOTY)
    lying(piece, box_mask(piece, 44, 76, 13, 5), SOOTY)
    upright(piece, box_mask(piece, 55, 66, 5, 25, corner=1), (INK, RED[0], RED[0], RED[1]))
    upright(piece, box_mask(piece, 30, 20, 14, 84), SOOTY)
    for top in (10, 92):
        upright(piece, box_mask(piece, 27, top, 20, 22, corner=4), SOOTY)
    piece.fill(edge(piece.solid, 1, 1), EARTH[2]).fill(edge(piece.solid, 0, -1), STONE[2])
    return draw(piece.outlined(), "tan e 37 54 10 10; cream.0 e 37 54 7 7; red.1 l 2 36 54 40 49")
