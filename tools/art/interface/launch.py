"""What is seen before the game has loaded: the splash picture and the window icon."""

import numpy as np

from tools.art.canvas import Canvas, noise
from tools.art.interface.boulder import boulder
from tools.art.interface.carving import GOLDEN, carved
from tools.art.interface.logo import logo
from tools.art.interface.masks import edge, paste_centred
from tools.art.palette import INK, NIGHT, STONE

SCREEN = (640, 360)
LOGO_AT = (320, 78)
ICON_SIZE = 32
# From the far daylight to the nearest arch: half width, roof, floor, rock and its lit rim.
ARCHES = (
    (62, 184, 268, STONE[1], STONE[2]),
    (120, 146, 284, STONE[0], STONE[1]),
    (200, 92, 308, NIGHT, STONE[0]),
    (296, 10, 342, INK, NIGHT),
)


def splash() -> Canvas:
    picture = Canvas(*SCREEN, STONE[2])
    for seed, (half_width, roof, floor, rock, rim) in enumerate(ARCHES):
        wall = ~_opening(half_width, roof, floor, seed).solid
        lit = np.zeros_like(wall)
        lit[2:-2] = edge(wall, 0, -2)[2:-2] | edge(wall, 0, 1)[2:-2]
        picture.fill(wall, rock).fill(lit, rim)
    return paste_centred(picture, logo(), *LOGO_AT)


def _opening(half_width: int, roof: int, floor: int, seed: int) -> Canvas:
    """A rough arch, bitten into by stalactites and stalagmites."""
    width, height = SCREEN
    hole = Canvas(width, height)
    x, y = hole.coordinates()
    rough = noise(width, height, 24, 14, seed) - 0.5
    reach = np.hypot((x - width / 2) / half_width, (y - floor) / (floor - roof))
    hole.fill((reach < 1 + rough * 16 / half_width) & (y < floor + rough * 7), INK)
    teeth = Canvas(width, height)
    random = np.random.RandomState(seed)
    for across in np.linspace(-0.9, 0.9, 14) + random.uniform(-0.04, 0.04, 14):
        middle = round(width / 2 + across * half_width)
        root = round(floor - (floor - roof) * np.sqrt(1 - across**2))
        length = round(half_width * random.uniform(0.06, 0.24))
        half = length // 4 + 2
        teeth.polygon(
            [
                (middle - half, root - length),
                (middle + half, root - length),
                (middle, root + length),
            ],
            INK,
        )
        if abs(across) > 0.55:
            teeth.polygon(
                [
                    (middle - half, floor + 4),
                    (middle + half, floor + 4),
                    (middle + 1, floor - length),
                ],
                INK,
            )
    return Canvas(width, height).fill(hole.solid & ~teeth.solid, INK)


def icon() -> Canvas:
    initial = carved("R", GOLDEN, scale=0.4)
    picture = Canvas(ICON_SIZE, ICON_SIZE).paste(boulder(26, 7), 0, 0)
    return picture.paste(initial, ICON_SIZE - initial.width, ICON_SIZE - initial.height)
