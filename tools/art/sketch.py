"""Turns a sketch, a list of shapes in materials, into a shaded and outlined picture.

Parts are split by ";" or a new line, and drawn in order. Each is a paint and then shapes joined
by "+".

| Shape | Is |
|---|---|
| `e x y rx ry`, `r x y w h`, `p x y x y ...` | An ellipse, a rectangle, a polygon |
| `a x y w h` | An arch: a rectangle with a round top |
| `l width x y x y ...` | A line |
| `t x y WORDS`, `T x y WORDS` | Small or large letters, centred on x |
| `me`, `mr` and so on | The shape and its mirror image |
| `SHAPE * n dx dy` | So many copies, each that far from the last |

| Paint | Is |
|---|---|
| `gold` | A material, modelled and outlined |
| `gold.0` to `gold.2` | Flat, from dark to light |
| `gold:bricks`, `gold.0:bricks` | With one of the TEXTURES, or only that texture's lines |
| `gold:round`, `gold:ball` | Shaded as a cylinder or a sphere |
| `gold.2:glow`, `gold.2:beam` | Soft light in an ellipse, or even light in any shape |
| `gold.1:some` | Flat, on half of the copies, as lit windows are |
"""

import re
from functools import cache
from pathlib import Path
from random import Random

import numpy as np

from tools.art.canvas import Canvas, Mask
from tools.art.lettering.font import LARGE, SMALL, glyphs
from tools.art.light import glow, tint
from tools.art.masks import edge, grown, moved, symmetrical
from tools.art.palette import (
    BLUE,
    CLEAR,
    EARTH,
    GOLD,
    GREEN,
    INK,
    NIGHT,
    PINK,
    PURPLE,
    RED,
    SKIN,
    STEEL,
    STONE,
    TEAL,
    WHITE,
    Colour,
    Ramp,
)
from tools.art.placing import paste_centred
from tools.art.textures import TEXTURES

MATERIALS: dict[str, Ramp] = {
    "black": (INK, STONE[0], STONE[1]),
    "dark": (INK, NIGHT, STONE[0]),
    "grey": STONE[1:4],
    "steel": STEEL[1:],
    "silver": (STEEL[3], STONE[4], WHITE),
    "white": (STONE[4], WHITE, WHITE),
    "skin": (SKIN[0], SKIN[1], SKIN[1]),
    "brown": EARTH[1:4],
    "tan": EARTH[2:5],
    "cream": (EARTH[4], EARTH[5], WHITE),
    "gold": GOLD[1:],
    "orange": GOLD[:3],
    "red": (RED[0], RED[1], RED[3]),
    "green": GREEN[1:4],
    "lime": GREEN[2:],
    "teal": TEAL[1:],
    "navy": BLUE[:3],
    "blue": BLUE[1:4],
    "ice": (BLUE[3], BLUE[4], WHITE),
    "purple": PURPLE[1:],
    "pink": PINK,
    "slate": STONE[:3],
    "stone": STONE[2:],
    "iron": STEEL[:3],
    "rust": EARTH[:3],
    "sand": EARTH[3:],
    "pine": GREEN[:3],
    "sea": TEAL[:3],
    "plum": PURPLE[:3],
    "danger": RED[1:],
}
GLOW_ALPHA, BEAM_ALPHA = 120, 70
_FACES = {"t": SMALL, "T": LARGE}


def read_sketches(path: Path) -> dict[str, tuple[list[str], str]]:
    """By key: the other words of its "= key ..." line, and the sketch under it."""
    entries = (entry.partition("\n") for entry in path.read_text("utf-8").split("= ")[1:])
    return {head.split()[0]: (head.split()[1:], body) for head, _, body in entries}


