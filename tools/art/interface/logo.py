"""The title: RUNAWAY fleeing from the boulder."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.grids import drawn
from tools.art.interface.boulder import boulder
from tools.art.interface.carving import GOLDEN, carved
from tools.art.masks import edge
from tools.art.palette import CLEAR, EARTH, GOLD, STONE, WHITE
from tools.art.placing import inked

SIZE = (354, 84)
WORD_AT = (74, 14)
BOULDER_AT = (5, 2)
CRACKS = (
    ((6, 21), (11, 24), (12, 29), (16, 32)),
    ((29, 0), (27, 4), (30, 7), (29, 10)),
    ((1, 39), (6, 38), (8, 42), (11, 43)),
    ((52, 48), (54, 43), (51, 40), (53, 36)),
    ((44, 10), (49, 13), (50, 18), (53, 20)),
    ((94, 0), (92, 6), (96, 11), (95, 17), (98, 21)),
    ((166, 48), (168, 42), (165, 38), (167, 33)),
    ((220, 0), (221, 5), (218, 8), (219, 12)),
)
# Left end, row and length.
WORD_TRAILS = ((98, 75, 170), (150, 80, 84), (276, 75, 32), (104, 9, 70), (182, 9, 18))
BOULDER_TRAILS = ((6, 8, 30), (0, 19, 20), (2, 34, 12), (0, 50, 16))
GROUND = 82
PUFFS = (
    (4, 80, 2),
    (10, 78, 4),
    (14, 72, 4),
    (21, 73, 6),
    (19, 79, 5),
    (29, 78, 5),
    (36, 80, 3),
    (61, 81, 2),
    (67, 79, 3),
    (73, 78, 4),
    (79, 81, 2),
)
CHIP_PLACES = ((76, 2), (88, 5), (3, 60), (85, 76))
CHIP = """
    .43.
    4332
    3221
    .11.
"""
GLINT_PLACES = (110, 160, 210, 260, 310)
GLINT_SWAPS = {GOLD[0]: GOLD[2], GOLD[1]: GOLD[3], GOLD[2]: WHITE, GOLD[3]: WHITE}


def logo() -> Canvas:
    picture = Canvas(*SIZE)
    for trail in WORD_TRAILS:
        _draw_trail(picture, *trail, warm=True)
    for trail in BOULDER_TRAILS:
        _draw_trail(picture, *trail, warm=False)
    picture = (
        picture.outlined().paste(boulder(78, facet_count=46), *BOULDER_AT).paste(_dust(), 0, 0)
    )
    for place in CHIP_PLACES:
        picture.paste(inked(drawn(CHIP)), *place)
    return picture.paste(carved("RUNAWAY", GOLDEN, CRACKS), *WORD_AT)


def logo_frames() -> list[Canvas]:
    """The logo at rest, then a glint crossing it."""
    still = logo()
    shining = still.recoloured(GLINT_SWAPS)
    x, y = still.coordinates()
    frames = [still]
    for place in GLINT_PLACES:
        across = x + y // 2 - 20 - place
        streaks = (abs(across) < 6) | (abs(across + 11) < 2)
        frames.append(Canvas.of(np.where(streaks[..., None], shining.pixels, still.pixels)))
    return frames


def _draw_trail(picture: Canvas, x: int, y: int, length: int, warm: bool) -> None:
    """A speed line that thickens and brightens towards its head."""
    tail, middle, head = GOLD[:3] if warm else STONE[2:]
    third = length // 3
    picture.rect(x, y, length, 1, tail).rect(x + third, y + 1, length - third - 1, 1, tail)
    picture.rect(x + third, y, length - third, 1, middle).rect(
        x + length - third, y, third, 1, head
    )


def _dust() -> Canvas:
    cloud = Canvas(*SIZE)
    for x, y, radius in PUFFS:
        cloud.ellipse(x, y, radius + 0.4, radius + 0.4, EARTH[4])
    for x, y, radius in PUFFS:
        cloud.ellipse(x - 1, y - 1.5, radius * 0.75, radius * 0.7, EARTH[5])
    cloud.rect(0, GROUND, cloud.width, cloud.height, CLEAR)
    return cloud.fill(edge(cloud.solid, 0, 1), EARTH[3]).outlined(EARTH[1])
