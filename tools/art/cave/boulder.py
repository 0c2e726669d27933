"""The chaser: a molten-hearted ball whose crust rolls on under a face that never looks away."""

import math
from dataclasses import dataclass

import numpy as np

from tools.art.canvas import Canvas, Field, Mask
from tools.art.cave.boulder_face import GLARE, ROAR, Face
from tools.art.fields import blurred, noise, relief
from tools.art.light import wash
from tools.art.masks import borders, edge, grown, moved, shrunk
from tools.art.palette import EARTH, GOLD, INK, NIGHT, RED, STONE, WHITE, faded
from tools.art.sheet import Animation

KILL_LINE = 4
"""How far it may reach over the lanes, beyond the line at which it kills."""
HEIGHT = 112
"""No more of it is ever on the screen."""
FRAMES = 12
RADIUS = 128
PERIOD = 96
"""The crust repeats round the ball, so that each frame turns it little enough to follow."""
SQUARENESS = 2.75
"""Above 2, it has shoulders, and so threatens the outer lanes as well."""
SKIN = (INK, NIGHT, *STONE)
EMBER_LIT = (NIGHT, RED[0], RED[0], EARTH[2], EARTH[3], EARTH[4])
MAGMA = (RED[0], RED[1], RED[2], GOLD[1], GOLD[2], GOLD[3])
HEAT_REACH = 36


@dataclass(frozen=True)
class Build:
    width: int
    face_scale: float
    plates: int


WIDE = Build(352, 0.84, 27)
NARROW = Build(216, 0.58, 16)


@dataclass(frozen=True)
class Crust:
    """What has rolled under each pixel of a frame."""

    body: Mask
    roundness: Field
    """The light on a smooth ball."""
    seams: Mask
    tilt: Field
    """From -1 to 1, and the same across a facet."""
    warmth: Field
    pits: Mask


