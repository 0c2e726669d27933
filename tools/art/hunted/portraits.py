"""The Hunter's face, large, at each stage of its undoing, and its pin for the progress strip."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.fields import noise
from tools.art.grids import drawn
from tools.art.hunted.hunter import STAGES
from tools.art.masks import edge, moved
from tools.art.palette import BLUE, EARTH, GOLD, INK, NIGHT, RED, SKIN, STEEL, STONE, WHITE
from tools.art.placing import inked
from tools.art.sheet import Animation

SIZE = 44
PIN = """
    ..332..
    ..322..
    3333221
    .FFFFf.
    .#RF#R.
    .FFFff.
    ..Fff..
"""


def animations() -> dict[str, Animation]:
    faces = {f"portrait_{stage}": Animation([_portrait(stage)]) for stage in range(STAGES)}
    return faces | {"pin": Animation([inked(drawn(PIN))], (4, 4))}


def _skull(ramp: tuple[tuple[int, int, int, int], ...]) -> Canvas:
    canvas = Canvas(SIZE, SIZE).ellipse(21.5, 18, 11, 13, INK)
    canvas.polygon([(11, 20), (32, 20), (29, 33), (25, 37), (18, 37), (14, 33)], INK)
    x, y = canvas.coordinates()
    return canvas.shade(canvas.solid, 1.05 - np.hypot(x - 15, (y - 15) * 0.6) / 21, ramp, 0.3)


def _man() -> Canvas:
    face = _skull((EARTH[2], SKIN[0], SKIN[1], SKIN[1]))
    x, y = face.coordinates()
    face.fill(face.solid & (y < 10 + abs(x - 21) ** 2 / 16), EARTH[1])
    for middle in (16, 27):
        face.ellipse(middle, 20, 4.6, 4.2, INK).ellipse(middle, 20, 3.5, 3.2, BLUE[4])
        face.line([(middle - 2, 21), (middle + 1, 18)], WHITE).rect(middle, 22, 3, 1, BLUE[3])
    face.rect(21, 19, 2, 1, INK).rect(22, 22, 2, 5, SKIN[0]).rect(20, 27, 4, 1, EARTH[2])
    return face.rect(17, 29, 10, 2, EARTH[1]).rect(19, 32, 6, 1, EARTH[2])


def _machine() -> Canvas:
    face = _skull((*STEEL[1:], STONE[4]))
    lens = ((8, STEEL[0]), (7, GOLD[0]), (6, INK), (5, RED[1]), (3.6, RED[2]), (1.8, GOLD[3]))
    for radius, colour in lens:
        face.ellipse(22, 19, radius, radius, colour)
    for bar in range(16, 28, 2):
        face.rect(bar, 29, 1, 6, INK)
    for x, y in ((13, 13), (30, 13), (13, 26), (30, 26)):
        face.dot(x, y, WHITE).dot(x, y + 1, INK)
    return face.rect(19, 15, 2, 1, WHITE).rect(21, 5, 1, 6, STEEL[1])


def _portrait(stage: int) -> Canvas:
    canvas, face = Canvas(SIZE, SIZE), _man()
    x, y = canvas.coordinates()
    glow = 0.95 + stage / 12 - np.hypot(x - 22, y - 24) / 34
    canvas.shade(x >= 0, glow, (INK, NIGHT, RED[0], RED[1]), 0.8)
    depth = np.hypot(x - 33, y - 27) + 6 * noise(SIZE, SIZE, 9, 9, 3)
    torn = (depth < (0, 13, 19, 99)[stage]) & face.solid
    face.fill(face.solid & (moved(torn, -1, 0) | moved(torn, 0, -1)), RED[0])
    face.pixels[torn] = _machine().pixels[torn]
    body = Canvas(SIZE, SIZE).rect(17, 34, 10, 10, STEEL[1] if stage > 1 else SKIN[0])
    for side, shade in ((-1, 3), (1, 2)):
        collar = [(22 + 3 * side, 43), (22 + 13 * side, 27 + 3 * stage), (22 + 22 * side, 43)]
        body.polygon(collar, STONE[shade])
    body.fill(edge(body.solid, 0, -1), STONE[4]).paste(face.outlined(), 0, 0)
    if stage < 2:
        body.polygon([(13, 1), (30, 1), (32, 11), (11, 11)], STONE[2]).rect(13, 1, 6, 8, STONE[3])
        body.rect(11, 8, 22, 3, NIGHT).ellipse(21.5, 12, 19, 2.6, STONE[2])
        body.rect(6, 11, 16, 1, STONE[4]).rect(9, 14, 26, 1, STONE[0])
    return canvas.paste(body.outlined(), 0, 0)
