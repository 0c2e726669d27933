"""The tiles that make each of Heist's challenges look like its card."""

from pathlib import Path

import numpy as np

from tools.art.canvas import Canvas
from tools.art.cave.beds import BOUNCE, FRAMES, ROUND, SQUARE, bed, chevron
from tools.art.cave.layout import CENTRE, TILE_HEIGHT, TILE_WIDTH, blank_tile
from tools.art.palette import BLUE, GOLD, INK, NIGHT, RED, TEAL, WHITE, faded
from tools.art.shapes import oval_mask
from tools.art.sheet import Animation, still
from tools.art.sketch import draw, read_sketches

SKETCHES = read_sketches(Path(__file__).with_name("challenges.txt"))
RIPPLE = 20
"""Pixels from one of the moat's waves to the next."""


def tiles() -> dict[str, Animation]:
    moving = {
        "dogs": _dogs,
        "luggage": _luggage,
        "crocodile": _crocodile,
        "tripwire": _tripwire,
        "flames": _flames,
        "water_e": _water,
        "water_w": lambda frame: _water(frame).mirrored(),
    }
    return {
        **{name: Animation([*map(one, range(FRAMES))], ticks=7) for name, one in moving.items()},
        "spikes": still(bed(4, SQUARE, NIGHT).paste(_sketch("spikes"), 4, 0)),
        "barricade": still(bed(12, SQUARE, RED[1]).paste(_sketch("barricade"), 0, 0)),
        "sentries": still(_sentries()),
        "desk": still(_sketch("desk")),
        "dial": still(_sketch("dial")),
        "flames_off": still(_grate()),
        "spotlight": still(_spotlight(lit=True)),
        "spotlight_off": still(_spotlight(lit=False)),
    }


def _sketch(name: str) -> Canvas:
    (width, height), sketch = SKETCHES[name]
    return draw(Canvas(int(width), int(height)), sketch)


def _dogs(frame: int) -> Canvas:
    tile, dog = bed(12, SQUARE, RED[1]), _sketch("dog")
    return tile.paste(dog, 10, BOUNCE[frame] - 1).paste(dog, 42, 1 - BOUNCE[frame])


def _luggage(frame: int) -> Canvas:
    tile = bed(12, ROUND, BLUE[0]).paste(_sketch("luggage"), 4 + BOUNCE[frame], 0)
    return chevron(tile, CENTRE - 1 + BOUNCE[frame], 9, 12, WHITE, RED[0])


def _crocodile(frame: int) -> Canvas:
    return bed(10, SQUARE, BLUE[1]).paste(_sketch("jaws"), 5, BOUNCE[frame] - 2)


def _tripwire(frame: int) -> Canvas:
    tile = bed(17, SQUARE, NIGHT).paste(_sketch("wire"), 0, 0)
    return tile.paste(_sketch("bells"), BOUNCE[frame] - 1, -2)


def _sentries() -> Canvas:
    tile = _sketch("plinth")
    for left in (2, 27, 52):
        tile.paste(_sketch("sentry"), left, 0)
    return tile


def _grate() -> Canvas:
    return bed(8, SQUARE, NIGHT).paste(_sketch("grate"), 0, -1)


def _flames(frame: int) -> Canvas:
    fire = blank_tile()
    for colour, half, drop in ((RED[2], 8, 0), (GOLD[1], 6, 4), (GOLD[3], 3, 10)):
        for number, root in enumerate(range(14, 70, 13)):
            tip = (5, 2, 1, 3)[(frame + 3 * number) % FRAMES] + drop
            fire.polygon([(root - half, 21), (root, tip), (root + half, 21)], colour)
    return _grate().paste(fire.outlined(), 0, 0)


def _spotlight(*, lit: bool) -> Canvas:
    """Its ring is there even in the dark, so that the place is known in good time."""
    tile = blank_tile()
    x, y = tile.coordinates()
    outer, inner = (oval_mask(tile, CENTRE, 14.5, 38 - less, 14 - less) for less in (0, 3))
    tile.fill(outer, INK).fill(outer & ((x + y) // 4 % 2 == 0), GOLD[2] if lit else GOLD[0])
    if not lit:
        return tile.fill(inner, faded(NIGHT, 150))
    glare = 1.2 - np.hypot((x - CENTRE) / 36, (y - 14.5) / 12)
    tile.shade(inner, glare, (GOLD[2], GOLD[3], WHITE, WHITE))
    # Without sights in it, a pool of light would look like somewhere to go.
    ring = oval_mask(tile, CENTRE, 14.5, 15, 8) & ~oval_mask(tile, CENTRE, 14.5, 12, 6)
    return tile.fill(ring, RED[2]).rect(18, 14, 44, 2, RED[2]).rect(39, 4, 2, 22, RED[2])


def _water(frame: int) -> Canvas:
    """Flowing right, with waves that point the way as a belt's chevrons do."""
    tile = blank_tile().rect(0, 0, TILE_WIDTH, TILE_HEIGHT, BLUE[1])
    x, y = tile.coordinates()
    along = (x + np.abs(y - 15) // 2 - frame * RIPPLE // FRAMES) % RIPPLE
    midstream = np.abs(y - 15) < 9
    tile.fill(along > RIPPLE - 9, BLUE[2]).fill(midstream & (along > RIPPLE - 3), BLUE[4])
    return tile.rect(0, 0, TILE_WIDTH, 2, BLUE[0]).rect(0, TILE_HEIGHT - 1, TILE_WIDTH, 1, TEAL[2])
