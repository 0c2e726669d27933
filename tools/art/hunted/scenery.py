"""Brushes for the panoramas: skies, buildings, lamps and ground, all in palette colours."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from random import Random

import numpy as np
from PIL import Image

from tools.art import lettering
from tools.art.canvas import Canvas, Field, Mask, Point, noise
from tools.art.masks import edge
from tools.art.palette import BLUE, COLOURS, GOLD, INK, NIGHT, RAMPS, STEEL, STONE, WHITE, Colour

WIDTH, HEIGHT = 640, 132
HORIZON = 102
Ramp = Sequence[Colour]
Box = tuple[int, int, int, int]

X, Y = Canvas(WIDTH, HEIGHT).coordinates()
MIDNIGHT = (INK, NIGHT, *BLUE[:2])
_LIGHTER = {INK: NIGHT, NIGHT: STONE[0]} | {
    dark: light for ramp in RAMPS for dark, light in pairwise(ramp)
}
_DARKER = {light: dark for dark, light in _LIGHTER.items()} | {
    **{ramp[0]: NIGHT for ramp in RAMPS},
    WHITE: STONE[4],
}


def grain(across: int, down: int, seed: int) -> Field:
    return noise(WIDTH, HEIGHT, across, down, seed)


def shape(points: Sequence[Point]) -> Mask:
    return Canvas(WIDTH, HEIGHT).polygon(points, INK).solid


def area(x: int, y: int, width: int, height: int) -> Mask:
    return Canvas(WIDTH, HEIGHT).rect(x, y, width, height, INK).solid


def oval(x: float, y: float, across: float, down: float) -> Mask:
    return Canvas(WIDTH, HEIGHT).ellipse(x, y, across, down, INK).solid


def arch(x: int, top: int, half: int, bottom: int = HORIZON) -> Mask:
    rounded: Mask = oval(x, top + half, half, half) & (bottom > Y)
    return rounded | area(x - half, top + half, 2 * half + 1, bottom - top - half)


def relight(canvas: Canvas, mask: Mask, *, lighter: bool = True) -> None:
    """Moves each colour one step along its ramp, so that light adds no new colours."""
    swaps = _LIGHTER if lighter else _DARKER
    codes = canvas.pixels.view(np.uint32)[..., 0]
    found, places = np.unique(codes[mask], return_inverse=True)
    colours = [(r, g, b, a) for r, g, b, a in found.view(np.uint8).reshape(-1, 4).tolist()]
    canvas.pixels[mask] = np.array([swaps.get(one, one) for one in colours], np.uint8).reshape(
        -1, 4
    )[places]


def glow(canvas: Canvas, x: int, y: int, across: int, down: int) -> None:
    fringe = oval(x, y, across, down) & ((X + Y) % 2 == 0)
    relight(canvas, fringe | oval(x, y, across * 0.7, down * 0.7))


def sky(seed: int, ramp: Ramp = MIDNIGHT, moon: Point | None = None) -> Canvas:
    canvas, random = Canvas(WIDTH, HEIGHT), Random(seed)
    canvas.shade(X >= 0, Y / HORIZON + 0.08, ramp, dither=0.7)
    for _ in range(70):
        canvas.dot(random.randrange(WIDTH), random.randrange(55), random.choice(STONE[1:]))
    if moon:
        glow(canvas, *moon, 28, 28)
        craters = 0.95 - (X - moon[0] + Y - moon[1]) / 60 - 0.5 * grain(110, 24, seed)
        canvas.shade(oval(*moon, 13, 13), craters, (*STONE[3:], WHITE))
    clouds = (grain(7, 16, seed) + 0.25 * grain(40, 30, seed) > 0.88) & (Y < 70)
    relight(canvas, clouds)
    relight(canvas, edge(clouds, 0, -1))
    return canvas


def solid(canvas: Canvas, mask: Mask, ramp: Ramp, texture: Field | Mask | float = 0.0) -> None:
    """A mass lit from the top left. Where the texture is high it is darker."""
    rows, columns = mask.nonzero()
    across = (X - columns.min()) / (np.ptp(columns) + 1)
    down = (Y - rows.min()) / (np.ptp(rows) + 1)
    canvas.shade(mask, 0.9 - 0.3 * across - 0.3 * down - 0.35 * texture, ramp[:-1], dither=0.35)
    canvas.fill(edge(mask, 1, 0) | edge(mask, 0, 1), ramp[0])
    canvas.fill(edge(mask, 0, -1) | edge(mask, -1, 0), ramp[-1])


def bricks(width: int = 10, height: int = 5) -> Field:
    joints = (Y % height == 0) | ((X + Y // height % 2 * width // 2) % width == 0)
    texture: Field = joints * 0.8 + 0.4 * grain(64, 26, width) - 0.2
    return texture


def rock(seed: int) -> Field:
    facets: Field = np.round(2 * grain(40, 6, seed) + grain(90, 30, seed)) / 2 - 0.6
    return facets


def ridge(canvas: Canvas, top: int, swell: int, ramp: Ramp, seed: int) -> None:
    crest = top + swell * grain(6, 1, seed) + swell / 4 * grain(40, 1, seed)
    solid(canvas, crest < Y, ramp, rock(seed))


def windows(canvas: Canvas, box: Box, size: Point, lit: float, ramp: Ramp = GOLD[1:]) -> None:
    left, top, width, height = box
    random = Random(left + top)
    for y in range(top, top + height - size[1] + 1, size[1] * 2):
        for x in range(left, left + width - size[0] + 1, size[0] * 2):
            on = random.random() < lit
            canvas.rect(x, y, *size, ramp[0] if on else INK)
            canvas.rect(x, y, size[0] - 1, size[1] // 2, random.choice(ramp) if on else NIGHT)


def skyline(canvas: Canvas, seed: int, base: int = HORIZON) -> None:
    random = Random(seed)
    for tallest, colour, lights in ((66, BLUE[0], BLUE[1:3]), (44, NIGHT, (GOLD[0], GOLD[1]))):
        x = -random.randrange(20)
        while x < WIDTH:
            width, height = random.randrange(16, 38), random.randrange(tallest // 3, tallest)
            canvas.rect(x, base - height, width, height, colour)
            canvas.rect(x + width // 3, base - height - 5, random.choice((1, 1, 7)), 5, colour)
            for _ in range(width * height // 70):
                spot = (
                    x + 2 + 4 * random.randrange(width // 4),
                    base - 5 * random.randrange(1, height // 5 + 1) + 2,
                )
                canvas.rect(*spot, 2, 2, random.choice(lights))
            x += width + random.randrange(5)


def water(canvas: Canvas, top: int, ramp: Ramp, bottom: int = HORIZON) -> None:
    ripples = 0.25 + 0.6 * grain(36, 66, top) ** 3
    canvas.shade((top <= Y) & (bottom > Y), ripples, ramp)


def ground(canvas: Canvas, ramp: Ramp, *, wet: bool = False, paved: bool = False) -> Canvas:
    """The last stroke of every picture. Puddles mirror what stands over them."""
    below = Y >= HORIZON
    texture = bricks(22, 6) if paved else grain(80, 44, 2) - 0.2
    canvas.shade(below, 0.8 - (Y - HORIZON) / 55 - 0.3 * texture, ramp, dither=0.4)
    if wet:
        puddles = (grain(9, 18, 4) > 0.55) & (Y > HORIZON + 2)
        rows, columns = puddles.nonzero()
        canvas.pixels[rows, columns] = canvas.pixels[3 * HORIZON - 2 * rows, columns - rows % 2]
        relight(canvas, puddles, lighter=False)
    return canvas.rect(0, HORIZON, WIDTH, 1, ramp[-1])


def street_lamp(canvas: Canvas, x: int, top: int = 44) -> None:
    cone = shape([(x + 7, top), (x + 11, top), (x + 34, HORIZON), (x - 16, HORIZON)])
    relight(canvas, cone & ((X + Y) % 2 == 0))
    glow(canvas, x + 9, top + 2, 11, 9)
    canvas.rect(x, top, 2, HORIZON - top, STEEL[1]).rect(x, top, 1, HORIZON - top, STEEL[3])
    canvas.rect(x, top - 1, 13, 2, STEEL[2]).rect(x + 6, top + 1, 7, 2, GOLD[3])


def pine(canvas: Canvas, x: int, base: int, height: int, ramp: Ramp) -> None:
    canvas.rect(x - 1, base - height // 4, 3, height // 4, INK)
    for tier in range(5):
        bottom, half = base - height * (tier + 1) // 7, height * (6 - tier) // 22
        top = x, bottom - height * 2 // 7
        canvas.polygon([(x - half, bottom), top, (x + half, bottom), (x, bottom + 2)], ramp[0])
        canvas.polygon([(x - half, bottom - 1), top, (x - half // 4, bottom - 3)], ramp[1])


def car(canvas: Canvas, x: int, ramp: Ramp) -> None:
    outline = [(0, -4), (1, -11), (10, -12), (15, -19), (32, -19), (38, -12), (47, -10), (47, -4)]
    solid(canvas, shape([(x + dx, HORIZON + dy) for dx, dy in outline]), ramp)
    canvas.rect(x + 16, HORIZON - 17, 7, 5, BLUE[0]).rect(x + 25, HORIZON - 17, 8, 5, BLUE[0])
    canvas.rect(x + 45, HORIZON - 9, 2, 2, GOLD[3])
    wheels(canvas, x + 10, x + 37)


def wheels(canvas: Canvas, *xs: int) -> None:
    for x in xs:
        canvas.ellipse(x, HORIZON - 4, 4.5, 4.5, INK).ellipse(x, HORIZON - 4, 2, 2, STEEL[3])


def bulbs(canvas: Canvas, start: Point, end: Point, sag: int, colours: Ramp) -> None:
    parts = np.linspace(0, 1, (end[0] - start[0]) // 11)
    points = [
        (
            round(start[0] + (end[0] - start[0]) * part),
            round(start[1] + (end[1] - start[1]) * part + 4 * sag * part * (1 - part)),
        )
        for part in parts
    ]
    canvas.line(points, STONE[1])
    for number, (x, y) in enumerate(points):
        canvas.ellipse(x, y + 2, 1.6, 2, colours[number % len(colours)])


@cache
def _glyphs(font: str) -> dict[str, Canvas]:
    return {letter: one.frames[0] for letter, one in lettering.sheets()[font].items()}


def sign(canvas: Canvas, words: str, x: int, y: int, ramp: Ramp, font: str = "font_small") -> None:
    """Neon, centred on x."""
    glyphs = [_glyphs(font)[letter] for letter in words]
    width, height = sum(glyph.width + 1 for glyph in glyphs) + 7, glyphs[0].height + 3
    left = x - width // 2
    glow(canvas, x, y + height // 2, width // 2 + 14, height // 2 + 10)
    canvas.rect(left, y, width, height, ramp[0]).rect(left + 1, y + 1, width - 2, height - 2, INK)
    for glyph in glyphs:
        canvas.paste(glyph.copy().fill(glyph.solid, ramp[-1]), left + 4, y + 1)
        left += glyph.width + 1


def thumbnail(picture: Canvas) -> Canvas:
    """Its middle at a quarter of the size."""
    middle = picture.cropped(WIDTH // 2 - 100, 0, 200, 112).image()
    small = np.array(middle.resize((50, 28), Image.Resampling.BOX), np.int32)
    palette = np.array(COLOURS, np.int32)
    distances = ((small[:, :, None] * 5 // 4 - palette)[..., :3] ** 2).sum(axis=3)
    return Canvas.of(palette[distances.argmin(axis=2)].astype(np.uint8))
