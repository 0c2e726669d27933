"""Dark shapes that jut from the screen's left edge, so near that only their rims catch light."""

from tools.art.canvas import Canvas, Mask
from tools.art.heist.sketch import draw
from tools.art.masks import edge
from tools.art.palette import EARTH, INK, NIGHT, STONE
from tools.art.placing import paste_centred
from tools.art.shapes import oval_mask
from tools.art.sheet import Animation
from tools.art.vault.materials import IRON, gear

SIZE = 72, 130
BRACKET = "black l 4 0 12 52 12 + l 3 0 44 14 36 22 22 38 14 + r 0 2 5 52 + e 54 12 4 4"
SHADE = """
green.0 p 36 58 52 58 64 76 24 76; green.1 p 37 59 44 59 38 75 26 75; green.2 l 1 37 60 28 73
gold.2 e 44 78 6 3; tan.1 r 23 76 43 2; black.0 r 40 53 9 5
"""
PIPES = """
black l 13 0 20 30 20 + e 30 27 13 13 + l 13 37 28 37 84 + e 30 85 13 13 + l 13 0 92 30 92
black r 27 40 21 6 + r 27 68 21 6 + r 8 10 6 21 + r 8 82 6 21 + r 44 54 12 4 + r 55 45 4 22
"""
PADLOCK = "black r 24 82 34 28 + e 41 110 17 8"


def silhouettes() -> Animation:
    return Animation([_lamp(), _gears(), _padlock(), _pipes()])


def _rimmed(shape: Mask) -> Canvas:
    """The gold below lights their undersides."""
    piece = Canvas(*SIZE).fill(shape, INK).fill(edge(shape, 0, -2), NIGHT)
    piece.fill(edge(shape, 0, -1), STONE[1]).fill(edge(shape, 2, 2), EARTH[0])
    return piece.fill(edge(shape, 1, 1), EARTH[2]).outlined()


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
    return draw(
        _rimmed(_shape(PIPES)), "tan e 37 57 7 7; cream.0 e 37 57 5 5; red.1 l 1 36 57 39 53"
    )