def draw(canvas: Canvas, sketch: str, margin: int = 0) -> Canvas:
    """The sketch's x counts from `margin` pixels in."""
    for part in filter(str.strip, re.split(r"[;\n]", sketch)):
        paint, shapes = part.split(maxsplit=1)
        colour, _, finish = paint.partition(":")
        material, _, tone = colour.partition(".")
        ramp = MATERIALS[material]
        masks = [copy for one in shapes.split("+") for copy in _copies(canvas, one, margin)]
        mask = np.logical_or.reduce(masks)
        if finish == "glow":
            _add_glows(canvas, masks, ramp[int(tone)])
        elif finish == "beam":
            tint(canvas, mask, ramp[int(tone)], BEAM_ALPHA)
        elif finish == "some":
            for one in Random(len(masks)).sample(masks, len(masks) // 2):
                canvas.fill(one, ramp[int(tone)])
        elif finish in ("round", "ball"):
            _round_off(canvas.fill(grown(mask), INK), masks, ramp, is_ball=finish == "ball")
        elif tone:
            lines = TEXTURES[finish](*canvas.coordinates()) if finish else True
            canvas.fill(mask & lines, ramp[int(tone)])
        else:
            _model(canvas, mask, ramp, finish)
    return canvas


def _copies(like: Canvas, text: str, margin: int) -> list[Mask]:
    shape, *repeats = text.split("*")
    kind, *words = shape.split()
    masks = [_lettering(like, kind, words) if kind in _FACES else _shape(like, kind, words, margin)]
    for repeat in repeats:
        count, across, down = map(int, repeat.split())
        masks = [moved(one, n * across, n * down) for one in masks for n in range(count)]
    return [symmetrical(one) for one in masks] if kind[0] == "m" else masks


def _shape(like: Canvas, kind: str, words: list[str], margin: int) -> Mask:
    numbers, stencil = [int(word) for word in words], Canvas(like.width, like.height)
    width = numbers.pop(0) if kind[-1] == "l" else 0
    points = [(x + margin, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
    x, y = points[0]
    if kind[-1] == "e":
        stencil.ellipse(x - 0.5, y - 0.5, numbers[2], numbers[3], INK)
    elif kind[-1] == "r":
        stencil.rect(x, y, numbers[2], numbers[3], INK)
    elif kind[-1] == "a":
        half = numbers[2] // 2
        stencil.ellipse(x + half - 0.5, y + half - 0.5, half, half, INK)
        stencil.rect(x, y + half, numbers[2], like.height, CLEAR)
        stencil.rect(x, y + half, numbers[2], numbers[3] - half, INK)
    elif kind[-1] == "p":
        stencil.polygon(points, INK)
    else:
        stencil.line(points, INK, width)
    return stencil.solid


@cache
def _font(kind: str) -> dict[str, Canvas]:
    return glyphs(_FACES[kind])


def _lettering(like: Canvas, kind: str, words: list[str]) -> Mask:
    """Its y is the top of the capitals."""
    middle, top, *text = words
    font, stencil = _font(kind), Canvas(like.width, like.height)
    letters = [font[letter] for letter in " ".join(text)]
    x = int(middle) - sum(one.width + 1 for one in letters) // 2
    y = int(top) - font["H"].solid.nonzero()[0].min()
    for letter in letters:
        stencil.paste(letter, x, y)
        x += letter.width + 1
    return stencil.solid


def _add_glows(canvas: Canvas, masks: list[Mask], colour: Colour) -> None:
    for mask in masks:
        rows, columns = mask.nonzero()
        light = glow((int(np.ptp(columns)) + 1, int(np.ptp(rows)) + 1), colour, GLOW_ALPHA)
        paste_centred(canvas, light, round(columns.mean()), round(rows.mean()))


def _round_off(canvas: Canvas, masks: list[Mask], ramp: Ramp, *, is_ball: bool) -> None:
    x, y = canvas.coordinates()
    for mask in masks:
        rows, columns = mask.nonzero()
        across = (x - columns.min()) / (np.ptp(columns) + 1) - 0.3
        down = (y - rows.min()) / (np.ptp(rows) + 1) - 0.3 if is_ball else 0
        canvas.shade(mask, 0.85 - 1.3 * np.hypot(across, down), ramp, dither=0.3)


def _model(canvas: Canvas, mask: Mask, ramp: Ramp, texture: str) -> None:
    shadow, body, light = ramp
    core = mask & ~edge(mask, 2, 2) & ~edge(mask, -2, -2)
    depth = 2 if core.sum() > mask.sum() / 2 else 1
    canvas.fill(grown(mask), INK).fill(mask, body)
    if texture:
        canvas.fill(mask & TEXTURES[texture](*canvas.coordinates()), shadow)
    canvas.fill(edge(mask, depth, 0) | edge(mask, 0, depth) | edge(mask, depth, depth), shadow)
    canvas.fill((edge(mask, -1, 0) | edge(mask, 0, -1)) & ~edge(mask, 1, 1), light)
    if not core.any():
        canvas.fill(edge(mask, -1, -1) & edge(mask, 1, 1), body)
