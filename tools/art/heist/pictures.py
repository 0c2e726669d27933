"""The picture on each card: a sketch, in front of a setting."""

from pathlib import Path

import numpy as np

from tools.art.canvas import Canvas
from tools.art.palette import BLUE, EARTH, GOLD, GREEN, NIGHT, PINK, PURPLE, RED, STEEL, TEAL, Ramp
from tools.art.sketch import draw, read_sketches

SIZE = WIDTH, HEIGHT = 52, 36
SKETCHES = Path(__file__).with_name("sketches")
MARGIN = (WIDTH - HEIGHT) // 2
MOODS: dict[str, Ramp] = {
    "blue": BLUE[:3],
    "brown": EARTH[:3],
    "gold": (EARTH[1], EARTH[2], GOLD[0]),
    "green": GREEN[:3],
    "orange": (EARTH[0], EARTH[2], GOLD[0]),
    "pink": (PURPLE[0], PURPLE[1], PINK[0]),
    "purple": (NIGHT, *PURPLE[:2]),
    "red": (NIGHT, RED[0], EARTH[2]),
    "steel": STEEL[:3],
    "teal": (BLUE[0], *TEAL[:2]),
}


def _setting(pattern: str, ramp: Ramp) -> Canvas:
    canvas = Canvas(*SIZE)
    x, y = canvas.coordinates()
    light = 1.1 - np.hypot(x - 23, y - 15) / 34
    if pattern == "rays":
        light += 0.2 * np.sign(np.sin(7 * np.arctan2(y - 17.5, x - 25.5)))
    elif pattern == "bricks":
        light -= 0.36 * ((y % 6 == 5) | ((x + y // 6 * 5) % 11 == 0))
    elif pattern == "city":
        roofs = 14 + (x // 6 * 7) % 13
        windows = (x % 3 == 1) & (y % 4 == 1) & ((x + 2 * y) % 5 < 2) & (y > roofs + 1)
        light = np.where(y > roofs, windows.astype(float), 0.35 + y / 36)
    return canvas.shade(x >= 0, light, ramp, dither=0.5)


def pictures() -> dict[str, Canvas]:
    sketches = read_sketches(SKETCHES / "yours.txt") | read_sketches(SKETCHES / "his.txt")
    return {
        key: draw(_setting(pattern, MOODS[mood]), sketch, MARGIN)
        for key, ((pattern, mood), sketch) in sketches.items()
    }


def props() -> dict[str, Canvas]:
    return {
        key: draw(Canvas(int(width), int(height)), sketch)
        for key, ((width, height), sketch) in read_sketches(SKETCHES / "props.txt").items()
    }
