"""What is seen before the game has loaded: the splash picture and the window icon."""

import numpy as np

from tools.art.canvas import Canvas, Mask
from tools.art.fields import noise
from tools.art.interface.boulder import boulder
from tools.art.interface.logo import logo
from tools.art.palette import INK, NIGHT, STONE
from tools.art.placing import paste_centred
from tools.art.screen import SCREEN

LOGO_AT = (320, 78)
ICON_SIZE = 32
# From the farthest arch to the nearest: half width, roof, floor and colour.
ARCHES = (
    (62, 184, 268, STONE[1]),
    (120, 146, 284, STONE[0]),
    (200, 92, 308, NIGHT),
    (296, 10, 342, INK),
)
TEETH = 14
ROUGHNESS = 14


def splash() -> Canvas:
    picture = Canvas(*SCREEN, STONE[2])
    for seed, (half_width, roof, floor, colour) in enumerate(ARCHES):
        picture.fill(_arch(half_width, roof, floor, seed), colour)
    return paste_centred(picture, logo(), *LOGO_AT)


def _arch(half_width: int, roof: int, floor: int, seed: int) -> Mask:
    """The rock round a rough opening, with its stalactites and stalagmites."""
    rock = Canvas(*SCREEN)
    x, y = rock.coordinates()
    rough = (noise(*SCREEN, 24, 14, seed) - 0.5) * ROUGHNESS
    reach = np.hypot((x - rock.width / 2) / half_width, (y - floor) / (floor - roof))
    rock.fill((reach > 1 + rough / half_width) | (y > floor + rough / 2), INK)
    random = np.random.RandomState(seed)
    for across in np.linspace(-0.9, 0.9, TEETH) + random.uniform(-0.04, 0.04, TEETH):
        middle = round(rock.width / 2 + across * half_width)
        root = round(floor - (floor - roof) * np.sqrt(1 - across**2))
        length = round(half_width * random.uniform(0.06, 0.24))
        left, right = middle - length // 4 - 2, middle + length // 4 + 2
        rock.polygon([(left, root - length), (right, root - length), (middle, root + length)], INK)
        if abs(across) > 0.55:
            rock.polygon([(left, floor + 4), (right, floor + 4), (middle, floor - length)], INK)
    return rock.solid


def icon() -> Canvas:
    return boulder(ICON_SIZE - 2, facet_count=12)