def rolling(build: Build, *, lunging: bool) -> Animation:
    face = Face(ROAR if lunging else GLARE, Canvas(build.width, HEIGHT), build.face_scale)
    frames = [_frame(build, face, frame / FRAMES, lunging=lunging) for frame in range(FRAMES)]
    return Animation(frames, (build.width // 2, KILL_LINE), ticks=4)


def _soft(mask: Mask, passes: int) -> Field:
    margin = passes + 1
    padded = np.pad(mask, margin, mode="edge").astype(float)
    return blurred(padded, passes)[margin:-margin, margin:-margin]


def _cells(across: Field, round_: Field, count: int, seed: int) -> tuple[Mask, Field]:
    """Breaks the crust into cells: the lines between them, and a value from -1 to 1 for each."""
    random = np.random.RandomState(seed)
    # Steps of the golden ratio spread them evenly without lining them up.
    sown = zip(
        np.linspace(across.min(), across.max(), count) + random.uniform(-5, 5, count),
        np.arange(count) * 0.618 * PERIOD + random.uniform(-11, 11, count),
        strict=True,
    )
    distances = [
        np.hypot(across - x, 1.2 * ((round_ - y + PERIOD / 2) % PERIOD - PERIOD / 2))
        for x, y in sown
    ]
    cell = np.argmin(distances, axis=0)
    return borders(cell), random.uniform(-1, 1, count)[cell]


def _crust(build: Build, phase: float) -> Crust:
    columns, rows = Canvas(build.width, HEIGHT).coordinates()
    half = build.width / 2 - 1
    x = np.clip((columns + 0.5 - build.width / 2) / half, -0.999, 0.999)
    y = (rows - RADIUS - 1) / RADIUS
    girth = (1 - np.abs(x) ** SQUARENESS) ** (1 / SQUARENESS)
    latitude = np.arcsin(np.clip(y / girth, -1, 1))
    across = (np.arcsin(x) + x) / 2 * half
    round_ = 0.8 * latitude * RADIUS + phase * PERIOD

    def grain(cells_across: int, cells_down: int, seed: int) -> Field:
        chart = noise(2 * build.width, PERIOD, cells_across, cells_down, seed)
        return np.asarray(chart[round_.astype(int) % PERIOD, across.astype(int) + build.width])

    wander = across + 7 * grain(56, 8, 1), round_ + 7 * grain(56, 8, 2)
    seams, plates = _cells(*wander, build.plates, seed=5)
    _, facets = _cells(*wander, 4 * build.plates, seed=6)
    # Plates stand proud or sunken, so the outline heaves as they pass over the horizon.
    reach = (np.abs(x) ** SQUARENESS + np.abs(y) ** SQUARENESS) ** (1 / SQUARENESS)
    sunk = (1 - plates) * (1 + 2.5 * np.abs(x)) + 2 * grown(seams)
    body = (_soft(reach < 1 - sunk / RADIUS, 7) > 0.5) & (reach < 1)
    roundness = 0.7 * girth * np.cos(latitude) - 0.45 * x - 0.5 * y
    tilt = 0.5 * plates + 0.5 * facets
    return Crust(body, roundness, seams, tilt, grain(18, 3, 4), grain(170, 24, 7) > 0.91)


def _frame(build: Build, face: Face, phase: float, *, lunging: bool) -> Canvas:
    ball, crust = Canvas(build.width, HEIGHT), _crust(build, phase)
    ridges = face.brow | face.nose
    lips = _soft(face.maw, 8) > 0.03
    hollows = (face.sockets | face.nostrils | grown(grown(face.maw))) & ~face.brow
    seams = crust.seams & ~(ridges | hollows) & shrunk(crust.body)
    cracks = grown(seams | moved(seams, 0, 1)) if lunging else grown(seams)

    heights = 6 * _soft(ridges, 3) + 4 * _soft(lips, 2) - 3 * _soft(hollows, 1)
    heights -= 4.5 * _soft(cracks, 4) + 1.2 * _soft(crust.pits, 1)
    light = 0.27 + 0.34 * crust.roundness + 0.1 * crust.tilt + 0.3 * relief(heights)
    light += 0.14 * ridges - 0.9 * hollows - 0.25 * grown(cracks)
    ball.shade(crust.body, light, SKIN)
    glow = _soft(face.eyes, 14) * ~face.brow + lunging * 0.7 * _soft(cracks, 5)
    ball.shade(crust.body & (glow > 0.12) & (light < 0.7), light + 0.1, EMBER_LIT)

    heat = 0.3 * crust.warmth + 0.36 * seams + (0.5 * _soft(cracks, 1) if lunging else 0.12)
    ball.shade(cracks & crust.body, heat, MAGMA)
    _light_eyes(ball, face, phase, lunging=lunging)
    _open_maw(ball, face, phase, lunging=lunging)
    return ball.outlined()


def _light_eyes(ball: Canvas, face: Face, phase: float, *, lunging: bool) -> None:
    heat = _soft(face.eyes, 9) ** 2 * (0.95 + 0.08 * math.sin(2 * math.tau * phase))
    ramp = (RED[2], GOLD[1], GOLD[2], GOLD[3], WHITE) if lunging else MAGMA[2:]
    ball.fill(grown(face.eyes), RED[1]).shade(face.eyes, heat, ramp)
    pupils = face.pupils & face.eyes
    ball.fill(grown(pupils) & face.eyes, RED[2] if lunging else GOLD[1]).fill(pupils, INK)


def _open_maw(ball: Canvas, face: Face, phase: float, *, lunging: bool) -> None:
    x, y = ball.coordinates()
    rows, columns = face.maw.nonzero()
    depth = 1 - np.hypot((x - x.mean()) / columns.std(), (y - rows.mean()) / rows.std()) / 2.4
    flames = noise(ball.width, ball.height, ball.width // 6, 6, seed=8)
    depth += 0.3 * (np.roll(flames, -round(phase * ball.height), axis=0) - 0.5)
    ball.shade(face.maw, depth + (0.06 if lunging else 0), (NIGHT, *MAGMA, *[WHITE] * lunging))
    for fang in face.fangs:
        ball.fill(grown(fang) & face.maw, INK).fill(fang, STONE[4])
        ball.fill(edge(fang, 5, 0), STONE[3]).fill(edge(fang, -2, 0), WHITE)
        ball.fill(edge(fang, 2, 0), STONE[2]).fill(fang & ~shrunk(face.maw, 2), STONE[2])


def heat(track_width: int) -> Animation:
    """Its glow on the ground. The dark band shows that it kills across the whole path."""
    ground = Canvas(track_width, HEAT_REACH + HEIGHT * 2 // 3)
    x, y = ground.coordinates()
    bow = 10 * (2 * x / track_width - 1) ** 2
    wash(ground, np.where(y < HEAT_REACH, (y - bow) / (HEAT_REACH - bow), 0), RED[3], 110)
    ground.rect(0, HEAT_REACH, track_width, ground.height, faded(RED[0], 200))
    ground.rect(0, HEAT_REACH, track_width, 1, faded(RED[3], 220))
    return Animation([ground], (track_width // 2, HEAT_REACH))
