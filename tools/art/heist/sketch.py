"""Turns a sketch, a list of shapes in materials, into a shaded and outlined picture.

Parts are split by ";" or a new line, and drawn in order. Each is a material and then shapes
joined by "+": `e x y rx ry` (ellipse), `r x y w h`, `p x y x y ...` (polygon) or
`l width x y x y ...` (line). An "m" before the letter mirrors the shape as well. A material
such as `gold` is modelled and outlined; `gold.0` to `gold.2` paint flat, from dark to light.
"""

import re
from pathlib import Path

import numpy as np

from tools.art.canvas import Canvas, Mask
from tools.art.masks import edge, grown, symmetrical
from tools.art.palette import (
    BLUE,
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
    Ramp,
)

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
}


def read_sketches(name: str) -> dict[str, tuple[list[str], str]]:
    """By key: the other words of its "= key ..." line, and the sketch under it."""
    text = (Path(__file__).parent / "sketches" / f"{name}.txt").read_text(encoding="utf-8")
    entries = (entry.partition("\n") for entry in text.split("= ")[1:])
    return {head.split()[0]: (head.split()[1:], body) for head, _, body in entries}


def draw(canvas: Canvas, sketch: str, margin: int = 0) -> Canvas:
    """The sketch's x counts from `margin` pixels in."""
    for part in filter(str.strip, re.split(r"[;\n]", sketch)):
        paint, shapes = part.split(maxsplit=1)
        material, _, tone = paint.partition(".")
        mask = np.logical_or.reduce([_shape(canvas, one, margin) for one in shapes.split("+")])
        if tone:
            canvas.fill(mask, MATERIALS[material][int(tone)])
        else:
            _model(canvas, mask, MATERIALS[material])
    return canvas


def _shape(like: Canvas, text: str, margin: int) -> Mask:
    kind, *words = text.split()
    numbers, stencil = [int(word) for word in words], Canvas(like.width, like.height)
    width = numbers.pop(0) if kind[-1] == "l" else 0
    points = [(x + margin, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
    x, y = points[0]
    if kind[-1] == "e":
        stencil.ellipse(x - 0.5, y - 0.5, numbers[2], numbers[3], INK)
    elif kind[-1] == "r":
        stencil.rect(x, y, numbers[2], numbers[3], INK)
    elif kind[-1] == "p":
        stencil.polygon(points, INK)
    else:
        stencil.line(points, INK, width)
    return symmetrical(stencil.solid) if kind[0] == "m" else stencil.solid


def _model(canvas: Canvas, mask: Mask, ramp: Ramp) -> None:
    shadow, body, light = ramp
    core = mask & ~edge(mask, 2, 2) & ~edge(mask, -2, -2)
    depth = 2 if core.sum() > mask.sum() / 2 else 1
    canvas.fill(grown(mask), INK).fill(mask, body)
    canvas.fill(edge(mask, depth, 0) | edge(mask, 0, depth) | edge(mask, depth, depth), shadow)
    canvas.fill((edge(mask, -1, 0) | edge(mask, 0, -1)) & ~edge(mask, 1, 1), light)
    if not core.any():
        canvas.fill(edge(mask, -1, -1) & edge(mask, 1, 1), body)
