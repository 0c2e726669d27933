"""What the words stand on: the scoreboard's rows, the podium's cards and the ribbons.

The game widens a ribbon by repeating its middle third.
"""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.masks import edge, shrunk, symmetrical
from tools.art.palette import (
    BLUE,
    EARTH,
    GOLD,
    GREEN,
    INDIGO,
    INK,
    NIGHT,
    PINK,
    PURPLE,
    RED,
    SNOW,
    STONE,
    TEAL,
    Ramp,
)
from tools.art.shading import bevel
from tools.art.shapes import box_mask, oval_mask, polygon_mask
from tools.art.tones import darken, lighten

# By a runner's trim: deep enough to write on, shadow, body and shine.
TRIMS = {
    "blue": BLUE[:4],
    "gold": (EARTH[1], *GOLD[:3]),
    "green": GREEN[:4],
    "pink": (RED[0], *PINK),
    "teal": TEAL,
    "purple": PURPLE,
    "white": (*STONE[1:3], *SNOW[2:4]),
    "red": RED,
    "brown": EARTH[1:5],
    "indigo": INDIGO[1:],
}
ROW_SIZE = 612, 58
LEAN = 0.25
"""The same as the logo's letters."""
# How far along a row each part starts.
STAGE, WORDS, TRAY = 40, 124, 384
CARD_SIZE = 124, 92
CARD_HEAD = 27


def row(ramp: Ramp) -> Canvas:
    """A number's tab, a lit stage for the runner, room for words, and a tray for wins."""
    deep, shadow, body, shine = ramp
    canvas = Canvas(*ROW_SIZE)
    x, y = canvas.coordinates()
    along = x - np.floor((canvas.height - 1 - y) * LEAN)
    length = canvas.width - canvas.height * LEAN
    whole = (along >= 0) & (along < length)
    face = shrunk(whole, 3)
    canvas.fill(whole, INK)
    bevel(canvas, shrunk(whole), (shadow, body, shine))

    canvas.fill(face, deep).fill(face & (y < 26), shadow)
    canvas.fill(face & (y < 26) & (along > TRAY - 90) & ((x + y) % 2 == 0), deep)
    canvas.fill(face & (y < 26) & (along > TRAY - 60) & (y % 2 == 0), deep)
    canvas.fill(face & (along > TRAY - 36), deep)

    stage = face & (along >= STAGE) & (along < WORDS)
    feet = (STAGE + WORDS) / 2 + 4, canvas.height - 7
    spokes = np.arctan2(y - feet[1], x - feet[0]) // (np.pi / 9) % 2 == 0
    canvas.fill(stage, deep).fill(stage & spokes, shadow)
    canvas.fill(stage & oval_mask(canvas, *feet, 30, 5), INK)
    canvas.fill(stage & oval_mask(canvas, feet[0], feet[1] - 1, 29, 4), body)

    canvas.fill(face & (along < STAGE), NIGHT)
    tray = face & (along >= TRAY)
    canvas.fill(tray, INK).fill(shrunk(tray) & (y > 6), NIGHT)
    for start in (STAGE, WORDS, TRAY):
        canvas.fill(face & (abs(along - start) <= 1), INK).fill(face & (along == start), body)
    return canvas.fill(face & ~shrunk(face), INK)


def card(ramp: Ramp) -> Canvas:
    """A plaque with a coloured head for a name."""
    deep, shadow, body, light = ramp
    canvas = Canvas(*CARD_SIZE)
    _, y = canvas.coordinates()
    whole = box_mask(canvas, 0, 0, *CARD_SIZE, corner=3)
    bevel(canvas.fill(whole, INK), shrunk(whole), (shadow, body, light))
    face = shrunk(whole, 2)
    canvas.fill(face, NIGHT).fill(face & (y <= CARD_HEAD), shadow)
    canvas.fill(face & ((y > CARD_HEAD - 6) | (y == CARD_HEAD - 7)) & (y < CARD_HEAD), deep)
    return canvas.fill(face & (y == CARD_HEAD), body).fill(face & (y == CARD_HEAD + 1), INK)


def ribbon() -> Canvas:
    """Crimson cloth with gold piping, whose tails hang behind it."""
    canvas = Canvas(132, 38)
    x, y = canvas.coordinates()
    tails = symmetrical(polygon_mask(canvas, [(1, 11), (36, 11), (36, 36), (1, 36), (11, 23)]))
    canvas.fill(tails, RED[0]).fill(tails & (y < 17), RED[1])
    canvas.fill(tails & ((y == 13) | (y == 34)), GOLD[0])
    canvas.fill(symmetrical(polygon_mask(canvas, [(25, 30), (36, 30), (36, 36)])), NIGHT)
    front = box_mask(canvas, 24, 0, canvas.width - 48, 32)
    canvas.fill(front, INK).fill(shrunk(front), RED[1])
    cloth = shrunk(front)
    darken(canvas, cloth & ((y > 21) | (y == 20) | (y == 18) & (x % 2 == 0)))
    canvas.fill(cloth & (y == 1), GOLD[3]).fill(cloth & ((y == 2) | (y == 29)), GOLD[1])
    canvas.fill(cloth & (y == 30), GOLD[0]).fill(cloth & (y == 3), RED[0])
    lighten(canvas, edge(cloth, -1, 0))
    return canvas.outlined()


def call_out() -> Canvas:
    """A dark bar with gold arrowheads pointing in at its words."""
    canvas = Canvas(108, 28)
    x, y = canvas.coordinates()
    inward = np.minimum(x, canvas.width - 1 - x) + abs(y - 13.5) // 2
    bar = (inward >= 18) & (y > 0) & (y < 27)
    bevel(canvas, bar, GOLD[1:]).fill(shrunk(bar, 2), NIGHT)
    canvas.fill(edge(shrunk(bar, 2), 0, 3), STONE[0])
    for start in (7, 13):
        bevel(canvas, (inward >= start) & (inward < start + 3) & (abs(y - 13.5) < 10), GOLD[1:])
    return canvas.outlined()
