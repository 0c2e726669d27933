"""The podium's steps. The game widens one by repeating its middle third."""

from tools.art.canvas import Canvas
from tools.art.masks import edge, moved
from tools.art.palette import BLUE, INK, RED, STONE, TEAL, WHITE
from tools.art.results.prizes import METALS
from tools.art.shading import bevel
from tools.art.shapes import box_mask
from tools.art.tones import darken

WIDTH = 126
HEIGHTS = {1: 78, 2: 64, 3: 50}
CLOTHS = {1: RED[:2], 2: BLUE[:2], 3: TEAL[:2]}
TOP = 9
"""The depth of the surface that runners stand on."""
PILLAR = 13


def plinth(place: int) -> Canvas:
    """Marble, trimmed with the place's metal and hung with its cloth."""
    height, metal, (fold, cloth) = HEIGHTS[place], METALS[place], CLOTHS[place]
    canvas = Canvas(WIDTH, height)
    x, y = canvas.coordinates()
    front = box_mask(canvas, 2, TOP, WIDTH - 4, height - TOP)
    canvas.fill(front, cloth).fill(front & (x % 14 < 3), fold)
    canvas.fill(front & (x % 14 < 5) & ((x + y) % 2 == 0), fold)
    swag = y < TOP + 13 - ((x % 21 - 10) / 4.2) ** 2
    canvas.fill(front & moved(swag, 0, 2), fold).fill(front & swag, cloth)
    canvas.fill(front & edge(swag, 0, 1), metal[1])
    for left in (2, WIDTH - 2 - PILLAR):
        canvas.rect(left - 1, TOP, PILLAR + 2, height, INK)
        pillar = box_mask(canvas, left, TOP, PILLAR, height - TOP)
        canvas.shade(pillar, 1 - (x - left) / PILLAR, STONE[2:])
        darken(canvas, pillar & ((x - left) % 3 == 2))
        bevel(canvas, box_mask(canvas, left, TOP + 5, PILLAR, 3), metal[1:])
    canvas.rect(0, height - 6, WIDTH, 6, INK)
    bevel(canvas, box_mask(canvas, 1, height - 5, WIDTH - 2, 4), STONE[2:])
    canvas.fill(box_mask(canvas, 0, 0, WIDTH, TOP + 6, 2), INK)
    top = box_mask(canvas, 1, 1, WIDTH - 2, TOP + 2, 2)
    canvas.shade(top, 0.2 + y / TOP * 0.75, (*STONE[3:], WHITE), dither=0.5)
    bevel(canvas, box_mask(canvas, 1, TOP, WIDTH - 2, 5), (metal[0], metal[2], metal[3]))
    return canvas.fill((y == TOP + 2) & (x % 7 == 3), metal[0])
