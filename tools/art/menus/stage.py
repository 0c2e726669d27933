"""Where a runner stands to try an option, or to show off a record."""

from tools.art.canvas import Canvas
from tools.art.interface.boulder import boulder
from tools.art.light import glow
from tools.art.menus.scenery import cavern, crystals, paving, rays, ridge, shadow, sky, stars, torch
from tools.art.palette import BLUE, GOLD, NIGHT, PURPLE, STONE, TEAL
from tools.art.placing import paste_centred
from tools.art.shading import panel
from tools.art.shapes import box_mask

STAGE = 224, 190
FLOOR = 142
SPOTLIGHT = 168, 112
BOUNCES = (0, 2, 3, 2)


def cave() -> Canvas:
    """It scrolls, so nothing that stands in it reaches its sides."""
    canvas = cavern(STAGE, FLOOR)
    ridge(canvas, 0, -70, (STONE[0], STONE[1]), seed=11)
    ridge(canvas, 0, -34, (NIGHT, STONE[0]), seed=12)
    torch(canvas, 110, FLOOR + 2)
    crystals(canvas, 36, FLOOR + 2, PURPLE)
    return crystals(canvas, 184, FLOOR + 3, TEAL)


def rolling_boulder() -> list[Canvas]:
    rock = boulder(72, 40)
    frames = (shadow(Canvas(80, 88), 40, 79, 30) for _ in BOUNCES)
    return [frame.paste(rock, 3, 8 - rise) for frame, rise in zip(frames, BOUNCES, strict=True)]


def spotlight() -> Canvas:
    middle = SPOTLIGHT[0] // 2, 56
    canvas = rays(sky(SPOTLIGHT, (NIGHT, BLUE[0], BLUE[1]), 96), middle, BLUE[3], 34)
    stars(canvas, 90, (GOLD[3], BLUE[4]), 30)
    paving(canvas, 96, STONE[:3])
    return paste_centred(canvas, glow((110, 100), GOLD[3], 70), *middle)


def stranger() -> Canvas:
    """The portrait of nobody, for a place that is still free."""
    canvas = Canvas(28, 28).ellipse(13.5, 27, 11, 8, STONE[1])
    return canvas.ellipse(13.5, 11, 8.5, 8.5, STONE[0]).ellipse(13.5, 11, 7.5, 7.5, STONE[1])


def plinth() -> Canvas:
    canvas = Canvas(64, 18)
    for slab in ((4, 4, 56, 12), (0, 13, 64, 5), (0, 0, 64, 6)):
        panel(canvas, box_mask(canvas, *slab, corner=1), STONE[2:])
    return canvas.rect(8, 9, 48, 1, GOLD[2])
